"""A sentence whose wording is settled, with slots where its values go."""

from typing import NamedTuple


class Slot(NamedTuple):
    """The value called `name`, shown in a `style` such as "seat". Some styles take a `table`."""

    name: str
    style: str = ""
    table: str = ""


Template = tuple[str | Slot, ...]

# The styles that show a list: the style of each item, and the word before the last.
LIST_STYLES = {
    "seats": ("seat", "and"),
    "pieces": ("piece", "and"),
    "and": ("", "and"),
    "or": ("", "or"),
}
STYLES = {"seat", "piece", "gems", *LIST_STYLES}
TABLE_STYLES = {"count", "word"}
