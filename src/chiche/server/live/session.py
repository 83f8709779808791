"""Handling the messages on a table's socket."""

import random
import time

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection as Database
from starlette.types import Receive

from chiche import __version__
from chiche.core.errors import ChicheError
from chiche.games.positions import write_position
from chiche.server import protocol
from chiche.server.limits import Bucket, WaitingLine
from chiche.server.live.connection import NO_TABLE, TRY_AGAIN, Connection
from chiche.server.live.identity import Identity
from chiche.server.live.registry import Registry, first_change
from chiche.server.live.room import Room
from chiche.server.live.socket_session import SocketSession
from chiche.server.refusals import Refused, StorageError, explain
from chiche.server.storage import history, parties, profiles, seats
from chiche.server.storage.appending import append_changes, lock_versions
from chiche.server.storage.devices import Caller
from chiche.server.tables import callers, commands, facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.frames import MAX_EVENTS_RETOLD
from chiche.server.tables.keys import derived_seed, key_of, new_key, new_table_id, new_token
from chiche.server.tables.table import Table
from chiche.server.workers import jobs

# The answer to a hello holds the whole log, so it counts as one request for every so many moves.
MOVES_A_REQUEST = 50
LINES_PER_SECOND, LINES_AT_ONCE = 1, 10
MAX_WAITING_HINTS = 15
# Sitting down again this soon under the same name is ignored as a double tap.
REPEAT_SECONDS = 2
# After a hello is refused with one of these codes, reconnecting would not help.
FINAL_REFUSALS = ("no_table", "unreadable", "private_try")

_decoder = msgspec.json.Decoder(protocol.Request)


class Session(SocketSession[protocol.Request]):
    def __init__(self, registry: Registry, table_id: str, connection: Connection) -> None:
        super().__init__(connection, registry.limits, _decoder, {"table": table_id})
        self._registry = registry
        self._table_id = table_id
        self._joined: Room | None = None
        self._identity = Identity(registry.services, connection, self._follow_player, table_id)
        self._token_keys: frozenset[str] = frozenset()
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
            self._identity.close()
            if self._joined:
                self._joined.disconnect(self.connection)

    @property
    def _room(self) -> Room:
        if self._joined is None:
            raise Refused("hello_first")
        return self._joined

    async def _handle(self, request: protocol.Request) -> None:
        match request:
            case protocol.Play():
                await self._play(request)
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

    async def _play(self, play: protocol.Play) -> None:
        keys = self.connection.keys
        await self._room.stored.change(
            lambda table: commands.play(table, keys, play.seat, play.ticket, play.move)
        )

    async def _command(self, request: protocol.Request) -> None:
        room, keys = self._room, self.connection.keys
        if isinstance(request, protocol.Read):
            await self._note_read()
            return
        if isinstance(request, protocol.Call):
            await self._call(request)
            return
        if isinstance(request, protocol.Say) and not self._lines.take():
            raise Refused("too_fast")
        if isinstance(request, protocol.Return) and request.seat in room.table.seats_of(keys):
            await room.autopilot.finish_overdue_move(request.seat)
        grace = room.audience.grace_left
        # A player who sees a tower falling must not be able to leave before the verdict is stored.
        waits = isinstance(request, protocol.Leave | protocol.StandIn | protocol.Return)
        change = room.placing.change_after_verdict if waits else room.stored.change
        await change(lambda table: commands.decide(table, keys, request, grace))
        if isinstance(request, protocol.Say):
            await self._note_read()

    async def _hello(self, hello: protocol.Hello) -> None:
        self.connection.language, self.connection.wants_calls = hello.language, hello.calls
        if hello.screen:
            hello, self.connection.cookies = protocol.Hello(), ()
        try:
            room = self._joined or await self._registry.room(self._table_id)
            self._client.count_request(min(room.table.steps, MAX_EVENTS_RETOLD) / MOVES_A_REQUEST)
            seated = {player.key for _, player in room.table.seated()}
            found = [token for token in hello.other_tokens if key_of(token) in seated]
            for token in found:
                self.connection.send(protocol.Seated(token))
            self._token_keys = frozenset(map(key_of, [*hello.tokens, *found]))
            await self._identify(hello, has_seat=bool(self._token_keys & seated))
            room.greet(self.connection, self._keys, self._unread(room.table))
        except ChicheError as error:
            self._refuse(error)
            is_final = isinstance(error, Refused) and error.code in FINAL_REFUSALS
            self.connection.socket.close_now(NO_TABLE if is_final else TRY_AGAIN)
        else:
            self._joined = room

    @property
    def _keys(self) -> frozenset[str]:
        return self._token_keys | self._identity.keys

    async def _identify(self, hello: protocol.Hello, has_seat: bool) -> None:
        try:
            await self._identity.identify(hello.profile)
        except StorageError:
            # A client that was greeted with no seat would think that it had lost its own.
            if not has_seat:
                raise

    def _follow_player(self) -> None:
        if self._joined:
            self._joined.change_keys(self.connection, self._keys)

    def _unread(self, table: Table) -> int:
        read = self._identity.lines_read
        return 0 if read is None else max(0, min(table.lines_said - read, len(table.chat)))

    async def _note_read(self) -> None:
        table, identity = self._room.table, self._identity
        if identity.caller and self._unread(table):
            player, services = identity.caller.player, self._registry.services
            await services.database.write(history.note_read, player, table.id, table.lines_said)
            await services.note_players([player])

    async def _sit(self, name: str) -> None:
        last_name, last_at = self._last_sat
        is_repeat = name == last_name and time.monotonic() - last_at < REPEAT_SECONDS
        if is_repeat and self._room.table.seats_of(self.connection.keys):
            return
        caller = self._identity.caller
        if self._identity.is_signed_out:
            raise Refused("revoked")
        if caller and caller.device:
            await self._sit_as_player(name, caller)
        else:
            await self._sit_with_token(name)
        self._last_sat = (name, time.monotonic())
        self._room.announce()

    async def _sit_with_token(self, name: str) -> None:
        token = new_token()
        key = key_of(token)

        def give_token() -> None:
            self._token_keys |= {key}
            self.connection.keys = self._keys
            self.connection.send(protocol.Seated(token))

        await self._room.stored.change(lambda table: commands.sit(table, name, key), give_token)

    async def _sit_as_player(self, name: str, caller: Caller) -> None:
        key = new_key()

        def give_seat() -> None:
            self.connection.keys |= {key}

        def own_seat(database: Database) -> None:
            seats.sit(database, caller, self._table_id, key)
            profiles.name_if_unnamed(database, caller.player, commands.checked_name(name))

        stored = self._room.stored
        await stored.change(lambda table: commands.sit(table, name, key), give_seat, own_seat)
        await self._registry.services.note_players([caller.player])

    async def _call(self, call: protocol.Call) -> None:
        room, keys = self._room, self.connection.keys
        if callers.is_known(room.table, keys, call.name):
            await room.stored.change(lambda _: room.calling.decide(keys, call, None))
            return
        if not (caller := self._identity.caller):
            raise Refused("no_profile")
        services, name = self._registry.services, commands.checked_name(call.name)
        member = await services.database.read(
            parties.member_at, self._table_id, caller.player, name
        )
        watcher, call = facts.Watched(new_key(), name, member), replace(call, name=name)

        def give_key() -> None:
            self.connection.keys |= {watcher.key}

        # The key is stored like a seat's, so that deleting the player finds their name here.
        await room.stored.change(
            lambda _: room.calling.decide(keys, call, watcher),
            give_key,
            lambda database: seats.sit(database, caller, self._table_id, watcher.key),
        )
        await services.note_players([caller.player])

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
            # The table's seed is not used, because a hint must not depend on anything secret.
            seed = derived_seed(table.id, "hint", seat, ticket)
            imagined = table.started_game().imagine(seat, random.Random(derived_seed(seed)))
            bots, language = self._registry.services.workers.bots, self.connection.language
            # The sockets of an address share a queue for hints, and each takes one place at most.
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
        """Open the next table in the transaction that names it, so that only one is ever opened."""
        room, keys, rematch_id = self._room, self.connection.keys, new_table_id()
        opening: list[Fact] = []

        def decide(table: Table) -> list[Fact]:
            opening[:] = commands.reopen(table, keys)
            if table.rematch:
                return []
            self._client.count_table()
            self._client.count_kept(len(msgspec.json.encode(room.table.setup)))
            return [facts.Rematched(rematch_id)]

        def open_rematch(database: Database) -> None:
            table, first = first_change(rematch_id, opening)
            lock_versions(database, [self._table_id])
            append_changes(database, [first])
            seated = [player.key for _, player in table.seated() if player.key]
            seats.copy(database, self._table_id, rematch_id, seated)

        await room.stored.change(decide, also=open_rematch)
        if room.table.rematch == rematch_id:
            table, _ = first_change(rematch_id, opening)
            self._registry.note_opened(table, room.audience.present)
