"""The piece in the builder's hand: shown live to everyone, then let go."""

import asyncio
from typing import TYPE_CHECKING

from chiche.physics.types import Build, Placement
from chiche.server.live.connection import Connection
from chiche.server.live.peers import Held, Holding
from chiche.server.protocol import Hand
from chiche.server.refusals import Refused, placement_refused
from chiche.server.tables.keys import derived_seed
from chiche.server.workers import jobs

if TYPE_CHECKING:
    from chiche.server.live.room import Room

AIM_SECONDS = 0.05


class Placing:
    """A table has at most one preview and one placement in the workers at a time."""

    def __init__(self, room: "Room") -> None:
        self._room = room
        self._aim: tuple[int, Placement] | None = None
        self._is_following = False
        self._held: Held | None = None
        self._letting_go = asyncio.Lock()

    def aim(self, placement: Placement) -> None:
        """Only the latest aim is looked at."""
        self._aim = (self._room.table.steps, placement)
        if not self._is_following:
            self._is_following = True
            self._room.start(self._follow())

    async def let_go(self, step: int, placement: Placement) -> Build:
        async with self._letting_go:
            table = self._room.table
            if table.steps != step or table.builder is None:
                raise Refused("stale")
            # The same after a restart, and whichever process is asked.
            tremor = derived_seed(table.setup.seed, "tremor", step)
            physics = self._room.services.workers.physics
            return await physics.run(
                self._room.job_owner, jobs.build, *table.in_hand(), placement, tremor
            )

    def show(self, held: Held) -> None:
        self._held = held
        for connection in self._room.connections:
            self.show_to(connection)

    def show_to(self, connection: Connection) -> None:
        held, table = self._held, self._room.table
        if held and held.step == table.steps and table.builder is not None:
            why = placement_refused(held.refusal) if held.refusal else None
            refusal = why.phrase(connection.language) if why else None
            connection.send(Hand(table.builder, held.placement, held.landing, refusal))

    async def _follow(self) -> None:
        try:
            while self._aim:
                (step, placement), self._aim = self._aim, None
                await asyncio.gather(self._preview(step, placement), asyncio.sleep(AIM_SECONDS))
        finally:
            self._is_following = False

    async def _preview(self, step: int, placement: Placement) -> None:
        room = self._room
        if step != room.table.steps or room.table.builder is None:
            return
        physics = room.services.workers.physics
        try:
            landing, refusal = await physics.run(
                self._room.job_owner, jobs.preview, *room.table.in_hand(), placement
            )
        except Refused:
            # The workers are busy, and the next aim will do as well.
            return
        held = Held(step, placement, landing, refusal)
        self.show(held)
        if room.elsewhere:
            room.services.peers.tell(Holding(room.table.id, held))
