"""The Web Push library is slow to import, and is not built for every kind of computer."""

import asyncio
from importlib import import_module
from importlib.util import find_spec

from chiche.server.refusals import Refused
from chiche.server.settings import Settings


def is_offered(settings: Settings) -> bool:
    return bool(settings.push_services and find_spec("pywebpush"))


async def load_library() -> None:
    """Await this before importing `encryption` or `sender`, which would hold up every table."""
    try:
        await asyncio.to_thread(import_module, "chiche.server.push.sender")
    except ImportError as error:
        raise Refused("no_push") from error
