"""Who wins. A game also ends when one side is left, nobody builds on, or the pieces run out."""

from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from chiche.core.options import Option
from chiche.core.rules import checks, plays
from chiche.core.words import Message, say
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import (
    BEANS,
    COOPERATION,
    COUNTED_COLLAPSES,
    KEPT_HEIGHT,
    ONE_TOWER,
    OWN_TOWERS,
    SHARED_TABLE,
    SURVIVAL,
    Building,
)
from chiche.games.towers.parts.towers import STOP
from chiche.games.towers.pieces import REDS, colour_of
from chiche.games.towers.roles import Winner
from chiche.games.towers.view import TowerView


class MostBeans(Winner):
    """Players who are out included."""

    kind = "most-beans"
    needs = (BEANS,)

    def scores(self, game: TowerGame) -> Sequence[int]:
        return game.beans

    def contenders(self, game: TowerGame) -> Sequence[int]:
        return range(game.players)


class Survivors(Winner):
    """The last player in wins. If the game ends first, those still in share the win."""

    kind = "survivors"
    gives = (SURVIVAL,)

    def scores(self, game: TowerGame) -> Sequence[int]:
        return [seat in game.alive for seat in range(game.players)]

    def standings(self, game: TowerGame) -> Sequence[int]:
        # Beans are what keeps a player in.
        return game.beans or self.scores(game)


class Tallest(Survivors):
    """The last player in wins. If the game ends first, the tallest tower that stands."""

    kind = "tallest"
    needs = (OWN_TOWERS,)

    def scores(self, game: TowerGame) -> Sequence[int]:
        return list(map(game.height_of, range(game.players)))

    def reads_heights(self, game: TowerGame) -> bool:
        return not game.is_one_side_left() and (len(game.builders) == 1 or game.is_ending())

    def is_decided(self, game: TowerGame) -> bool:
        """The only one who may still build has no need to."""
        return len(game.builders) == 1 and self.winners(game) == [*game.side_of(game.builders[0])]

    def standings(self, game: TowerGame) -> Sequence[int]:
        return self.scores(game) if game.must_rise else super().standings(game)


class Race(Winner):
    """The first side to count `goal` wins. If the game ends first, the highest count."""

    def goal(self) -> int:
        raise NotImplementedError

    def setup(self, game: TowerGame) -> None:
        self.counts = [0] * game.players

    def scores(self, game: TowerGame) -> Sequence[int]:
        return self.counts

    def count_one(self, game: TowerGame, seat: int) -> int:
        """Add one for `seat`, and give its side's total."""
        self.counts[seat] += 1
        return game.by_side(self.counts)[seat % game.sides]

    def is_decided(self, game: TowerGame) -> bool:
        return max(game.by_side(self.counts)) >= self.goal()

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show(game, seat, view)
        view["scores"], view["goal"] = list(self.counts), self.goal()

    def summary(self) -> dict[str, Any]:
        return {self.kind: self.counts}


class Points(Race):
    """A collapse scores one point for the last rival who built safely."""

    kind = "points"
    needs = (SHARED_TABLE,)
    gives = (COUNTED_COLLAPSES,)
    settings = (Option.number("points", 5, 1, 20),)
    house_rules = ("points",)
    points: int

    def goal(self) -> int:
        return self.points

    def setup(self, game: TowerGame) -> None:
        super().setup(game)
        self.latest_first: tuple[int, ...] = ()

    def after_standing(self, game: TowerGame, built: Building) -> None:
        self.latest_first = (built.seat, *[s for s in self.latest_first if s != built.seat])

    def after_collapse(
        self, game: TowerGame, built: Building, fallen: Sequence[Sequence[str]]
    ) -> None:
        for seat in self.latest_first:
            if seat in game.alive and seat not in game.side_of(built.seat):
                game.tell("scored", seat=seat, points=self.count_one(game, seat), goal=self.points)
                return


class Reds(Race):
    """Each red piece on a standing tower counts, its base included."""

    kind = "reds"
    needs = (OWN_TOWERS,)
    gives = (SURVIVAL,)
    reads_colours = True
    # With at most half of the reds to collect, one of two players always can.
    settings = (Option.number("reds", 3, 1, len(REDS) // 2),)
    house_rules = ("reds",)
    reds: int

    def goal(self) -> int:
        return self.reds

    def after_standing(self, game: TowerGame, built: Building) -> None:
        if colour_of(built.piece) == "red":
            reds = self.count_one(game, built.seat)
            game.tell("red_counts", seat=built.seat, reds=reds, goal=self.reds)

    def after_collapse(
        self, game: TowerGame, built: Building, fallen: Sequence[Sequence[str]]
    ) -> None:
        self.counts[built.seat] = 0


class Together(Winner):
    """All win or lose as one side, and a collapse loses for all."""

    gives: ClassVar[Collection[str]] = (COOPERATION, SURVIVAL, COUNTED_COLLAPSES)

    def setup(self, game: TowerGame) -> None:
        game.sides = 1

    def scores(self, game: TowerGame) -> Sequence[int]:
        return [max(game.heights.values()) if game.heights else 0] * game.players

    def after_collapse(
        self, game: TowerGame, built: Building, fallen: Sequence[Sequence[str]]
    ) -> None:
        game.is_last_turn = True


class Target(Together):
    """All play together, and win when a tower reaches `height`. A collapse loses for all."""

    kind = "target"
    settings = (Option.number("height", 300, 1, 10_000),)
    height: int

    def is_decided(self, game: TowerGame) -> bool:
        return self.scores(game)[0] >= self.height

    def winners(self, game: TowerGame) -> list[int]:
        return list(range(game.players)) if self.is_decided(game) else []

    def best_placed(self, game: TowerGame, seats: Sequence[int]) -> list[int]:
        return [seat for seat in self.winners(game) if seat in seats]

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show(game, seat, view)
        view["target"] = self.height


class Height(Together):
    """All build one tower as high as they dare. Its height is their score, unless it falls."""

    kind = "height"
    needs = (ONE_TOWER,)
    gives = (*Together.gives, KEPT_HEIGHT)
    other_verbs = (STOP,)

    @checks(STOP)
    def must_have_built(self, game: TowerGame, seat: int) -> Message | None:
        return None if len(game.towers.get(1, ())) > 1 else say("refusal.only_a_base")

    @plays(STOP)
    def stop(self, game: TowerGame, seat: int) -> None:
        game.tell("stopped", seat=seat, height=self.scores(game)[seat])
        game.is_last_turn = True
        game.end_turn()

    def reads_heights(self, game: TowerGame) -> bool:
        return game.is_ending()

    def winners(self, game: TowerGame) -> list[int]:
        return list(range(game.players)) if game.towers else []

    def best_placed(self, game: TowerGame, seats: Sequence[int]) -> list[int]:
        """A climb that is given up keeps nothing."""
        return []

    def final_score(self, game: TowerGame) -> int:
        return self.scores(game)[0] if game.winners else 0

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        return {"may_stop": not self.must_have_built(game, seat)}

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show(game, seat, view)
        view["score"] = game.score
