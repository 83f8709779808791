"""Limits on what a table stores, divided so that one person cannot use everyone's share."""

from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table

# This is far beyond any real game. It bounds a table's size on disk and its time to load.
MAX_CHANGES = 20_000
# The lines are shared equally among the seats, before the start and again after it.
MAX_CHAT_LINES = 2000
# A return needs no allowance, as each follows a departure.
FOR_EACH_SEAT: dict[type[Fact], int] = {
    facts.Left: 100,
    facts.Limited: 500,
    facts.Undone: 100,
    # Of all moves, only corrections with real wood are counted.
    facts.Moved: 500,
    facts.Extended: 100,
}
# Past this many arrivals only the host frees seats, and past twice as many nobody does.
MAX_ARRIVALS = 200


def need_room_for(change: list[Fact], after: Table) -> None:
    """Refuse a change at a full table, unless it ends the game or is a concession."""
    is_concession = any(isinstance(fact, facts.Left) and fact.concede for fact in change)
    # Changes of key are not counted, or a player could fill a table by revoking their link
    # repeatedly. Calls have a limit of their own, so that watchers cannot fill a table either.
    changes = after.version - after.count(facts.Rekeyed) - after.count(facts.Called)
    if changes > MAX_CHANGES and not after.is_over and not is_concession:
        raise Refused("table_full", limit=MAX_CHANGES)


def need_allowance(table: Table, kind: type[Fact], seat: int) -> None:
    if table.count(kind, seat) >= FOR_EACH_SEAT[kind]:
        raise Refused("too_often", limit=FOR_EACH_SEAT[kind])


def need_chat_allowance(table: Table, seat: int) -> None:
    share = MAX_CHAT_LINES // len(table.players)
    if table.count(facts.Said, seat) >= share:
        raise Refused("chat_full", limit=share)


def need_unseating_allowance(table: Table, is_host: bool) -> None:
    limit = 2 * MAX_ARRIVALS if is_host else MAX_ARRIVALS
    if table.count(facts.Sat) >= limit:
        raise Refused("too_often", limit=limit)
