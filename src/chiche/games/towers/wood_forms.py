"""Base classes for the form that a part takes when the game is played with real wood.

The engine cannot see real pieces. A part's wooden form tells the players what to do with them, and
lets the players report what they find.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from chiche.core.moves import AMOUNT, ArgumentKind, Move, Verb
from chiche.core.pieces import Colour
from chiche.core.rules import plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Part
from chiche.games.towers.roles import Supply

if TYPE_CHECKING:
    from chiche.games.wood.game import WoodGame

# A real piece of which nothing is known. One whose colour is known is "w?", "r?" or "g?".
UNKNOWN = "?"
# The corrections that several supplies share: no piece is there, and this many pieces are left.
EMPTY = Verb("empty")
LEFT = Verb("left", AMOUNT)
# Gives the colour of a piece, when a rule needs it.
COLOUR = Verb("colour", ArgumentKind("COLOUR", str))

_forms: dict[type, type["WoodenPart"]] = {}


def piece_of(colour: Colour) -> str:
    """Return the name of a real piece of which only the colour is known."""
    return f"{colour[0]}{UNKNOWN}"


def wooden(game: TowerGame) -> "WoodGame":
    """Return `game` typed as a real-wood game, which the game of a wooden form always is."""
    return cast("WoodGame", game)


def wooden_form(part: type[Part]) -> type["WoodenPart"] | None:
    """Return the class that replaces `part` with real wood, if there is one."""
    return _forms.get(part)


class WoodenPart(Part):
    """A part as it is played with real wood.

    A subclass replaces the part that it names as its last base class, as in
    `class WoodenBets(WoodenPart, Bets)`. Defining the subclass is enough to register it.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not issubclass(plain := cls.__bases__[-1], WoodenPart):
            _forms[plain] = cls

    def instruct(self, game: TowerGame, key: str, /, **data: Any) -> None:
        """Tell the players what to do with the pieces, in the words of the message `do-KEY`."""
        wooden(game).instruct(key, **data)

    def correction_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        """Return the part's corrections that any player may make now, in or out of turn."""
        return ()

    def move_when_absent(self, game: TowerGame, seat: int) -> Move | None:
        """Return the move to make for an absent player, if the others must not choose for them."""
        return None

    def correct_height(self, game: TowerGame, tower: int, old: int, new: int) -> None:
        """Repair whatever followed from the last measurement of `tower`, which was wrong."""

    def save_fallen(self, game: TowerGame, seat: int, towers: Sequence[int]) -> bool:
        """Tell the players which fallen pieces not to clear away, and return whether any."""
        return False

    def has_stakes(self) -> bool:
        """Return whether players are now bidding or betting beans that they still hold."""
        return False


class WoodenSupply(WoodenPart, Supply):
    """A supply of real pieces, which is assumed to have enough until the players say otherwise.

    `lay_out` is given the single piece `UNKNOWN`, and drawing it never empties the list.
    """

    has_run_out = False

    def set_up_verbs(self) -> tuple[Verb, ...]:
        """Return the moves, other than `ready`, that end the set-up."""
        return ()

    def begin(self, game: TowerGame) -> None:
        """Start the first turn, once the players have laid out the pieces."""
        game.start_turn(game.builders[0])

    def is_empty(self) -> bool:
        return self.has_run_out

    def correction_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (EMPTY,)

    def empty_verbs(self) -> tuple[Verb, ...]:
        """Return the corrections that also appear in the menu at the start of a turn."""
        return (EMPTY,)

    @plays(EMPTY)
    def report_empty(self, game: TowerGame, seat: int) -> None:
        game.tell("no_piece", seat=seat)
        if wooden(game).is_piece_in_play():
            wooden(game).cancel_taking()
            self.note_missing(game)
        else:
            self.note_empty(game)

    def note_empty(self, game: TowerGame) -> None:
        """Record that the players found no piece to draw or to offer."""
        self.has_run_out = True

    def note_missing(self, game: TowerGame) -> None:
        """Record that the piece taken this turn does not exist. Its price has been refunded."""
        self.note_empty(game)
