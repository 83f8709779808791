"""Starting the server, and stopping it gracefully."""

import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import uvicorn

from chiche import __version__
from chiche.core.errors import ChicheError
from chiche.server.live.services import Services
from chiche.server.logs import configure_logs
from chiche.server.settings import Settings
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.transport.app import App
from chiche.server.transport.sockets import GuardedSocket

log = logging.getLogger(__name__)

# A message past the stated limit is refused in words. One past this closes the socket unread.
MAX_FRAME_BYTES = 65_536
SHUTDOWN_SECONDS = 5


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        is_dual = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address[:2], family=family, dualstack_ipv6=is_dual)
        # Connections inherit it. Without uvloop, a message could wait 40 ms for the one before.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            users = "another program, or by a Chiche with other tables"
            raise ChicheError(f"Port {port} is in use by {users}. Choose a free --port.") from error
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise ChicheError(f"Cannot listen on {host}, port {port}: {cause}.") from error


def run(
    settings: Settings,
    database_url: str | None,
    listener: socket.socket,
    trusted_proxies: list[str],
    on_ready: Callable[[], None],
) -> None:
    configure_logs()
    store = Store(open_database(database_url))
    guarded = partial(GuardedSocket, messages_per_second=settings.limits.messages_per_second)
    config = uvicorn.Config(
        App(Services(settings, store)),
        interface="asgi3",
        lifespan="on",
        ws=cast(Any, guarded),
        ws_max_size=MAX_FRAME_BYTES,
        # A compressor for each socket would take more memory than all the rest.
        ws_per_message_deflate=False,
        # Under the minute after which proxies drop a silent connection.
        ws_ping_interval=55,
        forwarded_allow_ips=trusted_proxies,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    _tune_process()
    port = listener.getsockname()[1]
    log.info("serving", extra={"version": __version__, "port": port, "database": store.engine.name})
    # Uvicorn stops gracefully, then raises the signal again. Being asked to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        on_ready()
        uvicorn.Server(config).run([listener])


def _tune_process() -> None:
    # A commit needs the interpreter many times, and would wait 5 ms each time for a busy loop.
    sys.setswitchinterval(0.0005)
    if sys.platform != "win32":
        import resource

        # Each player is an open file, and the usual soft limit is 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
