"""Forecasts each seat's result in games where a tower may fall and start again."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from chiche.bots.odds import logistic
from chiche.bots.towers.piles import forecast, pile
from chiche.bots.towers.toppling import topplers
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import NOBODY_OUT
from chiche.games.towers.parts.points import MostPoints, Scoring
from chiche.games.towers.roles import Collapse

# The risk added to each later turn, because some turns offer only awkward pieces.
BAD_LUCK = 0.05
# A race is forecast over this many turns at most, and any other game over this many.
RACE_HORIZON, HORIZON = 5, 12
# By about how many millimetres two forecasts of height may be wrong, for one turn to come.
HEIGHT_BLUR = 12

# The share of the beans to come that a bot counts on. With more, it pays too much for pieces.
TRUST_IN_LATER_BEANS = 0.5


class Outlook(NamedTuple):
    """What to expect of a seat's own tower over the `turns` that it still has to build.

    It `stands` to the end with this chance, at `height`. Otherwise it ends at about `if_fallen`.
    `mean_height` is its height in an average round, and `collapses` how often it should fall.
    """

    turns: float
    stands: float
    height: float
    if_fallen: float
    mean_height: float
    collapses: float

    def endings(self) -> tuple[tuple[float, float], ...]:
        """Return the two heights at which the tower may end, each with its chance."""
        return (self.height, self.stands), (self.if_fallen, 1 - self.stands)


def pieces_to_come(game: TowerGame) -> int:
    """Return about how many more pieces will be built, unless someone wins first."""
    pieces = game.supply.pieces_left() if game.has_begun else len(game.box)
    if length := game.parts.get("length"):
        return int(min(pieces, sum(length.turns_to_play(game, seat) for seat in game.builders)))
    return pieces


def turns_to_build(game: TowerGame, seat: int) -> float:
    """Return about how many more pieces `seat` will build."""
    if seat not in game.builders:
        return 0
    turns = pieces_to_come(game) / len(game.builders)
    if length := game.parts.get("length"):
        turns = min(
            length.turns_to_play(game, game.supply.chooser_for(game, seat)), math.ceil(turns)
        )
    return min(turns, HORIZON if game.winner.distance_to_goal(game) is None else RACE_HORIZON)


def outlook(game: TowerGame, seat: int) -> Outlook:
    tower, turns = pile(game, seat), turns_to_build(game, seat)
    ahead = forecast(tower, (), BAD_LUCK)
    stands = math.exp(-turns / ahead.life)
    height, collapses, if_fallen = tower.height + turns * ahead.rise, 1 - stands, 0.0
    if NOBODY_OUT in game.ruleset.given:
        fresh = forecast(tower.model.pile((), 0, tower.care), (), BAD_LUCK)
        # On average, half of the turns are left after a collapse.
        later = max(0, turns - 1) / 2
        if_fallen = fresh.rise * later * math.exp(-later / fresh.life / 2)
        collapses *= 1 + later / fresh.life
    halfway = math.sqrt(stands)
    mean_height = halfway * (tower.height + height) / 2 + (1 - halfway) * if_fallen / 2
    return Outlook(turns, stands, height, if_fallen, mean_height, collapses)


def expected_places(outlooks: Sequence[Outlook], prizes: Sequence[float]) -> list[float]:
    """Return what each tower should earn, if the tallest earns the first of `prizes`, and so on."""
    blur = 1 + HEIGHT_BLUR * math.sqrt(max(it.turns for it in outlooks))
    prizes = [*prizes, *[0] * len(outlooks)]

    def prize(seat: int, height: float) -> float:
        place = math.fsum(
            chance * logistic((theirs - height) / blur)
            for other, it in enumerate(outlooks)
            if other != seat
            for theirs, chance in it.endings()
        )
        whole, part = int(place), place % 1
        return prizes[whole] * (1 - part) + prizes[whole + 1] * part if height else 0

    return [
        math.fsum(chance * prize(seat, height) for height, chance in it.endings())
        for seat, it in enumerate(outlooks)
    ]


def expected_scores(game: TowerGame) -> list[float]:
    """Return the beans or the points with which each seat should end, whichever are the score.

    Where the tallest tower wins, that counts as a few points.
    """
    seats, winner = range(game.players), game.winner
    if game.shares_table:
        outlooks = [
            Outlook(turns_to_build(game, seat), 1, 0, 0, 0, falls)
            for seat, falls in enumerate(topplers(game))
        ]
    else:
        outlooks = [outlook(game, seat) for seat in seats]
    if winner.aim == "beans":
        return [_expected_beans(game, seat, outlooks[seat]) for seat in seats]
    if not isinstance(winner, Scoring):
        return expected_places(outlooks, [HORIZON / 2])
    is_final = NOBODY_OUT not in game.ruleset.given
    scores = []
    for seat, it in enumerate(outlooks):
        built = it.turns - it.collapses * (it.turns / 2 if is_final else 1)
        score = winner.counts[seat] + winner.piece * built - winner.collapse_cost * it.collapses
        if winner.last_safe and seat in game.builders:
            score += winner.last_safe * outlooks[game.next_builder(seat)].collapses
        scores.append(score)
    if isinstance(winner, MostPoints):
        places = expected_places(outlooks, winner.tallest) if any(winner.tallest) else None
        for seat, it in enumerate(outlooks):
            height = math.fsum(height * chance for height, chance in it.endings())
            scores[seat] += places[seat] if places else 0
            scores[seat] += height / winner.step if winner.step else 0
            scores[seat] += winner.bean * _expected_beans(game, seat, it) if winner.bean else 0
    return scores


def _expected_beans(game: TowerGame, seat: int, it: Outlook) -> float:
    income = math.fsum(part.expected_income(it.mean_height) for part in game.parts.values())
    # A seat that has played in this round is still paid at the end of it.
    paydays = it.turns + (seat in game.alive and seat not in game.yet_to_play)
    later = paydays * income - it.collapses * game.part(Collapse).beans_lost(game)
    return game.beans[seat] + TRUST_IN_LATER_BEANS * later
