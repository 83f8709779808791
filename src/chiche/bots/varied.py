"""Simulated players who differ in skill and temperament, as people at a real table do.

Identical bots can give a seat an edge that the rules do not. If all of them attack a tower at the
same height, for example, the same seat is always attacked first.
"""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from chiche.bots.deciding import choose_move
from chiche.bots.levels import CARE, Temperament
from chiche.core.game import Game
from chiche.core.moves import Move

# The standard deviations of the logarithms of a player's spending and caution.
SPENDING_SPREAD, CAUTION_SPREAD = 0.35, 0.15
# The least and most pieces by which a player attacks later than their level does.
PATIENCE = (-2, 3)


@dataclass(frozen=True)
class Player:
    """A bot that makes the share `skill` of its decisions at the higher of two levels.

    `name` is that of its group, and `care` is how well it places its pieces.
    """

    name: str
    levels: tuple[str, str]
    skill: float
    temperament: Temperament
    care: int

    def __call__(self, game: Game, seat: int, rng: Random) -> Move:
        level = self.levels[rng.random() < self.skill]
        return choose_move(level, game, seat, rng, None, self.temperament)


class Group(NamedTuple):
    """Players of about one standard. Each has a skill within `skills`, between two `levels`."""

    name: str
    levels: tuple[str, str]
    skills: tuple[float, float] = (0, 1)

    def draw(self, rng: Random) -> Player:
        """Return a random player of this group."""
        skill = rng.uniform(*self.skills)
        temperament = Temperament(
            spending=rng.lognormvariate(0, SPENDING_SPREAD),
            caution=rng.lognormvariate(0, CAUTION_SPREAD),
            patience=rng.randint(*PATIENCE),
        )
        care = CARE[self.levels[rng.random() < skill]]
        return Player(self.name, self.levels, skill, temperament, care)


@dataclass(frozen=True)
class Crowd:
    """Fills a seat with a new player for each game. Its `groups` take turns, a game each."""

    name: str
    groups: tuple[Group, ...]

    def draw(self, number: int, rng: Random) -> Player:
        """Return a player for the game with this number."""
        return self.groups[number % len(self.groups)].draw(rng)


CASUAL = Group("casual", ("easy", "normal"), (0, 0.5))
STRONG = Group("strong", ("normal", "hard"), (0.5, 1))
# The crowds that can be named wherever a bot can.
CROWDS = {group.name: Crowd(group.name, (group,)) for group in (CASUAL, STRONG)}
# A strong game takes 3 to 20 times as long as a casual one, so a study plays fewer of them.
MOSTLY_CASUAL = Crowd("varied", (CASUAL, STRONG, CASUAL, CASUAL))
HALF_STRONG = Crowd("half strong", (CASUAL, STRONG))
