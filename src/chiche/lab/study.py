"""One run of the lab: for each variant, a match between equals and a match of skill."""

from collections.abc import Sequence
from dataclasses import dataclass

from chiche.core.errors import ChicheError
from chiche.games import ruleset_of
from chiche.lab.facts import Facts
from chiche.lab.matches import Match, bot_name, read_bots
from chiche.lab.measures import Measures, measure
from chiche.lab.variants import Variant


@dataclass(frozen=True)
class Study:
    variants: list[Variant]
    matches: list[Match]
    bot: str
    weaker_bot: str
    seed: int
    referee: str | None

    @classmethod
    def of(cls, variants: list[Variant], bots: str, seed: int, referee: str) -> "Study":
        names = list(map(bot_name, read_bots(bots)))
        if len(names) > 2:
            raise ChicheError(
                "Name one bot to play all seats, and at most one more for it to beat."
            )
        bot, weaker = names[0], names[1] if len(names) > 1 else "random"
        matches = []
        for name, game, players, options, recipe in variants:
            try:
                even = Match.of(game, players, options, bot, seed, referee, recipe)
                uneven = [bot, *[weaker] * (players - 1)]
                matches += [even, Match.of(game, players, options, uneven, seed, referee, recipe)]
            except ChicheError as error:
                raise ChicheError(f"{name}: {error}") from error
        has_towers = any(ruleset_of(match.game).family == "towers" for match in matches)
        return cls(variants, matches, bot, weaker, seed, matches[0].referee if has_towers else None)

    def measure(self, played: Sequence[Sequence[Facts]]) -> list[Measures]:
        """`played` has the games of each of `matches`."""
        return list(map(measure, self.variants, played[::2], played[1::2]))
