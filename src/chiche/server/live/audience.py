"""Who is connected to a table, through this process or another."""

import time
from collections import Counter

from chiche.server.limits import Client
from chiche.server.live.connection import TRY_AGAIN, Connection
from chiche.server.live.privacy import is_private
from chiche.server.refusals import Refused
from chiche.server.settings import Limits
from chiche.server.tables.table import Table

# This is enough for all of one person's devices and tabs, and for sockets that died unnoticed.
SOCKETS_PER_SEAT = 10


class Audience:
    def __init__(self, limits: Limits) -> None:
        self.connections: list[Connection] = []
        # The keys of those connected through other processes, by process.
        self.elsewhere: dict[str, frozenset[str]] = {}
        # The keys of the seated players who are connected, as of the last `update`.
        self.present: frozenset[str] = frozenset()
        self._limits = limits
        self._created_at = time.monotonic()
        self._left_at: dict[str, float] = {}

    @property
    def job_owner(self) -> Client | None:
        """The client whose share of the workers this table uses."""
        return self.connections[0].client if self.connections else None

    def keeps_going(self, table: Table) -> bool:
        """Return whether this process should play the table's automatic moves."""
        return bool(self.connections or table.setup.clock_days)

    def admit(self, table: Table, connection: Connection, keys: frozenset[str]) -> None:
        """Add a connection, or raise Refused if there are too many.

        Each seat has its own limit, and spectators have another, so nobody can lock a player out.
        """
        others = [other for other in self.connections if other is not connection]
        if seats := table.seats_of(keys):
            taken = Counter(seat for other in others for seat in other.seats)
            if any(taken[seat] >= SOCKETS_PER_SEAT for seat in seats):
                raise Refused("seat_crowded", limit=SOCKETS_PER_SEAT)
        elif is_private(table):
            raise Refused("private_try")
        else:
            spectators = [other for other in others if not other.seats]
            if len(spectators) >= self._limits.sockets_per_table:
                self._evict_spectator(spectators, connection.client)
        connection.keys, connection.seats = keys, seats
        if connection not in self.connections:
            self.connections.append(connection)

    def update(self, table: Table) -> bool:
        """Work out who is present and in which seats, and return whether anyone came or went."""
        for connection in self.connections:
            connection.seats = table.seats_of(connection.keys)
            if not connection.seats and is_private(table):
                # The client has just lost its seat, and may not stay as a spectator.
                connection.socket.close_now(TRY_AGAIN)
        before, self.present = self.present, self.keys_here(table).union(*self.elsewhere.values())
        for key in before - self.present:
            self._left_at[key] = time.monotonic()
        return self.present != before

    def keys_here(self, table: Table) -> frozenset[str]:
        held = frozenset().union(*(connection.keys for connection in self.connections))
        return held.intersection(player.key for _, player in table.seated())

    def grace_left(self, key: str) -> float | None:
        """Return the seconds that an absent player still has to come back, or None if present.

        After a restart everyone gets the full time, as they may be reconnecting.
        """
        if key in self.present:
            return None
        absence = time.monotonic() - self._left_at.get(key, self._created_at)
        return self._limits.absence_seconds - absence

    def _evict_spectator(self, spectators: list[Connection], newcomer: Client) -> None:
        """Drop a spectator of the address that has the most, or else refuse the newcomer.

        Guests watch before they sit down, so one address must not be able to take every place.
        """
        held = Counter(spectator.client for spectator in spectators)
        [(greediest, most)] = held.most_common(1)
        if most <= held[newcomer] + SOCKETS_PER_SEAT:
            raise Refused("crowded", limit=f"{self._limits.sockets_per_table:g}")
        dropped = next(each for each in reversed(spectators) if each.client is greediest)
        self.connections.remove(dropped)
        dropped.socket.hang_up(TRY_AGAIN)
