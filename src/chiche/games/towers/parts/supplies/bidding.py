"""An auction: up the seats, each bids higher or passes for good, until one bidder is left."""

from typing import Any

from chiche.core.moves import AMOUNT, Move, Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS
from chiche.games.towers.parts.supplies.loose import OpenTable
from chiche.games.towers.pieces import colour_of
from chiche.games.towers.view import AuctionView, TowerView

BID = Verb("bid", AMOUNT)
PASS = Verb("pass")


class Bidding(OpenTable):
    """Players take turns as the seller. `bidders` have not passed, and the first is to speak."""

    needs = (BEANS,)

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.bidders: tuple[int, ...] = ()
        self.bids: list[int | None] = []
        self.passed: tuple[int, ...] = ()
        self.least_bid = 0

    def sold(self, game: TowerGame, buyer: int, price: int, piece: str) -> None:
        """The last bidder left pays the bank, and builds."""
        game.bank.collect(game, buyer, price, "piece")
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
