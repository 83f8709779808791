"""A bot for any game, which uses only the game interface.

The method is information-set Monte Carlo tree search: each playout starts from a fresh guess at the
secrets, and all the guesses share one tree.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import islice
from random import Random

from chiche.bots.odds import drawn, shares_of_win
from chiche.bots.reasons import LIKELY_ENOUGH, Advice, percent, reason
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame

# The search budget of each level, counted in moves played.
WORK = {"easy": 300, "normal": 2_000, "hard": 16_000}
WORK_OF_A_GUESS = 25
WORK_OF_A_CHOICE = 4
MOST_MOVES = 24
LONGEST_PLAYOUT = 400
EXPLORING = 0.7

# A node's key: the moves that everyone has seen, and the seat that decides.
Node = tuple[tuple[tuple[int, Move], ...], int]


@dataclass(slots=True)
class Tally:
    """The results of one move at one node. `offers` counts how often the move was available."""

    wins: float = 0.0
    tries: int = 0
    offers: int = 0

    def upper_bound(self) -> float:
        """Return the UCB score: the mean result, plus a bonus for moves seldom tried."""
        if not self.tries:
            return math.inf
        return self.wins / self.tries + EXPLORING * math.sqrt(math.log(self.offers) / self.tries)


class Tree:
    def __init__(self, game: Game, seat: int, rng: Random) -> None:
        self.game, self.seat, self.rng = game, seat, rng
        self.first_moves = some_moves(game, seat, rng)
        self.nodes: defaultdict[Node, dict[Move, Tally]] = defaultdict(dict)
        self.work = 0

    def grow(self) -> None:
        """Guess the secrets, play one game to its end, and record the result."""
        game = self.game.imagine(self.seat, self.rng)
        if isinstance(game, TowerGame):
            game.use_model()
        chosen = self._descend(game)
        shares = play_out(game, self.rng)
        self.work += WORK_OF_A_GUESS + len(game.history) + WORK_OF_A_CHOICE * len(chosen)
        for seat, tally in chosen:
            tally.tries += 1
            tally.wins += shares[seat]

    def _descend(self, game: Game) -> list[tuple[int, Tally]]:
        """Play down the tree until an untried move, and return each move's seat and tally."""
        chosen: list[tuple[int, Tally]] = []
        seen: tuple[tuple[int, Move], ...] = ()
        unseen: list[tuple[int, Move]] = []
        while not game.over and len(chosen) < LONGEST_PLAYOUT:
            seat = next(iter(game.asked)) if chosen else self.seat
            moves = some_moves(game, seat, self.rng) if chosen else self.first_moves
            node = self.nodes[seen, seat]
            for move in moves:
                node.setdefault(move, Tally()).offers += 1
            move = max(moves, key=lambda move: node[move].upper_bound() + self.rng.random() / 100)
            chosen.append((seat, node[move]))
            unseen.append((seat, move))
            # Seats that are asked together do not see each other's answers.
            if len(game.asked) == 1:
                seen, unseen = (*seen, *unseen), []
            game.apply(seat, move)
            if not node[move].tries:
                break
        return chosen


def play_out(game: Game, rng: Random) -> list[float]:
    """Play random moves on `game`, and return each seat's share of the win, or else of the lead."""
    for _ in range(LONGEST_PLAYOUT):
        if game.over:
            break
        seat = next(iter(game.asked))
        game.apply(seat, game.random_move(seat, rng))
    return shares_of_win(game) if game.over else _shares_of_lead(game)


def advise(level: str, game: Game, seat: int, rng: Random) -> Advice:
    """Search within the level's budget, and return the best move with its reason."""
    tree = Tree(game, seat, rng)
    while tree.work < WORK[level]:
        tree.grow()
    tallies = {move: tally for move, tally in tree.nodes[(), seat].items() if tally.tries}
    if len(game.asked) > 1:
        move = drawn(list(tallies), [tally.tries for tally in tallies.values()], rng)
    else:
        move = max(tallies, key=lambda move: (tallies[move].wins, -tallies[move].tries))
    tally = tallies[move]
    if (chance := tally.wins / tally.tries) < LIKELY_ENOUGH:
        return Advice(move, reason("mixing" if len(game.asked) > 1 else "best_chance"))
    return Advice(move, reason("playouts", games=tally.tries, chance=percent(chance)))


def some_moves(game: Game, seat: int, rng: Random, most: int = MOST_MOVES) -> list[Move]:
    """Return every legal move, or a sample if there are more than `most`."""
    moves = list(islice(game.legal_moves(seat), most + 1))
    if len(moves) <= most:
        return moves
    return list(dict.fromkeys(game.random_move(seat, rng) for _ in range(most)))


def _shares_of_lead(game: Game) -> list[float]:
    standings = list(game.standings())
    top = max(standings)
    return [(number == top) / standings.count(top) for number in standings]
