"""The parts that pay beans: income, help for broke players, and a prize for the last tower."""

from typing import NamedTuple

from chiche.core.options import Option
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS, NEW_BEANS, NOBODY_OUT, OWN_TOWERS, FlatPart
from chiche.games.towers.roles import MAX_BEANS
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import WoodenPart, wooden


class HeightIncome(FlatPart):
    """After each round, each player still in gets 1 bean, plus 1 for each full `step` of tower."""

    role, kind = "income", "height"
    needs = (BEANS, OWN_TOWERS)
    gives = (NEW_BEANS,)
    settings = (Option.number("step", 100, 1, 10_000),)
    house_rules = ("step",)
    step: int

    def option_for(self, setting: str) -> str:
        return f"income_{setting}"

    def income(self, height: int) -> int:
        return 1 + height // self.step

    def expected_income(self, height: float) -> float:
        return 0.5 + height / self.step

    def reads_heights(self, game: TowerGame) -> bool:
        return game.is_round_over() and not game.is_ending()

    def after_round(self, game: TowerGame) -> None:
        for seat in game.alive:
            height = game.height_of(seat)
            amount = self.income(height)
            game.beans[seat] += amount
            game.tell(
                "income", seat=seat, amount=amount, bonus=amount - 1, height=height, step=self.step
            )

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["income_step"] = self.step
        for tower in view["towers"]:
            tower["income"] = self.income(tower["height"])


class Relief(FlatPart):
    """A player who starts a turn with no beans gets `beans` from the bank."""

    role, kind = "relief", "broke"
    needs = (BEANS,)
    gives = (NEW_BEANS,)
    settings = (Option.number("beans", 2, 1, MAX_BEANS),)
    beans: int

    def start_turn(self, game: TowerGame) -> None:
        if not game.beans[game.turn]:
            game.bank.pay(game, game.turn, self.beans, "relief")


class LastTowerPrize(FlatPart):
    """When one tower is left, every other player gives its owner `beans`, or all that they have."""

    role, kind = "prize", "last-tower"
    needs = (BEANS, OWN_TOWERS)
    clashes = (NOBODY_OUT,)
    pays_players = True
    settings = (Option.number("beans", 1, 1, MAX_BEANS),)
    beans: int

    def before_end(self, game: TowerGame) -> None:
        if len(game.alive) == 1:
            game.turn = owner = game.alive[0]
            for other, held in enumerate(game.beans):
                if other != owner:
                    game.bank.transfer(game, other, owner, min(self.beans, held), "last_tower")


class _Payment(NamedTuple):
    """An income paid to `seat` for a tower of this many `pieces`, at the ledger's time `at`."""

    seat: int
    pieces: int
    at: int


class WoodenHeightIncome(WoodenPart, HeightIncome):
    """Remembers each income, so that correcting a height corrects what was paid for it."""

    def setup(self, game: TowerGame) -> None:
        self.payments: tuple[_Payment, ...] = ()

    def after_round(self, game: TowerGame) -> None:
        super().after_round(game)
        now = wooden(game).ledger.checkpoints
        for seat in game.alive:
            self.payments += (_Payment(seat, len(game.towers.get(seat + 1, ())), now),)

    def correct_height(self, game: TowerGame, tower: int, old: int, new: int) -> None:
        measured = wooden(game).measured[tower]
        for payment in self.payments:
            # A tower that started again may have had as many pieces before.
            is_later = payment.at > measured.at
            if is_later and (payment.seat + 1, payment.pieces) == (tower, measured.pieces):
                difference = self.income(new) - self.income(old)
                wooden(game).ledger.correct(game, payment.seat, difference, payment.at)
