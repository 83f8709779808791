"""One run of the lab: the matches that it plays for each variant, and their measures."""

from collections.abc import Sequence
from dataclasses import dataclass

from chiche.bots.thoughtless import THOUGHTLESS
from chiche.bots.varied import MOSTLY_CASUAL, Crowd
from chiche.core.errors import ChicheError
from chiche.games import ruleset_of
from chiche.games.basari.game import Basari
from chiche.games.variants import Variant
from chiche.lab.facts import Facts
from chiche.lab.matches import Entrant, Match, bot_name, read_bots
from chiche.lab.measures import Measures, measure

MATCHES_A_VARIANT = 2 + len(THOUGHTLESS)
USUAL_BOTS = "normal,easy"


@dataclass(frozen=True)
class Study:
    """For each variant, `matches` has one between equals, one against weaker bots, and one for
    each dumb strategy. If `is_varied`, the equals are casual and strong players, and not `bot`.
    """

    variants: list[Variant]
    matches: list[Match]
    bot: str
    weaker_bot: str
    seed: int
    referee: str | None
    is_varied: bool

    @classmethod
    def of(cls, variants: list[Variant], bots: str | None, seed: int, referee: str) -> "Study":
        """Plan a study. `bots` names one to play all seats, in place of the varied players."""
        bot, *others = read_bots(USUAL_BOTS if bots is None else bots)
        if len(others) > 1:
            raise ChicheError(
                "Name one bot to play all seats, and at most one more for it to beat."
            )
        weaker = others[0] if others else "random"
        equals = MOSTLY_CASUAL if bots is None else bot
        matches = []
        for variant in variants:
            try:
                matches += _matches(variant, equals, bot, weaker, seed, referee)
            except ChicheError as error:
                raise ChicheError(f"{variant.label}: {error}") from error
        has_towers = any(ruleset_of(match.game).family == "towers" for match in matches)
        judge = matches[0].referee if has_towers else None
        return cls(variants, matches, bot_name(bot), bot_name(weaker), seed, judge, bots is None)

    def measure(self, played: Sequence[Sequence[Facts]]) -> list[Measures]:
        """Return each variant's measures. `played` has the games of each of `matches`."""
        results = []
        for first, variant in zip(
            range(0, len(played), MATCHES_A_VARIANT), self.variants, strict=True
        ):
            even, uneven, *dumb = played[first : first + MATCHES_A_VARIANT]
            by_name = dict(zip(THOUGHTLESS, dumb, strict=True))
            results.append(measure(variant, even, uneven, by_name, _player(self.matches[first])))
        return results


def _matches(
    variant: Variant, equals: Entrant, bot: Entrant, weaker: Entrant, seed: int, referee: str
) -> list[Match]:
    game, options, recipe = variant.game, variant.options, variant.recipe
    players = variant.seat_count

    def match(one: Entrant, others: Entrant) -> Match:
        return Match.of(
            game, players, options, [one, *[others] * (players - 1)], seed, referee, recipe
        )

    if ruleset_of(game, recipe).is_cooperative:
        # No seat can have an edge here, so there is no need to vary the players.
        return [match(each, each) for each in (bot, weaker, *THOUGHTLESS)]
    return [match(equals, equals), match(bot, weaker), *(match(dumb, bot) for dumb in THOUGHTLESS)]


def _player(match: Match) -> str:
    """Name the program that plays a match. Each family of games has its own."""
    bot, ruleset = match.bots[0], ruleset_of(match.game, match.recipe)
    if not isinstance(bot, str | Crowd) or bot in ("random", *THOUGHTLESS):
        return bot_name(bot)
    if ruleset.family == "towers":
        return "the tower bot"
    return "the Basari bot" if ruleset is Basari.ruleset else "the bot for any game"
