"""Finds the path in a link to which a chat program has attached the punctuation that followed."""

import re

from chiche.server.tables.facts import TABLE_ID

# The id of a table or a party has a fixed length, so the link's end is clear even if words follow.
_TO_TABLE = re.compile(f".*/(?:t|p|replay)/{TABLE_ID}(?:/screen)?(?![a-z0-9])")
_TO_LAST_WORD = re.compile(r".*[\w-]")


def without_punctuation(path: str) -> str:
    """Return a URL's decoded path without the punctuation, spaces and slashes at its end."""
    found = _TO_TABLE.match(path) or _TO_LAST_WORD.match(path)
    return found[0] if found else "/"
