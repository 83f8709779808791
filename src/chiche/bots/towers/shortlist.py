"""Which of the many pieces on offer deserve a closer look."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from chiche.bots.odds import Item
from chiche.bots.towers.piles import Pile, future, pile
from chiche.core.moves import Move, Verb
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.bases import BASE
from chiche.games.towers.parts.supplies.auctions import AUCTION, IMPOSE
from chiche.games.towers.parts.supplies.hidden import HIDDEN, OPEN
from chiche.games.towers.parts.supplies.loose import FreeChoice, OpenTable
from chiche.games.towers.parts.supplies.supply import PICK
from chiche.games.towers.parts.towers import STOP, SeveralTowers
from chiche.games.towers.parts.winners import Reds, Target
from chiche.games.towers.pieces import colour_of, of_colour

# Anyone looks this many times longer for a base, and where the piece is the only decision.
LOOKS_AT_BASES, LOOKS_AT_A_FREE_CHOICE = 2, 6
# The most trouble that a patient bot accepts in a new base: about five more pieces to come.
SOUND_BASE = 1 / 6
# Where towers belong to nobody, it sets traps only on those of this many pieces.
TALL_SHARED_TOWER = 8

# The lower, the better a piece suits a purpose.
Order = Callable[[Pile, str], float]


class Sight(NamedTuple):
    """How many pieces a bot looks at, how many moves of a kind it weighs, and how far ahead.

    `patience` is how many pieces it lets a tower reach before it tries to bring it down.
    """

    glance: int
    width: int
    depth: int
    patience: int


def glanced(items: Sequence[Item], glance: int, rng: Random) -> Sequence[Item]:
    return items if len(items) <= glance else rng.sample(items, glance)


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
    """A reason to name a piece. A patient bot keeps the daring ones for tall towers."""

    verb: Verb
    builder: int
    order: Order
    is_daring: bool = False


def _purposes(game: TowerGame, seat: int) -> tuple[Sequence[str], list[Purpose]]:
    verbs, supply = game.asked[seat], game.supply
    if BASE in verbs:
        return of_colour("white", game.unbuilt_pieces()), [Purpose(BASE, seat, trouble)]
    if not isinstance(supply, OpenTable) or verbs[0] not in (PICK, OPEN, AUCTION):
        return (), []
    verb, is_together = verbs[0], isinstance(game.winner, Target)
    is_trappable = game.shares_table and bool(game.towers) and not is_together
    purposes = [Purpose(verb, seat, Pile.risk if is_trappable else trouble)]
    if game.must_rise or is_together:
        purposes.append(Purpose(verb, seat, _climb))
    elif game.shares_table:
        purposes.append(Purpose(verb, seat, _trap, is_daring=True))
    elif verb is AUCTION:
        rival = game.next_builder(seat)
        purposes.append(Purpose(IMPOSE if IMPOSE in verbs else verb, rival, _harm, is_daring=True))
    if isinstance(game.winner, Reds):
        purposes.append(Purpose(verb, seat, _red_first, is_daring=True))
    return supply.offered, purposes


def piece_moves(game: TowerGame, seat: int, sight: Sight, rng: Random) -> list[Move]:
    """If a piece is to be chosen freely, the best few for each purpose, among those seen."""
    pieces, purposes = _purposes(game, seat)
    if not purposes:
        return []
    looks = LOOKS_AT_A_FREE_CHOICE if isinstance(game.supply, FreeChoice) else 1
    seen = glanced(
        pieces, sight.glance * (looks if pile(game, seat).pieces else LOOKS_AT_BASES), rng
    )
    moves = []
    for verb, builder, order, is_daring in purposes:
        tower = pile(game, builder)
        if not is_daring or len(tower.pieces) >= sight.patience:
            ranked = sorted((order(tower, piece), piece) for piece in seen)
            moves += [verb(piece) for _, piece in ranked[: sight.width // 2]]
    for verb in (STOP, HIDDEN):
        if verb in game.asked[seat] and not game.refusal(seat, verb()):
            moves.append(verb())
    return list(dict.fromkeys(moves))


def without_early_traps(game: TowerGame, seat: int, moves: list[Move]) -> list[Move]:
    """Any move on a tall tower, but only the kindest on a short one, and only a sound base."""
    on_tall, on_short, bases = [], [], []
    for move in moves:
        line, *named = move.args
        tower = pile(game, seat, named[0] if named else game.part(SeveralTowers).founded + 1)
        rated = trouble(tower, game.supply.numbered()[line]), move
        if not named:
            bases.append(rated)
        elif len(tower.pieces) < TALL_SHARED_TOWER:
            on_short.append(rated)
        else:
            on_tall.append(move)
    if on_tall or on_short:
        bases = [rated for rated in bases if rated[0] < SOUND_BASE]
    return on_tall + [min(kind, key=itemgetter(0))[1] for kind in (on_short, bases) if kind]
