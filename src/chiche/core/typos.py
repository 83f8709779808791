"""Naming the usual typos in JSON and TOML, of which a parser tells only the place."""

import re
import unicodedata
from itertools import islice

from chiche.core.errors import WordedError, problem, quoted
from chiche.core.words import say

_QUOTES = "“”„‟‘’‚‛«»‹›″′＂＇「」"
_DOUBLE_QUOTE = re.compile("[“”„«»]")
_COMMA_NUMBER = re.compile(r"(?<![\w.])-?[0-9]+,[0-9]+(?![\w.])")
# The value of a key, or with a leading zero, or in a list that semicolons divide.
_NO_TWO_NUMBERS = re.compile(r"[=:]\s*-?\d+,\d+|-?\d+,0\d+|-?\d+,\d+(?=\s*;)")
# An outline of up to 100 corners, which is more than one may have.
_OUTLINE = re.compile(
    r"""outline["'\s]*[=:]\s*\[((?:[\s,]*\[[^\[\]]{0,400}\]){1,100})""", re.IGNORECASE
)
_CORNER = re.compile(r"\[([^\[\]]*)\]")
_SPACED_COMMA = re.compile(r",\s+\S|\s,")
# More than any file may have, so that the rest need not be searched.
_MOST_OUTLINES = 300
_CLOSING = re.compile(r",\s*[\]}]")
_NEARBY = 200


def on_line(line: int, error: WordedError) -> WordedError:
    return WordedError(say("error.on_line", line=line, cause=error.message), error.words)


def typo_at(text: str, position: int) -> WordedError | None:
    """The likely cause of a syntax error that a parser met at `position`, if it is a usual one."""
    before = text[max(0, position - _NEARBY) : position].rpartition("\n")[2]
    after = text[position : position + _NEARBY].partition("\n")[0]
    typo = (
        _odd_character(after[:1])
        or _comma_at(before, after)
        or _lone_quote(before + after)
        or _other_syntax(text, position)
    )
    return typo and on_line(text.count("\n", 0, position) + 1, typo)


def decimal_comma(number: str) -> WordedError:
    return problem("decimal_comma", value=quoted(number), point=number.replace(",", "."))


def refuse_decimal_commas(text: str) -> None:
    """Refuse an outline that can be read in two ways, which only its text shows.

    A corner has two numbers or three, so `[12,5, 0]` parses. Every other list has a fixed length,
    and a decimal comma makes it too long.
    """
    if " " not in text:
        # No person wrote this.
        return
    for outline in islice(_OUTLINE.finditer(text), _MOST_OUTLINES):
        corners = list(_CORNER.finditer(text, *outline.span(1)))
        is_spaced = any(_SPACED_COMMA.search(corner[1]) for corner in corners)
        has_pairs = any(corner[1].count(",") == 1 for corner in corners)
        for corner in corners:
            values = corner[1].replace(",", " ").split()
            # Nobody writes a curve of 0 degrees on some straight sides and not on the others.
            is_doubtful = is_spaced or (has_pairs and values[-1:] == ["0"])
            if len(values) > 2 and is_doubtful and (number := _COMMA_NUMBER.search(corner[1])):
                raise on_line(text.count("\n", 0, corner.start()) + 1, decimal_comma(number[0]))


def _odd_character(char: str) -> WordedError | None:
    if not char or char.isascii() or char.isalpha():
        return None
    if char in _QUOTES:
        return problem("curly_quote", char=char)
    code = f"U+{ord(char):04X}"
    if unicodedata.category(char)[0] in "ZC":
        return problem("odd_space", code=code)
    return problem("odd_sign", char=char, code=code)


def _comma_at(before: str, after: str) -> WordedError | None:
    # A parser stops at the comma, or within the digits after it, or past the spaces after those.
    position = len(before.rstrip())
    numbers = _NO_TWO_NUMBERS.finditer(before + after)
    found = next((n[0] for n in numbers if n.start() < position <= n.end()), None)
    return decimal_comma(found.lstrip("=: \t")) if found else None


def _lone_quote(line: str) -> WordedError | None:
    """A text opened by a straight quote and closed by a curly one fails further on."""
    quotes = _DOUBLE_QUOTE.findall(line)
    return problem("curly_quote", char=quotes[-1]) if quotes and line.count('"') % 2 else None


def _other_syntax(text: str, position: int) -> WordedError | None:
    """What a web page or another language allows."""
    if text.startswith("```", position):
        return problem("code_fence")
    if text.startswith(("//", "/*"), position):
        return problem("slash_comment")
    # The parser stops at the comma or at the bracket, by its version.
    comma = text.rfind(",", 0, position + 1)
    closing = _CLOSING.match(text, comma) if comma >= 0 else None
    return problem("last_comma") if closing and position < closing.end() else None
