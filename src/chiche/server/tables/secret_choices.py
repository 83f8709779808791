"""Whether a seat chooses in secret, found out from any game without its saying so."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.server.tables.table import Table

# Each is played on a copy of the game, and a menu can be long.
MOST_MOVES_TRIED = 12


def is_choosing_in_secret(table: Table, seat: int) -> bool:
    """True if the others must not watch `seat` make its move."""
    if seat not in table.to_move or seat == table.builder:
        return False
    # An older ticket means that others, asked at the same time, have already chosen.
    if len(table.to_move) > 1 or table.tickets[seat] < table.steps:
        return True
    try:
        return _has_moves_that_look_alike(table.started_game(), seat)
    except Exception:
        # A move that breaks another package's game must not stop the table before it is played.
        return True


def _has_moves_that_look_alike(game: Game, seat: int) -> bool:
    """Whether a spectator would see the same after two different moves, as with a bet."""
    seen = []
    for move in islice(_sample_moves(game, seat), MOST_MOVES_TRIED):
        # The same seed each time, so that only the move can make a difference.
        trial = game.imagine(seat, Random(0))
        trial.events = []
        trial.apply(seat, move)
        if (outcome := (trial.view(None), trial.events)) in seen:
            return True
        seen.append(outcome)
    return False


def _sample_moves(game: Game, seat: int) -> Iterator[Move]:
    """The legal moves of the menu, with the least and the most of each range of amounts."""
    for move, _, refusal, up_to in game.menu(seat):
        if refusal:
            continue
        yield move
        if up_to is not None and up_to != move.args[-1]:
            most = move.verb(*move.args[:-1], up_to)
            if not game.refusal(seat, most):
                yield most
