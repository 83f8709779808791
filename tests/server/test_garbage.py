"""The server collects garbage on a timer."""

import asyncio
import gc
import weakref

from chiche.server import garbage


class Cycle:
    def __init__(self):
        self.itself = self


def test_young_and_old_cycles_are_both_freed_and_the_usual_schedule_comes_back(monkeypatch):
    monkeypatch.setattr(garbage, "STEP_SECONDS", 0.01)
    monkeypatch.setattr(garbage, "FULL_COLLECTION_SECONDS", 0.2)

    async def until_freed(reference):
        while reference():  # noqa: ASYNC110
            await asyncio.sleep(0.001)

    async def serve():
        collecting = asyncio.create_task(garbage.keep_collecting())
        await asyncio.sleep(0)
        kept = Cycle()
        old = weakref.ref(kept)
        await until_freed(weakref.ref(Cycle()))
        del kept
        assert old(), "it has survived a step, so only a full collection frees it"
        assert not gc.isenabled()
        await until_freed(old)
        collecting.cancel()

    try:
        asyncio.run(asyncio.wait_for(serve(), 30))
    finally:
        gc.unfreeze()
    assert gc.isenabled()
