"""Has `hard` build each day's tower once.

Its whole game is stored in one transaction. After a crash there is nothing to mend: it plays again
when its result is next wanted.
"""

import asyncio
import logging
from collections import Counter

from chiche.core.errors import ChicheError
from chiche.physics.availability import has_engine
from chiche.server.daily.setup import setup_of
from chiche.server.live.services import Services
from chiche.server.storage import daily
from chiche.server.storage.appending import Change
from chiche.server.tables.keys import new_table_id
from chiche.server.workers import solo

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


class DailyBot:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._building: set[str] = set()
        self._failures: Counter[str] = Counter()

    def build_soon(self, day: str) -> None:
        """Unless it is doing so, or has done so."""
        if has_engine() and day not in self._building:
            self._building.add(day)
            self._services.background.start(self._attend(day))

    async def _attend(self, day: str) -> None:
        try:
            if not await self._services.database.read(daily.bot_try, day):
                await self._build(day)
        except Exception as error:
            self._failures[day] += 1
            is_fault = not isinstance(error, ChicheError)
            log.warning("daily bot failed", extra={"day": day}, exc_info=is_fault)
            # Pages keep asking for its result, and must not keep a failing job running.
            await asyncio.sleep(RETRY_SECONDS * self._failures[day])
        finally:
            self._building.remove(day)

    async def _build(self, day: str) -> None:
        services, table_id = self._services, new_table_id()
        setup = await setup_of(services, day, self)
        # The lab's workers give way to those of every table.
        stored, height = await services.workers.lab.run(
            self, solo.play_out, setup, "hard", self._failures[day]
        )
        changes = [
            Change(table_id, number, facts, is_over=number == len(stored))
            for number, facts in enumerate(stored, 1)
        ]
        await services.database.write(daily.keep_bot_try, day, changes, height)
        log.info("daily bot played", extra={"day": day})
