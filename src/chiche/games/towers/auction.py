"""Open or Hidden: sell a piece from the table, or one from the bag that only you have seen."""

from collections.abc import Sequence
from random import Random

from chiche.core.moves import Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.beans import INCOME_STEP, Income, starting_beans
from chiche.games.towers.bidding import Bidding
from chiche.games.towers.game import REFEREE_OPTIONS
from chiche.games.towers.pieces import GREENS, PIECE, PLACE_IN_SET, REDS, WHITES, colour_of
from chiche.games.towers.view import AuctionView, TowerView

OPEN = Verb("open", PIECE)
HIDDEN = Verb("hidden")
WHITES_ON_TABLE = 29
WHITES_IN_BAG = 10


class OpenOrHidden(Bidding, Income):
    """Nobody knows which ten of the `other_whites` are in the bag, so they are drawn as needed."""

    id = "auction"
    player_counts = range(2, 7)
    usual_players = 3
    house_rules = (starting_beans(12), INCOME_STEP, *REFEREE_OPTIONS)

    def setup(self) -> None:
        super().setup()
        self.other_whites = list(WHITES)
        self.table = sorted(self.chance.pull_several("bag", self.other_whites, WHITES_ON_TABLE))
        self.whites_in_bag = WHITES_IN_BAG
        self.others_in_bag = [*REDS, *GREENS]
        self.is_hidden = self.has_colour_shown = False
        self.ask(self.turn, OPEN, HIDDEN)

    @property
    def bag_size(self) -> int:
        return self.whites_in_bag + len(self.others_in_bag)

    def draw_from_bag(self) -> str:
        if self.chance.is_dealt("bag"):
            whites = self.other_whites if self.whites_in_bag else []
            piece = self.chance.pull("bag", whites + self.others_in_bag)
        else:
            is_white = self.chance.random() * self.bag_size < self.whites_in_bag
            piece = self.chance.pull(
                "bag", list(self.other_whites if is_white else self.others_in_bag)
            )
        self.pile_of(piece).remove(piece)
        self.whites_in_bag -= colour_of(piece) == "white"
        return piece

    def pile_of(self, piece: str) -> list[str]:
        return self.other_whites if colour_of(piece) == "white" else self.others_in_bag

    @lists(OPEN)
    def pieces_on_table(self, seat: int) -> Ranges:
        return (self.table,)

    @plays(OPEN)
    def sell_open(self, seat: int, piece: str) -> None:
        self.table.remove(piece)
        self.is_hidden = False
        self.tell("auctions", seat=seat, piece=piece)
        self.start_auction(piece, self.alive, opening=min(1, self.beans[seat]))

    @plays(HIDDEN)
    def sell_hidden(self, seat: int) -> None:
        self.is_hidden, self.has_colour_shown = True, False
        self.tell("auctions_hidden", seat=seat)
        self.start_auction(self.draw_from_bag(), self.alive, opening=min(1, self.beans[seat]))

    def call_next_bidder(self) -> None:
        if self.is_hidden and not self.has_colour_shown and self.lot:
            following = self.bidders[0]
            has_everyone_spoken = self.bids[following] is not None
            if has_everyone_spoken and len(self.bidders) > 1:
                self.has_colour_shown = True
                self.tell("colour_shows", colour=colour_of(self.lot))
        super().call_next_bidder()

    def sold(self, buyer: int, price: int, piece: str) -> None:
        half = 0 if buyer == self.turn else price // 2
        self.give(buyer, self.turn, half, "sellers_half")
        self.pay_bank(buyer, price - half, "piece")
        self.build(buyer, piece, buyer + 1)

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.put_out(seat)
        self.after_standing(seat)

    def after_standing(self, seat: int) -> None:
        if len(self.alive) == 1 or not self.table or not self.bag_size:
            self.finish(self.tallest())
        else:
            self.pass_turn()
            self.ask(self.turn, OPEN, HIDDEN)

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        if not (self.lot and self.is_hidden and seat != self.turn):
            return
        colour = colour_of(self.lot)
        while True:
            self.pile_of(self.lot).append(self.lot)
            self.pile_of(self.lot).sort(key=PLACE_IN_SET.__getitem__)
            self.whites_in_bag += colour_of(self.lot) == "white"
            self.lot = self.draw_from_bag()
            if not self.has_colour_shown or colour_of(self.lot) == colour:
                return

    def auction_view(self, piece: str | None, seat: int | None) -> AuctionView:
        if not self.is_hidden:
            return super().auction_view(piece, seat)
        view = super().auction_view(piece if seat == self.turn else None, seat)
        view["is_hidden"] = True
        if self.has_colour_shown and piece:
            view["colour"] = colour_of(piece)
        return view

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["offered"] = list(self.table)
        view["bag"] = self.bag_size
        return view
