"""The bases with real wood, which are set down before anything else is laid out."""

from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts import bases
from chiche.games.wood.moves import UNKNOWN
from chiche.games.wood.part import wooden


class ChosenBases(bases.ChosenBases):
    def call_next(self, game: TowerGame) -> None:
        wooden(game).instruct("choose_bases", seats=list(reversed(game.builders)))
        game.towers = {seat + 1: (UNKNOWN,) for seat in game.builders}
        game.begin()


class BigCuboid(bases.BigCuboid):
    def call_next(self, game: TowerGame) -> None:
        wooden(game).instruct("set_cuboid")
        game.towers[1] = (UNKNOWN,)
        game.begin()
