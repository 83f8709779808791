"""How much a table stores, shared out so that one person cannot use it all up."""

from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table

# Far beyond any real game. It bounds what one table takes on disk, and to load.
MAX_CHANGES = 20_000
# Shared equally among the seats, before the start and again after it.
MAX_CHAT_LINES = 2000
# A return needs no allowance, as each follows a departure.
FOR_EACH_SEAT: dict[type[Fact], int] = {facts.Left: 100, facts.Limited: 500, facts.Undone: 100}
# Past this many arrivals only the host frees seats, and past twice as many nobody does.
MAX_ARRIVALS = 200


def need_room_for(change: list[Fact], after: Table) -> None:
    """A game can always end, and a player can always concede."""
    is_concession = isinstance(change[-1], facts.Left) and change[-1].concede
    # Or one player could fill a table by revoking their link over and over.
    changes = after.version - after.count(facts.Rekeyed)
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
