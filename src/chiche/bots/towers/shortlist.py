"""Which of the many legal moves deserve a closer look."""

from collections.abc import Callable, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from chiche.bots.generic import some_moves
from chiche.bots.odds import Item
from chiche.bots.towers.judging import is_known
from chiche.bots.towers.piles import TROUBLE_OF_A_BEAN, Pile, pile, trouble, typical_unseen
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.bases import BASE
from chiche.games.towers.parts.supplies.auctions import AUCTION, IMPOSE, BuildOrGive
from chiche.games.towers.parts.supplies.hidden import HIDDEN, OPEN
from chiche.games.towers.parts.supplies.lines import TAKE_NEW, TAKE_ON
from chiche.games.towers.parts.supplies.supply import PICK, TAKE
from chiche.games.towers.parts.towers import SeveralTowers
from chiche.games.towers.parts.winners import Reds
from chiche.games.towers.pieces import colour_of

MOST_MOVES = 400
NO_TOWER = -1
# The moves that choose a piece freely.
NAMING = (BASE, PICK, OPEN, HIDDEN, AUCTION, IMPOSE)
# Where the piece is the only decision, anyone looks this many times longer.
LOOKS_AT_A_FREE_CHOICE = 6
# Among several towers a trap is easily dodged, so a patient bot waits for this many more pieces.
PATIENCE_AMONG_TOWERS = 3
# A base with this much trouble should take two more pieces at most.
HOPELESS_BASE = 1 / 3


class Sight(NamedTuple):
    """How many pieces a bot looks at, how many moves of a kind it weighs, and how far ahead.

    `patience` is how many pieces it lets a tower reach before it tries to bring it down.
    """

    glance: int
    width: int
    depth: int
    patience: int
    sees_every_base: bool = True


class Prospect(NamedTuple):
    """A move, with the build that it should lead to, and the beans that it costs."""

    move: Move
    tower: Pile
    piece: str
    is_for_rival: bool
    price: int = 0


# The lower, the better a prospect suits a purpose.
Purpose = Callable[[Prospect], float]


def glanced(items: Sequence[Item], glance: int, rng: Random) -> Sequence[Item]:
    return items if len(items) <= glance else rng.sample(items, glance)


def played(game: TowerGame, seat: int, move: Move) -> TowerGame:
    twin = unjudged(game)
    twin.apply(seat, move)
    return twin


def unjudged(game: TowerGame) -> TowerGame:
    """A copy that asks for each verdict, so that both can be followed."""
    twin = game.copy()
    twin.model = None
    return twin


def _steady(it: Prospect) -> float:
    return trouble(it.tower, it.piece) + TROUBLE_OF_A_BEAN * it.price


def _tall(it: Prospect) -> float:
    return (it.tower.height - it.tower.plus(it.piece).height) / (_steady(it) + 0.03)


def _red(it: Prospect) -> float:
    return _steady(it) - 10 * (colour_of(it.piece) == "red")


def _harmful(it: Prospect) -> float:
    return -trouble(it.tower, it.piece)


def _safe(it: Prospect) -> float:
    return it.tower.risk(it.piece)


def _trap(it: Prospect) -> float:
    risk = it.tower.risk(it.piece)
    return risk - (1 - risk) * it.tower.plus(it.piece).next_risk()


def _purposes(game: TowerGame, is_for_rival: bool) -> tuple[list[Purpose], list[Purpose]]:
    """Those that suit any tower, and those that a patient bot keeps for tall ones."""
    if is_for_rival:
        return [], [_harmful]
    if game.sides == 1 or game.must_rise:
        return [_steady, _tall], []
    if game.shares_table:
        return [_steady if len(game.towers) > 1 else _safe], [_trap]
    can_give = isinstance(game.supply, BuildOrGive)
    return [_steady], [_harmful] * can_give + [_red] * isinstance(game.winner, Reds)


def _patience(game: TowerGame, seat: int, sight: Sight) -> int:
    """None is left for those who spoil a shared tower from the start, until it leads them."""
    if not game.shares_table:
        return sight.patience
    ground, early = pile(game, seat, NO_TOWER), game.last_fallen[: sight.patience]
    is_provoked = any(trouble(ground, piece) > HOPELESS_BASE for piece in early)
    if is_provoked and game.best_placed(game.alive) != list(game.side_of(seat)):
        return 0
    return sight.patience + PATIENCE_AMONG_TOWERS * isinstance(game.layout, SeveralTowers)


def _prospects(game: TowerGame, seat: int, moves: Sequence[Move]) -> list[Prospect]:
    """There are none unless each move leads to a build."""
    if ((verb := moves[0].verb) in NAMING and is_known(game.supply)) or verb is BASE:
        builder = game.next_builder(seat) if verb is IMPOSE else seat
        tower = pile(game, builder)
        pieces = [move.args[0] if move.args else typical_unseen(game)[1] for move in moves]
        is_for_rival = verb is IMPOSE and game.sides > 1
        return [Prospect(m, tower, p, is_for_rival) for m, p in zip(moves, pieces, strict=True)]
    if verb in (TAKE, TAKE_ON, TAKE_NEW) and is_known(supply := game.supply):
        heads, new = supply.numbered(), [NO_TOWER] * (verb is TAKE_NEW)
        return [
            Prospect(move, pile(game, seat, *on, *new), heads[number], False, supply.price(number))
            for move, (number, *on) in ((move, move.args) for move in moves)
        ]
    prospects = []
    for move in moves:
        if not (building := (after := played(game, seat, move)).building):
            return []
        builder, piece, number = building
        price = game.beans[seat] - after.beans[seat] if game.beans else 0
        is_for_rival = builder not in game.side_of(seat)
        prospects.append(Prospect(move, pile(game, builder, number), piece, is_for_rival, price))
    return prospects


def _best(game: TowerGame, seat: int, moves: list[Move], sight: Sight, rng: Random) -> list[Move]:
    """Of moves with one verb, the best few for each purpose, among those seen."""
    verb, glance, width = moves[0].verb, sight.glance, sight.width
    is_base = verb is TAKE_NEW or not pile(game, seat).pieces
    if verb in NAMING:
        width //= 2
        glance *= LOOKS_AT_A_FREE_CHOICE if verb is PICK else 1
        glance = len(moves) if is_base and sight.sees_every_base else glance
    elif len(moves) <= width and not game.shares_table:
        return moves
    seen = glanced(moves, glance, rng)
    if not (prospects := _prospects(game, seat, seen)):
        return list(glanced(seen, 3 * sight.width, rng))
    always, daring = _purposes(game, prospects[0].is_for_rival)
    always = [_steady] if always and is_base else always
    patience = _patience(game, seat, sight) if daring else 0
    tall = [it for it in prospects if len(it.tower.pieces) >= patience]
    # Given a choice of bases, or of kind moves, the search would find the trap among them.
    few = 1 if is_base or (game.shares_table and daring and not tall) else width
    best = [it for purpose in always for it in sorted(prospects, key=purpose)[:few]]
    best += [it for purpose in daring for it in sorted(tall, key=purpose)[:width]]
    if not (is_base or is_known(game.winner)):
        # Any piece may be the one that scores.
        best += glanced(prospects, 4 * sight.width, rng)
    cheapest = moves[:1] if any(it.price != prospects[0].price for it in prospects) else []
    return cheapest + [it.move for it in best]


def shortlist(game: TowerGame, seat: int, sight: Sight, rng: Random) -> list[Move]:
    legal, moves = some_moves(game, seat, rng, MOST_MOVES), []
    # A piece from the bag is one more to choose from.
    for _, group in groupby(legal, lambda move: OPEN if move.verb is HIDDEN else move.verb):
        alike = list(group)
        moves += _best(game, seat, alike, sight, rng) if len(alike) > 1 else alike
    return list(dict.fromkeys(moves)) or legal[:1]
