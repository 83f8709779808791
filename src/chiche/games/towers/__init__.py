"""Bausack: one module a game, and the parts that they share."""

from chiche.games.towers.auction import OpenOrHidden
from chiche.games.towers.babel import Babel
from chiche.games.towers.baukette import Baukette
from chiche.games.towers.circle import Circle
from chiche.games.towers.dare import Dare
from chiche.games.towers.duel import Duel
from chiche.games.towers.game import TowerGame
from chiche.games.towers.high_stacker import HighStacker
from chiche.games.towers.knock_out import KnockOut
from chiche.games.towers.last_one import LastOne
from chiche.games.towers.market import Market
from chiche.games.towers.three_reds import ThreeReds

TOWER_GAMES: tuple[type[TowerGame], ...] = (
    Market,
    Dare,
    Circle,
    Duel,
    OpenOrHidden,
    LastOne,
    KnockOut,
    Babel,
    Baukette,
    HighStacker,
    ThreeReds,
)
