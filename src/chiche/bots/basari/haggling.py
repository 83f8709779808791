"""How `hard` haggles: it solves the whole exchange backwards, from the highest offers down."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from chiche.bots.basari.prizes import Prizes
from chiche.bots.basari.telling import standing
from chiche.bots.basari.worth import plus
from chiche.bots.odds import logistic
from chiche.bots.reasons import Advice, percent, reason
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import NOTHING, ONE, Gems, counts, covers, spell, total
from chiche.games.basari.haggling import ACCEPT, OFFER, worth

OFFERS_OF_A_SIZE = 10
LARGEST_JUMP = 12
# By how many millions the other's view of a deal may differ from ours.
DOUBT = 2.0
# Offers are foreseen up to this many millions past the point where giving way is better.
OVERBIDDING = 2.0
# And this many more against one who never gives way.
BAITING = 30.0
# Of two equal ways to a deal, take the shorter.
IMPATIENCE = 0.05


class Deal(NamedTuple):
    """An offer, and its merit for each side if it is accepted."""

    rank: int
    buyer: int
    gems: Gems
    for_buyer: float
    for_seller: float


class Line(NamedTuple):
    """An offer, and its merit for each side once all the answers to it are counted."""

    for_buyer: float
    for_seller: float
    gems: Gems
    acceptance: float


class Temper(NamedTuple):
    """The chances that a player accepts anything, and that they raise whatever the price."""

    meek: float
    stubborn: float

    @classmethod
    def of(cls, game: Basari, seat: int) -> "Temper":
        """Each answer is evidence, weighed against what ordinary players do."""
        accepts, raises = game.accepts[seat], game.raises[seat]
        return cls(
            logistic(-3 + 0.5 * accepts - 4 * raises), logistic(-4 + 0.5 * raises - 1.5 * accepts)
        )

    def acceptance(self, edge: float) -> float:
        """The chance of accepting an offer that is better than a raise by `edge`."""
        return self.meek + max(0, 1 - self.meek - self.stubborn) * logistic(edge / DOUBT)


class Side:
    """The deals in which `buyer` pays and performs the action."""

    def __init__(self, prizes: Prizes, buyer: int, seller: int) -> None:
        assert prizes.game.settling
        self.prizes, self.buyer, self.seller = prizes, buyer, seller
        gain, gems = prizes.prize(buyer, prizes.game.settling)
        self.won = counts(gems)
        self.merits = prizes.merit(buyer, gain), prizes.merit(seller, gain)
        self._by_colour: dict[tuple[int, int], tuple[float, float]] = {}

    def deal(self, gems: Gems) -> Deal:
        for_buyer, for_seller = self.merits
        for key in enumerate(counts(gems)):
            mine, theirs = self._by_colour.get(key) or self._paying(*key)
            for_buyer += mine
            for_seller += theirs
        rank = worth(gems, self.prizes.game.options["offer_order"])
        return Deal(rank, self.buyer, gems, for_buyer, for_seller)

    def _paying(self, colour: int, paid: int) -> tuple[float, float]:
        prizes = self.prizes
        held = plus(prizes.held[colour], self.buyer, self.won[colour] - paid)
        gain = prizes.change(colour, plus(held, self.seller, paid))
        merits = prizes.merit(self.buyer, gain), prizes.merit(self.seller, gain)
        self._by_colour[colour, paid] = merits
        return merits

    def deals(self, floor: float) -> Iterator[Deal]:
        """The cheapest offers of each size, until they are all worth less than `floor`."""
        game = self.prizes.game
        hand, offers = game.hands[self.buyer], [NOTHING]
        for _ in range(min(total(hand), total(game.offer) + LARGEST_JUMP)):
            larger = {gems + one for gems in offers for one in ONE.values()}
            deals = [self.deal(gems) for gems in sorted(larger) if covers(hand, gems)]
            deals.sort(key=attrgetter("for_buyer"), reverse=True)
            del deals[OFFERS_OF_A_SIZE:]
            yield from deals
            if deals[0].for_buyer < floor:
                return
            offers = [deal.gems for deal in deals]


def haggle(prizes: Prizes, seat: int) -> Advice:
    game = prizes.game
    rival = game.rival
    buying, selling = Side(prizes, seat, rival), Side(prizes, rival, seat)
    standing_offer = selling.deal(game.offer)
    temper = Temper.of(game, rival)
    beyond = OVERBIDDING + BAITING * temper.stubborn
    deals = [
        deal
        for side, other in ((buying, selling), (selling, buying))
        for deal in side.deals(other.deal(NOTHING).for_seller - beyond)
        if deal.rank > standing_offer.rank
    ]
    line = _best_lines(deals, seat, rival, temper).get(seat)
    assert game.settling
    told = {"action": game.settling, "other": rival}
    if game.offer and not (line and line.for_buyer > standing_offer.for_seller):
        effect = standing(prizes, seat, game.offer, rival)
        return Advice(ACCEPT(), reason("accept", gems=spell(game.offer), effect=effect, **told))
    assert line
    value = prizes.action_gain(seat, game.settling)[seat]
    return Advice(
        OFFER(line.gems),
        reason(
            "offer",
            gems=spell(line.gems),
            value=round(value),
            cost=max(0, round(-prizes.gems_gain(seat, line.gems, -1)[seat])),
            chance=percent(line.acceptance),
            **told,
        ),
    )


def _best_lines(deals: list[Deal], seat: int, rival: int, temper: Temper) -> dict[int, Line]:
    """Each side's best offer. `seat` answers perfectly, and `rival` only roughly so."""
    best: dict[int, Line] = {}
    for _, equals in groupby(sorted(deals, reverse=True), attrgetter("rank")):
        higher = dict(best)
        for _, buyer, gems, for_buyer, for_seller in equals:
            acceptance = 1.0
            if answer := higher.get(rival if buyer == seat else seat):
                edge = for_seller - answer.for_buyer
                acceptance = temper.acceptance(edge) if buyer == seat else edge >= 0
                for_buyer += (1 - acceptance) * (answer.for_seller - IMPATIENCE - for_buyer)
                for_seller -= (1 - acceptance) * edge
            if buyer not in best or for_buyer > best[buyer].for_buyer:
                best[buyer] = Line(for_buyer, for_seller, gems, acceptance)
    return best
