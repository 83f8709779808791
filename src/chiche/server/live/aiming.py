"""The piece in the builder's hand: shown live to everyone."""

import asyncio

from chiche.physics.types import Placement, PlacementError
from chiche.server.live.audience import Audience
from chiche.server.live.connection import Connection
from chiche.server.live.peers import Held, Holding
from chiche.server.live.services import Services
from chiche.server.live.stored_table import StoredTable
from chiche.server.protocol import Hand
from chiche.server.refusals import Refused
from chiche.server.workers import jobs

AIM_SECONDS = 0.05


class Aiming:
    """A table has at most one preview in the workers at a time."""

    def __init__(self, stored: StoredTable, audience: Audience, services: Services) -> None:
        self._stored = stored
        self._audience = audience
        self._services = services
        self._aim: tuple[int, Placement] | None = None
        self._is_following = False
        self._held: Held | None = None

    def aim(self, placement: Placement) -> None:
        """Only the latest aim is looked at."""
        self._aim = (self._stored.table.steps, placement)
        if not self._is_following:
            self._is_following = True
            self._services.background.start(self._follow())

    def show(self, held: Held) -> None:
        self._held = held
        for connection in self._audience.connections:
            self.show_to(connection)

    def catch_up(self) -> None:
        """Another process may tell of the hand before this one has read the move that filled it."""
        if self._held and self._held.step == self._stored.table.steps:
            self.show(self._held)

    def show_to(self, connection: Connection) -> None:
        held, table = self._held, self._stored.table
        if held and held.step == table.steps and table.builder is not None and not table.released:
            why = PlacementError(held.refusal) if held.refusal else None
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
        table = self._stored.table
        if step != table.steps or table.builder is None or table.released:
            return
        try:
            landing, refusal = await self._services.workers.previews.run(
                self._audience.job_owner, jobs.preview, *table.in_hand(), placement
            )
        except Refused:
            # The workers are busy, and the next aim will do as well.
            return
        held = Held(step, placement, landing, refusal)
        self.show(held)
        if self._audience.elsewhere:
            self._services.peers.tell(Holding(table.id, held))
