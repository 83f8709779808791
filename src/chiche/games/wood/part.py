"""What a part adds for real wood."""

from typing import TYPE_CHECKING, cast

from chiche.core.moves import Verb
from chiche.core.rules import plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.roles import Supply
from chiche.games.wood.moves import EMPTY

if TYPE_CHECKING:
    from chiche.games.wood.game import WoodGame


def wooden(game: TowerGame) -> "WoodGame":
    """The game of a wooden part."""
    return cast("WoodGame", game)


class WoodenSupply(Supply):
    """It cannot count its pieces, so at the start of a turn players may say that it has none."""

    has_run_out = False

    def setting_up_verbs(self) -> tuple[Verb, ...]:
        """Other answers than `ready` to the set-up."""
        return ()

    def begin(self, game: "WoodGame") -> None:
        """The pieces are laid out."""
        game.start_turn(game.builders[0])

    def empty_verbs(self) -> tuple[Verb, ...]:
        """How players can say, just now, that a piece is missing."""
        return (EMPTY,)

    def within_bag(self, count: int) -> int:
        """A real bag is taken to have enough, until players say otherwise."""
        return count

    def is_empty(self) -> bool:
        return self.has_run_out

    @plays(EMPTY)
    def told_empty(self, game: "WoodGame", seat: int) -> None:
        game.tell("no_piece", seat=seat)
        self.note_empty()
        game.start_turn_again()

    def note_empty(self) -> None:
        self.has_run_out = True
