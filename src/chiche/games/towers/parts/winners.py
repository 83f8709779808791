"""The parts that say who wins.

With any of them, a game also ends when one side is left, nobody builds on, or the pieces run out.
"""

from collections.abc import Collection, Sequence
from typing import Any

from chiche.core.moves import AMOUNT, NUMBER, Move, Verb
from chiche.core.options import Option
from chiche.core.pieces import REDS, colour_of, of_colour
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import (
    BEANS,
    COOPERATION,
    COUNTED_COLLAPSES,
    ENDING,
    HANDS,
    KEPT_HEIGHT,
    NOBODY_OUT,
    ONE_TOWER,
    OWN_TOWERS,
    REFILLED_HANDS,
    STOPPING,
    SURVIVAL,
    Building,
)
from chiche.games.towers.parts.supplies.hands import Hands
from chiche.games.towers.parts.towers import STOP
from chiche.games.towers.roles import Goal, Winner
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import WoodenPart, wooden


class MostBeans(Winner):
    """The player with the most beans wins, even one who is out."""

    kind = "most-beans"
    aim = "beans"
    needs = (BEANS,)

    def rule_variables(self, given: Collection[str]) -> dict[str, Any]:
        has_other_end = STOPPING in given or NOBODY_OUT in given or ENDING in given
        return {"ends_with_last_tower": OWN_TOWERS in given and not has_other_end}

    def scores(self, game: TowerGame) -> Sequence[int]:
        return game.beans

    def contenders(self, game: TowerGame) -> Sequence[int]:
        return range(game.players)

    def explain_win_while_out(self, game: TowerGame, seat: int) -> None:
        if game.sides == game.players and game.beans[seat] == max(game.beans):
            game.tell("richest_though_out", seat=seat)
        else:
            super().explain_win_while_out(game, seat)


class Survivors(Winner):
    """The last player in wins. If the game ends first, all who are still in share the win."""

    kind = "survivors"
    aim: Goal = "survival"
    gives = (SURVIVAL,)
    clashes: Collection[str] = (NOBODY_OUT,)

    def scores(self, game: TowerGame) -> Sequence[int]:
        return [seat in game.alive for seat in range(game.players)]

    def standings(self, game: TowerGame) -> Sequence[int]:
        # Beans are what keeps a player in.
        return game.beans or self.scores(game)


class Tallest(Survivors):
    """The last player in wins. If the game ends first, the tallest standing tower wins."""

    kind = "tallest"
    aim = "tallest"
    needs = (OWN_TOWERS,)
    clashes = ()

    def scores(self, game: TowerGame) -> Sequence[int]:
        return list(map(game.height_of, range(game.players)))

    def reads_heights(self, game: TowerGame) -> bool:
        return not game.is_one_side_left() and (len(game.builders) == 1 or game.is_last_close())

    def is_decided(self, game: TowerGame) -> bool:
        """End the game when the only player who may still build is already winning."""
        return len(game.builders) == 1 and self.winners(game) == [*game.side_of(game.builders[0])]

    def standings(self, game: TowerGame) -> Sequence[int]:
        goes_by_height = game.must_rise or NOBODY_OUT in game.ruleset.given
        return self.scores(game) if goes_by_height else super().standings(game)


class Counting(Winner):
    """A winner that keeps a count for each seat, of which the highest wins."""

    def setup(self, game: TowerGame) -> None:
        self.counts = [0] * game.players

    def scores(self, game: TowerGame) -> Sequence[int]:
        return self.counts

    def count(self, game: TowerGame, seat: int, amount: int = 1) -> int:
        """Add to the count of `seat`, and return its side's total."""
        self.counts[seat] += amount
        return game.by_side(self.counts)[seat % game.sides]

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show(game, seat, view)
        view["scores"] = list(self.counts)

    def summary(self) -> dict[str, Any]:
        return {self.kind: self.counts}


class Race(Counting):
    """The first side to count `goal` wins. If the game ends first, the highest count wins."""

    def goal(self) -> int:
        raise NotImplementedError

    def distance_to_goal(self, game: TowerGame) -> int:
        return self.goal() - max(game.by_side(self.counts))

    def is_decided(self, game: TowerGame) -> bool:
        return self.distance_to_goal(game) <= 0

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show(game, seat, view)
        view["goal"] = self.goal()


class Reds(Race):
    """Each red piece on a standing tower counts, its base included."""

    kind = "reds"
    aim, scoring_colour = "reds", "red"
    needs = (OWN_TOWERS,)
    gives = (SURVIVAL, ENDING)
    reads_colours = True
    # With at most half of the reds to collect, one of two players always can.
    settings = (Option.number("reds", 3, 1, len(REDS) // 2),)
    house_rules = ("reds",)
    reds: int

    def goal(self) -> int:
        return self.reds

    def is_won_by(self, game: TowerGame, built: Building) -> bool:
        if colour_of(built.piece) != self.scoring_colour:
            return False
        totals = list(game.by_side(self.counts))
        reds = totals.pop(built.seat % game.sides) + 1
        is_unopposed = set(game.builders) <= set(game.side_of(built.seat))
        return reds >= self.reds or (is_unopposed and reds > max(totals, default=0))

    def after_standing(self, game: TowerGame, built: Building) -> None:
        if colour_of(built.piece) == self.scoring_colour:
            reds = self.count(game, built.seat)
            game.tell("red_counts", seat=built.seat, reds=reds, goal=self.reds)

    def after_collapse(
        self, game: TowerGame, built: Building, fallen: Sequence[Sequence[str]]
    ) -> None:
        # The base may have been set up again.
        standing = game.towers.get(built.tower, ())
        self.counts[built.seat] = len(of_colour("red", standing))


class EmptyHand(Winner):
    """The first player to end a turn with an empty hand wins. Otherwise the fewest pieces do."""

    kind = "empty-hand"
    aim = "empty-hand"
    needs = (HANDS,)
    gives = (SURVIVAL,)
    clashes = (REFILLED_HANDS,)

    def scores(self, game: TowerGame) -> Sequence[int]:
        return [-len(hand) for hand in game.part(Hands).held]

    def emptied(self, game: TowerGame) -> list[int]:
        """Return the seats still in whose hands are empty, unless the last piece is in play."""
        hands = game.part(Hands)
        if hands.is_piece_out or not game.has_begun:
            return []
        return [seat for seat in game.alive if not hands.held[seat]]

    def is_decided(self, game: TowerGame) -> bool:
        return bool(self.emptied(game))

    def winners(self, game: TowerGame) -> list[int]:
        sides = {partner for seat in self.emptied(game) for partner in game.side_of(seat)}
        return sorted(sides) or super().winners(game)


class Together(Winner):
    """All win or lose as one side, and a collapse loses for all."""

    gives: Collection[str] = (COOPERATION, SURVIVAL, COUNTED_COLLAPSES, ENDING)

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
    aim = "target-height"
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
    aim = "kept-height"
    needs = (ONE_TOWER,)
    gives = (*Together.gives, KEPT_HEIGHT)
    other_verbs = stopping_verbs = (STOP,)

    @checks(STOP)
    def must_have_built(self, game: TowerGame, seat: int) -> Message | None:
        return None if len(game.towers.get(1, ())) > 1 else say("refusal.only_a_base")

    @plays(STOP)
    def stop(self, game: TowerGame, seat: int) -> None:
        game.tell("stopped", seat=seat, height=self.scores(game)[seat])
        game.is_last_turn = True
        game.end_turn()

    def reads_heights(self, game: TowerGame) -> bool:
        return game.is_last_close()

    def winners(self, game: TowerGame) -> list[int]:
        return list(range(game.players)) if game.towers else []

    def best_placed(self, game: TowerGame, seats: Sequence[int]) -> list[int]:
        """Return nobody: a game that is given up has no score."""
        return []

    def final_score(self, game: TowerGame) -> int:
        return self.scores(game)[0] if game.winners else 0

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        return {"may_stop": not self.must_have_built(game, seat)}

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show(game, seat, view)
        view["score"] = game.score


# Corrects the number of red pieces on a tower.
RECOUNT_REDS = Verb("reds", NUMBER, AMOUNT)


class WoodenReds(WoodenPart, Reds):
    """Players report each piece's colour, and may correct a tower's count of reds later."""

    def correction_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (RECOUNT_REDS,)

    @lists(RECOUNT_REDS)
    def towers_and_counts(self, game: TowerGame, seat: int) -> Ranges:
        return sorted(game.towers), range(self.reds + 1)

    @plays(RECOUNT_REDS)
    def recount(self, game: TowerGame, seat: int, tower: int, count: int) -> None:
        self.counts[tower - 1] = count
        wooden(game).forget_colours()
        game.tell("reds_recounted", seat=seat, other=tower - 1, count=count)

    def quoting(self, game: TowerGame, move: Move) -> dict[str, Any]:
        return {"other": move.args[0] - 1}
