"""The base of every auction: in seat order, players bid or pass for good, until one is left."""

from typing import Any, ClassVar

from chiche.core.moves import AMOUNT, Move, Verb
from chiche.core.pieces import colour_of
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS
from chiche.games.towers.parts.supplies.loose import OpenTable
from chiche.games.towers.view import AuctionView, TowerView
from chiche.games.towers.wood_forms import UNKNOWN, WoodenSupply, wooden

BID = Verb("bid", AMOUNT)
PASS = Verb("pass")


class Bidding(OpenTable):
    """Players take turns as the seller. `bidders` have not passed, and the first of
    them bids next.
    """

    needs = (BEANS,)
    pays_players = False
    # The attributes that change while a lot is bid for. What the lot is worth depends on none.
    bidding_state: ClassVar[tuple[str, ...]] = ("bidders", "bids", "passed", "least_bid")

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.bidders: tuple[int, ...] = ()
        self.bids: list[int | None] = []
        self.passed: tuple[int, ...] = ()
        self.least_bid = 0

    def sold(self, game: TowerGame, buyer: int, price: int, piece: str) -> None:
        """Make the buyer pay, and hand them the piece."""
        game.payments.charge(game, buyer, price, "piece")
        game.hand_over(buyer, piece)

    def put_up(self, game: TowerGame, piece: str, least_bid: int) -> None:
        self.lot, self.least_bid = piece, least_bid
        self.bids, self.passed = [None] * game.players, ()

    def take_lot(self) -> str:
        piece, self.lot, self.bidders = self.lot, None, ()
        assert piece
        return piece

    def start_auction(self, game: TowerGame, piece: str, opening: int) -> None:
        self.put_up(game, piece, opening)
        seller = game.builders.index(game.turn)
        self.bidders = game.builders[seller:] + game.builders[:seller]
        game.ask(game.turn, BID)

    @lists(BID)
    def within_means(self, game: TowerGame, seat: int) -> Ranges:
        return (range(self.least_bid, game.beans[seat] + 1),)

    @plays(BID)
    def bid(self, game: TowerGame, seat: int, amount: int) -> None:
        self.bids[seat], self.least_bid = amount, amount + 1
        self.bidders = (*self.bidders[1:], seat)
        game.tell("bid", seat=seat, amount=amount)
        self.call_next_bidder(game)

    @plays(PASS)
    def drop_out(self, game: TowerGame, seat: int) -> None:
        self.bidders, self.passed = self.bidders[1:], (*self.passed, seat)
        game.tell("passed", seat=seat)
        self.call_next_bidder(game)

    def call_next_bidder(self, game: TowerGame) -> None:
        if len(self.bidders) > 1:
            game.ask(self.bidders[0], BID, PASS)
            return
        buyer, price, piece = self.bidders[0], self.least_bid - 1, self.take_lot()
        game.tell("sold", seat=buyer, piece=piece, price=price)
        self.sold(game, buyer, price, piece)

    def is_bidding(self, game: TowerGame) -> bool:
        return self.lot is not None and bool(self.bidders)

    def bid_up_to(self, game: TowerGame, seat: int, limit: int) -> Move | None:
        verbs = game.asked.get(seat, ())
        if BID not in verbs:
            return None
        if PASS not in verbs or self.least_bid <= min(limit, game.beans[seat]):
            return BID(self.least_bid)
        return PASS()

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        return {"least": self.least_bid, "lot": self.lot} if game.has_begun else {}

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show_pieces(game, seat, view)
        if self.lot:
            view["auction"] = self.auction_view(game, seat, self.lot)

    def auction_view(self, game: TowerGame, seat: int | None, lot: str) -> AuctionView:
        bids = [(bid, bidder) for bidder, bid in enumerate(self.bids) if bid is not None]
        return {
            "kind": "have",
            "seller": game.turn,
            "is_hidden": False,
            "piece": lot,
            "colour": colour_of(lot),
            "bids": list(self.bids),
            "passed": list(self.passed),
            "leader": max(bids)[1] if bids else None,
        }


class WoodenBidding(WoodenSupply, Bidding):
    """An auction of a real piece, which the seller holds."""

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        Bidding.lay_out(self, game, pieces)
        self.instruct_set_up(game)

    def instruct_set_up(self, game: TowerGame) -> None:
        self.instruct(game, "lay_table")

    def hold_up(self, game: TowerGame, seat: int) -> str:
        """Tell the seller to take a piece from the table, and return that piece."""
        self.instruct(game, "hold_up", seat=seat)
        self.offered = [UNKNOWN]
        return UNKNOWN

    def has_stakes(self) -> bool:
        return self.lot is not None

    def abandon_turn(self, game: TowerGame) -> None:
        if self.lot:
            self.take_lot()
            self.instruct(game, "put_back")

    def report_empty(self, game: TowerGame, seat: int) -> None:
        # The piece for sale does not exist, so nobody must be told to put it back.
        if self.lot:
            self.take_lot()
            wooden(game).cancel_taking()
        super().report_empty(game, seat)
