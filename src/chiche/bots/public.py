"""Exposes the built-in bots as functions, with the same signature as a user's bot."""

from dataclasses import dataclass
from random import Random

from chiche.bots.levels import Bot
from chiche.bots.playing import BOT_NAMES, check_bots, move_of
from chiche.core.errors import ChicheError, quoted, suggestion
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.reading import tidy


@dataclass(frozen=True)
class OurBot:
    name: str

    def __call__(self, game: Game, seat: int, rng: Random) -> Move:
        check_bots(game.ruleset, [self.name])
        if seat not in game.asked:
            raise ChicheError(f"Seat {quoted(seat)} is not to move.")
        return move_of(self.name, game, seat, rng)


def bot(name: str) -> Bot:
    """Return a built-in bot as a function `(game, seat, rng) -> Move`. It sees only what `seat`
    may.
    """
    if tidy(name) not in BOT_NAMES:
        raise ChicheError(f"There is no bot {quoted(name)}. {suggestion(name, BOT_NAMES)}")
    return OurBot(str(tidy(name)))
