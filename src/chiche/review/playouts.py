"""The analyst for any other game, which uses only the game interface and random play."""

import math
from collections.abc import Sequence
from random import Random

from chiche.bots.generic import WORK_OF_A_GUESS, Tally, Tree, play_out
from chiche.bots.odds import mean_by_seat
from chiche.core.chance import Chance
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.review.analyst import Analyst, Judgement
from chiche.review.texts import compare_chances

# Work is counted in moves played, as for the generic bot. The first figure is for a whole story,
# and the second for each of the three searches that judge a decision.
WORK_OF_A_STORY = 100_000
WORK_OF_A_SEARCH = 4_000
LEAST_PLAYOUTS, MOST_PLAYOUTS = 30, 300
MOST_MOVES_JUDGED = 400
# A move is clearly wrong if it loses this much, and this many standard errors.
CLEAR_LOSS, CLEAR_ERRORS = 0.1, 3


class PlayoutAnalyst(Analyst[Game]):
    is_rough = is_any_draw_luck = True

    def __init__(self, moves: int) -> None:
        self.why_unjudged = "long" if moves > MOST_MOVES_JUDGED else None
        self._allowance = WORK_OF_A_STORY / (moves + 1)
        self._credit = 0.0
        self._latest: Sequence[float] = ()

    def chances(self, game: Game) -> Sequence[float]:
        """Play random games from here. While the work is overspent, repeat the last estimate."""
        self._credit += self._allowance
        if self._credit <= 0:
            return self._latest
        start = game.copy()
        start.history, start.events = [], None
        outcomes: list[list[float]] = []
        while len(outcomes) < (MOST_PLAYOUTS if self._credit > 0 else LEAST_PLAYOUTS):
            rng = Random(len(outcomes))
            start.chance = Chance(rng, {}, is_borrowed=True)
            twin = start.copy()
            outcomes.append(play_out(twin, rng))
            self._credit -= WORK_OF_A_GUESS + len(twin.history)
        self._latest = mean_by_seat(outcomes)
        return self._latest

    def judge(self, game: Game, seat: int, move: Move) -> Judgement:
        tallies = _searched(Tree(game, seat, Random(0)))
        best = max(tallies, key=lambda each: tallies[each].wins)
        if best == move:
            return Judgement(move)
        # The search favours the move that was luckiest in it, so try both again.
        (better, variance), (worse, more) = (_chance(game, seat, each) for each in (best, move))
        loss, error = better - worse, math.sqrt(variance + more)
        if loss <= error:
            return Judgement(move)
        is_clear = loss >= max(CLEAR_LOSS, CLEAR_ERRORS * error)
        return Judgement(best, loss, compare_chances(seat, worse, better) if is_clear else None)


def _searched(tree: Tree) -> dict[Move, Tally]:
    while tree.work < WORK_OF_A_SEARCH:
        tree.grow()
    return tree.nodes[(), tree.seat]


def _chance(game: Game, seat: int, move: Move) -> tuple[float, float]:
    """Return the share of simulated games won after a move, and the variance of that estimate."""
    tree = Tree(game, seat, Random(1))
    tree.first_moves = [move]
    tally = _searched(tree)[move]
    cautious = (tally.wins + 1) / (tally.tries + 2)
    return tally.wins / tally.tries, cautious * (1 - cautious) / tally.tries
