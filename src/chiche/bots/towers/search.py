"""Searches ahead in a tower game, by playing moves on the engine.

Every seat is assumed to play its best. A build or a roll is never sampled: each outcome is
followed, and weighted by its chance. An auction is played out with each bidder going up to their
limit, and so is the passing of a piece.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum
from operator import itemgetter
from random import Random

from chiche.bots.odds import log_odds, mean_by_seat, normalised
from chiche.bots.towers.evaluators import last_tower, tallest_tower
from chiche.bots.towers.judging import Odds, bean_worth, chances, evaluator_for
from chiche.bots.towers.passing import OddsByBuilder, left_with, pass_out
from chiche.bots.towers.piles import easiest_first, pile, typical_unseen
from chiche.bots.towers.shortlist import SearchLimits, is_passing, played, shortlist, unjudged
from chiche.core.chance import Chance
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import NOBODY_OUT, STAKES, Building
from chiche.games.towers.parts.collapse import RETRIEVE
from chiche.games.towers.parts.supplies.bidding import BID, Bidding
from chiche.games.towers.verdicts import FALLS_ALONE, HEIGHTS, STANDS

# The risks measured in the physics, keyed by a piece and the pieces under it.
Tried = dict[tuple[str, tuple[str, ...]], float]

# The narrow limits used for every move after the first.
REPLYING = SearchLimits(glance=16, width=2, depth=0, patience=0)
# How many moves past its depth the search goes, so as not to stop halfway through a turn.
OVERRUN = 2
# How many more times a plug-in's move is played if it draws or rolls without declaring so.
SAMPLES = 4
# With these goals, a builder whose tower falls cannot win.
_FATAL_COLLAPSES = (last_tower, tallest_tower)


def is_bidding(game: TowerGame) -> bool:
    return game.lot is not None and not game.over and game.supply.is_bidding(game)


def is_between_turns(game: TowerGame) -> bool:
    verb = next(iter(game.asked.values()))[0]
    return verb in game.part_playing(verb).opening_verbs or verb in game.supply.turn_verbs(game)


class Search:
    """An expectimax search.

    To save time, a search that `is_rough` evaluates each seat's collapse only once, whatever led to
    it. Where only a standing tower can win, it assumes that a collapse loses the game. A `caution`
    above 1 makes every risk seem larger.
    """

    def __init__(
        self, rng: Random, tried: Tried, *, is_rough: bool = False, caution: float = 1
    ) -> None:
        self.rng, self.tried, self.is_rough, self.caution = rng, tried, is_rough, caution
        self.fallen: dict[int, Odds] = {}
        self.by_builder: dict[Hashable, OddsByBuilder] = {}

    def risk(self, game: TowerGame, building: Building) -> float:
        """Return the risk of a build: as measured in the physics, or else as modelled."""
        tower = pile(game, building.seat, building.tower)
        if game.can_stay_low(building):
            low = tower.model.without_rising().pile(tower.pieces, tower.height, tower.care)
            return low.risk(building.piece)
        tried = self.tried.get((building.piece, tower.pieces))
        risk = tower.risk(building.piece) if tried is None else tried
        if game.layout.falls_unless_taller:
            return risk + (1 - risk) * tower.risk_of_no_rise(building.piece)
        return risk

    def outcomes(self, game: TowerGame, seat: int, move: Move) -> list[TowerGame]:
        """Return the equally likely positions after a move."""
        part = game.part_playing(move.verb)
        is_roll = move.verb in part.die_verbs
        if not (is_roll or move.verb in part.blind_verbs):
            twin = played(game, seat, move)
            more = SAMPLES if part.is_plug_in and twin.chance.drawn else 0
            return [twin, *(played(game, seat, move) for _ in range(more))]
        twins = []
        for drawn in range(1, 7) if is_roll else typical_unseen(game):
            twins.append(twin := unjudged(game))
            twin.chance = Chance(self.rng, {"dice" if is_roll else "bag": [drawn]})
            twin.apply(seat, move)
            twin.chance = Chance(self.rng, {}, is_borrowed=True)
            # Few players bid for a piece that they cannot see, so assume that the seller keeps it.
            _bid_out(twin, dict.fromkeys(twin.alive, 0))
        return twins

    def after(self, game: TowerGame, seat: int, move: Move, depth: int) -> Odds:
        """Return the odds after a move, which counts as the first of `depth` moves."""
        odds = [self.odds(twin, depth - 1) for twin in self.outcomes(game, seat, move)]
        return odds[0] if len(odds) == 1 else mean_by_seat(odds)

    def odds(self, game: TowerGame, depth: int) -> Odds:
        """Return the odds of a position. Moves are played on `game`, so pass a copy."""
        if is_bidding(game):
            _bid_out(game, self.limits(game, game.turn))
        if is_passing(game):
            pass_out(game, self.if_built_by(game))
        if game.building:
            return self._built(game, game.building, depth)
        if game.over or depth < -OVERRUN or (depth <= 0 and is_between_turns(game)):
            return chances(game)
        seat, verbs = next(iter(game.asked.items()))
        if STAKES in game.part_playing(verbs[0]).gives:
            return chances(game)
        moves = shortlist(game, seat, REPLYING, self.rng)
        return max([self.after(game, seat, move, depth) for move in moves], key=itemgetter(seat))

    def _built(self, game: TowerGame, building: Building, depth: int) -> Odds:
        seat, piece, number = building
        tower = pile(game, seat, number)
        risk = self.risk(game, building) ** (1 / self.caution)
        height = tower.height + round(tower.rise(piece))
        is_alone = game.sides == game.players
        is_fatal = self.is_rough and is_alone and evaluator_for(game.ruleset) in _FATAL_COLLAPSES
        # Where players start again, it matters what they hold after a collapse.
        is_known = self.is_rough and seat in self.fallen and NOBODY_OUT not in game.ruleset.given
        if risk and not (is_fatal or is_known):
            self.fallen[seat] = chances(_toppled(game, seat))
        fell = self.fallen.get(seat)
        least = 1 + tower.height * game.layout.falls_unless_taller
        game.apply(seat, STANDS(min(max(least, height), HEIGHTS[-1])))
        stood = self.odds(game, depth) if depth > 0 and not game.building else chances(game)
        fell = fell or normalised([1e-9 + up * (s != seat) for s, up in enumerate(stood)])
        return [up + risk * (down - up) for up, down in zip(stood, fell, strict=True)]

    def line(self, game: TowerGame) -> list[TowerGame]:
        """Return the positions expected from this one on, up to the next build."""
        line = [game]
        while not (game.building or game.over) and len(line) <= 1 + OVERRUN:
            if is_bidding(game):
                _bid_out(game := game.copy(), self.limits(game, game.turn))
            elif is_passing(game):
                pass_out(game := game.copy(), self.if_built_by(game))
            else:
                moves = shortlist(game, seat := next(iter(game.asked)), REPLYING, self.rng)
                move = max(moves, key=lambda move: self.after(game, seat, move, 1)[seat])
                game = played(game, seat, move)
            line.append(game)
        return line

    def if_built_by(self, game: TowerGame) -> OddsByBuilder:
        """Return the odds for each seat that could end up with the piece that is being passed."""
        assert game.passing
        key = game.passing.piece, game.turn, game.builders, *game.towers.items(), len(self.tried)
        if key not in self.by_builder:
            self.by_builder[key] = {s: self.odds(left_with(game, s), 0) for s in game.builders}
        return self.by_builder[key]

    def limits(self, game: TowerGame, viewer: int) -> dict[int, int]:
        """Return the most that each bidder should pay to get the lot, or to refuse it."""
        supply = game.part(Bidding)
        is_refusal, bidders = not supply.bidders, supply.bidders or game.builders
        if len(bidders) == 1:
            return dict.fromkeys(game.alive, 0)
        if supply.is_hidden_from(game, viewer):
            colour = supply.auction_view(game, viewer, supply.lot or "")["colour"]
            game = game.copy()
            game.supply.lot = typical_unseen(game, colour)[-1]
        # A plug-in's state may not be hashable, so its sales are never equal.
        key = object() if game.ruleset.plug_in_roles else self._sale_key(game)
        if_to = _odds_by_buyer(_Sale(key, game, self))
        # A rival who buys pays too, whereas one who is made to build pays nothing.
        bean = bean_worth(game) * (-1 if is_refusal else 1 + 1 / (len(game.alive) - 1))
        leader, limits = bidders[-1], {}
        partners = game.side_of(leader) if supply.bids[leader] is not None else ()
        for seat in bidders:
            others = [other for other in bidders if other != seat]
            others = [leader] if seat in partners and seat != leader else others
            otherwise = fsum([if_to[other][seat] for other in others]) / len(others)
            desire = log_odds(if_to[seat][seat]) - log_odds(otherwise)
            limits[seat] = max(-1, min(round(desire / bean), game.beans[seat]))
        return limits

    def _sale_key(self, game: TowerGame) -> Hashable:
        """Return all that the worth of the lot depends on, which leaves out the bids."""
        bidding_state = game.part(Bidding).bidding_state
        parts = [
            tuple(value) if isinstance(value, list) else value
            for part in game.parts.values()
            for name, value in vars(part).items()
            if name not in bidding_state
        ]
        table = game.turn, game.alive, game.builders, game.yet_to_play, *game.heights.items()
        towers = game.fitted_model, *game.care, *game.towers.values(), *self.tried.items()
        return game.ruleset, *parts, table, towers, self.is_rough


@dataclass(frozen=True)
class _Sale:
    """A cache key. Sales are equal when only their bids differ, so a lot is valued only once."""

    key: Hashable
    game: TowerGame = field(compare=False)
    search: Search = field(compare=False)


# Without this cache, games of bidding between `normal` bots take 15% to 29% longer.
@lru_cache(maxsize=64)
def _odds_by_buyer(sale: _Sale) -> dict[int, Odds]:
    # Use a fresh search with a fixed seed, so that the result does not depend on what is cached.
    search = Search(Random(0), sale.search.tried, is_rough=sale.search.is_rough)
    game = sale.game.copy()
    game.chance = Chance(search.rng, {}, is_borrowed=True)
    return {buyer: search.odds(awarded(game, buyer), 0) for buyer in game.builders}


def _toppled(game: TowerGame, seat: int) -> TowerGame:
    """Return the position after a collapse, once its builder has taken the easiest pieces due."""
    twin = played(game, seat, FALLS_ALONE)
    while RETRIEVE in twin.asked.get(seat, ()):
        fallen = [move.args[0] for move in twin.legal_moves(seat)]
        twin.apply(seat, RETRIEVE(easiest_first(twin.fitted_model, fallen)[0]))
    return twin


def awarded(game: TowerGame, buyer: int) -> TowerGame:
    """Return the position in which `buyer` gets the lot for nothing."""
    twin = unjudged(game)
    twin.asked.clear()
    auction = twin.part(Bidding)
    auction.sold(twin, buyer, 0, auction.take_lot())
    return twin


def _bid_out(game: TowerGame, limits: dict[int, int]) -> None:
    while is_bidding(game):
        seat = next(iter(game.asked))
        game.apply(seat, bid(game, seat, limits, haste=0.5))


def bid(game: TowerGame, seat: int, limits: dict[int, int], haste: float) -> Move:
    """Bid up to one's limit, jumping by the share `haste` of the way to the likely price."""
    move = game.bid_up_to(seat, limits[seat])
    assert move
    if move.verb is not BID:
        return move
    rivals = [limit for other, limit in limits.items() if other not in game.side_of(seat)]
    price = min(limits[seat], game.beans[seat], max(rivals, default=0) + 1)
    (least,) = move.args
    return BID(least + max(0, int(haste * (price - least))))
