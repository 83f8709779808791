"""The base class of a tower game's parts. A part is one rule, with its settings, state
and moves.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from chiche.core.moves import Move, Verb
from chiche.core.options import Option
from chiche.core.rules import is_plug_in

if TYPE_CHECKING:
    from chiche.games.towers.game import TowerGame
    from chiche.games.towers.view import TowerView

# The names used in a part's `needs`, `gives` and `clashes`.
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
RISING = "rising"
STAKES = "stakes"
PASSING = "passing"
REFUSALS = "refusals"
IMPOSED_PIECES = "imposed-pieces"
HANDS = "hands"
REFILLED_HANDS = "refilled-hands"
NOBODY_OUT = "nobody-out"
ENDING = "ending"
MOST_PLAYERS = 8


class Building(NamedTuple):
    """The piece that `seat` must now put on the tower with this number."""

    seat: int
    piece: str
    tower: int


class Preview(NamedTuple):
    """The build that a move leads to, and its price in beans. `tower` is None for the usual one."""

    piece: str
    price: int = 0
    tower: int | None = None
    is_new_tower: bool = False


class Part:
    """One rule of a tower game. A subclass fills a recipe's `role`, under the name `kind`.

    Each of its `settings` becomes an attribute, and its state is the attributes made in `setup`.
    Its methods marked `@plays`, `@lists` and `@checks` take the game before the seat. Every other
    method is an optional hook.
    """

    role: ClassVar[str]
    kind: ClassVar[str]
    settings: ClassVar[Sequence[Option]] = ()
    # The settings that a table may also change as house rules.
    house_rules: ClassVar[Collection[str]] = ()
    # These three may depend on the settings.
    gives: Collection[str] = ()
    clashes: Collection[str] = ()
    needs: Collection[str] = ()
    # Whether the part hides anything from any seat. None means that it does not say.
    has_secrets: ClassVar[bool | None] = None
    # The moves that others must not watch a player make. With None, that is every move of a part
    # that has secrets.
    secret_verbs: ClassVar[Collection[Verb] | None] = None
    # Whether the part calls `game.reveal()` each time that it shows a secret or draws blind.
    # Otherwise undo assumes the worst of it.
    calls_reveal: ClassVar[bool] = False
    # Whether the class comes from another package.
    is_plug_in: ClassVar[bool] = False
    # Whether the part needs the colour of each piece that stands, and whether fallen pieces come
    # back.
    reads_colours: bool = False
    returns_pieces: bool = False
    # Whether the lists and dicts of the state hold only immutable values, which copies faster.
    has_flat_state: ClassVar[bool] = False

    # What bots may expect of the part's moves. Bots try an undeclared move on the engine.

    # Moves that roll one six-sided die, and moves that draw one piece from the bag unseen.
    die_verbs: ClassVar[Collection[Verb]] = ()
    blind_verbs: ClassVar[Collection[Verb]] = ()
    # Moves that choose a piece freely. Their argument, if any, is the piece.
    naming_verbs: ClassVar[Collection[Verb]] = ()
    # Moves asked for before a turn's piece is chosen. A search may stop when it reaches one.
    opening_verbs: ClassVar[Collection[Verb]] = ()
    # Moves by which a builder stops for good and keeps their height.
    stopping_verbs: ClassVar[Collection[Verb]] = ()
    # Whether a player who stays in may gain beans by the part.
    pays_players: bool = False

    def __init_subclass__(cls) -> None:
        cls.is_plug_in = is_plug_in(cls)
        if cls.can_redraw_secrets():
            cls.has_secrets = True
        if cls.expected_income is not Part.expected_income:
            cls.pays_players = True

    def __init__(self, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def values(self) -> dict[str, Any]:
        """Return the part's settings by name."""
        return {setting.name: getattr(self, setting.name) for setting in self.settings}

    def option_for(self, setting: str) -> str:
        """Return the name that a setting has among the house rules."""
        return setting

    def as_options(self) -> list[Option]:
        """Return the part's house rules, with its settings as their defaults."""
        return [
            replace(
                setting, name=self.option_for(setting.name), default=getattr(self, setting.name)
            )
            for setting in self.settings
            if setting.name in self.house_rules
        ]

    def at_table(self, options: Mapping[str, Any]) -> Self:
        """Return a fresh copy of the part for one game, with the table's house rules applied."""
        values = vars(self).copy()
        for setting in self.house_rules:
            values[setting] = options[self.option_for(setting)]
        return type(self)(values)

    @property
    def has_state(self) -> bool:
        """Whether each copy of a game needs its own copy of the part."""
        return not self.has_flat_state or type(self).setup is not Part.setup

    def copy(self) -> Self:
        if not self.has_flat_state:
            return deepcopy(self)
        twin = object.__new__(type(self))
        state = twin.__dict__ = self.__dict__.copy()
        for name, value in state.items():
            if type(value) in _MUTABLE:
                state[name] = value.copy()
        return twin

    # How the part fits into a recipe

    def allows(self, players: int) -> bool:
        """Return whether the part works with this many players."""
        return True

    def pieces_needed(self, players: int) -> Mapping[str, int]:
        """Return the fewest pieces that the part takes from the box, by colour or as "any"."""
        return {}

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        """Return whether one of the part's moves is used, given what the recipe's parts give."""
        return True

    def rule_variables(self, given: Collection[str]) -> dict[str, Any]:
        """Return values, besides the settings, on which the texts of the rules may select."""
        return {}

    # The steps of a game, in order

    def setup(self, game: "TowerGame") -> None:
        """Create the part's state."""

    def start_turn(self, game: "TowerGame") -> None:
        """Called when the turn of `game.turn` starts."""

    def after_standing(self, game: "TowerGame", built: Building) -> None:
        """Called when a piece stands, except for the bases chosen before the first turn."""

    def after_collapse(
        self, game: "TowerGame", built: Building, fallen: Sequence[Sequence[str]]
    ) -> None:
        """Called after a collapse. `fallen` has each fallen tower's pieces, the new one
        included.
        """

    def after_round(self, game: "TowerGame") -> None:
        """Called when every builder has had a turn, unless the game ends."""

    def before_end(self, game: "TowerGame") -> None:
        """Called when the game ends, before the winners are named."""

    # For bots

    def preview(self, game: "TowerGame", move: Move) -> Preview | None:
        """Return the build that one of the part's moves leads to, to save bots from playing it."""
        return None

    def expected_income(self, height: float) -> float:
        """Return about how many beans a tower of this height earns its owner each round."""
        return 0.0

    def turns_to_play(self, game: "TowerGame", seat: int) -> float:
        """Return how many more turns the game's `length` gives a builder, counting this one."""
        return math.inf

    # With real wood, where the engine knows only what it is told

    def reads_heights(self, game: "TowerGame") -> bool:
        """Return whether players must measure their towers at the end of this turn."""
        return True

    def abandon_turn(self, game: "TowerGame") -> None:
        """Called when a turn is cancelled, because a piece is missing or a player has gone."""

    def forget(self, game: "TowerGame", seat: int) -> None:
        """Called when `seat` has gone, and the turn continues without it."""

    # What players see

    def show(self, game: "TowerGame", seat: int | None, view: "TowerView") -> None:
        """Add to `view` what `seat` may see. None is a spectator."""

    def summary(self) -> dict[str, Any]:
        """Return the part's entries in `game.summary()`."""
        return {}

    def context(self, game: "TowerGame", seat: int) -> dict[str, Any]:
        """Return values that the texts of prompts and labels may quote."""
        return {}

    def quoting(self, game: "TowerGame", move: Move) -> dict[str, Any]:
        """Return values that the label of one of the part's moves may quote."""
        return {}

    @classmethod
    def can_redraw_secrets(cls) -> bool:
        return cls.redraw_secrets is not Part.redraw_secrets

    def redraw_secrets(self, game: "TowerGame", seat: int, rng: Random) -> None:
        """Replace all that `seat` cannot see with a guess."""


class FlatPart(Part):
    """A part whose lists and dicts hold only immutable values."""

    has_flat_state = True

    def reads_heights(self, game: "TowerGame") -> bool:
        return False


_MUTABLE = frozenset((list, dict))
