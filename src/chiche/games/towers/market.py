"""The Market: pay to skip along a row of pieces, and earn by the height of your tower."""

from collections.abc import Sequence
from typing import Any

from chiche.core.moves import NUMBER, Move, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.bases import ChosenBases
from chiche.games.towers.beans import INCOME_STEP, Income, starting_beans
from chiche.games.towers.game import REFEREE_OPTIONS
from chiche.games.towers.pieces import GREENS, REDS
from chiche.games.towers.view import TowerView

TAKE = Verb("take", NUMBER)


def price(slot: int) -> int:
    """For each piece passed over, one bean to the bank and one on the piece."""
    return 2 * (slot - 1)


class Market(ChosenBases, Income):
    id = "market"
    player_counts = range(3, 7)
    house_rules = (
        starting_beans(10),
        Option.number("slots", 6, 1, 20),
        INCOME_STEP,
        *REFEREE_OPTIONS,
    )

    def setup(self) -> None:
        super().setup()
        self.bag: list[str] = []
        self.row: list[str] = []
        self.beans_on: list[int] = []

    def begin(self) -> None:
        self.bag = [*self.free_whites, *REDS, *GREENS]
        self.row = self.chance.pull_several("bag", self.bag, self.options["slots"])
        self.beans_on = [0] * len(self.row)
        self.ask(self.turn, TAKE)

    @lists(TAKE)
    def slots(self, seat: int) -> Ranges:
        return (range(1, len(self.row) + 1),)

    @checks(TAKE)
    def must_pay_first(self, seat: int, slot: int) -> Message | None:
        if (cost := price(slot)) > self.beans[seat]:
            return say("refusal.too_dear", slot=slot, price=cost, beans=self.beans[seat])
        return None

    @plays(TAKE)
    def take(self, seat: int, slot: int) -> None:
        passed_over = slot - 1
        piece, found = self.row.pop(passed_over), self.beans_on.pop(passed_over)
        self.tell("took", seat=seat, slot=slot, piece=piece)
        if passed_over:
            self.pay_bank(seat, passed_over, "skipping")
            self.beans[seat] -= passed_over
            for stall in range(passed_over):
                self.beans_on[stall] += 1
            self.tell("seeded", seat=seat, amount=passed_over)
        self.receive(seat, found, "found")
        if self.bag:
            self.row.append(self.chance.pull("bag", self.bag))
            self.beans_on.append(0)
        self.build(seat, piece, seat + 1)

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.put_out(seat)
        if self.beans[seat] >= len(self.alive):
            for other in self.alive:
                self.give(seat, other, 1, "collapse")
        else:
            self.pay_bank(seat, self.beans[seat], "cannot_pay_all")
        self.after_piece(seat)

    def after_piece(self, seat: int) -> None:
        if len(self.alive) == 1 or not self.row:
            self.finish(self.most_beans())
        else:
            self.pass_turn()
            self.ask(self.turn, TAKE)

    def quoting(self, seat: int, move: Move) -> dict[str, Any]:
        data = super().quoting(seat, move)
        if move.verb is TAKE and 1 <= (slot := move.args[0]) <= len(self.row):
            data.update(piece=self.row[slot - 1], price=price(slot))
        return data

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        if self.has_begun:
            view["bag"] = len(self.bag)
            view["row"] = [
                {"piece": piece, "beans": self.beans_on[index], "price": price(index + 1)}
                for index, piece in enumerate(self.row)
            ]
        return view
