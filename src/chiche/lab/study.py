"""One run of the lab: for each variant, matches of equals, of skill, and of dumb strategies."""

from collections.abc import Sequence
from dataclasses import dataclass

from chiche.bots.levels import Bot
from chiche.bots.thoughtless import THOUGHTLESS
from chiche.core.errors import ChicheError
from chiche.games import ruleset_of
from chiche.games.basari.game import Basari
from chiche.lab.facts import Facts
from chiche.lab.matches import Match, bot_name, read_bots
from chiche.lab.measures import Measures, measure
from chiche.lab.variants import Variant

MATCHES_A_VARIANT = 2 + len(THOUGHTLESS)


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
        bot, *others = read_bots(bots)
        if len(others) > 1:
            raise ChicheError(
                "Name one bot to play all seats, and at most one more for it to beat."
            )
        weaker = others[0] if others else "random"
        matches = []
        for variant in variants:
            try:
                matches += _matches(variant, bot, weaker, seed, referee)
            except ChicheError as error:
                raise ChicheError(f"{variant.name}: {error}") from error
        has_towers = any(ruleset_of(match.game).family == "towers" for match in matches)
        judge = matches[0].referee if has_towers else None
        return cls(variants, matches, bot_name(bot), bot_name(weaker), seed, judge)

    def measure(self, played: Sequence[Sequence[Facts]]) -> list[Measures]:
        """`played` has the games of each of `matches`."""
        results = []
        for first, variant in zip(
            range(0, len(played), MATCHES_A_VARIANT), self.variants, strict=True
        ):
            even, uneven, *dumb = played[first : first + MATCHES_A_VARIANT]
            by_name = dict(zip(THOUGHTLESS, dumb, strict=True))
            results.append(measure(variant, even, uneven, by_name, _player(self.matches[first])))
        return results


def _matches(
    variant: Variant, bot: str | Bot, weaker: str | Bot, seed: int, referee: str
) -> list[Match]:
    _, game, players, options, recipe = variant

    def match(one: str | Bot, others: str | Bot) -> Match:
        return Match.of(
            game, players, options, [one, *[others] * (players - 1)], seed, referee, recipe
        )

    even = Match.of(game, players, options, bot, seed, referee, recipe)
    if ruleset_of(game, recipe).is_cooperative:
        return [even, *(match(each, each) for each in (weaker, *THOUGHTLESS))]
    return [even, match(bot, weaker), *(match(dumb, bot) for dumb in THOUGHTLESS)]


def _player(match: Match) -> str:
    """Levels of one name are different programs in different families of games."""
    bot, ruleset = match.bots[0], ruleset_of(match.game, match.recipe)
    if not isinstance(bot, str) or bot in ("random", *THOUGHTLESS):
        return bot_name(bot)
    if ruleset.family == "towers":
        return "the tower bot"
    return "the Basari bot" if ruleset is Basari.ruleset else "the bot for any game"
