"""A table in memory, with its connections. The room sends them every change."""

import time

from chiche.core.words import Message
from chiche.physics.types import Build
from chiche.server import protocol
from chiche.server.live.aiming import Aiming
from chiche.server.live.audience import Audience
from chiche.server.live.autopilot import Autopilot
from chiche.server.live.calling import Calling
from chiche.server.live.connection import NO_TABLE, Connection
from chiche.server.live.peers import Here
from chiche.server.live.placing import Placing
from chiche.server.live.services import Services
from chiche.server.live.stored_table import StoredTable
from chiche.server.refusals import Refused
from chiche.server.tables import facts, frames
from chiche.server.tables.facts import Fact
from chiche.server.tables.questions import Questions
from chiche.server.tables.table import Table

_FACTS_THAT_KEEP_SEATS = (
    facts.Moved,
    facts.Released,
    facts.Said,
    facts.Watched,
    facts.Called,
    facts.Limited,
    facts.Dated,
    facts.Reminded,
)


class Room:
    def __init__(self, table: Table, services: Services) -> None:
        self.stored = StoredTable(table, services, self._publish, self.expire)
        self.audience = Audience(services.settings.limits)
        self.aiming = Aiming(self.stored, self.audience, services)
        self.placing = Placing(self.stored, self.audience, services)
        self.calling = Calling(self.stored, self.audience, services.settings.pace)
        self.autopilot = Autopilot(self.stored, self.audience, self.placing, self.calling, services)
        self.last_used = time.monotonic()
        self.is_gone = False
        self._peers = services.peers
        self._notices = services.notices
        self._questions = Questions()

    @property
    def table(self) -> Table:
        return self.stored.table

    @property
    def is_idle(self) -> bool:
        is_busy = self.stored.is_busy or self.placing.is_busy or self.autopilot.is_playing
        return not (self.audience.connections or is_busy)

    def info(self) -> protocol.TableInfo:
        return frames.table_info(self.table, self.audience.present)

    def greet(self, connection: Connection, keys: frozenset[str], unread: int = 0) -> None:
        """Send the whole table to a connection that has said hello, if there is a place for it."""
        is_first = not self.audience.connections
        if connection not in self.audience.connections and self.table.game:
            connection.first_step = self.table.steps
        self.audience.admit(self.table, connection, keys)
        self.announce(wants_answer=is_first)
        if not self._note_presence(except_to=connection):
            self._send_table([connection])
        self._send_history([connection], unread)
        self.aiming.show_to(connection)
        self.placing.show_to(connection)
        self.placing.review()

    def change_keys(self, connection: Connection, keys: frozenset[str]) -> None:
        """Give a connection the seats that its player has now, and send it what it may now see."""
        seats, connection.keys = connection.seats, keys
        if connection in self.audience.connections and self.table.seats_of(keys) != seats:
            self.announce()
            if not self._note_presence():
                self._send_table([connection])
            self._send_history([connection])

    def disconnect(self, connection: Connection) -> None:
        if connection in self.audience.connections:
            self.audience.connections.remove(connection)
            self.last_used = time.monotonic()
            self.announce()
            self._note_presence()
            self._tell_of_missed_turn(connection)

    def play_on(self) -> None:
        """Start any automatic work that the table has: bots, timers and pending verdicts."""
        self.autopilot.review()
        self.placing.review()

    def note_screen(
        self, connection: Connection, report: protocol.Showing | protocol.Shown
    ) -> None:
        if isinstance(report, protocol.Shown):
            connection.shown = report.number
        else:
            connection.showing = report
            self._review_clocks()

    def announce(self, wants_answer: bool = False) -> None:
        keys = self.audience.keys_here(self.table) if self.audience.connections else None
        self._peers.tell(Here(self.table.id, keys, wants_answer))

    def note_elsewhere(self, process: str, keys: frozenset[str] | None) -> None:
        if keys is None:
            self.audience.elsewhere.pop(process, None)
        else:
            self.audience.elsewhere[process] = keys
        self._note_presence()

    def expire(self) -> None:
        """Tell every connection that the table has been deleted, and close them."""
        self.is_gone = True
        refused = Refused("no_table")
        for connection in self.audience.connections:
            connection.send(protocol.Error(refused.code, refused.phrase(connection.language)))
            connection.socket.close_now(NO_TABLE)

    def _tell_of_missed_turn(self, closed: Connection) -> None:
        """Send the notice that a player was spared while connected, now that they have gone."""
        table, audience, keys = self.table, self.audience, closed.keys
        is_missed = any(table.tickets[seat] > closed.first_step for seat in closed.seats)
        if is_missed and keys.isdisjoint(audience.present):
            self._notices.note_closed(
                table, list(closed.seats), lambda: not keys.isdisjoint(audience.present)
            )

    def _note_presence(self, except_to: Connection | None = None) -> bool:
        """If a player came or went, tell everyone and return True."""
        has_changed = self.audience.update(self.table)
        if has_changed:
            self._send_table(self.audience.connections)
        self._review_clocks(except_to)
        return has_changed

    def _review_clocks(self, except_to: Connection | None = None) -> None:
        """Send the time left to those for whom a clock has stopped or started."""
        clocks, table = self.autopilot.clocks, self.table
        timed = self.audience.connections if table.setup.clock_seconds else []
        before = {c: clocks.shown_deadline(table, c.seats) for c in timed if c is not except_to}
        self.autopilot.review()
        for connection, deadline in before.items():
            if clocks.shown_deadline(table, connection.seats) != deadline:
                connection.send(protocol.Clock(clocks.seconds_left(table, connection.seats)))

    def _publish(self, before: Table, change: list[Fact]) -> None:
        table, everyone, last = self.table, self.audience.connections, change[-1]
        if (
            table.is_over
            or before.is_over
            or not all(isinstance(f, _FACTS_THAT_KEEP_SEATS) for f in change)
        ):
            self.audience.update(table)
            self._send_table(everyone)
        if isinstance(last, facts.Moved):
            self.autopilot.pacing.allow_for_move(table, last.build)
        self.play_on()
        if self.stored.wrote_last:
            self._notices.note_change(before, table, self.audience.present)
            if isinstance(last, facts.Left | facts.Reminded):
                self._notices.note_clocks(table, change, self.audience.present)
        self._broadcast(last)
        self.calling.note_change(before, last)

    def _broadcast(self, last: Fact) -> None:
        table, everyone = self.table, self.audience.connections
        match last:
            case facts.Released():
                self._note_release()
            case facts.Moved():
                self._send_state(everyone, table.last_events, last.build)
                self.aiming.catch_up()
            case facts.Started() | facts.Undone():
                self._send_whole_state(everyone)
            case (
                facts.Left()
                | facts.Returned()
                | facts.Rematched()
                | facts.Withdrawn()
                | facts.UndoWanted()
                | facts.UndoDeclined()
                | facts.Postponed()
                | facts.Extended()
            ):
                self._send_state(everyone, table.last_events)
            case facts.Rekeyed() | facts.Forgotten():
                self.announce()
                self._send_history(everyone)
            case facts.Sat() if table.game:
                self.announce()
                self._send_whole_state(everyone)
            case facts.Limited():
                # Nobody else may learn that a limit was set.
                self._send_state([c for c in everyone if last.seat in c.seats], [])
            case facts.Said():
                line = protocol.encode(protocol.Chat([table.chat[-1]], reset=False))
                for connection in everyone:
                    connection.socket.send_now(line)

    def _note_release(self) -> None:
        """Tell everyone that the builder's clock has stopped, or that the builder has returned."""
        self.autopilot.pacing.note_release()
        if self.table.last_events:
            self._send_state(self.audience.connections, self.table.last_events)
        elif self.table.setup.clock_seconds or self.table.setup.clock_days:
            for connection in self.audience.connections:
                connection.send(protocol.Clock(None))

    def _send_table(self, connections: list[Connection]) -> None:
        info = self.info()
        for connection in connections:
            connection.send(protocol.Table(info, list(connection.seats)))

    def _send_history(self, connections: list[Connection], unread: int = 0) -> None:
        if self.table.game:
            self._send_whole_state(connections)
        self.calling.show(connections)
        for connection in connections:
            connection.send(protocol.Chat(list(self.table.chat), reset=True, unread=unread))

    def _send_whole_state(self, connections: list[Connection]) -> None:
        events = self.table.all_events()[-frames.MAX_EVENTS_RETOLD :]
        self._send_state(connections, events, reset=True)

    def _send_state(
        self,
        connections: list[Connection],
        events: list[Message],
        build: Build | None = None,
        reset: bool = False,
    ) -> None:
        table, clocks = self.table, self.autopilot.clocks
        builder = frames.StateBuilder(table, self._questions, events, build, reset)
        texts: dict[object, bytes] = {}
        for connection in connections:
            reader = seats, language = connection.seats, connection.language
            if reader not in texts:
                state = builder.state(seats, language, clocks.seconds_left(table, seats))
                texts[reader] = protocol.encode(state)
            connection.socket.send_now(texts[reader])
