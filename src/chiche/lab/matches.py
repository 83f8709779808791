"""A numbered series of games between the same bots. Each game can be played by itself."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from random import Random
from typing import Any, cast

from chiche.bots.levels import Bot
from chiche.bots.own import NamedBot
from chiche.bots.playing import Observer, Played, check_bots, play_game
from chiche.bots.public import OurBot
from chiche.bots.varied import CROWDS, Crowd, Player
from chiche.core.errors import ChicheError, quoted
from chiche.core.options import Options
from chiche.core.reading import tidy
from chiche.games import new_game, ruleset_of
from chiche.games.towers.model import Fit
from chiche.games.towers.verdicts import read_referee, referee_traits

MAX_GAMES = 1_000_000_000

# What a seat is filled with: a bot's name, a bot, or a crowd to draw a player from.
Entrant = str | Bot | Crowd


@dataclass(frozen=True)
class Match:
    """The settings of some games. `bots` are by seat in game 0, and move up a seat each game."""

    game: str
    players: int
    options: Options
    bots: tuple[Entrant, ...]
    seed: int
    referee: str
    recipe: dict[str, Any] | None = None
    # The model's numbers, if they were calibrated on the variant's own box.
    fit: Fit | None = None

    @classmethod
    def of(
        cls,
        game: str,
        players: int | None,
        options: Mapping[str, Any] | None,
        bots: str | Bot | Sequence[Entrant],
        seed: int,
        referee: str,
        recipe: Mapping[str, Any] | None = None,
    ) -> "Match":
        """Return a match, or raise ChicheError for any mistake before a worker meets it."""
        rules = ruleset_of(game, recipe)
        listed = _read_entrants(bots)
        check_bots(rules, [bot for bot in listed if not isinstance(bot, Crowd)])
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
        if referee_traits(read_referee(referee)).has_real_wood:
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
        """Return the bot in each seat for one game. A crowd's players are drawn afresh."""
        shift, rng = -number % self.players, Random(f"players {self.seed_of(number)}")
        seated = self.bots[shift:] + self.bots[:shift]
        return tuple(bot.draw(number, rng) if isinstance(bot, Crowd) else bot for bot in seated)

    def seed_of(self, number: int) -> int:
        return self.seed % (1 << 64) << 32 | number

    def play(self, number: int, observer: Observer | None = None) -> Played:
        return play_game(
            self.game,
            self.players,
            self.options,
            self.seating(number),
            self.seed_of(number),
            self.referee,
            observer=observer,
            fit=self.fit,
            recipe=self.recipe,
        )

    def digest(self) -> str:
        """Return a hash of the settings."""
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
        settings += [self.fit] if self.fit else []
        text = json.dumps(settings, sort_keys=True, default=str)
        return blake2b(text.encode(), digest_size=16).hexdigest()


def _read_entrants(bots: str | Bot | Sequence[Entrant]) -> tuple[Entrant, ...]:
    """Read bots as `read_bots` does, and also crowds and their names."""
    if isinstance(bots, Sequence) and bots and all(isinstance(bot, Crowd) for bot in bots):
        return tuple(bots)
    listed = read_bots(cast("Sequence[str | Bot]", bots))
    return tuple(CROWDS.get(bot, bot) if isinstance(bot, str) else bot for bot in listed)


def read_bots(bots: str | Bot | Sequence[str | Bot]) -> tuple[str | Bot, ...]:
    """Read a text such as "hard, easy", a list of names and functions, or one function."""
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


def bot_name(bot: Entrant) -> str:
    if isinstance(bot, NamedBot | Crowd | Player):
        return bot.name
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def check_count(name: str, count: object, most: int, least: int = 1) -> None:
    if type(count) is not int or not least <= count <= most:
        raise ChicheError(f"{name} must be from {least} to {most:,}, not {quoted(count)}.")
