"""Change what a seat may not know, and every message sent to it is the same, byte for byte.

The sessions and rooms are real. Only the disk and the workers are left out.
"""

import asyncio
import json
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from chiche import new_game
from chiche.games import BUILT_IN
from chiche.server.limits import Client
from chiche.server.live.connection import Connection
from chiche.server.live.room import Room
from chiche.server.live.session import Session
from chiche.server.refusals import Refused
from chiche.server.settings import Limits, Settings
from chiche.server.tables import facts
from tests.games.scripts import bases
from tests.games.walks import whole_state
from tests.sampling import sample
from tests.server.rooms import services_of
from tests.server.tables import split, started

POSITIONS = 6


class World:
    """One room. All that a viewer is sent, and that is handed to a bot for them, is noted."""

    def __init__(self, table):
        self.noted = {}
        self.limits = Limits(messages_per_second=1e6, messages_per_client=1e6)
        # The table's own moves would come at any time: here they never fall due.
        self.services = services_of(self, Settings(pace=1e6))
        self._room = Room(table, self.services)
        self._inboxes = {}

    async def room(self, table_id):
        return self._room

    async def next_batch(self):
        pass

    async def append(self, change):
        return True

    async def write(self, statements):
        pass

    async def run(self, owner, job, game, seat, seed, *more):
        self.noted[seat].append((whole_state(game), seed, more))
        raise Refused("busy")

    async def send(self, viewer, kind, **fields):
        if viewer not in self._inboxes:
            inbox = self._inboxes[viewer] = asyncio.Queue()
            wire = SimpleNamespace(send_now=self.noted.setdefault(viewer, []).append)
            session = Session(self, "table", Connection(wire, Client(self.limits)))
            self.services.background.start(session.run(inbox.get))
        text = json.dumps({"type": kind, **fields})
        self._inboxes[viewer].put_nowait({"type": "websocket.receive", "text": text})
        for _ in range(4):
            await asyncio.sleep(0)

    async def play(self, seat, move):
        table = self._room.table
        await self.send(seat, "play", seat=seat, ticket=table.tickets[seat], move=move)
        assert self._room.table.steps == table.steps + 1, self.noted[seat][-1]

    async def pry(self, viewer, probes):
        """Everything that a viewer can ask, of their own seat and of the others."""
        await self.send(viewer, "hello", tokens=[f"token {viewer}"], language="fr")
        for seat in range(len(self._room.table.players)):
            await self.send(viewer, "ask_hint", seat=seat)
            await self.send(viewer, "play", seat=seat, ticket=-1, move="pass")
            for move in probes:
                await self.send(viewer, "check", seat=seat, move=move)


def watch(table, viewer, moves=(), probes=(), limit=None):
    async def run():
        world = World(table)
        for seat in [*range(len(table.players)), None]:
            await world.send(seat, "hello", tokens=[f"token {seat}"])
        if limit:
            await world.send(limit[0], "bid_up_to", seat=limit[0], limit=limit[1])
        for seat, move in moves:
            await world.play(seat, move)
        await world.pry(viewer, probes)
        noted = list(world.noted[viewer])
        await world.services.background.close()
        return noted

    return asyncio.run(run())


def reseeded(table, seed):
    """The same table with another seed, and so another order of every bag and deck."""
    twin = table.after([])
    twin.setup, twin.game = replace(table.setup, seed=seed), table.game.copy()
    twin.game.chance = new_game(table.setup.game, table.setup.players, seed=int(seed, 16)).chance
    return twin


def positions(game, players):
    rng, tables = Random(0), [started(game, players)]
    while not (table := tables[-1]).is_over:
        seat = rng.choice(table.to_move)
        tables.append(table.after([facts.Moved(seat, str(table.game.random_move(seat, rng)))]))
    return rng.sample(tables[:-1], min(POSITIONS, len(tables) - 1))


@pytest.mark.parametrize(
    ("game", "players"),
    sample(
        [("basari", 2), *((n, g.player_counts[-1]) for n, g in BUILT_IN.items())],
        *((name, BUILT_IN[name].player_counts[-1]) for name in ("basari", "dare", "auction")),
    ),
)
def test_no_message_depends_on_the_seed_or_on_anothers_secret(game, players):
    rng = Random(0)
    for table in positions(game, players):
        mover = table.to_move[0]
        move = str(table.game.random_move(mover, rng))
        for viewer in (mover, (mover + rng.randrange(1, players)) % players):
            twin = reseeded(table, "07e4")
            twin.game.redraw_secrets(viewer, rng)
            assert watch(twin, viewer, probes=[move]) == watch(table, viewer, probes=[move])

        # A move that draws nothing shows nothing of what would have been drawn.
        if table.after([facts.Moved(mover, move)]).game.chance.drawn == table.game.chance.drawn:
            for anyone in (viewer, None):
                one, other = (
                    watch(t, anyone, [(mover, move)]) for t in (table, reseeded(table, "07e4"))
                )
                assert one == other


CHOICES = {
    "an action": ("basari", 4, "", "1 money, 2 gems", "1 event, 2 gems"),
    "a guess": ("basari", 2, "", "1 guess gems money", "1 guess event gems"),
    "a stake": ("dare", 3, bases(3), "1 bet 1 2", "1 bet fall 7"),
    "what a bet is on": (
        *("dare", 3, bases(3)),
        *("1 bet 1 4, 2 bet 2 1, 0 take 1", "1 bet fall 4, 2 bet 2 1, 0 take 1"),
    ),
}


@pytest.mark.parametrize("secret", CHOICES)
def test_a_secret_choice_reaches_only_its_owner(secret):
    game, players, opening, moves, other_moves = CHOICES[secret]
    table = started(game, players, opening)
    for viewer in [*range(players), None]:
        is_same = watch(table, viewer, split(moves)) == watch(table, viewer, split(other_moves))
        assert is_same == (viewer != 1)


def test_a_hidden_piece_reaches_only_its_seller():
    table, moves = started("auction", 3), split("0 hidden, 0 bid 1, 1 bid 2")
    for viewer in (0, 1, 2, None):
        seen = [watch(reseeded(table, seed), viewer, moves) for seed in "1234"]
        assert (seen == seen[:1] * 4) == (viewer != 0)


def test_a_bid_limit_reaches_only_its_owner():
    table, moves = started("auction", 3, "0 hidden"), split("0 bid 1")
    for viewer in (0, 1, 2, None):
        is_same = watch(table, viewer, moves, limit=(2, 7)) == watch(table, viewer, moves)
        assert is_same == (viewer != 2)
