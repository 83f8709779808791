"""Who is paid at the end of a round."""

from collections.abc import Sequence

from chiche.games.basari.bazaar import Bazaar
from chiche.games.basari.gems import COLOURS, ONE, Gems, count, spell, total


def leaders(numbers: Sequence[int]) -> list[int]:
    """The seats with the most, at least one."""
    most = max(numbers)
    return [seat for seat, number in enumerate(numbers) if number == most] if most else []


def majority(
    hands: Sequence[Gems], payouts: Sequence[int], colour: str
) -> tuple[list[int], int, int]:
    """Who holds the most of a colour, its payout, and each one's share of it."""
    seats = leaders([count(hand, colour) for hand in hands])
    payout = payouts[COLOURS.index(colour)]
    return seats, payout, payout // len(seats) if seats else 0


def certificate_prizes(held: Sequence[int], payouts: Sequence[int]) -> list[tuple[list[int], int]]:
    """Who shares which sum: the most certificates, then the second most."""
    first_sum, second_sum = payouts
    firsts = leaders(held)
    if len(firsts) != 1:
        return [(firsts, first_sum + second_sum)] if firsts else []
    seconds = leaders([0 if seat in firsts else number for seat, number in enumerate(held)])
    return [(firsts, first_sum), (seconds, second_sum)] if seconds else [(firsts, first_sum)]


class Scoring(Bazaar):
    def score_round(self) -> None:
        self.pay_dividends()
        for colour in COLOURS:
            self.score_colour(colour)
        self.pay_certificates()
        self.discard_kept_cards()

    def pay_dividends(self) -> None:
        for seat, colours in enumerate(self.dividends):
            for colour in colours:
                amount = count(self.hands[seat], colour)
                self.money[seat] += amount
                self.tell("dividend_paid", seat=seat, colour=colour, amount=amount)

    def majority(self, colour: str) -> tuple[list[int], int, int]:
        return majority(self.hands, self.options["payouts"], colour)

    def score_colour(self, colour: str) -> None:
        seats, payout, share = self.majority(colour)
        if not seats:
            self.tell("no_majority", colour=colour)
            return
        held = count(self.hands[seats[0]], colour)
        half = ONE[colour] * ((held + 1) // 2)
        for seat in seats:
            self.money[seat] += share
            self.from_reserve(seat, -half)
        self.tell(
            "majority" if len(seats) == 1 else "majority_shared",
            colour=colour,
            seats=seats,
            ways=len(seats),
            held=held,
            payout=payout,
            share=share,
            returned=spell(half),
        )

    def certificate_prizes(self) -> list[tuple[list[int], int]]:
        return certificate_prizes(self.certificates, self.options["certificate_payouts"])

    def pay_certificates(self) -> None:
        for seats, payout in self.certificate_prizes():
            share = payout // len(seats)
            for seat in seats:
                self.money[seat] += share
            self.tell(
                "certificates_paid" if len(seats) == 1 else "certificates_shared",
                seats=seats,
                ways=len(seats),
                held=self.certificates[seats[0]],
                payout=payout,
                share=share,
            )

    def discard_kept_cards(self) -> None:
        staying = "certificate" if self.options["keep_certificates"] else None
        self.event_discards += [card for card in self.kept_events if card.kind != staying]
        self.kept_events = []
        self.dividends = [""] * self.players
        if not staying:
            self.certificates = [0] * self.players

    def richest(self) -> list[int]:
        """The most money wins, and on a tie the most gems."""
        fortunes = list(zip(self.money, map(total, self.hands), strict=True))
        return [seat for seat, fortune in enumerate(fortunes) if fortune == max(fortunes)]
