"""Cleaning a variant's name, author and description for display."""

from msgspec.structs import astuple

from chiche.core.titles import VariantTitle
from chiche.names import is_blank, tidied


def shown_title(title: VariantTitle | None) -> VariantTitle | None:
    """Return the title with each text on one line, or None if all its texts are blank.

    Raises OptionError if a text is too long, before or after it is cleaned.
    """
    if title is None:
        return None
    title.check_lengths()
    texts = [None if text is None or is_blank(text) else tidied(text) for text in astuple(title)]
    shown = VariantTitle(*texts)
    shown.check_lengths()
    return shown if any(texts) else None
