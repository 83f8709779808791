"""The variants to compare: games as they are, house-rules files, and sweeps of one option."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from chiche.core.errors import ChicheError, quoted, suggestion
from chiche.core.options import option_name
from chiche.core.reading import tidy, whole_number
from chiche.core.toml_files import load_toml
from chiche.core.words import say
from chiche.games import game_ids, ruleset_of
from chiche.games.house_rules import read_house_rules
from chiche.games.variants import Variant

MAX_VARIANTS = 24


def title_of(game: str) -> str:
    words = ruleset_of(game).words
    return words.text(say(f"{game}.name")) if words.has(f"{game}.name") else game


def read_rules(path: Path) -> Variant:
    try:
        return read_house_rules(path)
    except ChicheError as error:
        raise ChicheError(str(error) if str(path) in str(error) else f"{path}: {error}") from error


def read_variants(written: Sequence[str], players: int | None, sweep: str | None) -> list[Variant]:
    """Return the variants for some game ids and paths. A lone file gets its game for comparison."""
    variants = [read_variant(word, players) for word in written]
    first = variants[0]
    if sweep is not None:
        option, values = _read_sweep(sweep)
        variants = [
            _swept(variant, option, value, is_alone=len(written) == 1)
            for variant in variants
            for value in values
        ]
    elif len(variants) == 1 and _has_a_standard(first):
        variants.insert(0, Variant(first.game, first.players, name=title_of(first.game)))
    _check_count(len(variants))
    return _named_apart(variants)


def _has_a_standard(variant: Variant) -> bool:
    """Return whether the variant changes a game that its players could also play unchanged."""
    is_changed = bool(variant.options or variant.recipe)
    return is_changed and variant.players in ruleset_of(variant.game).player_counts


def read_variant(word: str, players: int | None) -> Variant:
    """Return the variant for a game's id or a file's path."""
    path = Path(word)
    if tidy(word) in game_ids() or not (path.suffix or path.name != word or path.is_file()):
        rules = ruleset_of(word)
        house = Variant(rules.id, name=title_of(rules.id))
    else:
        house = read_rules(path)
    if players is None:
        players = house.seat_count
    # The name is printed in a terminal, so control characters are removed.
    name = "".join(char if char.isprintable() else " " for char in house.name or path.stem)
    return Variant(house.game, players, house.options, house.recipe, name)


def _read_sweep(sweep: str) -> tuple[str, list[Any]]:
    option, _, text = sweep.partition("=")
    if not option.strip() or not text.strip():
        raise ChicheError(f"Write a sweep as beans=5,10,20 or slots=4..8, not {quoted(sweep)}.")
    if span := re.fullmatch(r"\s*([0-9]{1,9})\s*\.\.\s*([0-9]{1,9})\s*", text):
        low, high = sorted(map(int, span.groups()))
        _check_count(high - low + 1)
        return option_name(option), list(range(low, high + 1))
    try:
        values = load_toml(f"values = [{text}]")["values"]
    except ChicheError:
        values = []
    values = values or [word.strip() for word in text.split(",")]
    _check_count(len(values))
    return option_name(option), values


def _swept(variant: Variant, option: str, value: Any, *, is_alone: bool) -> Variant:
    known = [
        "players",
        *(rule.name for rule in variant.ruleset.house_rules),
    ]
    if option not in known:
        hint = suggestion(option, known)
        raise ChicheError(f"{variant.game} has no option {quoted(option)} to sweep. {hint}")
    setting = f"{option} = {as_written(value)}"
    variant = replace(variant, name=setting if is_alone else f"{variant.name}, {setting}")
    if option == "players":
        return replace(variant, players=whole_number(value) or value)
    return replace(variant, options=variant.options | {option: value})


def as_written(value: object, limit: int = 40) -> str:
    if isinstance(value, dict) and "kind" in value:
        value = " ".join(map(as_written, value.values()))
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def _check_count(count: int) -> None:
    if count > MAX_VARIANTS:
        raise ChicheError(f"That makes {count} variants. The lab compares up to {MAX_VARIANTS}.")


def _named_apart(variants: list[Variant]) -> list[Variant]:
    uses = Counter(variant.name for variant in variants)
    return [
        replace(variant, name=f"{variant.name} ({place})") if uses[variant.name] > 1 else variant
        for place, variant in enumerate(variants, 1)
    ]
