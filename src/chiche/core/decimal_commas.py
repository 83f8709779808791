"""Refusing a decimal comma in the outline of a piece.

A corner of an outline has two numbers or three, so `[12,5, 0]` is valid JSON and valid TOML, and
would silently give the wrong shape. Only the spacing in the text shows what its writer meant. Every
other list of numbers has a fixed length, so a decimal comma there is caught as one number too many.
"""

import re
from itertools import islice

from chiche.core.errors import problem, quoted
from chiche.core.words import say

# The key `outline` and up to 100 corners, which is more than an outline may have.
_OUTLINE = re.compile(
    r"""outline["'\s]*[=:]\s*\[((?:[\s,]*\[[^\[\]]{0,400}\]){1,100})""", re.IGNORECASE
)
_CORNER = re.compile(r"\[([^\[\]]*)\]")
_SPACED_COMMA = re.compile(r",\s+\S|\s,")
_COMMA_NUMBER = re.compile(r"(?<![\w.])-?[0-9]+,[0-9]+(?![\w.])")
# No valid file has this many outlines, so the search can stop there.
_MAX_OUTLINES = 300


def refuse_decimal_commas(text: str) -> None:
    """Raise WordedError if a corner in this JSON or TOML text can be read in two ways."""
    if " " not in text:
        # A file without a single space was written by a program, which uses decimal points.
        return
    for outline in islice(_OUTLINE.finditer(text), _MAX_OUTLINES):
        corners = list(_CORNER.finditer(text, *outline.span(1)))
        is_spaced = any(_SPACED_COMMA.search(corner[1]) for corner in corners)
        has_pairs = any(corner[1].count(",") == 1 for corner in corners)
        for corner in corners:
            values = corner[1].replace(",", " ").split()
            # Nobody writes a curve of 0 degrees on some straight sides and not on the others.
            is_doubtful = is_spaced or (has_pairs and values[-1:] == ["0"])
            if len(values) > 2 and is_doubtful and (number := _COMMA_NUMBER.search(corner[1])):
                with_point = number[0].replace(",", ".")
                cause = say("error.decimal_comma", value=quoted(number[0]), point=with_point)
                raise problem("on_line", line=text.count("\n", 0, corner.start()) + 1, cause=cause)
