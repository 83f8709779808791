"""Narrows the legal moves down to the few that are worth searching."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from msgspec import Struct

from chiche.bots.generic import some_moves
from chiche.bots.odds import Item
from chiche.bots.towers.piles import (
    TROUBLE_OF_A_BEAN,
    handy_piece,
    pile,
    risk_after,
    trouble,
    typical_unseen,
    usual_pile,
)
from chiche.core.moves import Move, Verb
from chiche.core.pieces import colour_of
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import NOBODY_OUT, SEVERAL_TOWERS
from chiche.games.towers.parts.passing import PaidPassing
from chiche.games.towers.pile import Pile

MOST_MOVES = 400
MOST_OFFERS = 10
NO_TOWER = -1
# The price counted for a new tower. It costs one bean, but that bean is what keeps a player in.
FOUNDING = 15
# A bot looks at this many times more pieces when the piece is its only decision.
LOOKS_AT_A_FREE_CHOICE = 5
# A trap is easy to avoid among several towers, so a bot waits for this many more pieces there.
PATIENCE_AMONG_TOWERS = 3
# Within this many points of the goal, a race leaves no time to build a sound tower first.
NEAR_GOAL = 2
# A base with this much trouble should take two more pieces at most.
HOPELESS_BASE = 1 / 3
# Stands in for the move where pieces are only ranked.
_ANY_MOVE = Verb("any")()


class SearchLimits(NamedTuple):
    """How thoroughly a bot searches.

    `glance` is how many pieces it looks at, `width` how many moves it weighs for each purpose, and
    `depth` how many moves it looks ahead. `patience` is how many pieces it lets a tower reach
    before it tries to bring it down.
    """

    glance: int
    width: int
    depth: int
    patience: int
    sees_every_base: bool = True


class Prospect(Struct, frozen=True):
    """A move, with the build that it should lead to, and what it costs in beans."""

    move: Move
    tower: Pile
    piece: str
    price: int = 0
    is_for_rival: bool = False


# Scores a prospect for one purpose, such as safety or height. Lower is better.
Purpose = Callable[[Prospect], float]


def sampled(items: Sequence[Item], glance: int, rng: Random) -> Sequence[Item]:
    """Return all the items, or a random `glance` of them if there are more."""
    return items if len(items) <= glance else rng.sample(items, glance)


def is_stop(game: TowerGame, verb: Verb) -> bool:
    return verb in game.part_playing(verb).stopping_verbs


def is_passing(game: TowerGame) -> bool:
    """Return whether someone holds a piece, and must say whether they build it."""
    return isinstance(game.passing, PaidPassing) and bool(game.passing.piece) and not game.over


def played(game: TowerGame, seat: int, move: Move) -> TowerGame:
    """Return a copy of the game after `move`."""
    twin = unjudged(game)
    twin.apply(seat, move)
    return twin


def unjudged(game: TowerGame) -> TowerGame:
    """Return a copy that asks for each verdict, so that the search can follow both outcomes."""
    twin = game.copy()
    twin.model = None
    return twin


def _steady(it: Prospect) -> float:
    return trouble(it.tower, it.piece) + TROUBLE_OF_A_BEAN * it.price


def _tall(it: Prospect) -> float:
    return -round(it.tower.rise(it.piece)) / (_steady(it) + 0.03)


@cache  # `_usual_order` is cached by purpose, so each colour must have one function.
def _of_colour(colour: str) -> Purpose:
    return lambda it: _steady(it) - 10 * (colour_of(it.piece) == colour)


def _scoring(game: TowerGame) -> list[Purpose]:
    return [_of_colour(colour)] if (colour := game.winner.scoring_colour) else []


def _harmful(it: Prospect) -> float:
    return -trouble(it.tower, it.piece)


def _trap(it: Prospect, reply: str | None = None) -> float:
    """Favour a piece that is safe itself, but makes the next one risky."""
    risk = it.tower.risk(it.piece)
    return risk - (1 - risk) * risk_after(it.tower, it.piece, reply)


def _trap_in_a_free_choice(it: Prospect) -> float:
    return _trap(it, handy_piece(it.tower.model))


def _purposes(game: TowerGame, is_for_rival: bool) -> tuple[list[Purpose], list[Purpose]]:
    """Return the purposes that suit any tower, and the daring ones that are kept for
    tall towers.
    """
    if is_for_rival and game.sides > 1:
        return [], [_harmful]
    scoring = _scoring(game)
    if game.sides == 1 or (game.must_rise and not game.layout.falls_unless_taller):
        return [_steady, _tall, *scoring], []
    harmful: list[Purpose] = [_harmful] if game.supply.buyer_may_give or game.passing else []
    if game.shares_table:
        trap = _trap_in_a_free_choice if game.supply.offers_any_piece else _trap
        return [_steady, *scoring], [trap, *harmful] if game.passing else [trap]
    if _scores_height(game):
        return [_steady, _tall, *scoring], harmful
    if scoring and _is_race_on(game):
        return [_steady, *scoring], harmful
    return [_steady], [*harmful, *scoring]


def _scores_height(game: TowerGame) -> bool:
    """Return whether a taller tower earns more of what wins, and is not just a tie-break."""
    winner, parts = game.winner, game.parts.values()
    if winner.aim == "beans":
        return any(part.expected_income(100) > part.expected_income(0) for part in parts)
    if winner.aim == "tallest":
        return NOBODY_OUT in game.ruleset.given or "length" in game.parts
    return winner.scores_height


def _is_race_on(game: TowerGame) -> bool:
    """Return whether some side is so near the goal that scoring cannot wait for a sound tower."""
    return (game.winner.distance_to_goal(game) or 0) <= NEAR_GOAL


def _patience(game: TowerGame, seat: int, limits: SearchLimits) -> int:
    """Return how many pieces a tower must have before the bot attacks it.

    After someone has spoiled a shared tower from its base, the bot attacks at once until it leads.
    """
    if not game.shares_table:
        return limits.patience
    ground, early = pile(game, seat, NO_TOWER), game.last_fallen[: limits.patience]
    is_provoked = any(trouble(ground, piece) > HOPELESS_BASE for piece in early)
    if is_provoked and game.best_placed(game.alive) != list(game.side_of(seat)):
        return 0
    return limits.patience + PATIENCE_AMONG_TOWERS * (SEVERAL_TOWERS in game.ruleset.given)


def _prospects(game: TowerGame, seat: int, moves: Sequence[Move]) -> list[Prospect]:
    """Return the build that each move leads to, or nothing if any move leads to none."""
    verb = moves[0].verb
    part, is_for_rival = game.part_playing(verb), verb in game.supply.imposing_verbs
    tower = pile(game, game.next_builder(seat) if is_for_rival else seat)
    if verb in part.naming_verbs:
        pieces = [args[0] if args else typical_unseen(game)[1] for _, args in moves]
        return [Prospect(m, tower, p, 0, is_for_rival) for m, p in zip(moves, pieces, strict=True)]
    prospects = []
    for move in moves:
        preview = part.preview(game, move)
        if preview and preview.is_new_tower:
            found = pile(game, seat, NO_TOWER), preview.piece, FOUNDING
        elif preview:
            target = pile(game, seat, preview.tower) if preview.tower else tower
            found = target, preview.piece, preview.price
        elif building := played(game, seat, move).building:
            found = pile(game, building.seat, building.tower), building.piece, 0
            is_for_rival = building.seat not in game.side_of(seat)
        else:
            return []
        prospects.append(Prospect(move, *found, is_for_rival))
    return prospects


# Without this cache, a game of Babel between `normal` bots takes four times as long.
@lru_cache(maxsize=256)
def _usual_order(purpose: Purpose, tower: Pile, box: tuple[str, ...]) -> list[str]:
    """Rank the whole box for one purpose on a typical tower."""
    return sorted(box, key=lambda piece: purpose(Prospect(_ANY_MOVE, tower, piece)))


def _noticed(
    game: TowerGame, seat: int, verb: Verb, limits: SearchLimits, rng: Random
) -> list[Move]:
    """Sample the pieces on the table, and return the moves for those that best suit
    each purpose.
    """
    supply = game.supply
    offered = set(supply.on_table())
    tower = pile(game, seat)
    usual = usual_pile(tower.model, tower.care) if tower.pieces else tower
    looks = limits.glance * (LOOKS_AT_A_FREE_CHOICE if supply.builds_named_piece else 1)
    chance = looks / len(offered) if tower.pieces or not limits.sees_every_base else 1
    moves = [blind() for blind in supply.blind_verbs if rng.random() < chance]
    for purpose in chain(*_purposes(game, is_for_rival=verb in supply.imposing_verbs)):
        order = (piece for piece in _usual_order(purpose, usual, game.box) if piece in offered)
        # Pieces of the scoring colour stand out.
        odds = chance * (LOOKS_AT_A_FREE_CHOICE if purpose in _scoring(game) else 1)
        moves += islice((verb(p) for p in order if rng.random() < odds), limits.glance // 2)
    return moves or [verb(rng.choice(sorted(offered)))]


def _best(
    game: TowerGame, seat: int, moves: list[Move], limits: SearchLimits, rng: Random
) -> list[Move]:
    """Return the best few of some similar moves, for each purpose."""
    verb, width = moves[0].verb, limits.width
    part = game.part_playing(verb)
    is_naming = verb in part.naming_verbs
    is_base = not (game.towers if game.shares_table else seat + 1 in game.towers)
    if is_naming or (game.shares_table and game.sides > 1):
        width //= 2
    if verb in game.supply.few_choice_verbs:
        return moves
    if verb in game.supply.offering_verbs:
        # The neighbour will take the easiest piece, which a partner should be glad of.
        tower = pile(game, other := game.next_builder(seat))
        by_ease = sorted(moves, key=lambda move: min(trouble(tower, p) for p in move.args[0]))
        count = min(limits.glance, MOST_OFFERS)
        return by_ease[:count] if other in game.side_of(seat) else by_ease[-count:]
    if verb in game.supply.splitting_verbs:
        # The later splits name the same groups the other way round. With the earlier ones alone,
        # the first group would always have the most awkward colour.
        half = len(moves) // 2
        return list(sampled(rng.choice((moves[:half], moves[half:])), limits.glance, rng))
    is_all_seen = is_naming and (part is not game.bases or limits.sees_every_base)
    seen = moves if is_all_seen else sampled(moves, limits.glance, rng)
    if not (prospects := _prospects(game, seat, seen)):
        return list(sampled(seen, 3 * limits.width, rng))
    always, daring = _purposes(game, prospects[0].is_for_rival)
    patience = _patience(game, seat, limits) if daring else 0
    tall = [it for it in prospects if len(it.tower.pieces) >= patience]
    best = [it for purpose in daring for it in sorted(tall, key=purpose)[:width]]
    may_trap = _trap in daring or _trap_in_a_free_choice in daring
    if not (is_base or may_trap):
        best += [it for purpose in always for it in sorted(prospects, key=purpose)[:width]]
    elif always and not (may_trap and width == 1 and tall == prospects):
        # Keep only the steadiest move, or the search would find a trap among the others. A bot that
        # weighs a single trap skips even that, because a trap's score already counts its own risk.
        best.append(min(prospects, key=_steady))
        best += [min(prospects, key=purpose) for purpose in _scoring(game) if purpose in always]
    if game.winner.aim is None:
        # Any piece may be the one that scores.
        best += sampled(prospects, 4 * limits.width, rng)
    elif any(it.price for it in best):
        best.append(min(prospects, key=lambda it: (it.price, _steady(it))))
    return [it.move for it in best]


def shortlist(game: TowerGame, seat: int, limits: SearchLimits, rng: Random) -> list[Move]:
    """Return the moves of `seat` that are worth searching. There is at least one."""
    if is_passing(game):
        return list(game.legal_moves(seat))
    verbs, supply, moves = game.asked[seat], game.supply, []
    if supply.offers_any_piece and verbs[0] in supply.verbs and not game.ruleset.plug_in_roles:
        groups = [_noticed(game, seat, v, limits, rng) for v in verbs if v.kinds]
        stops = [verb() for verb in verbs if is_stop(game, verb)]
        groups += [[stop] for stop in stops if not game.refusal(seat, stop)]
    else:
        legal = some_moves(game, seat, rng, MOST_MOVES)
        are_alike = verbs[0] in supply.alike_verbs
        alike = [supply.alike_verbs] if are_alike else [(verb,) for verb in verbs]
        groups = [[move for move in legal if move.verb in some] for some in alike]
    for group in filter(None, groups):
        moves += _best(game, seat, group, limits, rng) if group[-1].args else group
    return list(dict.fromkeys(moves)) or [game.random_move(seat, rng)]
