"""Which tables only their own players may see."""

from chiche.server import wall_clock
from chiche.server.tables.table import Table


def is_private(table: Table) -> bool:
    """Return whether the table's moves are hidden from everyone who has no seat at it.

    A try at the tower of the day is private while it is being played, and until its day ends, so
    that nobody can copy it.
    """
    day = table.setup.day
    return day is not None and not (table.is_over and day < wall_clock.day_at(wall_clock.now()))
