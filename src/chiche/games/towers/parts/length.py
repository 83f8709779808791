"""The part that ends a game after a set number of rounds."""

from chiche.core.options import Option
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import ENDING, FlatPart
from chiche.games.towers.view import TowerView


class Rounds(FlatPart):
    """The game ends when everyone has had `rounds` turns, once the last income is paid."""

    role, kind = "length", "rounds"
    gives = (ENDING,)
    settings = (Option.number("rounds", 8, 1, 99),)
    house_rules = ("rounds",)
    rounds: int

    def setup(self, game: TowerGame) -> None:
        self.round = 1
        game.is_last_round = self.rounds == 1

    def after_round(self, game: TowerGame) -> None:
        if self.round < self.rounds:
            self.round += 1
            game.is_last_round = self.round == self.rounds
            game.tell("last_round" if game.is_last_round else "next_round", round=self.round)

    def turns_to_play(self, game: TowerGame, seat: int) -> int:
        return self.rounds - self.round + (seat in game.yet_to_play)

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["round"], view["rounds"] = self.round, self.rounds
