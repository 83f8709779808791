"""The part that seats players in teams."""

from chiche.core.options import Option
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import COOPERATION, MOST_PLAYERS, FlatPart
from chiche.games.towers.view import TowerView


class Teams(FlatPart):
    """With T teams, seat s is in team s mod T. Each player keeps their own tower and beans."""

    role, kind = "teams", "alternate"
    clashes = (COOPERATION,)
    settings = (Option.number("size", 2, 2, MOST_PLAYERS // 2),)
    size: int

    def allows(self, players: int) -> bool:
        return players > self.size and players % self.size == 0

    def setup(self, game: TowerGame) -> None:
        game.sides = game.players // self.size

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["teams"] = [list(game.side_of(first)) for first in range(game.sides)]
