"""A numbered series of games between the same bots. Any one of them can be played alone."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from chiche.bots.levels import Bot
from chiche.bots.own import NamedBot
from chiche.bots.playing import Observer, Played, check_bots, play_game
from chiche.bots.public import OurBot
from chiche.core.errors import ChicheError, quoted
from chiche.core.options import Options
from chiche.core.reading import tidy
from chiche.games import new_game, ruleset_of

MAX_GAMES = 1_000_000_000


@dataclass(frozen=True)
class Match:
    """`bots` are by seat in game 0, and move up one seat with each game."""

    game: str
    players: int
    options: Options
    bots: tuple[str | Bot, ...]
    seed: int
    referee: str
    recipe: dict[str, Any] | None = None

    @classmethod
    def of(
        cls,
        game: str,
        players: int | None,
        options: Mapping[str, Any] | None,
        bots: str | Bot | Sequence[str | Bot],
        seed: int,
        referee: str,
        recipe: Mapping[str, Any] | None = None,
    ) -> "Match":
        """Check everything once, so that no mistake waits for a worker to find it."""
        rules = ruleset_of(game, recipe)
        listed = read_bots(bots)
        check_bots(rules, listed)
        if players is None:
            players = len(listed) if len(listed) > 1 else rules.usual_players
        sample = new_game(
            game, players, options, seed=0, referee=referee, events=False, recipe=recipe
        )
        if len(listed) not in (1, players):
            raise ChicheError(
                f"There are {len(listed)} bots for {players} seats. "
                "Name one for each seat, or one for all."
            )
        if tidy(referee) in ("reported", "wood"):
            raise ChicheError("Bots have no real wood: the referee is model or physics.")
        seated = listed * (players // len(listed))
        return cls(
            rules.id,
            players,
            sample.options,
            seated,
            seed,
            str(tidy(referee)),
            dict(recipe) if recipe else None,
        )

    def seating(self, number: int) -> tuple[str | Bot, ...]:
        shift = -number % self.players
        return self.bots[shift:] + self.bots[:shift]

    def play(self, number: int, observer: Observer | None = None) -> Played:
        seed = self.seed % (1 << 64) << 32 | number
        bots = self.seating(number)
        return play_game(
            self.game,
            self.players,
            self.options,
            bots,
            seed,
            self.referee,
            observer=observer,
            recipe=self.recipe,
        )

    def digest(self) -> str:
        """The same for the same settings, and for no others."""
        names = list(map(bot_name, self.bots))
        settings: list[object] = [
            self.game,
            self.players,
            self.options,
            names,
            self.seed,
            self.referee,
        ]
        settings += [self.recipe] if self.recipe else []
        text = json.dumps(settings, sort_keys=True, default=str)
        return blake2b(text.encode(), digest_size=16).hexdigest()


def read_bots(bots: str | Bot | Sequence[str | Bot]) -> tuple[str | Bot, ...]:
    """From "hard, easy", from a list, or from one function."""
    listed = bots.split(",") if isinstance(bots, str) else [bots] if callable(bots) else bots
    if not listed or not all(isinstance(bot, str) or callable(bot) for bot in listed):
        raise ChicheError(f"Bots are names or functions, not {quoted(bots)}.")
    return tuple(map(_read_bot, listed))


def _read_bot(bot: str | Bot) -> str | Bot:
    if isinstance(bot, OurBot):
        return bot.name
    if isinstance(bot, str) and ":" in bot:
        named = NamedBot(bot.strip())
        named.source()
        return named
    return str(tidy(bot)) if isinstance(bot, str) else bot


def bot_name(bot: str | Bot) -> str:
    if isinstance(bot, NamedBot):
        return bot.name
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def check_count(name: str, count: object, most: int, least: int = 1) -> None:
    if type(count) is not int or not least <= count <= most:
        raise ChicheError(f"{name} must be from {least} to {most:,}, not {quoted(count)}.")
