"""Garbage collection on a timer, in steps too short to delay a move.

Python collects when objects grow in number. Here each move frees as many as it makes, so the new
objects of every table would pile up unscanned. At 2,000 tables, Python's own schedule then stops
the server for about a second every minute (`benchmarks/load.py`). The timer instead takes 7% of a
core there.
"""

import asyncio
import gc
from itertools import count

STEP_SECONDS = 0.2
# A full collection stops every table, and finds little, since tables and sockets leave few cycles.
FULL_COLLECTION_SECONDS = 3600
YOUNG, ALL = 1, 2


async def keep_collecting() -> None:
    """Collect garbage in place of Python's own schedule, until cancelled."""
    steps = round(FULL_COLLECTION_SECONDS / STEP_SECONDS)
    gc.freeze()
    gc.disable()
    try:
        for step in count(1):
            await asyncio.sleep(STEP_SECONDS)
            gc.collect(YOUNG if step % steps else ALL)
    finally:
        gc.enable()
