"""Loads the Web Push library on demand: it is slow to import, and missing on some computers."""

import asyncio
from importlib import import_module
from importlib.util import find_spec

from chiche.server.refusals import Refused
from chiche.server.settings import Settings


def is_offered(settings: Settings) -> bool:
    return bool(settings.push_services and find_spec("pywebpush"))


async def load_library() -> None:
    """Import `encryption` and `sender` in a thread, as a plain import would block all tables."""
    try:
        await asyncio.to_thread(import_module, "chiche.server.push.sender")
    except ImportError as error:
        raise Refused("no_push") from error
