"""High Stacker: buy pieces at auction, and stop while your tower is the tallest.

Our rulings: each has 10 beans. On your turn, auction any piece, opening at 0 or more, or stop if
you have a tower. The winner pays the bank. A piece that leaves a tower no taller locks its height.
Those who have stopped do not bid. The game ends when nobody can change who is tallest.
"""

from collections.abc import Sequence

from chiche.core.moves import Verb
from chiche.core.rules import checks, plays
from chiche.core.words import Message, say
from chiche.games.towers.beans import starting_beans
from chiche.games.towers.bidding import AUCTION, FreeAuctions
from chiche.games.towers.game import REFEREE_OPTIONS
from chiche.games.towers.view import StandingTower

STOP = Verb("stop")


class HighStacker(FreeAuctions):
    """`builders` are those still in who have not locked their height."""

    id = "high-stacker"
    player_counts = range(2, 9)
    usual_players = 3
    house_rules = (starting_beans(10), *REFEREE_OPTIONS)
    must_rise = True

    def setup(self) -> None:
        super().setup()
        self.builders = list(self.alive)
        self.height_to_beat = 0
        self.ask(self.turn, AUCTION, STOP)

    def may_bid(self) -> Sequence[int]:
        return self.builders

    def sold(self, buyer: int, price: int, piece: str) -> None:
        self.pay_bank(buyer, price, "piece")
        self.height_to_beat = self.height_of(buyer)
        self.build(buyer, piece, buyer + 1)

    @checks(STOP)
    def must_have_a_tower(self, seat: int) -> Message | None:
        return None if self.height_of(seat) else say("refusal.no_tower")

    @plays(STOP)
    def stop(self, seat: int) -> None:
        self.lock(seat, "stopped")
        self.next_turn()

    def lock(self, seat: int, how: str) -> None:
        self.builders.remove(seat)
        self.tell(how, seat=seat, height=self.height_of(seat))

    def after_standing(self, seat: int) -> None:
        if self.height_of(seat) <= self.height_to_beat:
            self.lock(seat, "no_taller")
        self.next_turn()

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.put_out(seat)
        self.builders.remove(seat)
        self.next_turn()

    def next_turn(self) -> None:
        is_last_builder_ahead = len(self.builders) == 1 and self.builders == self.tallest()
        if not self.builders or is_last_builder_ahead or not self.offered:
            self.finish(self.tallest())
            return
        self.turn = self.next_in(self.turn)
        while self.turn not in self.builders:
            self.turn = self.next_in(self.turn)
        self.ask(self.turn, AUCTION, STOP)

    def standings(self) -> Sequence[float]:
        return list(map(self.height_of, range(self.players)))

    def tower_view(self, number: int) -> StandingTower:
        view = super().tower_view(number)
        view["locked"] = number - 1 not in self.builders
        return view
