"""An auction: up the seats, each bids higher or passes for good, until one bidder is left."""

from collections.abc import Sequence
from typing import Any

from chiche.core.moves import AMOUNT, Move, Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.beans import Beans
from chiche.games.towers.pieces import ALL_PIECES, PIECE, colour_of
from chiche.games.towers.view import AuctionView, TowerView

BID = Verb("bid", AMOUNT)
PASS = Verb("pass")
AUCTION = Verb("auction", PIECE)


class Bidding(Beans):
    """A game calls `start_auction` and hears the result in `sold`. The seller is `turn`.

    `bidders` are those who have not passed, starting with the one to speak.
    """

    def setup(self) -> None:
        super().setup()
        self.lot: str | None = None
        self.bidders: list[int] = []
        self.bids: list[int | None] = []
        self.passed: list[int] = []
        self.least_bid = 0

    def sold(self, buyer: int, price: int, piece: str) -> None:
        raise NotImplementedError

    def put_up(self, piece: str) -> None:
        self.lot = piece
        self.bids = [None] * self.players
        self.passed = []

    def start_auction(self, piece: str, bidders: Sequence[int], opening: int) -> None:
        self.put_up(piece)
        seller = bidders.index(self.turn)
        self.bidders = [*bidders[seller:], *bidders[:seller]]
        self.least_bid = opening
        self.ask(self.turn, BID)

    @lists(BID)
    def within_means(self, seat: int) -> Ranges:
        return (range(self.least_bid, self.beans[seat] + 1),)

    @plays(BID)
    def bid(self, seat: int, amount: int) -> None:
        self.bids[seat] = amount
        self.least_bid = amount + 1
        self.bidders.append(self.bidders.pop(0))
        if self.events is not None:
            self.tell("bid", seat=seat, amount=amount)
        self.call_next_bidder()

    @plays(PASS)
    def drop_out(self, seat: int) -> None:
        self.passed.append(self.bidders.pop(0))
        self.tell("passed", seat=seat)
        self.call_next_bidder()

    def call_next_bidder(self) -> None:
        if len(self.bidders) > 1:
            self.ask(self.bidders[0], BID, PASS)
            return
        buyer, price, piece = self.bidders.pop(), self.least_bid - 1, self.lot
        assert piece
        self.lot = None
        if self.events is not None:
            self.tell("sold", seat=buyer, piece=piece, price=price)
        self.sold(buyer, price, piece)

    def bid_up_to(self, seat: int, limit: int) -> Move | None:
        """The move of a player who will pay `limit` at most, or None if no bid is asked for."""
        verbs = self.asked.get(seat, ())
        if BID not in verbs:
            return None
        if PASS not in verbs or self.least_bid <= min(limit, self.beans[seat]):
            return BID(self.least_bid)
        return PASS()

    def context(self, seat: int) -> dict[str, Any]:
        return super().context(seat) | {"least": self.least_bid}

    def auction_view(self, piece: str | None, seat: int | None) -> AuctionView:
        bids = [(bid, bidder) for bidder, bid in enumerate(self.bids) if bid is not None]
        return {
            "kind": "have",
            "seller": self.turn,
            "is_hidden": False,
            "piece": piece,
            "colour": colour_of(piece) if piece else None,
            "bids": list(self.bids),
            "passed": list(self.passed),
            "leader": max(bids)[1] if bids else None,
        }

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        if self.lot:
            view["auction"] = self.auction_view(self.lot, seat)
        return view


class FreeAuctions(Bidding):
    """The boxed games' auction: the seller picks any piece, and opens at 0 or more."""

    def setup(self) -> None:
        super().setup()
        self.offered = list(ALL_PIECES)

    def may_bid(self) -> Sequence[int]:
        return self.alive

    @lists(AUCTION)
    def any_piece(self, seat: int) -> Ranges:
        return (self.offered,)

    @plays(AUCTION)
    def auction(self, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        self.tell("auctions", seat=seat, piece=piece)
        self.start_auction(piece, self.may_bid(), opening=0)

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["offered"] = list(self.offered)
        return view
