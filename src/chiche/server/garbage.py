"""Garbage collection in steps too small to delay a move.

Python collects when objects grow in number. Here each move replaces as many as it makes, so the
young of thousands of tables would pile up, and be scanned in one long pause.
"""

import asyncio
import gc

STEP_SECONDS = 0.1
# A full collection stops every table, and tables and sockets leave few cycles for it to find.
STEPS_BETWEEN_FULL_COLLECTIONS = 36_000


async def keep_collecting() -> None:
    gc.freeze()
    gc.set_threshold(5000, 5, STEPS_BETWEEN_FULL_COLLECTIONS)
    while True:
        await asyncio.sleep(STEP_SECONDS)
        gc.collect(1)
