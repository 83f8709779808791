"""What the lab notes of each game."""

from collections.abc import Sequence
from math import fsum

from msgspec import Struct

from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.lab.matches import Match


class Facts(Struct, frozen=True, array_like=True):
    """`exits` has the move on which each player who went out did, in order.

    `halfway_leader` is the last seat to have led alone by then, if any has.
    """

    number: int
    moves: int
    winners: list[int]
    exits: list[int]
    lead_changes: int
    halfway_leader: int | None
    standings: list[float]

    def win_of(self, seat: int) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0.0


class Watcher:
    """A tie changes nothing: the lead changes when another seat is ahead alone."""

    def __init__(self) -> None:
        self.moves = 0
        self.exits: list[int] = []
        self.leads: list[tuple[int, int]] = []

    def __call__(self, game: Game, seat: int, move: Move) -> None:
        self.moves += 1
        if isinstance(game, TowerGame):
            self.exits += [self.moves] * (game.players - len(game.alive) - len(self.exits))
        standings = list(game.standings())
        if standings.count(best := max(standings)) == 1:
            leader = standings.index(best)
            if not self.leads or self.leads[-1][1] != leader:
                self.leads.append((self.moves, leader))

    def facts(self, number: int, game: Game) -> Facts:
        early = [leader for move, leader in self.leads if 2 * move <= self.moves]
        return Facts(
            number=number,
            moves=self.moves,
            winners=list(game.winners),
            exits=self.exits,
            lead_changes=max(0, len(self.leads) - 1),
            halfway_leader=early[-1] if early else None,
            standings=list(map(float, game.standings())),
        )


def watch(match: Match, number: int) -> Facts:
    watcher = Watcher()
    return watcher.facts(number, match.play(number, watcher).game)


def wins_of_first_bot(games: Sequence[Facts], players: int) -> float:
    return fsum(facts.win_of(facts.number % players) for facts in games)
