"""A cache for results that are the same for all who ask, such as a table's replay."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

MAX_BYTES = 64_000_000
MAX_ENTRIES = 1000


class Cache:
    """Makes each result once, however many wait for it, and drops the least recently used."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, bytes] = OrderedDict()
        self._size = 0
        self._making: dict[Hashable, asyncio.Task[bytes]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    async def get(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, bytes]]) -> bytes:
        """Return the result for `key`, made if need be. An error reaches all who wait, uncached."""
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if key not in self._making:
            self._making[key] = asyncio.create_task(make())
            self._making[key].add_done_callback(partial(self._keep, key))
        # The task is shielded, so that one caller who gives up does not cancel it for the others.
        return await asyncio.shield(self._making[key])

    def _keep(self, key: Hashable, task: asyncio.Task[bytes]) -> None:
        del self._making[key]
        if task.cancelled() or task.exception():
            return
        self._kept[key] = task.result()
        self._size += len(task.result())
        while self._size > MAX_BYTES or len(self._kept) > MAX_ENTRIES:
            self._size -= len(self._kept.popitem(last=False)[1])
