"""Tables in memory, with no server. The token of seat 0 is "token 0"."""

from chiche import new_game
from chiche.server.tables import facts
from chiche.server.tables.keys import key_of
from chiche.server.tables.table import Table


def opening(game, players, bots=(), clock=None, referee="reported", recipe=None):
    """The facts that open a table, fill its seats and start it."""
    options = dict(new_game(game, players, recipe=recipe).options)
    referee = None if game == "basari" else referee
    seats = [
        facts.Sat(seat, f"P{seat}", bot="random")
        if seat in bots
        else facts.Sat(seat, f"P{seat}", key_of(f"token {seat}"))
        for seat in range(players)
    ]
    setup = facts.Opened(game, players, options, referee, "5eed", clock, recipe=recipe)
    return [setup, *seats, facts.Started(list(range(players)))]


def started(game, players, moves="", **more):
    table = Table.load("table", [opening(game, players, **more)])
    return table.after([facts.Moved(*move) for move in split(moves)])


def split(moves):
    return [(int(line.split()[0]), line.strip()[2:]) for line in moves.split(",") if line]
