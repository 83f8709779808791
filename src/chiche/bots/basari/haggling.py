"""How `hard` haggles: by backward induction, from the highest offers down."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.explaining import majority_reason
from chiche.bots.basari.memory import HagglingHabit, haggling_habit
from chiche.bots.basari.valuation import plus
from chiche.bots.odds import logistic
from chiche.bots.reasons import LIKELY_ENOUGH, Advice, percent, reason
from chiche.core.moves import Move
from chiche.core.words import Message
from chiche.games.basari.gems import NO_GEMS, ONE, Gems, spell
from chiche.games.basari.moves import ACCEPT, OFFER
from chiche.games.basari.offers import Rank, rank

OFFERS_OF_A_SIZE = 10
# The search covers offers from this many gems below the standing offer to this many above.
SIZES_BELOW, LARGEST_JUMP = 4, 12
# By about how many millions a rival's valuation of a deal may differ from the bot's.
VALUATION_NOISE = 2.0
# The search goes on until offering is worse than accepting by this many millions.
OVERBIDDING = 2.0
# Against a rival who never accepts, the search goes on by this many millions more.
OVERBIDDING_IF_STUBBORN = 30.0
# Each further offer has this small cost, so that the shorter of two equal haggles is preferred.
COST_OF_A_RAISE = 0.05


class Deal(NamedTuple):
    """An offer, and its utility for each side if it is accepted."""

    rank: Rank
    buyer: int
    gems: Gems
    for_buyer: float
    for_seller: float


class Plan(NamedTuple):
    """An offer, and its expected utility for each side once the later answers are counted."""

    for_buyer: float
    for_seller: float
    gems: Gems
    acceptance: float


def _acceptance(habit: HagglingHabit, offer: Gems, edge: float) -> float:
    """Return the probability that a rival accepts, if accepting beats raising by `edge`."""
    reasonable = max(0, 1 - habit.always_accepts - habit.stubbornness(offer))
    return habit.always_accepts + reasonable * logistic(edge / VALUATION_NOISE)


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
        """Yield the cheapest offers of each size, until the buyer's utility is below `floor`."""
        game = self.values.game
        hand, offers = game.hands[self.buyer], [NO_GEMS]
        for size in range(1, min(hand.total, game.offer.total + LARGEST_JUMP) + 1):
            larger = {gems + one for gems in offers for one in ONE.values()}
            deals = [self.deal(gems) for gems in sorted(larger) if hand.holds(gems)]
            deals.sort(key=attrgetter("for_buyer"), reverse=True)
            # Sizes far below the standing offer are needed only to build the larger offers.
            is_near = size > game.offer.total - SIZES_BELOW
            del deals[OFFERS_OF_A_SIZE if is_near else 1 :]
            yield from deals
            if deals[0].for_buyer < floor:
                return
            offers = [deal.gems for deal in deals]


class Haggle:
    """A haggle, solved for `seat`, which is to move.

    `plans` has the offers that were weighed: the cheapest of each size, and `also`, if given.
    """

    def __init__(self, values: ActionValues, seat: int, also: Gems = NO_GEMS) -> None:
        game = values.game
        rival = game.rival
        self.buying, self.selling = Side(values, seat, rival), Side(values, rival, seat)
        self.standing = self.selling.deal(game.offer)
        habit = haggling_habit(game, rival)
        beyond = OVERBIDDING + OVERBIDDING_IF_STUBBORN * habit.always_raises
        deals = [
            deal
            for side, other in ((self.buying, self.selling), (self.selling, self.buying))
            for deal in side.deals(other.deal(NO_GEMS).for_seller - beyond)
            if deal.rank > self.standing.rank
        ]
        if also:
            deals.append(self.buying.deal(also))
        self.plans = _plans(deals, seat, rival, habit)

    def utility(self, move: Move) -> float:
        """Return the expected utility of accepting, or of an offer that is in `plans`."""
        if move.verb is ACCEPT:
            return self.standing.for_seller
        return self.plans[move.args[0]].for_buyer

    def best_move(self) -> Move:
        accepting = [ACCEPT()] if self.standing.gems else []
        return max([*accepting, *map(OFFER, self.plans)], key=self.utility)

    def worth(self) -> float:
        """Return the utility of performing the action, compared with leaving it to the rival."""
        return self.buying.deal(NO_GEMS).for_buyer - self.selling.deal(NO_GEMS).for_seller

    def cost(self, gems: Gems) -> float:
        """Return the utility that is lost by handing `gems` to the rival."""
        return self.buying.deal(NO_GEMS).for_buyer - self.buying.deal(gems).for_buyer


def haggle(values: ActionValues, seat: int) -> Advice:
    """Make an offer or accept the standing one, and give the reason."""
    game, solved = values.game, Haggle(values, seat)
    move = solved.best_move()
    details = {"action": game.settling, "other": game.rival}
    if move.verb is OFFER:
        return Advice(move, _offer_reason(solved, solved.plans[move.args[0]], details))
    effect = majority_reason(values, seat, game.offer, game.rival)
    return Advice(move, reason("accept", gems=spell(game.offer), effect=effect, **details))


def _offer_reason(solved: Haggle, plan: Plan, details: Mapping[str, object]) -> Message:
    """Say why an offer is best: it buys the action for less than its worth, or raises the price."""
    gems, standing = plan.gems, solved.standing
    details = {**details, "gems": spell(gems)}
    value, cost = round(solved.worth()), max(0, round(solved.cost(gems)))
    hopes_for_raise = standing.gems and solved.buying.deal(gems).for_buyer < standing.for_seller
    if hopes_for_raise and 1 - plan.acceptance >= LIKELY_ENOUGH:
        return reason("offer_to_push", chance=percent(1 - plan.acceptance), **details)
    if hopes_for_raise or value <= cost:
        return reason("offer_narrowly" if standing.gems else "offer_to_open", **details)
    answer = reason(
        "answer.accepts" if plan.acceptance >= 0.5 else "answer.raises",
        chance=percent(plan.acceptance),
        **details,
    )
    return reason("offer", value=value, cost=cost, answer=answer, **details)


def _plans(deals: list[Deal], seat: int, rival: int, habit: HagglingHabit) -> dict[Gems, Plan]:
    """Return a plan for each offer of `seat`, if `seat` answers optimally and `rival` noisily."""
    plans: dict[Gems, Plan] = {}
    best: dict[int, Plan] = {}
    for _, equals in groupby(sorted(deals, reverse=True), attrgetter("rank")):
        higher = dict(best)
        for _, buyer, gems, for_buyer, for_seller in equals:
            acceptance = 1.0
            if answer := higher.get(rival if buyer == seat else seat):
                edge = for_seller - answer.for_buyer
                acceptance = _acceptance(habit, gems, edge) if buyer == seat else edge >= 0
                for_buyer += (1 - acceptance) * (answer.for_seller - COST_OF_A_RAISE - for_buyer)
                for_seller -= (1 - acceptance) * edge
            plan = Plan(for_buyer, for_seller, gems, acceptance)
            if buyer == seat:
                plans[gems] = plan
            if buyer not in best or for_buyer > best[buyer].for_buyer:
                best[buyer] = plan
    return plans
