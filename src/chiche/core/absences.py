"""Players who leave a game, come back or concede. Live tables and replays share this logic."""

from typing import Literal, NamedTuple, Self

from msgspec import Struct

from chiche.core.errors import problem
from chiche.core.game import Game
from chiche.core.moves import Move

Kind = Literal["left", "timed_out", "offline", "returned", "conceded", "put_out"]
# With real wood, the others may put out a player who has gone, to the same effect as conceding.
CONCESSIONS: tuple[Kind, ...] = ("conceded", "put_out")


class Absence(Struct, frozen=True, forbid_unknown_fields=True):
    """A change in whether a seat's player is there, after `after` moves had been made."""

    after: int
    seat: int
    kind: Kind


class Attendance(NamedTuple):
    """Which seats are `bots`, which are `away` with a bot standing in, and which have conceded."""

    bots: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    conceded: frozenset[int] = frozenset()

    def note(self, game: Game, seat: int, kind: Kind) -> Self:
        """Log an absence in the game, and return the new attendance. Conceding may end the game."""
        if game.over:
            raise problem("absence_after_end")
        if seat in self.conceded:
            raise problem("has_conceded", seat=seat)
        game.tell(f"seat_{kind}", seat=seat)
        if kind == "returned":
            return self._replace(away=self.away - {seat})
        attendance = self._replace(away=self.away | {seat})
        if kind in CONCESSIONS:
            attendance = attendance._replace(conceded=self.conceded | {seat})
            game._conceded = attendance.conceded
            if attendance.is_decided(game.players, game.ruleset.keeps_score):
                game.finish(game.best_placed(game._contenders()))
            else:
                game.go_on_without(seat)
        return attendance

    def is_decided(self, players: int, keeps_score: bool) -> bool:
        """Return whether concessions leave only bots, or one player with no score to play for."""
        contenders = set(range(players)) - self.conceded
        has_no_rival = len(contenders) == 1 and not keeps_score
        return bool(self.conceded) and (has_no_rival or contenders <= self.bots)

    def play(self, game: Game, seat: int, move: Move | str) -> None:
        """Play a move like `game.play`, and log that a bot made it if the player is away."""
        if seat in self.away:
            game.tell("stand_in_plays", seat=seat)
        game.play(seat, move)
