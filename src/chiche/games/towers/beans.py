"""Beans, and the income that towers pay."""

from collections.abc import Sequence
from typing import Any

from chiche.core.options import Option, by_seat
from chiche.games.towers.game import TowerGame, best
from chiche.games.towers.view import StandingTower, TowerView

MAX_BEANS = 999
INCOME_STEP = Option.number("income_step", 100, 1, 10_000)


def starting_beans(default: Any) -> Option:
    return Option.number("beans", default, 0, MAX_BEANS, per_seat=True)


class Beans(TowerGame):
    """Each change of beans is told as `paid`, `gave` or `received`, and its reason as `why`."""

    def setup(self) -> None:
        super().setup()
        self.beans: list[int] = by_seat(self.options["beans"], self.players)

    def pay_bank(self, seat: int, amount: int, why: str) -> None:
        if amount:
            self.beans[seat] -= amount
            if self.events is not None:
                self.tell("paid", seat=seat, amount=amount, why=why)

    def give(self, seat: int, other: int, amount: int, why: str) -> None:
        if amount:
            self.beans[seat] -= amount
            self.beans[other] += amount
            if self.events is not None:
                self.tell("gave", seat=seat, other=other, amount=amount, why=why)

    def receive(self, seat: int, amount: int, why: str) -> None:
        if amount:
            self.beans[seat] += amount
            if self.events is not None:
                self.tell("received", seat=seat, amount=amount, why=why)

    def most_beans(self) -> list[int]:
        """Players who are out included."""
        return best(range(self.players), self.beans)

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"beans": self.beans}

    def standings(self) -> Sequence[float]:
        return self.beans

    def context(self, seat: int) -> dict[str, Any]:
        return {"beans": self.beans[seat]}

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["beans"] = list(self.beans)
        return view


class Income(Beans):
    def income(self, seat: int) -> int:
        """One bean, plus one for each full step of the tower."""
        step: int = self.options["income_step"]
        return 1 + self.heights.get(seat + 1, 0) // step

    def pass_turn(self) -> None:
        """Income is paid each time every player still in has had a turn."""
        last, self.turn = self.turn, self.next_in(self.turn)
        if self.turn <= last:
            for seat in self.alive:
                amount = self.income(seat)
                self.beans[seat] += amount
                if self.events is not None:
                    height, step = self.height_of(seat), self.options["income_step"]
                    self.tell(
                        "income",
                        seat=seat,
                        amount=amount,
                        bonus=amount - 1,
                        height=height,
                        step=step,
                    )

    def tower_view(self, number: int) -> StandingTower:
        view = super().tower_view(number)
        view["income"] = self.income(number - 1)
        return view

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["income_step"] = self.options["income_step"]
        return view
