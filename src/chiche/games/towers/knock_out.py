"""Knock Out: auction any piece, to have it or to refuse it. The last tower standing wins.

Our rulings: your first piece is your base. A piece to refuse goes first to the next player. A flat
refusal is paid at once, and not given back. If the pieces run out, the tallest tower wins.
"""

from collections.abc import Sequence
from typing import Any

from chiche.core.moves import Move, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.beans import starting_beans
from chiche.games.towers.bidding import AUCTION, FreeAuctions
from chiche.games.towers.game import REFEREE_OPTIONS
from chiche.games.towers.pieces import PIECE
from chiche.games.towers.view import AuctionView

IMPOSE = Verb("impose", PIECE)
REFUSE = Verb("refuse")
ACCEPT = Verb("accept")


class KnockOut(FreeAuctions):
    id = "knock-out"
    player_counts = range(2, 9)
    usual_players = 3
    house_rules = (
        Option.choice("refusal", "rising", ("rising", "flat")),
        starting_beans(lambda _, options: 10 if options["refusal"] == "rising" else 5),
        *REFEREE_OPTIONS,
    )

    def setup(self) -> None:
        super().setup()
        self.is_imposed = False
        self.ask(self.turn, AUCTION, IMPOSE)

    def sold(self, buyer: int, price: int, piece: str) -> None:
        self.pay_bank(buyer, price, "piece")
        self.build(buyer, piece, buyer + 1)

    @lists(IMPOSE)
    def any_piece_to_impose(self, seat: int) -> Ranges:
        return (self.offered,)

    @plays(IMPOSE)
    def impose(self, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        self.put_up(piece)
        self.is_imposed, self.least_bid = True, 1
        self.tell("imposes", seat=seat, piece=piece)
        self.ask(self.next_in(seat), REFUSE, ACCEPT)

    @checks(REFUSE)
    def must_have_the_beans(self, seat: int) -> Message | None:
        if self.beans[seat] < self.least_bid:
            return say("refusal.cannot_refuse", least=self.least_bid, beans=self.beans[seat])
        return None

    @plays(REFUSE)
    def refuse(self, seat: int) -> None:
        if self.options["refusal"] == "rising":
            self.tell("refuses", seat=seat, amount=self.least_bid)
            self.bids[seat] = self.least_bid
            self.least_bid += 1
        else:
            self.bids[seat] = (self.bids[seat] or 0) + 1
            self.pay_bank(seat, 1, "refusal")
        self.ask(self.next_in(seat), REFUSE, ACCEPT)

    @plays(ACCEPT)
    def accept(self, seat: int) -> None:
        piece, self.lot, self.is_imposed = self.lot, None, False
        assert piece
        self.tell("accepts", seat=seat, piece=piece)
        for other, last_bid in enumerate(self.bids):
            if last_bid and other != seat and self.options["refusal"] == "rising":
                self.pay_bank(other, last_bid, "refusal")
        self.build(seat, piece, seat + 1)

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.put_out(seat)
        self.after_standing(seat)

    def after_standing(self, seat: int) -> None:
        if len(self.alive) == 1 or not self.offered:
            self.finish(self.tallest())
        else:
            self.turn = self.next_in(self.turn)
            self.ask(self.turn, AUCTION, IMPOSE)

    def bid_up_to(self, seat: int, limit: int) -> Move | None:
        if REFUSE not in self.asked.get(seat, ()):
            return super().bid_up_to(seat, limit)
        if self.options["refusal"] == "flat":
            limit -= self.bids[seat] or 0
        return REFUSE() if self.least_bid <= min(limit, self.beans[seat]) else ACCEPT()

    def context(self, seat: int) -> dict[str, Any]:
        return super().context(seat) | {"lot": self.lot}

    def auction_view(self, piece: str | None, seat: int | None) -> AuctionView:
        view = super().auction_view(piece, seat)
        if self.is_imposed:
            view["kind"] = "refuse"
        return view
