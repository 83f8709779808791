"""A variant while it is being invented, when its parts may not fit yet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from chiche.core.options import Option, OptionError, option_name, resolve
from chiche.games import recipe_of, ruleset_of
from chiche.games.house_rules import HouseRules
from chiche.games.towers.fitting import possible_counts
from chiche.games.towers.part import MOST_PLAYERS, Part
from chiche.games.towers.parts import NONE, REQUIRED_ROLES, installed_roles
from chiche.games.towers.recipe import PLAYER_COUNTS, Recipe, player_counts, read_part
from chiche.games.towers.verdicts import REFEREE_OPTIONS

Parts = dict[str, Part]


class Draft:
    """What no choice in the workshop can lead to, such as an unknown part, is raised.

    `rules` is the variant in its shortest form. A number that is a part's setting is in the part's
    table, so that it goes when the part does. `error` is why it cannot be played, if it cannot.
    """

    def __init__(self, written: HouseRules) -> None:
        self.base = recipe_of(written.game) if written.recipe else ruleset_of(written.game)
        self.usual_parts = self.base.parts if isinstance(self.base, Recipe) else {}
        self.error: OptionError | None = None
        tables = {option_name(key): value for key, value in (written.recipe or {}).items()}
        options = {option_name(key): value for key, value in written.options.items()}
        counts = tables.pop(PLAYER_COUNTS, None)
        self.parts = self._read_parts(tables, options)
        self.player_counts = (self.parts and possible_counts(self.parts)) or self.base.player_counts
        self.players = self._nearest_count(written.players, counts)
        self.parts = {role: self._seated(part) for role, part in self.parts.items()}
        self.options = REFEREE_OPTIONS if self.parts else self.base.house_rules
        self.rules = replace(
            written,
            game=self.base.id,
            players=self.players,
            options=self._changed_options(options),
            recipe=self._changed_tables(counts) or None,
        )
        try:
            self.rules.ruleset.resolve_options(self.players, self.rules.options)
        except OptionError as error:
            self.error = self.error or error

    def kinds(self, role: str) -> Iterator[Part | None]:
        """Each part that could fill a role, set as in the game that this one starts from."""
        if role not in REQUIRED_ROLES:
            yield None
        usual = self.usual_parts.get(role)
        for kind in installed_roles()[role]:
            yield usual if usual and usual.kind == kind else read_part(role, kind, None)

    def swapped(self, role: str, part: Part | None) -> Parts:
        """A part of the kind that is there already leaves its settings as they are."""
        is_same = kind_of(part) == kind_of(self.parts.get(role))
        return self.parts if is_same else _in_order({**self.parts, role: part})

    def default_of(self, option: Option) -> Any:
        """Its value at this table if nobody changes it."""
        if not callable(option.default):
            return option.default
        known = [*self.options, *(o for part in self.parts.values() for o in part.as_options())]
        values = {each.name: each.default for each in known} | self.rules.options
        return option.default(self.players, values)

    def _read_parts(self, tables: Mapping[str, Any], options: dict[str, Any]) -> Parts:
        """Takes the settings of parts out of `options`."""
        changed = {r: read_part(r, table, self.usual_parts.get(r)) for r, table in tables.items()}
        parts = _in_order({**self.usual_parts, **changed})
        for role, part in parts.items():
            names = {part.option_for(setting): setting for setting in part.house_rules}
            if moved := {names[name]: options.pop(name) for name in names if name in options}:
                parts[role] = read_part(role, table_of(part) | moved, None) or part
        return parts

    def _nearest_count(self, players: int | None, written_counts: object) -> int:
        listed = written_counts if isinstance(written_counts, list) and not players else ()
        counts = [count for count in self.player_counts if count in listed] or self.player_counts
        wanted = players or self.base.usual_players
        return min(counts, key=lambda count: (abs(count - wanted), -count))

    def _seated(self, part: Part) -> Part:
        values = {
            each.name: self._by_seat(each, part.values()[each.name]) for each in part.settings
        }
        return part if values == part.values() else type(part)(values)

    def _by_seat(self, option: Option, value: Any) -> Any:
        """Seats that are added get the last seat's value."""
        if not (option.per_seat and isinstance(value, list) and value):
            return value
        values = (value + value[-1:] * MOST_PLAYERS)[: self.players]
        return values[0] if values == values[:1] * self.players else values

    def _changed_options(self, written: Mapping[str, Any]) -> dict[str, Any]:
        by_name, changed = {option.name: option for option in self.options}, {}
        resolve(self.options, {key: None for key in written if key not in by_name}, self.players)
        for name, value in written.items():
            option = by_name[name]
            try:
                value = option.value_from(self._by_seat(option, value), self.players)
            except OptionError as error:
                self.error = self.error or error
                continue
            if value != option.default:
                changed[name] = value
        return changed

    def _changed_tables(self, written_counts: object) -> dict[str, Any]:
        if not isinstance(self.base, Recipe):
            return {}
        tables = {
            role: table
            for role in installed_roles()
            if (table := table_of(self.parts.get(role))) != table_of(self.usual_parts.get(role))
        }
        if not possible_counts(self.parts):
            return tables
        usual = player_counts(self.parts, None, self.base)
        wanted = written_counts if isinstance(written_counts, list) else usual
        counts = [count for count in self.player_counts if count in (*wanted, self.players)]
        return tables if counts == usual else {PLAYER_COUNTS: counts} | tables


def kind_of(part: Part | None) -> str:
    return part.kind if part else NONE


def table_of(part: Part | None) -> dict[str, Any]:
    """A part as a recipe writes it."""
    values = part.values() if part else {}
    return {"kind": kind_of(part)} | {k: v for k, v in values.items() if v is not None}


def _in_order(parts: Mapping[str, Part | None]) -> Parts:
    return {role: part for role in installed_roles() if (part := parts.get(role))}
