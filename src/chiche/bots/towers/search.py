"""Looking ahead in a tower game, on the engine itself.

Every seat is taken to play its best. A build or a roll is never sampled: each outcome is followed,
and weighed by its chance. An auction is played out with each bidder going up to their limit.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum
from operator import itemgetter
from random import Random

from chiche.bots.odds import log_odds, mean_by_seat, normalised
from chiche.bots.towers.judging import Odds, aim_of, bean_worth, chances, is_known
from chiche.bots.towers.piles import pile, typical_unseen
from chiche.bots.towers.shortlist import Sight, played, shortlist, unjudged
from chiche.bots.towers.traits import climbing, outlasting
from chiche.core.chance import Chance
from chiche.core.moves import Move, Verb
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building, Part
from chiche.games.towers.parts.bases import BASE
from chiche.games.towers.parts.bets import BET
from chiche.games.towers.parts.supplies.auctions import REFUSE
from chiche.games.towers.parts.supplies.bidding import BID, Bidding
from chiche.games.towers.parts.supplies.groups import SPLIT
from chiche.games.towers.parts.supplies.hidden import HIDDEN, OpenOrHidden
from chiche.games.towers.parts.supplies.lines import DRAFT
from chiche.games.towers.parts.supplies.loose import DRAW
from chiche.games.towers.parts.supplies.ring import ROLL
from chiche.games.towers.verdicts import FALLS_ALONE, HEIGHTS, STANDS

# Risks found in the physics, by piece and the pieces under it.
Tried = dict[tuple[str, tuple[str, ...]], float]

# Below the first move, the search is narrow.
REPLYING = Sight(glance=16, width=2, depth=0, patience=0)
# How many moves past its depth the search goes, so as not to stop halfway through a turn.
OVERRUN = 2
# How often it plays a move of another package that draws or rolls.
SAMPLES = 4
# All that changes in an auction until the lot is sold.
BIDDING = ("bidders", "bids", "passed", "least_bid", "has_colour_shown")


def part_behind(game: TowerGame, verb: Verb) -> Part:
    return game.parts[game.ruleset.role_of[verb]]


def is_bidding(game: TowerGame) -> bool:
    verbs = next(iter(game.asked.values()), ())
    return (BID in verbs or REFUSE in verbs) and isinstance(game.supply, Bidding) and bool(game.lot)


def is_blind(game: TowerGame, seat: int) -> bool:
    return isinstance(game.supply, OpenOrHidden) and game.supply.is_hidden_from(game, seat)


def is_between_turns(game: TowerGame) -> bool:
    verb = next(iter(game.asked.values()))[0]
    return verb in (BASE, BET, DRAFT, SPLIT) or verb in game.supply.turn_verbs(game)


class Search:
    """A search that `is_rough` takes a seat's collapse to cost the same, whatever led to it.

    Where only a tower that stands can win, it takes it to cost the game.
    """

    def __init__(self, rng: Random, tried: Tried, *, is_rough: bool = False) -> None:
        self.rng, self.tried, self.is_rough = rng, tried, is_rough
        self.fallen: dict[int, Odds] = {}

    def risk(self, game: TowerGame, building: Building) -> float:
        tower = pile(game, building.seat, building.tower)
        tried = self.tried.get((building.piece, tower.pieces))
        return tower.risk(building.piece) if tried is None else tried

    def outcomes(self, game: TowerGame, seat: int, move: Move) -> list[TowerGame]:
        """The equally likely positions after a move."""
        if not is_known(part_behind(game, move.verb)):
            twin = played(game, seat, move)
            more = SAMPLES if twin.chance.drawn else 0
            return [twin, *(played(game, seat, move) for _ in range(more))]
        if move.verb not in (ROLL, DRAW, HIDDEN):
            return [played(game, seat, move)]
        twins = []
        for drawn in range(1, 7) if move.verb is ROLL else typical_unseen(game):
            twins.append(twin := unjudged(game))
            twin.chance = Chance(self.rng, {"dice" if move.verb is ROLL else "bag": [drawn]})
            twin.apply(seat, move)
            twin.chance = Chance(self.rng, {}, is_borrowed=True)
            # Few bid for what they cannot see, so the seller is left with it.
            _bid_out(twin, dict.fromkeys(twin.alive, 0))
        return twins

    def after(self, game: TowerGame, seat: int, move: Move, depth: int) -> Odds:
        """The odds after a move, which counts as the first of `depth`."""
        odds = [self.odds(twin, depth - 1) for twin in self.outcomes(game, seat, move)]
        return odds[0] if len(odds) == 1 else mean_by_seat(odds)

    def odds(self, game: TowerGame, depth: int) -> Odds:
        """It plays on in `game`, which must be a copy."""
        if is_bidding(game):
            _bid_out(game, self.limits(game, game.turn))
        if game.building:
            return self._built(game, game.building, depth)
        if game.over or depth < -OVERRUN or (depth <= 0 and is_between_turns(game)):
            return chances(game)
        seat, verbs = next(iter(game.asked.items()))
        if BET in verbs:
            return chances(game)
        moves = shortlist(game, seat, REPLYING, self.rng)
        return max([self.after(game, seat, move, depth) for move in moves], key=itemgetter(seat))

    def _built(self, game: TowerGame, building: Building, depth: int) -> Odds:
        seat, piece, tower = building
        risk, height = self.risk(game, building), pile(game, seat, tower).plus(piece).height
        is_alone = game.sides == game.players
        is_fatal = self.is_rough and is_alone and aim_of(game.ruleset) in (outlasting, climbing)
        if risk and not (is_fatal or (self.is_rough and seat in self.fallen)):
            self.fallen[seat] = chances(played(game, seat, FALLS_ALONE))
        fell = self.fallen.get(seat)
        game.apply(seat, STANDS(max(1, min(height, HEIGHTS[-1]))))
        stood = self.odds(game, depth) if depth > 0 and not game.building else chances(game)
        fell = fell or normalised([1e-9 + up * (s != seat) for s, up in enumerate(stood)])
        return [up + risk * (down - up) for up, down in zip(stood, fell, strict=True)]

    def line(self, game: TowerGame) -> list[TowerGame]:
        """The positions expected from this one on, as far as the next build."""
        line = [game]
        while not (game.building or game.over) and len(line) <= 1 + OVERRUN:
            if is_bidding(game):
                _bid_out(game := game.copy(), self.limits(game, game.turn))
            else:
                moves = shortlist(game, seat := next(iter(game.asked)), REPLYING, self.rng)
                move = max(moves, key=lambda move: self.after(game, seat, move, 1)[seat])
                game = played(game, seat, move)
            line.append(game)
        return line

    def limits(self, game: TowerGame, viewer: int) -> dict[int, int]:
        """For each bidder, how many beans make up for their getting the lot, or not."""
        supply = game.part(Bidding)
        is_refusal, bidders = not supply.bidders, supply.bidders or game.builders
        if len(bidders) == 1:
            return dict.fromkeys(game.alive, 0)
        if is_blind(game, viewer):
            colour = supply.auction_view(game, viewer, supply.lot or "")["colour"]
            game = game.copy()
            game.supply.lot = typical_unseen(game, colour)[-1]
        states = [vars(part).items() for part in game.parts.values()]
        parts = repr([value for state in states for name, value in state if name not in BIDDING])
        table = game.turn, game.alive, game.builders, game.yet_to_play, *game.heights.items()
        hands = pile(game, 0).model, *game.care, *game.towers.values(), *self.tried.items()
        state = game.ruleset, parts, table, hands, self.is_rough
        if_to = _odds_by_buyer(_Sale(state, game, self))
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


@dataclass(frozen=True)
class _Sale:
    """Sales are equal when only their bids differ, so that a lot is valued once for all bids."""

    state: tuple[object, ...]
    game: TowerGame = field(compare=False)
    search: Search = field(compare=False)


@lru_cache(maxsize=64)
def _odds_by_buyer(sale: _Sale) -> dict[int, Odds]:
    # A search of its own, as a seed must give the same game whatever is in the cache.
    search = Search(Random(0), sale.search.tried, is_rough=sale.search.is_rough)
    game = sale.game.copy()
    game.chance = Chance(search.rng, {}, is_borrowed=True)
    return {buyer: search.odds(awarded(game, buyer), 0) for buyer in game.builders}


def awarded(game: TowerGame, buyer: int) -> TowerGame:
    """The position if the lot went to `buyer` for nothing."""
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
