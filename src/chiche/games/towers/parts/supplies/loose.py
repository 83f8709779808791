"""The plainest supplies: any piece from the table, or one drawn blind."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from chiche.core.moves import Verb
from chiche.core.pieces import in_order
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import RETURNED_PIECES
from chiche.games.towers.parts.supplies.supply import PICK, BagSupply
from chiche.games.towers.roles import Supply
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import UNKNOWN, WoodenSupply

DRAW = Verb("draw")


class OpenTable(Supply):
    """A supply whose pieces all lie on the table, to be named."""

    offers_any_piece = True

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.offered = pieces

    def is_empty(self) -> bool:
        return not self.offered

    def pieces_left(self) -> int:
        return len(self.offered)

    def on_table(self) -> Sequence[str]:
        return self.offered

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["offered"] = list(self.offered)


class FreeChoice(OpenTable):
    """Each player in turn builds any piece."""

    kind, returns_to = "free", "table"
    gives = (RETURNED_PIECES,)
    verbs = naming_verbs = (PICK,)
    builds_named_piece = True
    search_depth = 2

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
    """Each player in turn draws a piece blind, and builds it."""

    kind = "bag"
    verbs = blind_verbs = (DRAW,)

    def is_empty(self) -> bool:
        return not self.bag

    def pieces_left(self) -> int:
        return len(self.bag)

    @plays(DRAW)
    def draw(self, game: TowerGame, seat: int) -> None:
        piece = game.draw(self.bag)
        game.reveal()
        game.tell("drew", seat=seat, piece=piece)
        game.hand_over(seat, piece)


PICK_ONE = Verb("pick")


class WoodenPick(WoodenSupply):
    """The builder takes one real piece, and the engine does not need to know which.

    `taking` is the key of the instruction. If taking a piece is all that the player can do, the
    turn goes straight to the verdict.
    """

    verbs = (PICK_ONE,)
    taking: ClassVar[str]

    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (PICK_ONE,)

    @plays(PICK_ONE)
    def take_one(self, game: TowerGame, seat: int) -> None:
        self.instruct(game, self.taking, seat=seat)
        game.hand_over(seat, UNKNOWN)

    def take_back(self, pieces: Iterable[str]) -> None:
        """Do nothing: with real wood, the engine does not count the pieces that are left."""


class WoodenFreeChoice(WoodenPick, FreeChoice):
    taking = "take_any"

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.instruct(game, "lay_table")


class WoodenBlindBag(WoodenPick, BlindBag):
    taking = "draw_blind"

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.instruct(game, "lay_bag")
