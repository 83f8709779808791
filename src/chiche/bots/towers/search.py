"""Looking ahead in a tower game, on the engine itself.

Every seat is taken to play its best. A build or a roll is never sampled: each outcome is followed,
and weighed by its chance. An auction is played out with each bidder going up to their limit.
"""

from collections.abc import Iterator, Sequence
from math import fsum
from operator import itemgetter
from random import Random

from chiche.bots.odds import log_odds, mean_by_seat
from chiche.bots.towers.judging import bean_worth, chances, final_chances
from chiche.bots.towers.piles import pile
from chiche.bots.towers.shortlist import Sight, glanced, piece_moves, trouble
from chiche.core.chance import Chance
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building
from chiche.games.towers.parts.bets import BET
from chiche.games.towers.parts.supplies.auctions import BUILD, REFUSE
from chiche.games.towers.parts.supplies.bidding import BID, Bidding
from chiche.games.towers.parts.supplies.groups import CHOOSE, LEAD
from chiche.games.towers.parts.supplies.hidden import HIDDEN, OpenOrHidden
from chiche.games.towers.parts.supplies.loose import DRAW
from chiche.games.towers.parts.supplies.ring import ROLL
from chiche.games.towers.parts.towers import NEW, ON
from chiche.games.towers.verdicts import FALLS_ALONE, HEIGHTS, STANDS

# By seat, the chance of winning.
Odds = Sequence[float]

HIDDEN_SAMPLES = 4
# No position is judged halfway through a deal.
UNSETTLED = (CHOOSE, LEAD, BUILD, ON, NEW)
# Below the first move, the search is narrow.
REPLYING = Sight(glance=16, width=2, depth=0, patience=0)


def played(game: TowerGame, seat: int, move: Move) -> TowerGame:
    twin = game.copy()
    twin.apply(seat, move)
    return twin


def is_bidding(game: TowerGame) -> bool:
    return any(verbs[0] in (BID, REFUSE) for verbs in game.asked.values())


def is_blind(game: TowerGame, seat: int) -> bool:
    return isinstance(game.supply, OpenOrHidden) and game.supply.is_hidden_from(game, seat)


class Search:
    """`tried` has risks found in the physics, by piece and the pieces under it."""

    def __init__(self, sight: Sight, rng: Random) -> None:
        self.sight, self.rng = sight, rng
        self.tried: dict[tuple[str, tuple[str, ...]], float] = {}

    def risk(self, game: TowerGame, building: Building) -> float:
        tower = pile(game, building.seat, building.tower)
        tried = self.tried.get((building.piece, tower.pieces))
        return tower.risk(building.piece) if tried is None else tried

    def moves(self, game: TowerGame, seat: int, sight: Sight) -> list[Move]:
        if moves := piece_moves(game, seat, sight, self.rng):
            return moves
        legal = list(game.legal_moves(seat))
        for verb in game.asked[seat]:
            alike = [move for move in legal if move.verb is verb]
            moves += alike if len(alike) <= sight.width else self._safest(game, seat, alike, sight)
        return moves

    def _safest(self, game: TowerGame, seat: int, moves: list[Move], sight: Sight) -> list[Move]:
        seen = list(glanced(moves, sight.glance, self.rng))
        troubles = {}
        for move in seen:
            if not (building := played(game, seat, move).building):
                return seen
            troubles[move] = trouble(pile(game, seat, building.tower), building.piece)
        # The first move is the one that costs least, where moves have prices.
        seen.sort(key=troubles.__getitem__)
        return list(dict.fromkeys([moves[0], *seen[: sight.width]]))

    def after(self, game: TowerGame, seat: int, move: Move, depth: int) -> Odds:
        """The odds after a move, which counts as the first of `depth`."""
        if move.verb is ROLL:
            return mean_by_seat([self.odds(twin, depth - 1) for twin in self.rolls(game, seat)])
        if move.verb is DRAW:
            draws = [played(game, seat, move) for _ in range(HIDDEN_SAMPLES)]
            return mean_by_seat([self.odds(twin, 0) for twin in draws])
        if move.verb is HIDDEN:
            return mean_by_seat([self.odds(twin, 0) for twin in self.hidden_sales(game, seat)])
        return self.odds(played(game, seat, move), depth - 1)

    def rolls(self, game: TowerGame, seat: int) -> Iterator[TowerGame]:
        for number in range(1, 7):
            twin = game.copy()
            twin.chance = Chance(self.rng, {"dice": [number]}, is_borrowed=True)
            twin.apply(seat, ROLL())
            yield twin

    def hidden_sales(self, game: TowerGame, seat: int) -> Iterator[TowerGame]:
        """Few bid for what they cannot see, so the seller is left with it."""
        for _ in range(HIDDEN_SAMPLES):
            yield _auctioned(played(game, seat, HIDDEN()), dict.fromkeys(game.alive, 0))

    def odds(self, game: TowerGame, depth: int) -> Odds:
        if game.over:
            return final_chances(game)
        if game.building:
            return self._built(game, game.building, depth)
        if is_bidding(game):
            return self.odds(self.sale(game), depth)
        seat, verbs = next(iter(game.asked.items()))
        if (depth <= 0 and verbs[0] not in UNSETTLED) or verbs[0] is BET:
            return chances(game)
        moves = self.moves(game, seat, REPLYING)
        return max((self.after(game, seat, move, depth) for move in moves), key=itemgetter(seat))

    def _built(self, game: TowerGame, building: Building, depth: int) -> Odds:
        seat, piece, tower = building
        height = min(pile(game, seat, tower).plus(piece).height, HEIGHTS[-1])
        stood = self.odds(played(game, seat, STANDS(height)), depth)
        if not (risk := self.risk(game, building)):
            return stood
        fell = self.odds(played(game, seat, FALLS_ALONE), 0)
        return [up + risk * (down - up) for up, down in zip(stood, fell, strict=True)]

    def next_build(self, game: TowerGame) -> Building:
        """The build that is expected to come next."""
        while not game.building:
            game = self.sale(game) if is_bidding(game) else self.reply(game)
        return game.building

    def reply(self, game: TowerGame) -> TowerGame:
        """The position after the move that looks best at a glance."""
        seat = next(iter(game.asked))
        move = max(game.legal_moves(seat), key=lambda move: self.after(game, seat, move, 1)[seat])
        return played(game, seat, move)

    def sale(self, game: TowerGame) -> TowerGame:
        """The position once the auction under way is over."""
        return _auctioned(game.copy(), self.limits(game, game.turn))

    def limits(self, game: TowerGame, viewer: int) -> dict[int, int]:
        """For each bidder, how many beans make up for their getting the piece, or not."""
        bidders: Sequence[int] = game.part(Bidding).bidders
        if len(bidders) == 1 or len(game.builders) == 1:
            return dict.fromkeys(game.alive, 0)
        guesses = [game]
        if is_blind(game, viewer):
            guesses = [game.imagine(viewer, self.rng) for _ in range(HIDDEN_SAMPLES)]
        is_refusal = not bidders
        bidders = bidders or game.builders
        if_to = {
            buyer: mean_by_seat([self.odds(awarded(guess, buyer), 0) for guess in guesses])
            for buyer in bidders
        }
        rivals = len(bidders) - 1
        # A rival who buys pays too, whereas one who is made to build pays nothing.
        bean = bean_worth(game) * (-1 if is_refusal else 1 + 1 / (len(game.alive) - 1))
        limits = {}
        for seat in bidders:
            otherwise = fsum(if_to[other][seat] for other in bidders if other != seat) / rivals
            desire = log_odds(if_to[seat][seat]) - log_odds(otherwise)
            limits[seat] = max(-1, min(round(desire / bean), game.beans[seat]))
        return limits


def awarded(game: TowerGame, buyer: int) -> TowerGame:
    """The position if the lot went to `buyer` for nothing."""
    twin = game.copy()
    twin.asked.clear()
    auction = twin.part(Bidding)
    auction.sold(twin, buyer, 0, auction.take_lot())
    return twin


def _auctioned(game: TowerGame, limits: dict[int, int]) -> TowerGame:
    while is_bidding(game):
        seat = next(iter(game.asked))
        game.apply(seat, bid(game, seat, limits, haste=0.5))
    return game


def bid(game: TowerGame, seat: int, limits: dict[int, int], haste: float) -> Move:
    """Bid up to one's limit, jumping by the share `haste` of the way to the likely price."""
    move = game.bid_up_to(seat, limits[seat])
    assert move
    if move.verb is not BID:
        return move
    rivals = [limit for other, limit in limits.items() if other != seat]
    price = min(limits[seat], game.beans[seat], max(rivals, default=0) + 1)
    (least,) = move.args
    return BID(least + max(0, int(haste * (price - least))))
