"""What the review asks about a game. Each family of games has its own subclass of `Analyst`."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from chiche.bots.odds import shares_of_win
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.words import Message
from chiche.review.results import Income, Measure

AnyGame = TypeVar("AnyGame", bound=Game)
# The kinds of step whose outcome no player decides alone.
Luck = Literal["choices", "draw", "roll", "fell", "stood"]


class Judgement(NamedTuple):
    """The best move, and the chance of winning lost without it. A clear mistake has a `reason`."""

    best: Move
    loss: float = 0.0
    reason: Message | None = None


class Analyst(Generic[AnyGame]):
    """Estimates the chances and judges the decisions of one game."""

    measure: Measure = "win"
    is_rough = False
    # Whether every random draw counts as luck, because `luck_in` cannot tell which ones matter.
    is_any_draw_luck = False
    # The key of the text that says why this game's decisions are not judged, if they are not.
    why_unjudged: str | None = None

    def chances(self, game: AnyGame) -> Sequence[float]:
        """Return each seat's chance of winning a game in progress, without changing the game."""
        raise NotImplementedError

    def result(self, game: AnyGame) -> Sequence[float]:
        """Return each seat's share of the win in a finished game."""
        return shares_of_win(game)

    def luck_in(self, game: AnyGame, move: Move) -> Luck | None:
        """Return the kind of luck that decides what comes of a move, if any."""
        return None

    def is_decision(self, game: AnyGame, seat: int, move: Move) -> bool:
        """Return whether `seat` had a choice to make."""
        return game.forced_move(seat) is None

    def judge(self, game: AnyGame, seat: int, move: Move) -> Judgement:
        """Judge a move. `game` is the position before it, as `seat` imagines it."""
        raise NotImplementedError

    def incomes(self, game: AnyGame) -> list[Income]:
        """Return where the money of a finished game came from."""
        return []
