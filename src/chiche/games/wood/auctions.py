"""The auctions with real wood. The piece for sale is the one in the seller's hand."""

from chiche.core.moves import Verb
from chiche.core.rules import plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.supplies import auctions, bidding, hidden
from chiche.games.towers.view import AuctionView
from chiche.games.wood.game import WoodGame
from chiche.games.wood.moves import AUCTION_ONE, COLOUR, IMPOSE_ONE, OPEN_ONE, UNKNOWN
from chiche.games.wood.part import WoodenSupply, wooden


class _Bidding(WoodenSupply, bidding.Bidding):
    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        bidding.Bidding.lay_out(self, game, pieces)
        self.instruct_set_up(wooden(game))

    def instruct_set_up(self, game: WoodGame) -> None:
        game.instruct("lay_table")

    def hold_up(self, game: WoodGame, seat: int) -> str:
        game.instruct("hold_up", seat=seat)
        self.offered = [UNKNOWN]
        return UNKNOWN

    def abandon_turn(self, game: TowerGame) -> None:
        if self.lot:
            self.take_lot()
            wooden(game).instruct("put_back")


class Auction(_Bidding, auctions.Auction):
    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (AUCTION_ONE,)

    @plays(AUCTION_ONE)
    def auction_one(self, game: WoodGame, seat: int) -> None:
        self.auction(game, seat, self.hold_up(game, seat))


class HaveOrRefuse(Auction, auctions.HaveOrRefuse):
    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (AUCTION_ONE, IMPOSE_ONE)

    @plays(IMPOSE_ONE)
    def impose_one(self, game: WoodGame, seat: int) -> None:
        self.impose(game, seat, self.hold_up(game, seat))


class BuildOrGive(Auction, auctions.BuildOrGive):
    pass


class OpenOrHidden(_Bidding, hidden.OpenOrHidden):
    """The seller alone sees a hidden piece, and gives its colour when the rules show it."""

    def instruct_set_up(self, game: WoodGame) -> None:
        game.instruct("lay_lots", table=hidden.WHITES_ON_TABLE, bag=hidden.WHITES_IN_BAG)

    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (OPEN_ONE, hidden.HIDDEN)

    @plays(OPEN_ONE)
    def open_one(self, game: WoodGame, seat: int) -> None:
        self.sell_open(game, seat, self.hold_up(game, seat))

    def draw_from_bag(self, game: TowerGame) -> str:
        wooden(game).instruct("draw_hidden", seat=game.turn)
        return UNKNOWN

    def call_next_bidder(self, game: TowerGame) -> None:
        if self.lot == UNKNOWN and self.is_colour_due():
            game.ask(game.turn, COLOUR)
        else:
            super().call_next_bidder(game)

    def sold(self, game: TowerGame, buyer: int, price: int, piece: str) -> None:
        if self.is_hidden:
            wooden(game).instruct("show_hidden", seat=game.turn)
        super().sold(game, buyer, price, piece)

    def bag_size(self) -> int:
        return 0

    def is_hidden_from(self, game: TowerGame, seat: int | None) -> bool:
        return False

    def auction_view(self, game: TowerGame, seat: int | None, lot: str) -> AuctionView:
        view = super().auction_view(game, seat, lot)
        if self.is_hidden:
            view["piece"] = None
        return view
