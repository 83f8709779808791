"""Parses a sentence that a plug-in writes without a catalog: "{seat:seat} pays {amount:beans}."

The word after a colon is a style. Any other word names a table of the catalog: `beans` stands for
`COUNT($amount, "beans")` if the message `count-beans` exists, and for `WORD` otherwise.
"""

from collections.abc import Container
from string import Formatter

from chiche.core.words.template import STYLES, Slot, Template


def parse(text: str, ids: Container[str]) -> Template:
    """Returns the template of a format string. `ids` are the message ids of the catalog."""
    template: list[str | Slot] = []
    for literal, name, style, _ in Formatter().parse(text):
        if literal:
            template.append(literal)
        if name is None:
            continue
        if style == "numbers":
            template.append(Slot(name, "and"))
        elif not style or style in STYLES:
            template.append(Slot(name, style or ""))
        else:
            template.append(Slot(name, "count" if f"count-{style}" in ids else "word", style))
    return tuple(template)
