"""The short way for a plug-in to write a sentence: "{seat:seat} pays {amount:beans}."

The word after a colon is a style, or else names a table: either `one` and `other` for a count, or
a text for each value. Such strings may be kept in `words.en.toml` and `words.fr.toml`.
"""

import tomllib
from collections.abc import Container, Iterator
from pathlib import Path
from string import Formatter
from typing import Any

from chiche.core.words.languages import Language
from chiche.core.words.template import STYLES, Slot, Template

_OTHER_NAMES = {"numbers": "and", "alternatives": "or"}


def parse(text: str, ids: Container[str]) -> Template:
    """`ids` are those of the catalog, which tell a table of counts from a table of words."""
    template: list[str | Slot] = []
    for literal, name, style, _ in Formatter().parse(text):
        if literal:
            template.append(literal)
        if name is None:
            continue
        style = _OTHER_NAMES.get(style or "", style or "")
        if not style or style in STYLES:
            template.append(Slot(name or "count", style))
        else:
            is_count = f"count-{style}".replace(".", "-") in ids
            template.append(Slot(name, "count" if is_count else "word", style))
    return tuple(template)


def read_catalog(folder: Path, language: Language) -> dict[str, str]:
    """One folder's strings by dotted key."""
    path = folder / f"words.{language}.toml"
    return dict(_flatten(tomllib.loads(path.read_text("utf-8-sig")))) if path.exists() else {}


def counts_as_fluent(strings: dict[str, str]) -> str:
    """The tables of counts as Fluent messages, since Fluent knows each language's plurals."""
    tables = [key.removesuffix(".other") for key in strings if key.endswith(".other")]
    return "".join(
        f"count-{table.replace('.', '-')} = {{ $count ->\n"
        f"  [one] {_as_fluent(strings.get(f'{table}.one', strings[f'{table}.other']))}\n"
        f" *[other] {_as_fluent(strings[f'{table}.other'])}\n }}\n"
        for table in tables
    )


def _as_fluent(text: str) -> str:
    pattern = ""
    for literal, name, _, _ in Formatter().parse(text):
        escaped = "".join(f"\\U{ord(character):06x}" for character in literal)
        pattern += f'{{ "{escaped}" }}' + ("" if name is None else "{ $count }")
    return pattern or '{ "" }'


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
