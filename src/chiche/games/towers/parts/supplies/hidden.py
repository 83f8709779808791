"""The auction in which the seller offers a piece from the table, or a hidden one from the bag."""

from random import Random
from typing import Any

from chiche.core.moves import Verb
from chiche.core.pieces import colour_of, in_order, of_colour
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.supplies.bidding import Bidding, WoodenBidding
from chiche.games.towers.pieces import PIECE
from chiche.games.towers.view import AuctionView, TowerView
from chiche.games.towers.wood_forms import COLOUR, UNKNOWN

OPEN = Verb("open", PIECE)
HIDDEN = Verb("hidden")
WHITES_ON_TABLE = 29
WHITES_IN_BAG = 10


class OpenOrHidden(Bidding):
    """An auction of open or hidden pieces.

    The bag holds ten of the `other_whites`. Nobody knows which, so each is chosen only when drawn.
    """

    kind = "open-or-hidden"
    verbs = naming_verbs = (OPEN, HIDDEN)
    blind_verbs = (HIDDEN,)
    has_secrets = calls_reveal = True
    secret_verbs = ()
    bidding_state = (*Bidding.bidding_state, "has_colour_shown")
    is_hidden = has_colour_shown = False

    def pieces_needed(self, players: int) -> dict[str, int]:
        return {"white": WHITES_ON_TABLE, "any": 1}

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        whites = of_colour("white", pieces)
        super().lay_out(game, sorted(game.draw_several(whites, WHITES_ON_TABLE)))
        self.other_whites, self.whites_in_bag = tuple(whites), min(WHITES_IN_BAG, len(whites))
        self.others_in_bag = tuple([piece for piece in pieces if colour_of(piece) != "white"])

    def bag_size(self) -> int:
        return self.whites_in_bag + len(self.others_in_bag)

    def is_empty(self) -> bool:
        return not self.pieces_left()

    def pieces_left(self) -> int:
        return min(len(self.offered), self.bag_size())

    def draw_from_bag(self, game: TowerGame) -> str:
        if game.chance.is_dealt("bag"):
            pile = (self.other_whites if self.whites_in_bag else ()) + self.others_in_bag
        elif game.chance.random() * self.bag_size() < self.whites_in_bag:
            pile = self.other_whites
        else:
            pile = self.others_in_bag
        piece = game.draw(list(pile))
        if colour_of(piece) == "white":
            self.other_whites = _without(self.other_whites, piece)
            self.whites_in_bag -= 1
        else:
            self.others_in_bag = _without(self.others_in_bag, piece)
        return piece

    @lists(OPEN)
    def pieces_on_table(self, game: TowerGame, seat: int) -> Ranges:
        return (self.offered,)

    @plays(OPEN)
    def sell_open(self, game: TowerGame, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        self.is_hidden = False
        game.tell("auctions", seat=seat, piece=piece)
        self.start_auction(game, piece, opening=min(1, game.beans[seat]))

    @plays(HIDDEN)
    def sell_hidden(self, game: TowerGame, seat: int) -> None:
        self.is_hidden, self.has_colour_shown = True, False
        game.reveal()
        game.tell("auctions_hidden", seat=seat)
        self.start_auction(game, self.draw_from_bag(game), opening=min(1, game.beans[seat]))

    def is_colour_due(self) -> bool:
        """Return whether to show the hidden colour: everyone has bid or passed, and bidding goes
        on.
        """
        has_everyone_spoken = self.bids[self.bidders[0]] is not None
        is_secret = self.is_hidden and not self.has_colour_shown
        return is_secret and has_everyone_spoken and len(self.bidders) > 1

    def call_next_bidder(self, game: TowerGame) -> None:
        if self.lot and self.is_colour_due():
            self.has_colour_shown = True
            game.reveal()
            game.tell("colour_shows", colour=colour_of(self.lot))
        super().call_next_bidder(game)

    def sold(self, game: TowerGame, buyer: int, price: int, piece: str) -> None:
        if self.is_hidden:
            game.reveal()
        half = 0 if buyer == game.turn else price // 2
        game.bank.transfer(game, buyer, game.turn, half, "sellers_half")
        super().sold(game, buyer, price - half, piece)

    def is_hidden_from(self, game: TowerGame, seat: int | None) -> bool:
        return bool(self.lot) and self.is_hidden and seat != game.turn

    def redraw_secrets(self, game: TowerGame, seat: int, rng: Random) -> None:
        if not (self.lot and self.is_hidden_from(game, seat)):
            return
        colour = colour_of(self.lot)
        while True:
            if colour_of(self.lot) == "white":
                self.other_whites = tuple(in_order([*self.other_whites, self.lot]))
                self.whites_in_bag += 1
            else:
                self.others_in_bag = tuple(in_order([*self.others_in_bag, self.lot]))
            self.lot = self.draw_from_bag(game)
            if not self.has_colour_shown or colour_of(self.lot) == colour:
                return

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        return super().context(game, seat) | {"lot": None}

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show_pieces(game, seat, view)
        view["bag"] = self.bag_size()

    def auction_view(self, game: TowerGame, seat: int | None, lot: str) -> AuctionView:
        view = super().auction_view(game, seat, lot)
        view["is_hidden"] = self.is_hidden
        if self.is_hidden_from(game, seat):
            view["piece"] = None
            view["colour"] = view["colour"] if self.has_colour_shown else None
        return view


def _without(pieces: tuple[str, ...], piece: str) -> tuple[str, ...]:
    at = pieces.index(piece)
    return pieces[:at] + pieces[at + 1 :]


OPEN_ONE = Verb("open")


class WoodenOpenOrHidden(WoodenBidding, OpenOrHidden):
    """Only the seller sees a hidden piece, and reports its colour when the rules show it."""

    def instruct_set_up(self, game: TowerGame) -> None:
        self.instruct(game, "lay_lots", table=WHITES_ON_TABLE, bag=WHITES_IN_BAG)

    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (OPEN_ONE, HIDDEN)

    @plays(OPEN_ONE)
    def open_one(self, game: TowerGame, seat: int) -> None:
        self.sell_open(game, seat, self.hold_up(game, seat))

    def draw_from_bag(self, game: TowerGame) -> str:
        self.instruct(game, "draw_hidden", seat=game.turn)
        return UNKNOWN

    def call_next_bidder(self, game: TowerGame) -> None:
        if self.lot == UNKNOWN and self.is_colour_due():
            game.ask(game.turn, COLOUR)
        else:
            super().call_next_bidder(game)

    def sold(self, game: TowerGame, buyer: int, price: int, piece: str) -> None:
        if self.is_hidden:
            self.instruct(game, "show_hidden", seat=game.turn)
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
