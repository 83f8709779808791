"""Three Reds: win a piece at auction, then build it or make the other player build it.

Our rulings: each has 10 beans. You take turns to auction any piece, opening at 0 or more, and the
winner pays the bank. Your first piece is your base, and counts if it is red.
"""

from collections.abc import Sequence
from typing import Any

from chiche.core.moves import Verb
from chiche.core.options import Option
from chiche.core.rules import plays
from chiche.games.towers.beans import starting_beans
from chiche.games.towers.bidding import AUCTION, FreeAuctions
from chiche.games.towers.game import REFEREE_OPTIONS
from chiche.games.towers.pieces import REDS, colour_of
from chiche.games.towers.view import TowerView

BUILD = Verb("build")
GIVE = Verb("give")


class ThreeReds(FreeAuctions):
    id = "three-reds"
    player_counts = (2,)
    # With at most half of the reds to collect, someone wins before the pieces run out.
    house_rules = (
        starting_beans(10),
        Option.number("reds", 3, 1, len(REDS) // 2),
        *REFEREE_OPTIONS,
    )

    def setup(self) -> None:
        super().setup()
        self.reds = [0, 0]
        self.ask(self.turn, AUCTION)

    def sold(self, buyer: int, price: int, piece: str) -> None:
        self.pay_bank(buyer, price, "piece")
        self.lot = piece
        self.ask(buyer, BUILD, GIVE)

    @plays(BUILD)
    def build_it(self, seat: int) -> None:
        piece, self.lot = self.lot, None
        assert piece
        self.build(seat, piece, seat + 1)

    @plays(GIVE)
    def make_the_other_build(self, seat: int) -> None:
        self.tell("gives", seat=seat, other=1 - seat, piece=self.lot)
        self.build_it(1 - seat)

    def after_standing(self, seat: int) -> None:
        if colour_of(self.towers[seat + 1][-1]) == "red":
            self.reds[seat] += 1
            self.tell("red_counts", seat=seat, reds=self.reds[seat], goal=self.options["reds"])
        if self.reds[seat] == self.options["reds"]:
            self.finish([seat])
        else:
            self.turn = 1 - self.turn
            self.ask(self.turn, AUCTION)

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.reds[seat] = 0
        self.put_out(seat)
        self.finish(self.alive)

    def context(self, seat: int) -> dict[str, Any]:
        return super().context(seat) | {"lot": self.lot, "other": 1 - seat}

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"reds": self.reds}

    def standings(self) -> Sequence[float]:
        return self.reds

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["scores"] = list(self.reds)
        view["goal"] = self.options["reds"]
        return view
