"""A house-rules file, a record and a scene, as editors save them and as people paste them."""

import pytest

NAME = "Żółw"
HOUSE_RULES = f'name = "{NAME}"\ngame = "duel"\n\n[options]\naids = false\n'
RECORD = f"""{{
  "names": ["{NAME}", "Bo"], "game": "basari",
  "format": 1, "players": 2, "seed": 1, "moves": ["0 money"]
}}
"""
SCENE = f"""{{
  "title": "{NAME}", "format": 1,
  "pieces": [{{"shape": "box", "size": [20, 20, 22.5], "at": [0, 0]}}]
}}
"""


def _in_line_2(text, plain, pasted):
    first, second, rest = text.split("\n", 2)
    return "\n".join([first, pasted.join(second.rsplit(plain, 1)), rest]).encode()


# Each way of saving a text, and a pattern for the error that it gives. None means that it is read.
_WAYS = {
    "utf-8": (str.encode, None),
    "utf-8-bom": (lambda text: text.encode("utf-8-sig"), None),
    "utf-16-le": (lambda text: f"\ufeff{text}".encode("utf-16-le"), None),
    "utf-16-be": (lambda text: f"\ufeff{text}".encode("utf-16-be"), None),
    "crlf": (lambda text: text.replace("\n", "\r\n").encode(), None),
    "cr": (lambda text: text.replace("\n", "\r").encode(), None),
    "cp1250": (lambda text: text.encode("cp1250"), "Save it as UTF-8"),
    "utf-16-no-bom": (lambda text: text.replace(NAME, "A").encode("utf-16-le"), "Save it as UTF-8"),
    "utf-32": (lambda text: text.encode("utf-32"), "Save it as UTF-8"),
    "curly-quotes": (
        lambda text: text.replace(' "', " “").replace('"', "”").encode(),
        r"line \d, .*\n.*►“.*\n.*LEFT DOUBLE QUOTATION MARK.* straight quotes",
    ),
    "one-curly-quote": (
        lambda text: _in_line_2(text, '"', "”"),
        r"line 2, .*\n.*”.*►.*\n.*RIGHT DOUBLE QUOTATION MARK",
    ),
    "no-break-space": (
        lambda text: _in_line_2(text, " ", "\u00a0"),
        r"line 2, .*\n.*►□.*\n.*U\+00A0 NO-BREAK SPACE",
    ),
    "code-fence": (lambda text: f"```\n{text}```".encode(), r"line 1, column 1: .*\n►```$"),
}
each_way_of_saving = pytest.mark.parametrize(("save", "error"), _WAYS.values(), ids=_WAYS)
