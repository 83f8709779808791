"""What a table means for one player: its line in their list, and their result."""

from typing import get_args

from chiche.games import new_game
from chiche.games.towers.game import TowerGame
from chiche.server.protocol import Level
from chiche.server.protocol.profiles import Rivals, TableSummary
from chiche.server.tables import deadlines, facts
from chiche.server.tables.automatic import is_awaited
from chiche.server.tables.table import Table


def summary_of(table: Table, keys: frozenset[str], at: float) -> TableSummary | None:
    """Sum up a table for whoever has these keys. Returns None if they hold no seat."""
    if not (held := table.seats_of(keys)):
        return None
    awaited = tuple(seat for seat in held if _waits_for(table, seat))
    has_won = any(seat in table.winners for seat in held)
    score = score_of(table)
    return TableSummary(
        id=table.id,
        game=table.setup.game,
        status=table.status,
        names=[player.name for _, player in table.seated()],
        yours=[table.player(seat).name for seat in held],
        at=at,
        variant=table.setup.variant.name if table.setup.variant else None,
        won=has_won,
        your_turn=bool(awaited),
        deadline=deadlines.shown(table, awaited) if awaited else None,
        # The others may have climbed on after a concession.
        score=score if has_won else score and 0,
        day=table.setup.day,
        stand_in=any(has_stand_in(table, seat) for seat in held),
        rivals=_rivals_of(table, held),
        is_practice=table.practice is not None,
    )


def _rivals_of(table: Table, held: tuple[int, ...]) -> Rivals:
    game = table.game
    side = game.side_of(held[0]) if isinstance(game, TowerGame) else held[:1]
    rivals = {seat: player.bot for seat, player in table.seated() if seat not in side}
    if not rivals:
        return "nobody"
    if not rivals.keys().isdisjoint(held):
        return "shared"
    levels = list(filter(None, rivals.values()))
    return max(levels, key=get_args(Level).index) if len(levels) == len(rivals) else "people"


def has_stand_in(table: Table, seat: int) -> bool:
    """Say whether a bot plays for someone who can still come back."""
    player = table.player(seat)
    return player.away and table.referee.knows_pieces and not (player.conceded or table.is_over)


def score_of(table: Table) -> int | None:
    return table.game.score if isinstance(table.game, TowerGame) else None


def best_of(table: Table, summary: TableSummary) -> int | None:
    """Return the score, if people built it on screen, under the usual rules and not as practice."""
    setup = table.setup
    if (
        not summary.score
        or table.practice
        or not table.referee.has_physics
        or table.attendance.bots
        or table.count(facts.Sat)  # A bot has been taken over.
        or table.absences
    ):
        return None
    usual = new_game(setup.game, setup.players)
    options = dict(usual.options)
    is_usual = setup.options == options and setup.recipe == usual.ruleset.recipe(options)
    return summary.score if is_usual else None


def _waits_for(table: Table, seat: int) -> bool:
    return not table.player(seat).conceded if table.is_paused else is_awaited(table, seat)
