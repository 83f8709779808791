"""Kill the server in mid-play many times, and check that no move is lost or doubled.

After each `kill -9` the players reconnect, check that all they were told still holds, and send
their last move again. Every other kill comes during a fall, whose builder then tries a better
placement. At the end, the database is compared with what they sent.
"""

import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from typing import Any, NamedTuple

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import ClientConnection, connect

from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.tables import facts
from chiche.server.tables.table import Table
from tests.serving import Json, Server, any_request

PATIENCE = 90
MOVES_A_ROUND = 3
SETUPS: list[Json] = [
    {"game": "basari", "players": 4},
    {"game": "basari", "players": 4, "bots": ["easy", "easy"]},
    {"game": "auction", "players": 3, "referee": "reported"},
    {"game": "market", "players": 3, "bots": ["random"]},
    {"game": "babel", "players": 2},
]


class Tally(NamedTuple):
    acknowledged: int
    stored: int
    by_bots: int
    games_finished: int
    falls_resumed: int


class Memory:
    """What the players at one table sent, by seat and ticket, and what they were told."""

    def __init__(self, table: str, token: str) -> None:
        self.table = table
        self.tokens = [token]
        self.sent: dict[tuple[int, int], Json] = {}
        self.acknowledged: set[tuple[int, int]] = set()
        self.frame: Json = {"number": 0, "over": False}
        self.events: list[Json] = []
        self.bodies: list[Json] = []
        # The parts of a motion that were shown, by the number of the frame and their start.
        self.motion: dict[tuple[int, int], Json] = {}
        self.falls_resumed = 0
        self.awaits_verdict = False


class Players:
    """Everyone at one table, on one socket. When a game ends they open another."""

    def __init__(self, server: Server, setup: Json, is_moving: threading.Event) -> None:
        self.games: list[Memory] = []
        self.has_played = threading.Event()
        self._server = server
        self._setup = setup
        self._is_moving = is_moving
        self._rng = random.Random(0)
        self._moves = 0

    def play_until_killed(self, is_killed: threading.Event) -> None:
        self._moves = 0
        try:
            while True:
                if not self.games or self.games[-1].frame["over"]:
                    self._open_table()
                url = self._server.socket_url(self.games[-1].table)
                with connect(url, max_size=None, proxy=None, open_timeout=PATIENCE) as socket:
                    self._play(socket, self.games[-1])
        except (ConnectionClosed, InvalidHandshake, HTTPException, OSError, EOFError):
            if not is_killed.is_set():
                raise
        finally:
            self.has_played.set()

    def _open_table(self) -> None:
        memory = Memory(*self._server.open_table(**self._setup))
        with connect(self._server.socket_url(memory.table), proxy=None) as socket:
            self._ask(socket, memory, {"type": "hello", "tokens": memory.tokens})
            while "sights" not in memory.frame:
                self._ask(socket, memory, {"type": "sit", "name": f"Guest {len(memory.tokens)}"})
        self.games.append(memory)

    def _play(self, socket: ClientConnection, memory: Memory) -> None:
        self._ask(socket, memory, {"type": "hello", "tokens": memory.tokens})
        if memory.awaits_verdict:
            memory.falls_resumed += 1
            self._try_again(socket, memory)
        if memory.sent:
            self._move(socket, memory, next(reversed(memory.sent.values())))
        while not memory.frame["over"]:
            movers = [s for s in memory.frame["sights"] if s["seat"] in memory.frame["to_move"]]
            if movers:
                self._move(socket, memory, any_request(movers[0], self._rng, memory.bodies))
            else:
                self._hear(socket, memory)

    def _try_again(self, socket: ClientConnection, memory: Memory) -> None:
        for sight in memory.frame["sights"]:
            if sight["seat"] in memory.frame["to_move"] and memory.awaits_verdict:
                errors = self._ask(socket, memory, any_request(sight, self._rng, memory.bodies))
                assert errors == ["stale"], "a builder had a second try"
                return

    def _move(self, socket: ClientConnection, memory: Memory, request: Json) -> None:
        decision = request["seat"], request["ticket"]
        memory.sent[decision] = request
        errors = self._ask(socket, memory, request)
        assert set(errors) <= {"stale", "misses_tower"}, errors
        if not errors:
            assert decision not in memory.acknowledged, "a move counted twice"
            memory.acknowledged.add(decision)

    def _ask(self, socket: ClientConnection, memory: Memory, request: Json) -> list[str]:
        socket.send(json.dumps(request))
        socket.send('{"type": "ping"}')
        errors = []
        while (reply := self._hear(socket, memory))["type"] != "pong":
            errors += [reply["code"]] if reply["type"] == "error" else []
        return errors

    def _hear(self, socket: ClientConnection, memory: Memory) -> Any:
        reply = json.loads(socket.recv(PATIENCE))
        if reply["type"] == "seated":
            memory.tokens.append(reply["token"])
        elif reply["type"] == "motion":
            shown = memory.motion.setdefault((reply["number"], reply["start"]), reply)
            assert reply == shown, "a fall went another way"
            self._is_moving.set()
        elif reply["type"] == "state":
            frame, memory.awaits_verdict = reply["frame"], reply["awaits_verdict"]
            if reply["reset"]:
                assert frame["number"] >= memory.frame["number"], "a move was lost"
                assert frame["events"][: len(memory.events)] == memory.events, "the past changed"
                memory.events = []
            else:
                self._moves += 1
            memory.frame = frame
            if frame["bodies"] is not None:
                memory.bodies = frame["bodies"]
            memory.events += frame["events"]
            if self._moves >= MOVES_A_ROUND:
                self.has_played.set()
        return reply


def audit(store: Store, memory: Memory) -> Tally:
    """Each stored move of a person's was sent for that very decision, or was forced."""
    opening, *changes = map(facts.decode_facts, store.read(memory.table))
    table, decided, by_bots = Table.load(memory.table, [opening]), set(), 0
    for change in changes:
        if isinstance(move := change[-1], facts.Moved):
            decision = move.seat, table.tickets[move.seat]
            decided.add(decision)
            if shown := memory.motion.get((len(table.started_game().history), 0)):
                assert move.build, "a fall that was shown has no verdict"
                assert list(move.build.placement.at) == shown["placement"]["at"]
            if table.player(move.seat).bot:
                by_bots += 1
            elif move.build:
                assert list(move.build.placement.at) == memory.sent[decision]["placement"]["at"]
            elif move.move != str(table.started_game().forced_move(move.seat)):
                assert move.move == memory.sent[decision]["move"]
        table = table.after(change)
    assert memory.acknowledged <= decided, "an acknowledged move is missing"
    assert len(decided) >= memory.frame["number"], "a move that was shown is missing"
    return Tally(
        len(memory.acknowledged), len(decided), by_bots, table.is_over, memory.falls_resumed
    )


def crash(database: str, log: Path, rounds: int, setups: list[Json]) -> Tally:
    server, rng = Server(database, log), random.Random(0)
    is_moving = threading.Event()
    everyone = [Players(server, setup, is_moving) for setup in setups]
    has_physics = any(each["game"] != "basari" and "referee" not in each for each in setups)
    with ThreadPoolExecutor(len(everyone)) as threads:
        for number in range(rounds):
            is_killed = threading.Event()
            server.start()
            try:
                for players in everyone:
                    players.has_played.clear()
                playing = [threads.submit(p.play_until_killed, is_killed) for p in everyone]
                assert all(p.has_played.wait(PATIENCE) for p in everyone), "a game did not go on"
                if has_physics and number % 2 == 0:
                    is_moving.clear()
                    assert is_moving.wait(PATIENCE), "nothing fell"
                else:
                    time.sleep(rng.uniform(0, 0.05))
            finally:
                is_killed.set()
                server.kill()
            for each in playing:
                each.result()
    assert "Traceback" not in log.read_text()
    store = Store(open_database(database))
    tallies = [audit(store, memory) for players in everyone for memory in players.games]
    store.engine.dispose()
    return Tally(*map(sum, zip(*tallies, strict=True)))
