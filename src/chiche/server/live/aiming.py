"""Showing everyone where the builder is holding the piece."""

from functools import partial

from chiche.physics.types import Placement, PlacementError
from chiche.server.live.audience import Audience
from chiche.server.live.connection import Connection
from chiche.server.live.latest_aim import LatestAim
from chiche.server.live.peers import Held, Holding
from chiche.server.live.services import Services
from chiche.server.live.stored_table import StoredTable
from chiche.server.protocol import Hand
from chiche.server.workers import jobs


class Aiming:
    """The previews of one table, which has at most one in the workers at a time."""

    def __init__(self, stored: StoredTable, audience: Audience, services: Services) -> None:
        self._stored = stored
        self._audience = audience
        self._services = services
        self._latest = LatestAim(services.background)
        self._held: Held | None = None

    def aim(self, placement: Placement) -> None:
        self._latest.request(partial(self._preview, self._stored.table.steps, placement))

    def show(self, held: Held) -> None:
        self._held = held
        for connection in self._audience.connections:
            self.show_to(connection)

    def catch_up(self) -> None:
        """Show a held piece that another process announced before we had read the last move."""
        if self._held and self._held.step == self._stored.table.steps:
            self.show(self._held)

    def show_to(self, connection: Connection) -> None:
        held, table = self._held, self._stored.table
        if held and held.step == table.steps and table.builder is not None and not table.released:
            why = PlacementError(held.refusal) if held.refusal else None
            refusal = why.phrase(connection.language) if why else None
            connection.send(Hand(table.builder, held.placement, held.landing, refusal))

    async def _preview(self, step: int, placement: Placement) -> None:
        table = self._stored.table
        if step != table.steps or table.builder is None or table.released:
            return
        landing, refusal = await self._services.workers.previews.run(
            self._audience.job_owner, jobs.preview, *table.in_hand(), placement
        )
        held = Held(step, placement, landing, refusal)
        self.show(held)
        if self._audience.elsewhere:
            self._services.peers.tell(Holding(table.id, held))
