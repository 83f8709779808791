"""Choosing bases: from the last seat down, each names a free white piece and builds it."""

from chiche.core.moves import Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.pieces import PIECE, WHITES
from chiche.games.towers.view import TowerView

BASE = Verb("base", PIECE)


class ChosenBases(TowerGame):
    """A game writes `begin`, for when all have a base, and `after_piece` for later pieces."""

    def setup(self) -> None:
        super().setup()
        self.free_whites = list(WHITES)
        self.has_begun = False
        self.turn = self.players - 1
        self.ask(self.turn, BASE)

    def begin(self) -> None:
        raise NotImplementedError

    def after_piece(self, seat: int) -> None:
        raise NotImplementedError

    @lists(BASE)
    def free_white_pieces(self, seat: int) -> Ranges:
        return (self.free_whites,)

    @plays(BASE)
    def choose_base(self, seat: int, piece: str) -> None:
        self.free_whites.remove(piece)
        self.tell("chose_base", seat=seat, piece=piece)
        self.build(seat, piece, seat + 1)

    def after_standing(self, seat: int) -> None:
        if self.has_begun:
            self.after_piece(seat)
        elif seat:
            self.turn = seat - 1
            self.ask(self.turn, BASE)
        else:
            self.has_begun = True
            self.begin()

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        if not self.has_begun:
            view["offered"] = list(self.free_whites)
        return view
