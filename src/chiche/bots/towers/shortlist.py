"""Which of the many legal moves deserve a closer look."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from chiche.bots.generic import some_moves
from chiche.bots.odds import Item
from chiche.bots.towers.judging import is_known, knows_all
from chiche.bots.towers.piles import TROUBLE_OF_A_BEAN, Pile, pile, trouble, typical_unseen
from chiche.core.moves import Move, Verb
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.bases import BASE
from chiche.games.towers.parts.supplies.auctions import AUCTION, IMPOSE, BuildOrGive
from chiche.games.towers.parts.supplies.groups import CHOOSE, SPLIT, Groups
from chiche.games.towers.parts.supplies.hidden import HIDDEN, OPEN
from chiche.games.towers.parts.supplies.lines import TAKE_NEW, TAKE_ON
from chiche.games.towers.parts.supplies.loose import OpenTable
from chiche.games.towers.parts.supplies.ring import PAY, Ring
from chiche.games.towers.parts.supplies.supply import PICK, TAKE
from chiche.games.towers.parts.towers import STOP, SeveralTowers
from chiche.games.towers.parts.winners import Reds
from chiche.games.towers.pieces import BIG_CUBOID, colour_of

MOST_MOVES = 400
NO_TOWER = -1
# The bean for a new tower is one that keeps a player in, and so counts as many.
FOUNDING = 15
# The moves that choose a piece freely.
NAMING = (BASE, PICK, OPEN, HIDDEN, AUCTION, IMPOSE)
# Where the piece is the only decision, anyone looks this many times longer.
LOOKS_AT_A_FREE_CHOICE = 5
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
    """A move, with the build that it should lead to, and what it costs in beans."""

    move: Move
    tower: Pile
    piece: str
    price: int = 0
    is_for_rival: bool = False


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


def _trap(it: Prospect) -> float:
    risk = it.tower.risk(it.piece)
    return risk - (1 - risk) * it.tower.risk_after(it.piece)


def _purposes(game: TowerGame, is_for_rival: bool) -> tuple[list[Purpose], list[Purpose]]:
    """Those that suit any tower, and those that a patient bot keeps for tall ones."""
    if is_for_rival and game.sides > 1:
        return [], [_harmful]
    if game.sides == 1 or game.must_rise:
        return [_steady, _tall], []
    if game.shares_table:
        return [_steady], [_trap]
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
    verb, supply = moves[0].verb, game.supply
    tower = pile(game, game.next_builder(seat) if verb is IMPOSE else seat)
    is_for_rival = verb is IMPOSE
    if verb in NAMING and (verb is BASE or is_known(supply)):
        pieces = [args[0] if args else typical_unseen(game)[1] for _, args in moves]
        return [Prospect(m, tower, p, 0, is_for_rival) for m, p in zip(moves, pieces, strict=True)]
    prospects = []
    heads = supply.numbered() if verb in (TAKE, TAKE_ON, TAKE_NEW) and is_known(supply) else {}
    for move in moves:
        if heads and move.verb is TAKE_NEW:
            found = pile(game, seat, NO_TOWER), heads[move.args[0]], FOUNDING
        elif heads:
            number, *on = move.args
            found = pile(game, seat, *on) if on else tower, heads[number], supply.price(number)
        elif verb is PAY and type(supply) is Ring:
            found = tower, supply.ring[supply.place_after(*move.args)], move.args[0]
        elif building := played(game, seat, move).building:
            found = pile(game, building.seat, building.tower), building.piece, 0
            is_for_rival = building.seat not in game.side_of(seat)
        else:
            return []
        prospects.append(Prospect(move, *found, is_for_rival))
    return prospects


@lru_cache(maxsize=256)
def _usual_order(purpose: Purpose, tower: Pile, box: tuple[str, ...]) -> list[str]:
    return sorted(box, key=lambda piece: purpose(Prospect(PICK(piece), tower, piece)))


def _noticed(game: TowerGame, seat: int, verb: Verb, sight: Sight, rng: Random) -> list[Move]:
    """Of the pieces on the table that catch the eye, those that usually suit a purpose best."""
    offered = set(game.part(OpenTable).offered)
    pieces, _, care, model = pile(game, seat)
    usual = Pile((BIG_CUBOID,) * 3, 100, care, model) if pieces else Pile((), 0, care, model)
    looks = sight.glance * (LOOKS_AT_A_FREE_CHOICE if verb is PICK else 1)
    chance = looks / len(offered) if pieces or not sight.sees_every_base else 1
    moves = [HIDDEN()] if verb is OPEN and rng.random() < chance else []
    for purpose in chain(*_purposes(game, is_for_rival=verb is IMPOSE)):
        order = (piece for piece in _usual_order(purpose, usual, game.box) if piece in offered)
        moves += islice((verb(p) for p in order if rng.random() < chance), sight.glance // 2)
    return moves or [verb(rng.choice(sorted(offered)))]


def _best(game: TowerGame, seat: int, moves: list[Move], sight: Sight, rng: Random) -> list[Move]:
    """Of moves that are alike, the best few for each purpose."""
    verb, width = moves[0].verb, sight.width
    is_base = not (game.towers if game.shares_table else seat + 1 in game.towers)
    if verb in NAMING or (game.shares_table and game.sides > 1):
        width //= 2
    if isinstance(game.supply, Groups) and verb in (PICK, CHOOSE, SPLIT):
        if verb is not SPLIT:
            return moves
        # The later splits name the same groups the other way round. With the earlier ones alone,
        # the first group would always have the most awkward colour.
        half = len(moves) // 2
        return list(glanced(rng.choice((moves[:half], moves[half:])), sight.glance, rng))
    is_all_seen = verb in NAMING and (verb is not BASE or sight.sees_every_base)
    seen = moves if is_all_seen else glanced(moves, sight.glance, rng)
    if not (prospects := _prospects(game, seat, seen)):
        return list(glanced(seen, 3 * sight.width, rng))
    always, daring = _purposes(game, prospects[0].is_for_rival)
    patience = _patience(game, seat, sight) if daring else 0
    tall = [it for it in prospects if len(it.tower.pieces) >= patience]
    best = [it for purpose in daring for it in sorted(tall, key=purpose)[:width]]
    may_trap = _trap in daring
    if not (is_base or may_trap):
        best += [it for purpose in always for it in sorted(prospects, key=purpose)[:width]]
    elif always and not (may_trap and width == 1 and tall == prospects):
        # Only the steadiest, or the search would find a trap among the others. A narrow sight needs
        # none beside its best trap, which already allows for its own risk.
        best.append(min(prospects, key=_steady))
    if not is_known(game.winner):
        # Any piece may be the one that scores.
        best += glanced(prospects, 4 * sight.width, rng)
    elif any(it.price for it in best):
        best.append(min(prospects, key=lambda it: (it.price, _steady(it))))
    return [it.move for it in best]


def shortlist(game: TowerGame, seat: int, sight: Sight, rng: Random) -> list[Move]:
    verbs, supply, moves = game.asked[seat], game.supply, []
    if isinstance(supply, OpenTable) and verbs[0] in supply.verbs and knows_all(game.ruleset):
        groups = [_noticed(game, seat, v, sight, rng) for v in verbs if v.kinds]
        groups += [[STOP()]] if STOP in verbs and not game.refusal(seat, STOP()) else []
    else:
        legal = some_moves(game, seat, rng, MOST_MOVES)
        alike = [(TAKE_ON, TAKE_NEW)] if TAKE_ON in verbs else [(verb,) for verb in verbs]
        groups = [[move for move in legal if move.verb in some] for some in alike]
    for group in filter(None, groups):
        moves += _best(game, seat, group, sight, rng) if group[-1].args else group
    return list(dict.fromkeys(moves)) or [game.random_move(seat, rng)]
