"""What a collapse costs."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from chiche.core.options import Option
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import (
    BEANS,
    COUNTED_COLLAPSES,
    NEW_BEANS,
    ONE_TOWER,
    OWN_TOWERS,
    RETURNED_PIECES,
    SHARED_TABLE,
    SURVIVAL,
    Building,
    FlatPart,
)
from chiche.games.towers.roles import MAX_BEANS

Fallen = Sequence[Sequence[str]]


class Out(FlatPart):
    """The owner is out, and gives `pay_each` to each player still in. `forfeit` loses the rest."""

    role, kind = "collapse", "out"
    needs: Sequence[str] = (OWN_TOWERS,)
    settings = (Option.number("pay_each", 0, 0, MAX_BEANS), Option.switch("forfeit", False))
    pay_each: int
    forfeit: bool

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        if self.pay_each or self.forfeit:
            self.needs = (OWN_TOWERS, BEANS)

    def after_collapse(self, game: TowerGame, built: Building, fallen: Fallen) -> None:
        seat = built.seat
        game.put_out(seat)
        if self.pay_each and game.beans[seat] < self.pay_each * len(game.alive):
            game.bank.collect(game, seat, game.beans[seat], "cannot_pay_all")
        elif self.pay_each:
            for other in game.alive:
                game.bank.transfer(game, seat, other, self.pay_each, "collapse")
        if self.forfeit:
            game.bank.collect(game, seat, game.beans[seat], "forfeit")


class Loses(FlatPart):
    """Whoever makes a tower collapse loses, and the game ends."""

    role, kind = "collapse", "loses"
    needs = (SURVIVAL,)

    def after_collapse(self, game: TowerGame, built: Building, fallen: Fallen) -> None:
        game.put_out(built.seat)
        game.is_last_turn = True


class Restart(FlatPart):
    """All the pieces come back, and whoever toppled the tower lays the new base.

    Otherwise one of two players could lay a hopeless base every time.
    """

    role, kind = "collapse", "restart"
    needs = (ONE_TOWER, RETURNED_PIECES, COUNTED_COLLAPSES)
    returns_pieces = True

    def after_collapse(self, game: TowerGame, built: Building, fallen: Fallen) -> None:
        game.supply.take_back(chain(*fallen))
        game.plays_again = True


class Fine(FlatPart):
    """A collapse costs a bean for each tower that fell. Who cannot pay in full is out.

    With `out_at_zero`, a builder is already out with their last bean.
    """

    role, kind = "collapse", "fine"
    needs = (BEANS, SHARED_TABLE)
    # With beans from the bank, and fallen pieces built again, nobody need ever be out.
    clashes = (NEW_BEANS,)
    returns_pieces = True
    settings = (Option.switch("out_at_zero", False),)
    house_rules = ("out_at_zero",)
    out_at_zero: bool

    def setup(self, game: TowerGame) -> None:
        self.beans_before: tuple[int, ...] = ()

    def start_turn(self, game: TowerGame) -> None:
        self.beans_before = tuple(game.beans)

    def after_standing(self, game: TowerGame, built: Building) -> None:
        if self.out_at_zero and self.beans_before[built.seat] and not game.beans[built.seat]:
            game.put_out(built.seat)

    def after_collapse(self, game: TowerGame, built: Building, fallen: Fallen) -> None:
        seat = built.seat
        can_pay = game.beans[seat] >= len(fallen)
        game.bank.collect(game, seat, min(len(fallen), game.beans[seat]), "fallen_towers")
        if not can_pay or (self.out_at_zero and not game.beans[seat]):
            game.put_out(seat)
        game.supply.take_back(chain(*fallen))
