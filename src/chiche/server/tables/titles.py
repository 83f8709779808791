"""What a variant is called, as it can be shown."""

from chiche.core.records import read_title
from chiche.names import is_blank, tidied
from chiche.server.protocol import VariantTitle


def shown_texts(name: str | None, author: str | None, about: str | None) -> dict[str, str]:
    """Those that are not blank, each on one line. One that is too long is refused."""
    written = read_title({"name": name, "author": author, "about": about})
    return read_title({key: tidied(text) for key, text in written.items() if not is_blank(text)})


def shown_title(title: VariantTitle | None) -> VariantTitle | None:
    """A variant with no name goes by that of its game."""
    texts = shown_texts(title.name, title.author, title.about) if title else {}
    return VariantTitle(**texts) if texts else None
