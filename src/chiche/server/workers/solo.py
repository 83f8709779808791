"""Plays a bot's whole solo tower game, with the real physics, as a single job."""

from chiche.games.towers.game import TowerGame
from chiche.physics.types import Build, Placement
from chiche.server.protocol import Level
from chiche.server.tables import commands, facts
from chiche.server.tables.automatic import bot_input
from chiche.server.tables.facts import Fact, encode_facts
from chiche.server.tables.table import Table
from chiche.server.workers import jobs

SEAT = 0


def play_out(setup: facts.Opened, level: Level, failures: int) -> tuple[list[str], int]:
    """Return the table's changes, ready to store, and its score.

    The number of earlier `failures` goes into the bot's seed, so that a retry plays other moves.
    """
    sat = facts.Sat(SEAT, commands.BOT_NAMES[0], bot=level)
    changes: list[list[Fact]] = [[setup, sat, facts.Started([SEAT])]]
    table = Table.load("", changes)
    while not table.is_over:
        changes.append([_next_move(table, level, failures)])
        table = table.after(changes[-1])
    assert isinstance(table.game, TowerGame)
    return list(map(encode_facts, changes)), table.game.score or 0


def _next_move(table: Table, level: Level, failures: int) -> facts.Moved:
    """Choose a move as at a live table, where a bot cannot see into the bag and has a tremor."""
    imagined, seed = bot_input(table, SEAT, failures)
    decision = jobs.decide(level, imagined, SEAT, seed, table.physics_state)
    if not isinstance(decision, Placement):
        return facts.Moved(SEAT, commands.checked_move(table, SEAT, decision), automatic=True)
    *_, build = jobs.let_go(*table.in_hand(), decision, table.tremor_seed)
    assert isinstance(build, Build)
    return commands.verdict(table, SEAT, build)
