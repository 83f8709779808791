"""Which moves a table makes without being asked, and what its bots are given."""

from random import Random

from chiche.core.game import Game
from chiche.server.tables import facts
from chiche.server.tables.keys import derived_seed
from chiche.server.tables.table import Table, auction_in


def plays_itself(table: Table, seat: int) -> bool:
    if table.player(seat).is_automatic:
        return seat not in table.borrowed_seats
    return obvious_move(table, seat) is not None


def is_awaited(table: Table, seat: int) -> bool:
    """Whether its player has something to decide."""
    is_asked = seat in table.to_move and not table.player(seat).is_automatic
    return is_asked and not plays_itself(table, seat)


def obvious_move(table: Table, seat: int) -> facts.Moved | None:
    if seat == table.builder:
        return None
    game = table.started_game()
    if move := game.forced_move(seat):
        return facts.Moved(seat, str(move), automatic=True)
    if seat in table.bid_limits and (auction := auction_in(game)):
        move = auction.bid_up_to(seat, table.bid_limits[seat])
    return None if move is None else facts.Moved(seat, str(move))


def bot_input(table: Table, seat: int, failures: int) -> tuple[Game, int]:
    """The game as `seat` may imagine it, and a seed. After a failure both are new."""
    seed = derived_seed(table.setup.seed, "bot", seat, table.tickets[seat], failures)
    return table.started_game().imagine(seat, Random(derived_seed(seed))), seed
