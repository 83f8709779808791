"""“Make it fair”: searches for the starting beans or gems that remove a seat's edge.

The search plays a few rounds of games, each with the handicap that the rounds before suggest. Its
last suggestion is then confirmed on games that took no part in choosing it. A sound handicap can
fail that test by luck, so those games then join the search, and one more suggestion is tested.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import fmean, median_low, pvariance
from typing import Any, NamedTuple

from msgspec.structs import replace

from chiche.bots.varied import HALF_STRONG
from chiche.core.errors import ChicheError, WordedError
from chiche.core.options import by_seat
from chiche.core.words import Message, say
from chiche.games.basari.gems import COLOURS
from chiche.games.drafts import Draft
from chiche.games.variants import Variant
from chiche.lab.edges import TOLERANCE, equal_share, pooled, tallies_of
from chiche.lab.facts import Facts
from chiche.lab.matches import Match
from chiche.lab.measures import side_shares
from chiche.lab.verdicts import WORDS, fairness

# The rounds of the search, and the most times that a suggestion is then tested on fresh games.
ROUNDS, TESTS = 6, 2
# The first handicap to be tried is at most this share of what a player starts with.
FIRST_STEP = 0.15
# A handicap is at most what a player starts with, or this much if that is more.
LONGEST_STEP = 6
# The options that give the players something to start with.
STAKES = ("beans", "gems")

# For each side, how many more beans or gems it gets than the common start.
Offsets = tuple[int, ...]
Round = Sequence[Facts]


class Outcome(NamedTuple):
    """The result of a search. `variant` is the one with the handicap, if that removes the edge.

    `is_even` is also true if no handicap was needed. `message` gives the wins in the fresh games,
    and `reason` says what they show.
    """

    variant: Variant | None
    is_even: bool
    headline: Message
    message: Message
    reason: Message


def stake_of(variant: Variant) -> str | None:
    """Return the option that a handicap would change, if the game has one."""
    by_seats = (option.name for option in variant.ruleset.house_rules if option.per_seat)
    stake = next((name for name in by_seats if name in STAKES), None)
    return None if variant.ruleset.is_cooperative else stake


@dataclass(frozen=True)
class Search:
    """The search for one variant's handicap. Its methods are given the `rounds` played so far.

    `start` is what every seat gets before its offset: a number of beans, or a hand of gems.
    """

    variant: Variant
    stake: str
    start: Any
    seed: int
    referee: str

    @classmethod
    def of(cls, variant: Variant, seed: int, referee: str) -> "Search":
        """Raise WordedError if the variant has nothing that a handicap could change."""
        if stake := stake_of(variant):
            starts = _starts(variant, stake)
            middle = median_low(map(_amount, starts))
            for start in sorted(starts, key=lambda start: abs(_amount(start) - middle)):
                if (search := cls(variant, stake, start, seed, referee))._is_playable((0,)):
                    return search
        raise WordedError(say("handicap.impossible"), WORDS)

    def match(self, rounds: Sequence[Round]) -> Match:
        """Return the next round's match. After `ROUNDS` rounds, each match is a test."""
        variant = self._handicapped(self._offsets(rounds))
        # No two rounds share a seed, and none has that of the study which found the edge.
        seed = self.seed + 1 + len(rounds)
        game, players, options = variant.game, variant.seat_count, variant.options
        return Match.of(game, players, options, [HALF_STRONG], seed, self.referee, variant.recipe)

    def proposal(self, rounds: Sequence[Round]) -> Message:
        """Describe what each seat starts with in the next round."""
        starts = _starts(self._handicapped(self._offsets(rounds)), self.stake)
        return say(f"handicap.{self.stake}", amounts=list(map(_amount, starts)))

    def result(self, rounds: Sequence[Round]) -> Outcome | None:
        """Return the outcome if the search is over, or None if another round is due."""
        if len(rounds) <= ROUNDS:
            return None
        outcome = self._outcome(rounds[:-1], rounds[-1])
        return outcome if outcome.is_even or len(rounds) == ROUNDS + TESTS else None

    def _outcome(self, rounds: Sequence[Round], fresh: Round) -> Outcome:
        """Judge the search's last suggestion by the `fresh` games that were played with it.

        It removes the edge if they show none, if every side wins within the tolerance of an equal
        share, and if they are enough to have shown an edge of twice that.
        """
        variant, players = self._handicapped(self._offsets(rounds)), self.variant.seat_count
        verdict, whole = fairness(fresh, players), pooled(tallies_of(fresh, players))
        shares = [whole.percent(side).value for side in range(len(whole.shares))]
        is_even = all(abs(wins - equal_share(len(shares))) <= TOLERANCE for wins in shares)
        is_mended = is_even and whole.reach() <= 2 * TOLERANCE and not verdict.names_an_edge
        is_new = _starts(variant, self.stake) != _starts(self.variant, self.stake)
        message = say(
            "handicap.result",
            proposal=self.proposal(rounds),
            team=len(shares) < players,
            shares=[say("percent", value=wins) for wins in shares],
            games=len(fresh),
        )
        key = "none" if not is_mended else "found" if is_new else "needless"
        headline = say(f"handicap.{key}", players=players)
        even = say("handicap.even", points=whole.reach(), equal=equal_share(len(shares)))
        reason = even if is_mended else verdict.reason
        return Outcome(variant if key == "found" else None, is_mended, headline, message, reason)

    def _offsets(self, rounds: Sequence[Round]) -> Offsets:
        """Return the next round's offsets, after working out those of the earlier rounds."""
        players, amount = self.variant.seat_count, _amount(self.start)
        if not rounds:
            return (0,)
        sides = len(side_shares(rounds[0], players))
        tried: list[Offsets] = [(0,) * sides]
        for count in range(1, len(rounds) + 1):
            so_far = side_shares([facts for games in rounds[:count] for facts in games], players)
            # An equal start is the simplest, so it is kept until it shows an edge.
            if not (any(tried[-1]) or any(wins.side_of(1 / sides) for wins in so_far)):
                tried.append(tried[-1])
                continue
            furthest = max(max(offsets) - min(offsets) for offsets in tried)
            reach = min(max(1, FIRST_STEP * amount, furthest), max(amount, LONGEST_STEP))
            offsets = _whole(_balancing(tried, rounds[:count], players, reach), amount)
            if not self._is_playable(offsets):
                # There are too few gems to add any, so the others get fewer.
                offsets = tuple(max(-amount, offset - max(offsets)) for offset in offsets)
            tried.append(offsets)
        return tried[-1]

    def _handicapped(self, offsets: Offsets) -> Variant:
        variant = self.variant
        starts = [_changed(self.start, by) for by in islice(cycle(offsets), variant.seat_count)]
        draft = Draft(replace(variant, options=variant.options | {self.stake: starts}))
        if draft.error:
            raise draft.error
        return draft.rules

    def _is_playable(self, offsets: Offsets) -> bool:
        try:
            self._handicapped(offsets)
        except ChicheError:
            return False
        return True


def _balancing(
    tried: Sequence[Offsets], rounds: Sequence[Round], players: int, reach: float
) -> list[float]:
    """Return the offsets that should even out the wins, within `reach` of the mean of those tried.

    The logarithm of a side's wins is taken to be its own edge, plus one slope times its offset.
    Both are fitted by weighted least squares.
    """
    weights, xs, ys = [], [], []
    for offsets, games in zip(tried, rounds, strict=True):
        wins = [side.value * len(games) + 0.5 for side in side_shares(games, players)]
        # The logarithms are only as precise as the smallest count.
        weights.append(min(wins))
        xs.append(_centred(offsets))
        ys.append(_centred(list(map(math.log, wins))))
    mean_x, mean_y = ([fmean(side, weights) for side in zip(*it, strict=True)] for it in (xs, ys))
    points = [
        (weight, x[side] - mean_x[side], y[side] - mean_y[side])
        for weight, x, y in zip(weights, xs, ys, strict=True)
        for side in range(len(x))
    ]
    spread = math.fsum(weight * x * x for weight, x, _ in points)
    slope = math.fsum(weight * x * y for weight, x, y in points) / spread if spread else 0
    # A slope that is unknown, negative or too slight gives way to the longest step allowed.
    slope = max(slope, max(map(abs, mean_y)) / reach)
    return [x - y / slope if slope else x for x, y in zip(mean_x, mean_y, strict=True)]


def _centred(numbers: Sequence[float]) -> list[float]:
    return [number - fmean(numbers) for number in numbers]


def _whole(wanted: Sequence[float], amount: int) -> Offsets:
    """Return the whole offsets whose differences are nearest to those wanted.

    The middle one is 0, unless that would take more than `amount` from a side.
    """
    roundings = ([round(offset + tenths / 10) for offset in wanted] for tenths in range(10))
    best = min(
        roundings, key=lambda it: pvariance([a - b for a, b in zip(it, wanted, strict=True)])
    )
    shift = min(median_low(best), min(best) + amount)
    return tuple(offset - shift for offset in best)


def _starts(variant: Variant, stake: str) -> list[Any]:
    players = variant.seat_count
    return by_seat(variant.ruleset.resolve_options(players, variant.options)[stake], players)


def _amount(start: int | str) -> int:
    return len(start) if isinstance(start, str) else start


def _changed(start: int | str, by: int) -> int | str:
    """Add or remove beans, or else gems: one of each colour in turn, from the least precious."""
    if isinstance(start, int):
        return start + by
    gems, colours = list(start), cycle(reversed(COLOURS))
    gems += islice(colours, max(0, by))
    while len(gems) > len(start) + by:
        if (colour := next(colours)) in gems:
            gems.remove(colour)
    return "".join(sorted(gems, key=COLOURS.index))
