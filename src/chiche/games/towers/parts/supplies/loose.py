"""The plainest supplies: any piece from the table, or one drawn blind."""

from collections.abc import Iterable

from chiche.core.moves import Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import RETURNED_PIECES
from chiche.games.towers.parts.supplies.supply import PICK, BagSupply
from chiche.games.towers.pieces import in_order
from chiche.games.towers.roles import Supply
from chiche.games.towers.view import TowerView

DRAW = Verb("draw")


class OpenTable(Supply):
    """A supply whose pieces all lie on the table, to be named."""

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.offered = pieces

    def is_empty(self) -> bool:
        return not self.offered

    def pieces_left(self) -> int:
        return len(self.offered)

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["offered"] = list(self.offered)


class FreeChoice(OpenTable):
    """Each in turn builds any piece."""

    kind, returns_to = "free", "table"
    gives = (RETURNED_PIECES,)
    verbs = (PICK,)

    @lists(PICK)
    def any_piece(self, game: TowerGame, seat: int) -> Ranges:
        return (self.offered,)

    @plays(PICK)
    def pick(self, game: TowerGame, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        game.tell("picked", seat=seat, piece=piece)
        game.hand_over(seat, piece)

    def take_back(self, pieces: Iterable[str]) -> None:
        self.offered = in_order([*self.offered, *pieces])


class BlindBag(BagSupply):
    """Each in turn draws a piece blind, and builds it."""

    kind = "bag"
    verbs = (DRAW,)

    def is_empty(self) -> bool:
        return not self.bag

    def pieces_left(self) -> int:
        return len(self.bag)

    @plays(DRAW)
    def draw(self, game: TowerGame, seat: int) -> None:
        piece = game.draw(self.bag)
        game.tell("drew", seat=seat, piece=piece)
        game.hand_over(seat, piece)
