"""Templates: sentences whose wording is chosen, with slots where their values go."""

from typing import NamedTuple


class Slot(NamedTuple):
    """The place of the value called `name`, shown in a `style` such as "seat".

    The styles "count" and "word" look the value up in the messages that `table` names.
    """

    name: str
    style: str = ""
    table: str = ""


Template = tuple[str | Slot, ...]

# For each style that shows a list: the style of its items, and the word before the last item.
LIST_STYLES = {
    "seats": ("seat", "and"),
    "pieces": ("piece", "and"),
    "and": ("", "and"),
    "or": ("", "or"),
}
STYLES = {"seat", "piece", "gems", "length", *LIST_STYLES}
TABLE_STYLES = {"count", "word"}
