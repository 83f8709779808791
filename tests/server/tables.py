"""Tables in memory, with no server."""

from chiche import new_game
from chiche.server.tables import facts
from chiche.server.tables.keys import key_of
from chiche.server.tables.table import Table


def started(game, players, moves=""):
    options = dict(new_game(game, players).options)
    setup = facts.Opened(game, players, options, None if game == "basari" else "reported", "5eed")
    seats = [facts.Sat(seat, f"P{seat}", key_of(f"token {seat}")) for seat in range(players)]
    table = Table.load("table", [[setup, *seats, facts.Started(list(range(players)))]])
    return table.after([facts.Moved(*move) for move in split(moves)])


def split(moves):
    return [(int(line.split()[0]), line.strip()[2:]) for line in moves.split(",") if line]
