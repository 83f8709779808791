"""A part of a tower game: one rule, with its settings, state, moves, view and secrets."""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from chiche.core.moves import Move, Verb
from chiche.core.options import Option

if TYPE_CHECKING:
    from chiche.games.towers.game import TowerGame
    from chiche.games.towers.view import TowerView

# What one part may need of another, or be unable to go with.
BEANS = "beans"
NEW_BEANS = "new-beans"
OWN_TOWERS = "own-towers"
SHARED_TABLE = "shared-table"
ONE_TOWER = "one-tower"
SEVERAL_TOWERS = "several-towers"
STOPPING = "stopping"
NUMBERED_PIECES = "numbered-pieces"
RETURNED_PIECES = "returned-pieces"
PICKED_TOWER = "picked-tower"
SURVIVAL = "survival"
COUNTED_COLLAPSES = "counted-collapses"
COOPERATION = "cooperation"
KEPT_HEIGHT = "kept-height"
MOST_PLAYERS = 8


class Building(NamedTuple):
    seat: int
    piece: str
    tower: int


class Part:
    """A subclass fills the `role` of a recipe, under the name `kind`. It overrides what it needs.

    Each of its `settings` becomes an attribute, and its state is the attributes made in `setup`.
    Its methods marked `@plays`, `@lists` and `@checks` take the game before the seat.
    """

    role: ClassVar[str]
    kind: ClassVar[str]
    settings: ClassVar[Sequence[Option]] = ()
    # The settings that a table may also change as house rules.
    house_rules: ClassVar[Collection[str]] = ()
    gives: ClassVar[Collection[str]] = ()
    clashes: ClassVar[Collection[str]] = ()
    needs: Collection[str] = ()
    # Whether it shows one seat what it hides from another.
    has_secrets: ClassVar[bool] = False
    # Whether it needs the colour of each piece that stands, and whether fallen pieces come back.
    reads_colours: ClassVar[bool] = False
    returns_pieces: ClassVar[bool] = False
    # Whether the lists and dicts of the state hold only immutable values, which copies faster.
    has_flat_state: ClassVar[bool] = False

    def __init__(self, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def values(self) -> dict[str, Any]:
        return {setting.name: getattr(self, setting.name) for setting in self.settings}

    def option_for(self, setting: str) -> str:
        """The name of a setting among the house rules."""
        return setting

    def as_options(self) -> list[Option]:
        """Its house rules, whose defaults are its settings."""
        return [
            replace(
                setting, name=self.option_for(setting.name), default=getattr(self, setting.name)
            )
            for setting in self.settings
            if setting.name in self.house_rules
        ]

    def at_table(self, options: Mapping[str, Any]) -> Self:
        """The part for one game, with the table's house rules in force."""
        values = vars(self).copy()
        for setting in self.house_rules:
            values[setting] = options[self.option_for(setting)]
        return type(self)(values)

    def copy(self) -> Self:
        if not self.has_flat_state:
            return deepcopy(self)
        twin = object.__new__(type(self))
        state = twin.__dict__ = self.__dict__.copy()
        for name, value in state.items():
            if type(value) in _MUTABLE:
                state[name] = value.copy()
        return twin

    # How it fits

    def allows(self, players: int) -> bool:
        return True

    def pieces_needed(self, players: int) -> Mapping[str, int]:
        """The least that it takes from the box, by colour or as "any"."""
        return {}

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        """Whether one of its moves has a place in a recipe whose parts give these."""
        return True

    # A game, in order

    def setup(self, game: "TowerGame") -> None:
        """Make the part's state."""

    def start_turn(self, game: "TowerGame") -> None:
        """It is now the turn of `game.turn`."""

    def after_standing(self, game: "TowerGame", built: Building) -> None:
        """A piece stands. The bases chosen before the first turn are not told of."""

    def after_collapse(
        self, game: "TowerGame", built: Building, fallen: Sequence[Sequence[str]]
    ) -> None:
        """`fallen` has the pieces of each tower that fell, the new piece among them."""

    def after_round(self, game: "TowerGame") -> None:
        """All who still build have had a turn, and the game goes on."""

    def before_end(self, game: "TowerGame") -> None:
        """The game is ending, and the winners are about to be named."""

    # With real wood, where the engine knows only what it is told

    def reads_heights(self, game: "TowerGame") -> bool:
        """Whether players must measure their towers as this turn closes."""
        return True

    def abandon_turn(self, game: "TowerGame") -> None:
        """The turn is void, as a piece is missing or a player has gone."""

    def forget(self, game: "TowerGame", seat: int) -> None:
        """`seat` has gone, and the turn goes on."""

    # What players see

    def show(self, game: "TowerGame", seat: int | None, view: "TowerView") -> None:
        """Add to `view` what `seat` may see. None is a spectator."""

    def summary(self) -> dict[str, Any]:
        return {}

    def context(self, game: "TowerGame", seat: int) -> dict[str, Any]:
        """Values that the texts of prompts and labels may quote."""
        return {}

    def quoting(self, game: "TowerGame", move: Move) -> dict[str, Any]:
        """Values that the label of one of its moves may quote."""
        return {}

    def redraw_secrets(self, game: "TowerGame", seat: int, rng: Random) -> None:
        """Replace all that `seat` cannot see with a guess."""


class FlatPart(Part):
    """One of ours. With no state at all, every copy of a game shares it."""

    has_flat_state = True

    def copy(self) -> Self:
        return self if type(self).setup is Part.setup else Part.copy(self)

    def reads_heights(self, game: "TowerGame") -> bool:
        return False


_MUTABLE = frozenset((list, dict))
