"""Which of the many pieces on offer deserve a closer look."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from chiche.bots.towers.piles import Pile, future, pile
from chiche.core.moves import Move, Verb
from chiche.games.towers.auction import HIDDEN, OPEN, OpenOrHidden
from chiche.games.towers.babel import Babel
from chiche.games.towers.bases import BASE, ChosenBases
from chiche.games.towers.bidding import AUCTION, FreeAuctions
from chiche.games.towers.duel import PICK
from chiche.games.towers.game import TowerGame
from chiche.games.towers.high_stacker import STOP, HighStacker
from chiche.games.towers.knock_out import IMPOSE, KnockOut
from chiche.games.towers.pieces import colour_of
from chiche.games.towers.three_reds import ThreeReds

# Anyone looks this many times longer for a base.
CARE_OVER_BASES = 2

# The lower, the better a piece suits a purpose.
Order = Callable[[Pile, str], float]


def trouble(tower: Pile, piece: str) -> float:
    """The risk of a piece, and of the next few on top of it."""
    if not tower.pieces:
        return 1 / (1 + future(tower.plus(piece)).life)
    return tower.risk(piece) + 2 * tower.plus(piece).next_risk()


def _harm(tower: Pile, piece: str) -> float:
    return -trouble(tower, piece)


def _trap(tower: Pile, piece: str) -> float:
    risk = tower.risk(piece)
    return risk - (1 - risk) * tower.plus(piece).next_risk()


def _climb(tower: Pile, piece: str) -> float:
    return (tower.height - tower.plus(piece).height) / (trouble(tower, piece) + 0.03)


def _red_first(tower: Pile, piece: str) -> float:
    return trouble(tower, piece) - 10 * (colour_of(piece) == "red")


class Purpose(NamedTuple):
    verb: Verb
    builder: int
    order: Order


def _purposes(game: TowerGame, seat: int) -> tuple[Sequence[str], list[Purpose]]:
    rival = game.next_in(seat)
    match game:
        case ChosenBases() if not game.has_begun:
            return game.free_whites, [Purpose(BASE, seat, trouble)]
        case Babel():
            return game.offered, [Purpose(PICK, seat, _trap), Purpose(PICK, seat, Pile.risk)]
        case OpenOrHidden():
            return game.table, [Purpose(OPEN, seat, trouble)]
        case FreeAuctions() if AUCTION not in game.asked[seat]:
            return (), []
        case KnockOut():
            return game.offered, [Purpose(AUCTION, seat, trouble), Purpose(IMPOSE, rival, _harm)]
        case HighStacker():
            return game.offered, [Purpose(AUCTION, seat, _climb), Purpose(AUCTION, seat, trouble)]
        case ThreeReds():
            wanted = [(seat, _red_first), (seat, trouble), (rival, _harm)]
            return game.offered, [Purpose(AUCTION, *purpose) for purpose in wanted]
    return (), []


def piece_moves(game: TowerGame, seat: int, glance: int, keep: int, rng: Random) -> list[Move]:
    """If a piece is to be chosen freely, the best `keep` for each purpose out of `glance` seen."""
    pieces, purposes = _purposes(game, seat)
    if purposes and not pile(game, seat).pieces:
        glance *= CARE_OVER_BASES
    seen = pieces if len(pieces) <= glance else rng.sample(pieces, glance)
    moves = []
    for verb, builder, order in purposes:
        tower = pile(game, builder)
        ranked = sorted((order(tower, piece), piece) for piece in seen)
        moves += [verb(piece) for _, piece in ranked[:keep]]
    for verb in (STOP, HIDDEN):
        if verb in game.asked[seat] and not game.refusal(seat, verb()):
            moves.append(verb())
    return list(dict.fromkeys(moves))
