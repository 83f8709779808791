"""Tower of Babel: all build one tower, and a collapse scores for the last who built safely.

Our rulings: after a collapse all the pieces come back, and whoever toppled it lays the new base.
(Otherwise one of two players could lay a hopeless base every time.) If every piece is ever on the
tower, the most points win.
"""

from collections.abc import Sequence
from typing import Any

from chiche.core.options import Option
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.duel import PICK
from chiche.games.towers.game import REFEREE_OPTIONS, TowerGame, best
from chiche.games.towers.pieces import ALL_PIECES
from chiche.games.towers.view import TowerView


class Babel(TowerGame):
    id = "babel"
    player_counts = range(2, 9)
    usual_players = 3
    house_rules = (Option.number("points", 5, 1, 20), *REFEREE_OPTIONS)
    shares_table = True

    def setup(self) -> None:
        super().setup()
        self.offered = list(ALL_PIECES)
        self.points = [0] * self.players
        self.ask(self.turn, PICK)

    @lists(PICK)
    def any_piece(self, seat: int) -> Ranges:
        return (self.offered,)

    @plays(PICK)
    def pick(self, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        self.tell("picked", seat=seat, piece=piece)
        self.build(seat, piece, 1)

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        last_safe_builder = (seat - 1) % self.players
        self.points[last_safe_builder] += 1
        points = self.points[last_safe_builder]
        self.tell("scored", seat=last_safe_builder, points=points, goal=self.options["points"])
        self.offered = list(ALL_PIECES)
        if points == self.options["points"]:
            self.finish([last_safe_builder])
        else:
            self.ask(seat, PICK)

    def after_standing(self, seat: int) -> None:
        if self.offered:
            self.turn = self.next_in(seat)
            self.ask(self.turn, PICK)
        else:
            self.finish(best(self.alive, self.points))

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"points": self.points}

    def standings(self) -> Sequence[float]:
        return self.points

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["offered"] = list(self.offered)
        view["scores"] = list(self.points)
        view["goal"] = self.options["points"]
        return view
