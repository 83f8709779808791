"""How `hard` haggles: it solves the whole exchange backwards, from the highest offers down."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.explaining import majority_reason
from chiche.bots.basari.memory import HagglingHabit, haggling_habit
from chiche.bots.basari.valuation import plus
from chiche.bots.odds import logistic
from chiche.bots.reasons import Advice, percent, reason
from chiche.games.basari.gems import NO_GEMS, ONE, Gems, spell
from chiche.games.basari.moves import ACCEPT, OFFER
from chiche.games.basari.offers import Rank, rank

OFFERS_OF_A_SIZE = 10
# How far the offers weighed reach below and above the standing one, in gems.
SIZES_BELOW, LARGEST_JUMP = 4, 12
# By how many millions the other's view of a deal may differ from ours.
DOUBT = 2.0
# Offers are foreseen up to this many millions past the point where giving way is better.
OVERBIDDING = 2.0
# And this many more against one who never gives way.
BAITING = 30.0
# Of two equal ways to a deal, take the shorter.
IMPATIENCE = 0.05


class Deal(NamedTuple):
    """An offer, and its utility for each side if it is accepted."""

    rank: Rank
    buyer: int
    gems: Gems
    for_buyer: float
    for_seller: float


class Plan(NamedTuple):
    """An offer, and its utility for each side once all the answers to it are counted."""

    for_buyer: float
    for_seller: float
    gems: Gems
    acceptance: float


def _acceptance(habit: HagglingHabit, edge: float) -> float:
    """The chance that a rival accepts an offer that is better than a raise by `edge`."""
    reasonable = max(0, 1 - habit.always_accepts - habit.always_raises)
    return habit.always_accepts + reasonable * logistic(edge / DOUBT)


class Side:
    """The deals in which `buyer` pays and performs the action."""

    def __init__(self, values: ActionValues, buyer: int, seller: int) -> None:
        assert values.game.settling
        self.values, self.buyer, self.seller = values, buyer, seller
        gain, gems = values.reward(buyer, values.game.settling)
        self.won = gems
        self.utilities = values.utility(buyer, gain), values.utility(seller, gain)
        self._by_colour: dict[tuple[int, int], tuple[float, float]] = {}

    def deal(self, gems: Gems) -> Deal:
        for_buyer, for_seller = self.utilities
        for key in enumerate(gems):
            mine, theirs = self._by_colour.get(key) or self._paying(*key)
            for_buyer += mine
            for_seller += theirs
        ranked = rank(gems, self.values.game.options["offer_order"])
        return Deal(ranked, self.buyer, gems, for_buyer, for_seller)

    def _paying(self, colour: int, paid: int) -> tuple[float, float]:
        values = self.values
        held = plus(values.held[colour], self.buyer, self.won[colour] - paid)
        gain = values.change(colour, plus(held, self.seller, paid))
        utilities = values.utility(self.buyer, gain), values.utility(self.seller, gain)
        self._by_colour[colour, paid] = utilities
        return utilities

    def deals(self, floor: float) -> Iterator[Deal]:
        """The cheapest offers of each size, until they are all worth less than `floor`."""
        game = self.values.game
        hand, offers = game.hands[self.buyer], [NO_GEMS]
        for size in range(1, min(hand.total, game.offer.total + LARGEST_JUMP) + 1):
            larger = {gems + one for gems in offers for one in ONE.values()}
            deals = [self.deal(gems) for gems in sorted(larger) if hand.holds(gems)]
            deals.sort(key=attrgetter("for_buyer"), reverse=True)
            # Far below the standing offer, a size is only a step on the way to larger ones.
            is_near = size > game.offer.total - SIZES_BELOW
            del deals[OFFERS_OF_A_SIZE if is_near else 1 :]
            yield from deals
            if deals[0].for_buyer < floor:
                return
            offers = [deal.gems for deal in deals]


def haggle(values: ActionValues, seat: int) -> Advice:
    game = values.game
    rival = game.rival
    buying, selling = Side(values, seat, rival), Side(values, rival, seat)
    standing_offer = selling.deal(game.offer)
    habit = haggling_habit(game, rival)
    beyond = OVERBIDDING + BAITING * habit.always_raises
    deals = [
        deal
        for side, other in ((buying, selling), (selling, buying))
        for deal in side.deals(other.deal(NO_GEMS).for_seller - beyond)
        if deal.rank > standing_offer.rank
    ]
    plan = _best_plans(deals, seat, rival, habit).get(seat)
    assert game.settling
    told = {"action": game.settling, "other": rival}
    if game.offer and not (plan and plan.for_buyer > standing_offer.for_seller):
        effect = majority_reason(values, seat, game.offer, rival)
        return Advice(ACCEPT(), reason("accept", gems=spell(game.offer), effect=effect, **told))
    assert plan
    value = values.action_gain(seat, game.settling)[seat]
    return Advice(
        OFFER(plan.gems),
        reason(
            "offer",
            gems=spell(plan.gems),
            value=round(value),
            cost=max(0, round(-values.gems_gain(seat, plan.gems, -1)[seat])),
            chance=percent(plan.acceptance),
            **told,
        ),
    )


def _best_plans(deals: list[Deal], seat: int, rival: int, habit: HagglingHabit) -> dict[int, Plan]:
    """Each side's best offer. `seat` answers perfectly, and `rival` only roughly so."""
    best: dict[int, Plan] = {}
    for _, equals in groupby(sorted(deals, reverse=True), attrgetter("rank")):
        higher = dict(best)
        for _, buyer, gems, for_buyer, for_seller in equals:
            acceptance = 1.0
            if answer := higher.get(rival if buyer == seat else seat):
                edge = for_seller - answer.for_buyer
                acceptance = _acceptance(habit, edge) if buyer == seat else edge >= 0
                for_buyer += (1 - acceptance) * (answer.for_seller - IMPATIENCE - for_buyer)
                for_seller -= (1 - acceptance) * edge
            if buyer not in best or for_buyer > best[buyer].for_buyer:
                best[buyer] = Plan(for_buyer, for_seller, gems, acceptance)
    return best
