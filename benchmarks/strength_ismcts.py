"""OpenSpiel's ISMCTS as a bot, with as much time for each move as `hard` takes."""

import time
from random import Random
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from chiche.adapters.openspiel import state_of
from chiche.bots.odds import shares_of_win
from chiche.core.game import Game
from chiche.core.moves import Move

EXPLORING = 1.0
# The first simulation only opens the root, so the library needs two to answer at all.
FEWEST_SIMULATIONS = 2


class EnginePlayouts(mcts.Evaluator):  # type: ignore[misc]
    """Random playouts on the engine itself, which are far faster than through OpenSpiel."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def prior(self, state: Any) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: Any) -> Any:
        game = state.game.imagine(state.current_player(), self.rng)
        while not game.over:
            seat = next(iter(game.asked))
            game.apply(seat, game.random_move(seat, self.rng))
        return np.array(shares_of_win(game))


class Ismcts:
    """OpenSpiel's bot. It takes a number of simulations, which is set from their cost so far.

    An offer takes several of OpenSpiel's actions, and each gets the whole time of a move.
    """

    def __init__(self, seconds_a_move: float) -> None:
        self.allowed = seconds_a_move
        self.seconds, self.simulations, self.moves = 0.0, 0, 0

    def __call__(self, game: Game, seat: int, rng: Random) -> Move:
        if move := game.forced_move(seat):
            return move
        affordable = self.allowed * self.simulations / self.seconds if self.seconds else 0
        count = max(FEWEST_SIMULATIONS, int(affordable) + 1)
        state = state_of(game, rng.getrandbits(32))
        random = np.random.RandomState(rng.getrandbits(32))
        bot = ismcts.ISMCTSBot(
            state.get_game(), EnginePlayouts(rng), EXPLORING, count, random_state=random
        )
        start = time.process_time()
        while not state.last_move:
            state.apply_action(bot.step(state))
            self.simulations += count
        self.seconds += time.process_time() - start
        self.moves += 1
        move = state.last_move
        assert isinstance(move, Move)
        return move
