"""The name, author and description of a variant, as records, tables and house rules carry them."""

from msgspec import Struct

from chiche.core.options import OptionError
from chiche.core.words import say

MAX_TITLE_LENGTHS = {"name": 100, "author": 100, "about": 500}


class VariantTitle(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: str | None = None
    author: str | None = None
    about: str | None = None

    def check_lengths(self) -> None:
        """Raise OptionError if a text is longer than its limit."""
        for key, limit in MAX_TITLE_LENGTHS.items():
            if len(getattr(self, key) or "") > limit:
                raise OptionError(key, say("error.long_text", key=key, limit=limit))
