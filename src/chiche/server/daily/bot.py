"""Has `hard` build each day's tower once.

The bot's whole game is stored in one transaction, so a crash leaves nothing to repair. The bot
plays again the next time that someone asks for its result.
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
        """Start the bot's game in the background, unless it is running or already stored."""
        if has_engine() and day not in self._building:
            self._building.add(day)
            self._services.background.start(self._build_if_missing(day))

    async def _build_if_missing(self, day: str) -> None:
        try:
            if not await self._services.database.read(daily.bot_try, day):
                await self._build(day)
        except Exception as error:
            self._failures[day] += 1
            is_fault = not isinstance(error, ChicheError)
            log.warning("daily bot failed", extra={"day": day}, exc_info=is_fault)
            # Pages poll for the result. Without this pause, each poll would restart a failing job.
            await asyncio.sleep(RETRY_SECONDS * self._failures[day])
        finally:
            self._building.remove(day)

    async def _build(self, day: str) -> None:
        services, table_id = self._services, new_table_id()
        setup = await setup_of(services, day, self)
        # The lab's workers have the lowest priority, so this game slows no table down.
        stored, height = await services.workers.lab.run(
            self, solo.play_out, setup, "hard", self._failures[day]
        )
        changes = [
            Change(table_id, number, facts, is_over=number == len(stored))
            for number, facts in enumerate(stored, 1)
        ]
        await services.database.write(daily.keep_bot_try, day, changes, height)
        log.info("daily bot played", extra={"day": day})
