"""A variant that is being edited in the workshop, whose parts may not fit together yet."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from chiche.core.options import Option, OptionError, option_name, resolve
from chiche.games import recipe_of, ruleset_of
from chiche.games.towers.fitting import possible_counts
from chiche.games.towers.part import MOST_PLAYERS, Part
from chiche.games.towers.parts import NONE, REQUIRED_ROLES, installed_roles
from chiche.games.towers.recipe import PLAYER_COUNTS, Recipe, player_counts, read_part
from chiche.games.towers.verdicts import REFEREE_OPTIONS
from chiche.games.variants import Variant

Parts = dict[str, Part]


class Draft:
    """A variant, read leniently so that the workshop can show what is wrong with it.

    `rules` is the variant in its shortest form. An option that is a part's setting is moved into
    that part's table, so that it is removed with the part. `error` says why the variant cannot be
    played, if it cannot. Mistakes that the workshop's form cannot produce, such as an unknown part,
    are raised instead.
    """

    def __init__(self, written: Variant) -> None:
        self.base = recipe_of(written.game) if written.recipe else ruleset_of(written.game)
        self.usual_parts = self.base.parts if isinstance(self.base, Recipe) else {}
        self.error: OptionError | None = None
        tables = {option_name(key): value for key, value in (written.recipe or {}).items()}
        options = {option_name(key): value for key, value in written.options.items()}
        counts = tables.pop(PLAYER_COUNTS, None)
        self.parts = self._read_parts(tables, options)
        self.player_counts = (self.parts and possible_counts(self.parts)) or self.base.player_counts
        self.players = self._nearest_count(written.players, counts)
        self.parts = {role: self._fitted_to_seats(part) for role, part in self.parts.items()}
        self.options = REFEREE_OPTIONS if self.parts else self.base.house_rules
        self.table_sizes = self._table_sizes(counts)
        self.rules = replace(
            written,
            game=self.base.id,
            players=self.players,
            options=self._changed_options(options),
            recipe=self._changed_tables() or None,
        )
        try:
            self.rules.ruleset.resolve_options(self.players, self.rules.options)
        except OptionError as error:
            self.error = self.error or error

    def kinds(self, role: str) -> Iterator[Part | None]:
        """Yield each part that could fill a role, with the settings it has in the base game."""
        if role not in REQUIRED_ROLES:
            yield None
        usual = self.usual_parts.get(role)
        for kind in installed_roles()[role]:
            yield usual if usual and usual.kind == kind else read_part(role, kind, None)

    def swapped(self, role: str, part: Part | None) -> Parts:
        """Return the parts with `part` in `role`. A part of the same kind keeps its settings."""
        is_same = kind_of(part) == kind_of(self.parts.get(role))
        return self.parts if is_same else _in_order({**self.parts, role: part})

    def default_of(self, option: Option) -> Any:
        """Return an option's default for this variant's players and other options."""
        if not callable(option.default):
            return option.default
        known = [*self.options, *(o for part in self.parts.values() for o in part.as_options())]
        values = {each.name: each.default for each in known} | self.rules.options
        return option.default(self.players, values)

    def _read_parts(self, tables: Mapping[str, Any], options: dict[str, Any]) -> Parts:
        """Return the variant's parts, and move their settings out of `options` into them."""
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

    def _fitted_to_seats(self, part: Part) -> Part:
        values = {
            each.name: self._by_seat(each, part.values()[each.name]) for each in part.settings
        }
        return part if values == part.values() else type(part)(values)

    def _by_seat(self, option: Option, value: Any) -> Any:
        """Fit a per-seat value to the number of players. Added seats get the last seat's value."""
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

    def _table_sizes(self, written_counts: object) -> list[int]:
        """Return the player counts that a recipe's tables may have, among those that are possible.

        There are none if the game is no recipe, or its parts fit no number of players.
        """
        if not (isinstance(self.base, Recipe) and possible_counts(self.parts)):
            return []
        usual = player_counts(self.parts, None, self.base)
        wanted = written_counts if isinstance(written_counts, list) else usual
        return [count for count in self.player_counts if count in (*wanted, self.players)]

    def _changed_tables(self) -> dict[str, Any]:
        if not isinstance(self.base, Recipe):
            return {}
        tables = {
            role: table
            for role in installed_roles()
            if (table := table_of(self.parts.get(role))) != table_of(self.usual_parts.get(role))
        }
        if not self.table_sizes or self.table_sizes == player_counts(self.parts, None, self.base):
            return tables
        return {PLAYER_COUNTS: self.table_sizes} | tables


def kind_of(part: Part | None) -> str:
    return part.kind if part else NONE


def table_of(part: Part | None) -> dict[str, Any]:
    """Return the table that stands for a part in a recipe."""
    values = part.values() if part else {}
    return {"kind": kind_of(part)} | {k: v for k, v in values.items() if v is not None}


def _in_order(parts: Mapping[str, Part | None]) -> Parts:
    return {role: part for role in installed_roles() if (part := parts.get(role))}
