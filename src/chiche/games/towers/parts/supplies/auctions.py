"""The boxed games' auctions, in which the seller picks any piece and opens at 0 or more."""

from typing import Any, ClassVar

from chiche.core.moves import Move, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import IMPOSED_PIECES, REFUSALS
from chiche.games.towers.parts.passing import ACCEPT, REFUSE, must_afford_refusal
from chiche.games.towers.parts.supplies.bidding import Bidding, WoodenBidding
from chiche.games.towers.pieces import PIECE
from chiche.games.towers.view import AuctionView

AUCTION = Verb("auction", PIECE)
IMPOSE = Verb("impose", PIECE)
BUILD = Verb("build")
GIVE = Verb("give")


class Auction(Bidding):
    """The highest bidder pays the bank and builds."""

    kind = "auction"
    verbs: ClassVar[tuple[Verb, ...]] = (AUCTION,)
    naming_verbs = (AUCTION, IMPOSE)

    @lists(AUCTION, IMPOSE)
    def any_piece(self, game: TowerGame, seat: int) -> Ranges:
        return (self.offered,)

    @plays(AUCTION)
    def auction(self, game: TowerGame, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        game.tell("auctions", seat=seat, piece=piece)
        self.start_auction(game, piece, opening=0)


class HaveOrRefuse(Auction):
    """The seller auctions a piece, or sends it round until someone will not pay to refuse it.

    A `rising` refusal bids one more than the last, and each who refused pays their own last bid. A
    `flat` one is one bean, paid at once.
    """

    kind = "have-or-refuse"
    gives = (IMPOSED_PIECES, REFUSALS)
    verbs = (AUCTION, IMPOSE)
    imposing_verbs = (IMPOSE,)
    settings = (Option.choice("refusal", "rising", ("rising", "flat")),)
    house_rules = ("refusal",)
    refusal: str
    is_imposed = False

    @plays(IMPOSE)
    def impose(self, game: TowerGame, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        self.put_up(game, piece, least_bid=1)
        self.is_imposed = True
        game.tell("imposes", seat=seat, piece=piece)
        game.ask(game.next_builder(seat), REFUSE, ACCEPT)

    def take_lot(self) -> str:
        self.is_imposed = False
        return super().take_lot()

    @checks(REFUSE)
    def must_have_the_beans(self, game: TowerGame, seat: int) -> Message | None:
        return must_afford_refusal(game, seat, self.least_bid)

    @plays(REFUSE)
    def refuse(self, game: TowerGame, seat: int) -> None:
        if self.refusal == "rising":
            game.tell("refuses", seat=seat, amount=self.least_bid)
            self.bids[seat] = self.least_bid
            self.least_bid += 1
        else:
            self.bids[seat] = (self.bids[seat] or 0) + 1
            game.payments.charge_refusal(game, seat, 1)
        game.ask(game.next_builder(seat), REFUSE, ACCEPT)

    @plays(ACCEPT)
    def accept(self, game: TowerGame, seat: int) -> None:
        piece = self.take_lot()
        game.tell("accepts", seat=seat, piece=piece)
        bids = enumerate(self.bids) if self.refusal == "rising" else ()
        game.payments.settle(game, seat, [(s, bid) for s, bid in bids if bid and s != seat])
        game.hand_over(seat, piece)

    def is_bidding(self, game: TowerGame) -> bool:
        return self.is_imposed or super().is_bidding(game)

    def bid_up_to(self, game: TowerGame, seat: int, limit: int) -> Move | None:
        if REFUSE not in game.asked.get(seat, ()):
            return super().bid_up_to(game, seat, limit)
        if self.refusal == "flat":
            limit -= self.bids[seat] or 0
        return REFUSE() if self.least_bid <= min(limit, game.beans[seat]) else ACCEPT()

    def auction_view(self, game: TowerGame, seat: int | None, lot: str) -> AuctionView:
        view = super().auction_view(game, seat, lot)
        if self.is_imposed:
            view["kind"] = "refuse"
        return view


class BuildOrGive(Auction):
    """The highest bidder builds the piece, or makes the next player build it."""

    kind = "build-or-give"
    buyer_may_give = True

    def sold(self, game: TowerGame, buyer: int, price: int, piece: str) -> None:
        game.payments.charge(game, buyer, price, "piece")
        self.lot = piece
        game.ask(buyer, BUILD, GIVE)

    @plays(BUILD)
    def build_it(self, game: TowerGame, seat: int) -> None:
        game.hand_over(seat, self.take_lot())

    @plays(GIVE)
    def make_the_next_build(self, game: TowerGame, seat: int) -> None:
        other = game.next_builder(seat)
        game.tell("gives", seat=seat, other=other, piece=self.lot)
        self.build_it(game, other)

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        context = super().context(game, seat)
        return context | {"other": game.next_builder(seat)} if self.lot else context


AUCTION_ONE = Verb("auction")
IMPOSE_ONE = Verb("impose")


class WoodenAuction(WoodenBidding, Auction):
    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (AUCTION_ONE,)

    @plays(AUCTION_ONE)
    def auction_one(self, game: TowerGame, seat: int) -> None:
        self.auction(game, seat, self.hold_up(game, seat))


class WoodenHaveOrRefuse(WoodenAuction, HaveOrRefuse):
    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (AUCTION_ONE, IMPOSE_ONE)

    @plays(IMPOSE_ONE)
    def impose_one(self, game: TowerGame, seat: int) -> None:
        self.impose(game, seat, self.hold_up(game, seat))


class WoodenBuildOrGive(WoodenAuction, BuildOrGive):
    """Building or giving the piece needs no instruction of its own."""
