"""The verbs and the base class that several supplies share."""

from collections.abc import Collection, Iterable

from chiche.core.moves import NUMBER, Verb
from chiche.core.pieces import in_order
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import RETURNED_PIECES
from chiche.games.towers.pieces import PIECE
from chiche.games.towers.roles import Supply
from chiche.games.towers.view import TowerView

TAKE = Verb("take", NUMBER)
PICK = Verb("pick", PIECE)


class BagSupply(Supply):
    """A supply that draws from the bag, into which fallen pieces can go back."""

    gives: Collection[str] = (RETURNED_PIECES,)

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.bag = pieces

    def take_back(self, pieces: Iterable[str]) -> None:
        self.bag, self.has_taken_back = in_order([*self.bag, *pieces]), True

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["bag"] = len(self.bag)
