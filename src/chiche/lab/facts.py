"""The figures that the lab keeps of each game, and the observer that collects them."""

from collections.abc import Sequence
from math import fsum

from msgspec import Struct

from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.lab.matches import Match, bot_name
from chiche.lab.pace import is_verdict, seconds_for


class Facts(Struct, frozen=True, array_like=True):
    """The summary of one game.

    `exits` has the number of each move on which a player went out. `halfway_leader` is the last
    seat that led alone in the first half, if any did. `seconds` is how long people would take to
    play it, and `wait_seconds` how long the first player to go out or stop would have to wait.
    """

    number: int
    moves: int
    winners: list[int]
    exits: list[int]
    lead_changes: int
    halfway_leader: int | None
    standings: list[float]
    seconds: int = 0
    wait_seconds: int = 0
    team_size: int = 1
    # The height kept, in a game that is played for one.
    score: int | None = None
    # The name of the group or bot that played the first seat.
    group: str = ""

    def win_of(self, seat: int) -> float:
        """Return the share of the win that goes to the side of `seat`."""
        return self.team_size / len(self.winners) if seat in self.winners else 0.0


class Watcher:
    """Observes a game move by move. The lead changes only when another seat is ahead alone."""

    def __init__(self) -> None:
        self.moves = 0
        self.exits: list[int] = []
        self.leads: list[tuple[int, int]] = []
        self.seconds = self.moves_timed = 0
        self.first_stop: int | None = None
        self.waiting: set[int] = set()

    def __call__(self, game: Game, seat: int, move: Move) -> None:
        self.moves += 1
        self._time(game, seat)
        standings = list(game.standings())
        if isinstance(game, TowerGame):
            self.exits += [self.moves] * (game.players - len(game.alive) - len(self.exits))
            if self.first_stop is None and len(game.builders) < game.players:
                self.first_stop = self.seconds
            standings = list(game.by_side(game.winner.standings(game)))
        if len(standings) > 1 and standings.count(best := max(standings)) == 1:
            leader = standings.index(best)
            if not self.leads or self.leads[-1][1] != leader:
                self.leads.append((self.moves, leader))

    def _time(self, game: Game, seat: int) -> None:
        """Add the time of the new moves. Choices that are made at the same time count once."""
        is_last = self.waiting <= {seat}
        for _, move in game.history[self.moves_timed :]:
            self.seconds += seconds_for(move) if is_last or is_verdict(move) else 0
        self.moves_timed, self.waiting = len(game.history), set(game.asked)

    def facts(self, number: int, game: Game, group: str = "") -> Facts:
        early = [leader for move, leader in self.leads if 2 * move <= self.moves]
        return Facts(
            number=number,
            moves=self.moves,
            winners=list(game.winners),
            exits=self.exits,
            lead_changes=max(0, len(self.leads) - 1),
            halfway_leader=early[-1] if early else None,
            standings=list(map(float, game.standings())),
            seconds=self.seconds,
            wait_seconds=0 if self.first_stop is None else self.seconds - self.first_stop,
            team_size=game.players // game.sides if isinstance(game, TowerGame) else 1,
            score=game.score if isinstance(game, TowerGame) else None,
            group=group,
        )


def watch(match: Match, number: int) -> Facts:
    """Play one game of a match, and return its summary."""
    watcher, group = Watcher(), bot_name(match.seating(number)[0])
    return watcher.facts(number, match.play(number, watcher).game, group)


def wins_of_first_bot(games: Sequence[Facts], players: int) -> float:
    """Return the wins of the bot that is named first, which moves up a seat with each game."""
    return fsum(facts.win_of(facts.number % players) for facts in games)
