"""What each message on a table's socket does."""

import random
import time

import msgspec
from starlette.types import Receive

from chiche import __version__
from chiche.core.errors import ChicheError
from chiche.games.positions import write_position
from chiche.server import protocol
from chiche.server.limits import Bucket, WaitingLine
from chiche.server.live.connection import NO_TABLE, TRY_AGAIN, Connection
from chiche.server.live.registry import Registry
from chiche.server.live.room import Room
from chiche.server.live.socket_session import SocketSession
from chiche.server.refusals import Refused, StorageError, explain
from chiche.server.storage import seats
from chiche.server.tables import commands, facts
from chiche.server.tables.frames import MAX_EVENTS_RETOLD
from chiche.server.tables.keys import derived_seed, key_of, new_token
from chiche.server.workers import jobs

# A hello retells the whole game, so it counts as one request for this many moves.
MOVES_A_REQUEST = 50
LINES_PER_SECOND, LINES_AT_ONCE = 1, 10
MAX_WAITING_HINTS = 15
# Sitting down again this soon under the same name is a key pressed twice.
REPEAT_SECONDS = 2

_decoder = msgspec.json.Decoder(protocol.Request)


class Session(SocketSession[protocol.Request]):
    def __init__(self, registry: Registry, table_id: str, connection: Connection) -> None:
        super().__init__(connection, registry.limits, _decoder, {"table": table_id})
        self._registry = registry
        self._table_id = table_id
        self._joined: Room | None = None
        self._lines = Bucket(LINES_PER_SECOND, LINES_AT_ONCE)
        self._hints = WaitingLine(1, MAX_WAITING_HINTS, "too_many_jobs")
        self._last_sat = ("", 0.0)

    @property
    def is_greeted(self) -> bool:
        return self._joined is not None

    async def run(self, receive: Receive) -> None:
        try:
            await super().run(receive)
        finally:
            if self._joined:
                self._joined.disconnect(self.connection)

    @property
    def _room(self) -> Room:
        if self._joined is None:
            raise Refused("hello_first")
        return self._joined

    async def _handle(self, request: protocol.Request) -> None:
        match request:
            case protocol.Ping():
                self.connection.send(protocol.Pong())
            case protocol.Hello():
                await self._hello(request)
            case protocol.Sit():
                await self._sit(request.name)
            case protocol.Aim():
                self._aim(request)
            case protocol.Place():
                await self._place(request)
            case protocol.Check():
                self._check(request)
            case protocol.AskHint() | protocol.AskPosition():
                answer = self._hint if isinstance(request, protocol.AskHint) else self._position
                self._registry.services.background.start(answer(request.seat))
            case protocol.Rematch():
                await self._rematch()
            case protocol.Showing() | protocol.Shown():
                self._room.note_screen(self.connection, request)
            case _:
                await self._command(request)

    async def _command(self, request: protocol.Request) -> None:
        room, keys = self._room, self.connection.keys
        if isinstance(request, protocol.Say) and not self._lines.take():
            raise Refused("too_fast")
        if isinstance(request, protocol.Return) and request.seat in room.table.seats_of(keys):
            await room.autopilot.finish_overdue_move(request.seat)
        grace = room.audience.grace_left
        # Whoever has seen a piece move must not get in ahead of its verdict.
        waits = isinstance(request, protocol.Leave | protocol.StandIn | protocol.Return)
        change = room.placing.change_after_verdict if waits else room.stored.change
        await change(lambda table: commands.decide(table, keys, request, grace))

    async def _hello(self, hello: protocol.Hello) -> None:
        self.connection.language = hello.language
        try:
            room = self._joined or await self._registry.room(self._table_id)
            self._client.count_request(min(room.table.steps, MAX_EVENTS_RETOLD) / MOVES_A_REQUEST)
            seated = {player.key for _, player in room.table.seated()}
            found = [token for token in hello.other_tokens if key_of(token) in seated]
            for token in found:
                self.connection.send(protocol.Seated(token))
            keys = frozenset(map(key_of, [*hello.tokens, *found]))
            room.greet(self.connection, keys | await self._profile_keys(hello, keys & seated))
        except ChicheError as error:
            self._refuse(error)
            is_final = isinstance(error, Refused) and error.code in ("no_table", "unreadable")
            self.connection.socket.close_now(NO_TABLE if is_final else TRY_AGAIN)
        else:
            self._joined = room

    async def _profile_keys(self, hello: protocol.Hello, held: frozenset[str]) -> frozenset[str]:
        if not hello.profile:
            return frozenset()
        read = self._registry.services.database.read
        try:
            return await read(seats.keys_of_token, key_of(hello.profile), self._table_id)
        except StorageError:
            # Without a seat, this device would take it that it has lost its own.
            if held:
                return frozenset()
            raise

    async def _sit(self, name: str) -> None:
        last_name, last_at = self._last_sat
        is_repeat = name == last_name and time.monotonic() - last_at < REPEAT_SECONDS
        if is_repeat and self._room.table.seats_of(self.connection.keys):
            return
        token = new_token()
        key = key_of(token)

        def hand_over() -> None:
            self.connection.keys |= {key}
            self.connection.send(protocol.Seated(token))

        await self._room.stored.change(lambda table: commands.sit(table, name, key), hand_over)
        self._last_sat = (name, time.monotonic())
        self._room.announce()

    def _aim(self, aim: protocol.Aim) -> None:
        table = self._room.table
        # An aim may still be on its way when the piece is let go. That is no error.
        if aim.seat == table.builder or aim.seat not in table.seats_of(self.connection.keys):
            commands.need_builder(table, self.connection.keys, aim.seat, aim.placement)
            self._room.aiming.aim(aim.placement)

    async def _place(self, place: protocol.Place) -> None:
        room, keys = self._room, self.connection.keys
        release = facts.Released(place.seat, place.placement)
        await room.placing.let_go(release, lambda table: commands.place(table, keys, place))

    def _check(self, check: protocol.Check) -> None:
        table, refusal = self._room.table, None
        try:
            commands.need_player(table, self.connection.keys, check.seat)
            commands.checked_move(table, check.seat, check.move)
        except ChicheError as error:
            refusal = explain(error)[1].phrase(self.connection.language)
        self.connection.send(protocol.Checked(check.move, refusal))

    async def _position(self, seat: int) -> None:
        try:
            table = self._room.table
            commands.need_awaited(table, self.connection.keys, seat)
            state, ticket = write_position(table.started_game(), seat), table.tickets[seat]
            self.connection.send(protocol.Position(seat, ticket, __version__, state, table.bodies))
        except Exception as error:
            self._refuse(error)

    async def _hint(self, seat: int) -> None:
        try:
            table = self._room.table
            commands.need_hint(table, self.connection.keys, seat)
            ticket = table.tickets[seat]
            # Not from the table's seed: a hint must depend on nothing that is secret.
            seed = derived_seed(table.id, "hint", seat, ticket)
            imagined = table.started_game().imagine(seat, random.Random(derived_seed(seed)))
            bots, language = self._registry.services.workers.bots, self.connection.language
            # A socket takes one place at most among its address's hints, which others share.
            async with self._hints.turn(), self._client.hints.turn():
                if self._room.table.tickets[seat] != ticket:
                    return
                hint = await bots.run(
                    self._client, jobs.hint, imagined, seat, seed, table.physics_state, language
                )
            if self._room.table.tickets[seat] == ticket:
                self.connection.send(hint)
        except Exception as error:
            self._refuse(error)

    async def _rematch(self) -> None:
        room = self._room
        change = commands.reopen(room.table, self.connection.keys)
        if room.table.rematch is None:
            self._client.count_table()
            # Should two players ask at once, the table that loses the race just expires.
            opened = facts.Rematched(await self._registry.open(change))
            await self._registry.services.database.write(seats.copy, room.table.id, opened.table)
            await room.stored.change(
                lambda table: [opened] if table.is_over and not table.rematch else []
            )
