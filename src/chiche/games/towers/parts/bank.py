"""Beans. Each change is told as `paid`, `gave` or `received`, with its reason as `why`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from chiche.core.options import Option, by_seat
from chiche.games.towers.part import BEANS, FlatPart
from chiche.games.towers.view import TowerView

if TYPE_CHECKING:
    from chiche.games.towers.game import TowerGame

MAX_BEANS = 999


def _usual_beans(players: int, options: dict[str, Any]) -> int:
    """The edition in which each refusal costs one bean gives only five."""
    return 5 if options.get("refusal") == "flat" else 10


class Bank(FlatPart):
    """Each player starts with `beans`, and the bank never runs out."""

    role, kind = "bank", "beans"
    gives = (BEANS,)
    settings = (Option.number("beans", None, 0, MAX_BEANS, per_seat=True),)
    house_rules = ("beans",)
    beans: Any

    def as_options(self) -> list[Option]:
        (option,) = super().as_options()
        return [replace(option, default=_usual_beans) if self.beans is None else option]

    def setup(self, game: "TowerGame") -> None:
        self.held: list[int] = by_seat(self.beans, game.players)

    def collect(self, game: "TowerGame", seat: int, amount: int, why: str) -> None:
        if amount:
            self.held[seat] -= amount
            game.tell("paid", seat=seat, amount=amount, why=why)

    def pay(self, game: "TowerGame", seat: int, amount: int, why: str) -> None:
        if amount:
            self.held[seat] += amount
            game.tell("received", seat=seat, amount=amount, why=why)

    def transfer(self, game: "TowerGame", seat: int, other: int, amount: int, why: str) -> None:
        if amount:
            self.held[seat] -= amount
            self.held[other] += amount
            game.tell("gave", seat=seat, other=other, amount=amount, why=why)

    def show(self, game: "TowerGame", seat: int | None, view: TowerView) -> None:
        view["beans"] = list(self.held)

    def summary(self) -> dict[str, Any]:
        return {"beans": self.held}

    def context(self, game: "TowerGame", seat: int) -> dict[str, Any]:
        return {"beans": self.held[seat]}
