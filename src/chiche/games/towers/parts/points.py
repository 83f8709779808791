"""The winners that give points for what happens: a race to a total, or the most at the end."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from chiche.core.options import Option
from chiche.core.pieces import colour_of
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import (
    BEANS,
    COUNTED_COLLAPSES,
    ENDING,
    OWN_TOWERS,
    SHARED_TABLE,
    Building,
)
from chiche.games.towers.parts.winners import Counting, Race
from chiche.games.towers.wood_forms import WoodenPart

MOST_POINTS = 50
PLACES = ("first_place", "second_place", "third_place")


def _event_settings(last_safe: int, collapse_cost: int) -> tuple[Option, ...]:
    """Return the settings of `Scoring`, with these defaults."""
    return (
        Option.number("piece", 0, 0, MOST_POINTS),
        Option.number("red", 0, 0, MOST_POINTS),
        Option.number("last_safe", last_safe, 0, MOST_POINTS),
        Option.number("collapse_cost", collapse_cost, 0, MOST_POINTS),
    )


class Scoring(Counting):
    """Gives points during play.

    A piece that stands scores `piece` for its builder, and a red one `red` more. A collapse costs
    its builder `collapse_cost`, and scores `last_safe` for the last rival who built safely.
    """

    needs: Collection[str]
    piece: int
    red: int
    last_safe: int
    collapse_cost: int

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.needs = (SHARED_TABLE,) if self.last_safe else ()
        if self.red:
            self.reads_colours, self.scoring_colour = True, "red"

    def setup(self, game: TowerGame) -> None:
        super().setup(game)
        self.latest_first: tuple[int, ...] = ()

    def award(self, game: TowerGame, seat: int, amount: int, why: str) -> None:
        if amount:
            self.counts[seat] += amount
            game.tell("points_won", seat=seat, amount=amount, why=why)

    def after_standing(self, game: TowerGame, built: Building) -> None:
        self.latest_first = (built.seat, *[s for s in self.latest_first if s != built.seat])
        if self.red and colour_of(built.piece) == "red":
            self.award(game, built.seat, self.piece + self.red, "red_piece")
        else:
            self.award(game, built.seat, self.piece, "piece")

    def after_collapse(
        self, game: TowerGame, built: Building, fallen: Sequence[Sequence[str]]
    ) -> None:
        if self.collapse_cost:
            self.counts[built.seat] -= self.collapse_cost
            game.tell("points_lost", seat=built.seat, amount=self.collapse_cost)
        for seat in self.latest_first if self.last_safe else ():
            if seat in game.alive and seat not in game.side_of(built.seat):
                self.award_last_safe(game, seat)
                return

    def award_last_safe(self, game: TowerGame, seat: int) -> None:
        self.award(game, seat, self.last_safe, "last_safe")

    def summary(self) -> dict[str, Any]:
        return {"points": self.counts}


class Points(Scoring, Race):
    """The first side to score `points` wins."""

    kind = "points"
    gives: Collection[str] = (COUNTED_COLLAPSES, ENDING)
    settings = (
        Option.number("points", 5, 1, MOST_POINTS),
        *_event_settings(last_safe=1, collapse_cost=0),
    )
    house_rules = ("points",)
    points: int

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        only_traps_score = self.last_safe and not (self.piece or self.red or self.collapse_cost)
        self.aim = "points" if only_traps_score else "score"
        if not (self.last_safe or self.piece or self.red):
            self.gives = ()

    def goal(self) -> int:
        return self.points

    def award_last_safe(self, game: TowerGame, seat: int) -> None:
        total = self.count(game, seat, self.last_safe)
        game.tell("scored", seat=seat, points=total, goal=self.points)


class MostPoints(Scoring):
    """The most points at the end win, even for a player who is out.

    At the end, the three tallest towers score `tallest`, each tower a point for each full `step` of
    its height, and each bean `bean`. These are the `final_points`.
    """

    kind = "most-points"
    aim = "score"
    settings = (
        *_event_settings(last_safe=0, collapse_cost=1),
        Option.numbers("tallest", [0, 0, 0], 0, MOST_POINTS),
        Option.number("step", 0, 0, 10_000),
        Option.number("bean", 0, 0, MOST_POINTS),
    )
    tallest: list[int]
    step: int
    bean: int

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.scores_height = any(self.tallest) or self.step > 0
        self.needs = (*self.needs, *[OWN_TOWERS] * self.scores_height, *[BEANS] * (self.bean > 0))

    def rule_variables(self, given: Collection[str]) -> dict[str, Any]:
        return {"has_places": any(self.tallest), "scores_height": self.scores_height}

    def setup(self, game: TowerGame) -> None:
        super().setup(game)
        # The scores before the final points were added, or None until then.
        self.from_play: tuple[int, ...] | None = None

    def final_points(self, game: TowerGame) -> Iterator[tuple[int, int, str]]:
        """Yield a seat, its points and their reason, for all that would score if the game ended."""
        heights = list(map(game.height_of, range(game.players)))
        for seat, height in enumerate(heights):
            place = sum(other > height for other in heights)
            if height and place < len(PLACES):
                yield seat, self.tallest[place], PLACES[place]
            if self.step:
                yield seat, height // self.step, "height"
            if self.bean:
                yield seat, game.beans[seat] * self.bean, "beans"

    def before_end(self, game: TowerGame) -> None:
        self.from_play = tuple(self.counts)
        for seat, amount, why in self.final_points(game):
            self.award(game, seat, amount, why)

    def standings(self, game: TowerGame) -> Sequence[int]:
        scores = self.counts.copy()
        if self.from_play is None:
            for seat, amount, _ in self.final_points(game):
                scores[seat] += amount
        return scores

    def contenders(self, game: TowerGame) -> Sequence[int]:
        return range(game.players)

    def explain_win_while_out(self, game: TowerGame, seat: int) -> None:
        if game.sides == game.players:
            game.tell("most_points_though_out", seat=seat)
        else:
            super().explain_win_while_out(game, seat)

    def reads_heights(self, game: TowerGame) -> bool:
        return self.scores_height and game.is_last_close()


class WoodenMostPoints(WoodenPart, MostPoints):
    """A height that is corrected after the end has the final points counted again."""

    def correct_height(self, game: TowerGame, tower: int, old: int, new: int) -> None:
        if self.from_play is not None:
            self.counts = list(self.from_play)
            game.tell("points_recounted")
            self.before_end(game)
