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
from chiche.server.transport.sockets import WebSocket

log = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 5


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        is_dual = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address[:2], family=family, dualstack_ipv6=is_dual)
        # Connections inherit this option. Without it or uvloop, a message could be delayed 40 ms.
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
    config = uvicorn.Config(
        App(Services(settings, store)),
        interface="asgi3",
        lifespan="on",
        ws=cast(Any, partial(WebSocket, settings.limits.messages_per_second)),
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
    # Uvicorn stops gracefully and raises the signal again, which must not end in an error status.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        on_ready()
        uvicorn.Server(config).run([listener])


def _tune_process() -> None:
    # The thread that commits takes the GIL many times, and under load would wait 5 ms each time.
    sys.setswitchinterval(0.0005)
    if sys.platform != "win32":
        import resource

        # Each connection uses a file descriptor, and the usual soft limit is 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
