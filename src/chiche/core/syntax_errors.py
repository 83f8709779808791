"""What Python's JSON and TOML parsers report, in words that can be translated."""

import re

from chiche.core.errors import WordedError, problem
from chiche.core.words import say

# How the parsers' own reports begin.
_CAUSES = {
    "value": r"Expecting value|Invalid value|Invalid date",
    "comma": r"Expecting ','|Unclosed",
    "trailing_comma": r"Illegal trailing comma",
    "colon": r"Expecting ':'",
    "equals": r"Expected '='",
    "bracket": r"Expected '\]",
    "quoted_key": r"Expecting property name",
    "key": r"Invalid statement|Invalid initial character",
    "quote": r"Unterminated string|Expected \"'|(Illegal|Found invalid) character '\\n'",
    "control": r"Invalid control character|Illegal character|Found invalid character",
    "escape": r"Invalid \\|Unescaped|Invalid hex|Escaped character",
    "extra": r"Extra data|Expected newline",
    "twice": r"Cannot (declare|overwrite|mutate|redefine)|Duplicate",
}


def syntax_error(key: str, report: str, text: str, position: int) -> WordedError:
    """The error `key` for a parser's report, which is quoted if it is not a known one."""
    known = (say(f"syntax.{cause}") for cause, start in _CAUSES.items() if re.match(start, report))
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return problem(key, cause=next(known, report[:100]), line=line, column=column)
