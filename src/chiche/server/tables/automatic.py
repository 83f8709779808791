"""Deciding which moves are automatic, and preparing the input of a bot."""

from itertools import islice
from random import Random

from chiche.core.game import MOST_BLIND_MOVES, Game
from chiche.server.tables import facts
from chiche.server.tables.keys import derived_seed
from chiche.server.tables.table import Table, auction_in


def plays_itself(table: Table, seat: int) -> bool:
    if table.player(seat).is_automatic:
        return seat not in table.borrowed_seats
    return obvious_move(table, seat) is not None


def is_awaited(table: Table, seat: int) -> bool:
    """Return whether the seat's player has a decision to make."""
    is_asked = seat in table.to_move and not table.player(seat).is_automatic
    return is_asked and not plays_itself(table, seat)


def obvious_move(table: Table, seat: int) -> facts.Moved | None:
    if move := table.automatic_move(seat):
        return facts.Moved(seat, str(move), automatic=True)
    if seat == table.builder:
        return None
    game = table.started_game()
    if move := game.forced_move(seat):
        return facts.Moved(seat, str(move), automatic=True)
    if seat in table.bid_limits and (auction := auction_in(game)):
        move = auction.bid_up_to(seat, table.bid_limits[seat])
    return None if move is None else facts.Moved(seat, str(move))


def bot_input(table: Table, seat: int, failures: int) -> tuple[Game, int]:
    """Return the game as `seat` may imagine it, and a seed for the bot.

    After a failure the seed is new, and the game is the true one, since imagining it may be what
    failed. Only `random` is then asked, to place a piece, and it reads nothing but the towers.
    """
    game, seed = table.started_game(), _bot_seed(table, seat, failures)
    return game if failures else game.imagine(seat, Random(derived_seed(seed))), seed


def random_move(table: Table, seat: int, failures: int) -> facts.Moved:
    """Return a legal move for a seat whose bot has failed. Each failure draws again."""
    moves = list(islice(table.started_game().legal_moves(seat), MOST_BLIND_MOVES))
    move = Random(_bot_seed(table, seat, failures)).choice(moves)
    return facts.Moved(seat, str(move), automatic=True)


def _bot_seed(table: Table, seat: int, failures: int) -> int:
    return derived_seed(table.setup.seed, "bot", seat, table.tickets[seat], failures)
