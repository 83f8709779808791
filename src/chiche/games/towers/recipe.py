"""Reads and checks a recipe: the parts that make up a tower game. See docs/variants.md."""

import inspect
import json
import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any

from chiche.core.box import box_of, check_enough
from chiche.core.errors import WordedError, advice, quoted
from chiche.core.moves import Verb
from chiche.core.options import Option, OptionError, Options, by_standard_key, expected
from chiche.core.reading import tidy
from chiche.core.rules import Rule, collect_rules
from chiche.core.words import Words, say
from chiche.games.towers.fitting import check_fit, possible_counts
from chiche.games.towers.game import TowerGame, TowerRuleset
from chiche.games.towers.part import COOPERATION, KEPT_HEIGHT, MOST_PLAYERS, Part
from chiche.games.towers.parts import NONE, OUR_ROLES, REQUIRED_ROLES, check_loads, installed_roles
from chiche.games.towers.pieces import WORDS
from chiche.games.towers.verdicts import REFEREE_OPTIONS

_PACKAGE = Path(__file__).parent
RECIPES = _PACKAGE / "recipes"
PLAYER_COUNTS = "player_counts"
USUAL_PLAYERS = 3
_A_COUNT = Option.number(PLAYER_COUNTS, None, 1, MOST_PLAYERS)


class Recipe(TowerRuleset):
    """A set of parts that fit together, with their combined moves, options and texts."""

    played_by = TowerGame

    def __init__(self, game_id: str, parts: dict[str, Part], counts: Sequence[int]) -> None:
        self.id, self.parts, self.player_counts = game_id, parts, counts
        self.name, self.about = game_id.replace("-", " ").capitalize(), ""
        self.given = frozenset(thing for part in parts.values() for thing in part.gives)
        self.has_secrets = any(part.has_secrets for part in parts.values())
        self.roles_with_state = [role for role, part in parts.items() if part.has_state]
        self.plug_in_roles = [role for role, part in parts.items() if part.is_plug_in]
        self._roles_at_table = [
            r for r, p in parts.items() if p.house_rules or r in self.roles_with_state
        ]
        self.is_cooperative, self.keeps_score = COOPERATION in self.given, KEPT_HEIGHT in self.given
        needs_company = USUAL_PLAYERS in counts and not self.keeps_score
        self.usual_players = USUAL_PLAYERS if needs_company else counts[0]
        self.folders = folders_of(map(type, parts.values()))
        self.words = Words(*self.folders)
        options = [option for part in parts.values() for option in part.as_options()]
        # A default that depends on other options comes after them.
        options.sort(key=lambda option: callable(option.default))
        self.house_rules = (*options, *REFEREE_OPTIONS)
        self.rules: dict[Verb, Rule] = dict(self.played_by.ruleset.rules)
        self.role_of = {}
        self.secret_verbs: set[Verb] = set()
        for role, part in parts.items():
            self._add_moves(role, part)

    def _add_moves(self, role: str, part: Part) -> None:
        rules = collect_rules(type(part))
        for verb, rule in rules.items():
            if not part.uses(verb, self.given):
                continue
            if verb in self.rules:
                other = self.role_of.get(verb, "towers")
                message = say("fit.same_move", role=role, other_role=other, move=verb.shape)
                raise OptionError(role, message, WORDS)
            self.rules[verb], self.role_of[verb] = _played_by(role, rule), role
        if part.secret_verbs is not None:
            self.secret_verbs.update(part.secret_verbs)
        elif part.has_secrets:
            self.secret_verbs.update(rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_json, (self.id, json.dumps(self.recipe()))

    def start(
        self,
        players: int,
        options: Mapping[str, Any] | None,
        *,
        seed: int | None,
        deal: Mapping[str, Any] | None,
        referee: str,
        events: bool,
    ) -> TowerGame:
        return self.played_by(
            self, players, options, seed=seed, deal=deal, referee=referee, events=events
        )

    def parts_at(self, options: Options) -> dict[str, Part]:
        parts = self.parts.copy()
        for role in self._roles_at_table:
            parts[role] = parts[role].at_table(options)
        return parts

    def recipe(self, options: Mapping[str, Any] | None = None) -> dict[str, Any]:
        tables: dict[str, Any] = {role: {"kind": NONE} for role in OUR_ROLES}
        for role, part in self.parts.items():
            values = (part.at_table(options) if options else part).values()
            tables[role] = {"kind": part.kind} | {k: v for k, v in values.items() if v is not None}
        return {PLAYER_COUNTS: list(self.player_counts)} | tables

    def check_options(self, players: int, options: Options) -> None:
        if own := options["pieces"]:
            try:
                check_enough(box_of(own), (p.pieces_needed(players) for p in self.parts.values()))
            except WordedError as error:
                raise OptionError("pieces", error.message, WORDS) from error

    def sources(self) -> list[Path]:
        return [Path(inspect.getfile(type(part))) for part in self.parts.values()]

    def changed(self, written: object) -> "Recipe":
        """Return this recipe, with each table of `written` replacing the part of that role."""
        if not isinstance(written, Mapping):
            raise OptionError("recipe", say("recipe.not_tables", value=quoted(written)), WORDS)
        try:
            text = json.dumps(dict(written))
        except (TypeError, ValueError):
            # Such as a date, which no setting takes.
            return _read(self.id, written, self)
        return _changed(self, text) if written else self


# Without this cache, the lab takes 11% longer to play a variant.
@lru_cache(maxsize=256)
def _changed(base: Recipe, text: str) -> Recipe:
    return _from_json(base.id, json.dumps(_read(base.id, json.loads(text), base).recipe()))


@lru_cache(maxsize=256)
def _from_json(game_id: str, text: str) -> Recipe:
    """Read a recipe. Equal recipes share one object, which is what unpickled games refer to."""
    return _read(game_id, json.loads(text), None)


def built_in_recipes() -> list[Recipe]:
    """Return a recipe for each file of `recipes/`, sorted by their `order` for the lobby."""
    files = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in RECIPES.glob("*.toml")}
    recipes = []
    for game_id in sorted(files, key=lambda name: (files[name].pop("order", len(files)), name)):
        name, about = files[game_id].pop("name", None), files[game_id].pop("about", "")
        recipe = _from_json(game_id, json.dumps(_read(game_id, files[game_id], None).recipe()))
        recipe.name, recipe.about = name or recipe.name, about
        recipes.append(recipe)
    return recipes


def _read(game_id: str, written: Mapping[str, Any], base: Recipe | None) -> Recipe:
    tables = by_standard_key(written)
    counts = tables.pop(PLAYER_COUNTS, None)
    parts: dict[str, Part | None] = dict(base.parts) if base else {}
    for role, table in tables.items():
        parts[role] = read_part(role, table, parts.get(role))
    roles = OUR_ROLES if parts.keys() <= OUR_ROLES.keys() else installed_roles()
    chosen = {role: part for role in roles if (part := parts.get(role))}
    for role in REQUIRED_ROLES:
        if role not in chosen:
            raise OptionError(role, say("recipe.missing_part", role=role), WORDS)
    check_fit(chosen, list(tables), Words(*folders_of(map(type, chosen.values()))))
    return Recipe(game_id, chosen, player_counts(chosen, counts, base))


def read_part(role: str, written: object, replaced: Part | None) -> Part | None:
    """Read one part. Its `kind` defaults to that of the part replaced, or the role's first."""
    if role not in OUR_ROLES and role not in installed_roles():
        hint = advice(role, [*installed_roles(), PLAYER_COUNTS])
        raise OptionError(role, say("recipe.unknown_part", role=quoted(role), advice=hint), WORDS)
    if not isinstance(written, Mapping | str):
        raise OptionError(role, say("recipe.not_a_table", role=role, value=quoted(written)), WORDS)
    values = {"kind": written} if isinstance(written, str) else by_standard_key(written)
    usual = (
        replaced.kind if replaced else next(iter(OUR_ROLES.get(role) or installed_roles()[role]))
    )
    kind = str(tidy(values.pop("kind", usual))).replace("_", "-").replace(" ", "-")
    part = None if kind == NONE and role not in REQUIRED_ROLES else _part_class(role, kind)
    settings = {setting.name: setting for setting in part.settings} if part else {}
    read = {name: setting.default for name, setting in settings.items()}
    for name, value in values.items():
        if name not in settings:
            data = {"role": role, "kind": kind, "advice": advice(name, settings)}
            raise OptionError(name, say("recipe.unknown_setting", name=quoted(name), **data), WORDS)
        read[name] = _read_setting(role, settings[name], value)
    return part(read) if part else None


def _part_class(role: str, kind: str) -> type[Part]:
    # Plug-ins are slow to look for, so the built-in parts are tried first.
    if part := OUR_ROLES.get(role, {}).get(kind) or installed_roles()[role].get(kind):
        return part
    check_loads(kind)
    kinds = [*installed_roles()[role], *([] if role in REQUIRED_ROLES else [NONE])]
    message = say("recipe.unknown_kind", role=role, kind=quoted(kind), advice=advice(kind, kinds))
    raise OptionError(role, message, WORDS)


def _read_setting(role: str, setting: Option, value: object) -> Any:
    try:
        if setting.per_seat and isinstance(value, list) and len(value) <= MOST_PLAYERS:
            return list(map(setting.read, value))
        return setting.read(value)
    except WordedError as error:
        message = say("recipe.setting", role=role, name=setting.name, cause=error.message)
        raise OptionError(setting.name, message, WORDS) from error


def player_counts(parts: Mapping[str, Part], written: object, base: Recipe | None) -> list[int]:
    """Return the player counts as written, or else those of `base` that the parts allow."""
    possible = possible_counts(parts)
    least = 1 if any(COOPERATION in part.gives for part in parts.values()) else 2
    if written is None:
        usual = base.player_counts if base else possible
        kept = [n for n in possible if n in usual or (least == 1 and n < usual[0])]
        return kept or possible
    if not isinstance(written, list) or not 0 < len(written) <= MOST_PLAYERS:
        cause = expected("numbers", written, count=f"1–{MOST_PLAYERS}").message
        raise OptionError(PLAYER_COUNTS, say("error.option", name=PLAYER_COUNTS, cause=cause))
    counts = sorted({_A_COUNT.value_from(count, 0) for count in written})
    if not set(counts) <= set(possible):
        raise OptionError(PLAYER_COUNTS, say("fit.counts", counts=possible), WORDS)
    return counts


def folders_of(parts: Iterable[type[Part]]) -> list[Path]:
    """Return the folders that may hold the parts' catalogs. A plug-in's is beside its module."""
    folders = [Path(inspect.getfile(part)).parent for part in parts]
    return [_PACKAGE, *dict.fromkeys(f for f in folders if _PACKAGE not in f.parents)]


def _played_by(role: str, rule: Rule) -> Rule:
    """Adapt a part's rule so that it is called with the game, and finds the game's own part."""

    def of_game(method: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(method)
        def call(game: TowerGame, *args: Any) -> Any:
            return method(game.parts[role], game, *args)

        return call

    lists, checks = rule.lists and of_game(rule.lists), rule.checks and of_game(rule.checks)
    return Rule(of_game(rule.plays), lists, checks, rule.own_words)
