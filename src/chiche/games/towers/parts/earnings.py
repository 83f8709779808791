"""Beans that come for nothing: income, relief for the broke, and a prize for the last tower."""

from chiche.core.options import Option
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS, NEW_BEANS, OWN_TOWERS, FlatPart
from chiche.games.towers.roles import MAX_BEANS
from chiche.games.towers.view import TowerView


class HeightIncome(FlatPart):
    """When all have had a turn, each still in gets 1 bean, plus 1 for each full `step` of tower."""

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
    settings = (Option.number("beans", 1, 1, MAX_BEANS),)
    beans: int

    def before_end(self, game: TowerGame) -> None:
        if len(game.alive) == 1:
            game.turn = owner = game.alive[0]
            for other, held in enumerate(game.beans):
                if other != owner:
                    game.bank.transfer(game, other, owner, min(self.beans, held), "last_tower")
