"""The variants to compare: games as they are, house-rules files, and sweeps of one option."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from chiche.core.errors import ChicheError, quoted, suggestion
from chiche.core.options import option_name
from chiche.core.reading import tidy, whole_number
from chiche.core.toml_files import load_toml
from chiche.core.words import say
from chiche.games import game_ids, ruleset_of
from chiche.games.house_rules import HouseRules, read_house_rules

MAX_VARIANTS = 24


class Variant(NamedTuple):
    """`options` are only those that it changes."""

    name: str
    game: str
    players: int
    options: dict[str, Any]
    recipe: dict[str, Any] | None = None


def title_of(game: str) -> str:
    words = ruleset_of(game).words
    return words.text(say(f"{game}.name")) if words.has(f"{game}.name") else game


def read_rules(path: Path) -> HouseRules:
    try:
        return read_house_rules(path)
    except ChicheError as error:
        raise ChicheError(str(error) if str(path) in str(error) else f"{path}: {error}") from error


def read_variants(written: Sequence[str], players: int | None, sweep: str | None) -> list[Variant]:
    """Each of `written` is a game or a file. A file alone is compared with its game's own rules."""
    variants = [_read_variant(word, players) for word in written]
    first = variants[0]
    if sweep is not None:
        option, values = _read_sweep(sweep)
        variants = [
            _swept(variant, option, value, is_alone=len(written) == 1)
            for variant in variants
            for value in values
        ]
    elif len(variants) == 1 and _has_a_standard(first):
        variants.insert(0, Variant(title_of(first.game), first.game, first.players, {}))
    _check_count(len(variants))
    return _named_apart(variants)


def _has_a_standard(variant: Variant) -> bool:
    """Whether it changes a game that as many players could play unchanged."""
    is_changed = bool(variant.options or variant.recipe)
    return is_changed and variant.players in ruleset_of(variant.game).player_counts


def _read_variant(word: str, players: int | None) -> Variant:
    path = Path(word)
    if tidy(word) in game_ids() or not (path.suffix or path.name != word or path.is_file()):
        rules = ruleset_of(word)
        house = HouseRules(rules.id, None, {}, title_of(rules.id))
    else:
        house = read_rules(path)
    if players is None:
        players = house.players or house.ruleset.usual_players
    # A name is shown in a terminal too, which it must not drive.
    name = "".join(char if char.isprintable() else " " for char in house.name or path.stem)
    return Variant(name, house.game, players, house.options, house.recipe)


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
        *(rule.name for rule in ruleset_of(variant.game, variant.recipe).house_rules),
    ]
    if option not in known:
        hint = suggestion(option, known)
        raise ChicheError(f"{variant.game} has no option {quoted(option)} to sweep. {hint}")
    setting = f"{option} = {as_written(value)}"
    variant = variant._replace(name=setting if is_alone else f"{variant.name}, {setting}")
    if option == "players":
        return variant._replace(players=whole_number(value) or value)
    return variant._replace(options=variant.options | {option: value})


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
        variant._replace(name=f"{variant.name} ({place})") if uses[variant.name] > 1 else variant
        for place, variant in enumerate(variants, 1)
    ]
