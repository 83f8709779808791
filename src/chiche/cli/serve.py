"""`chiche serve`: host tables."""

import os
import threading
import webbrowser
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import ifaddr
from typer import Option

from chiche.core.errors import ChicheError, problem
from chiche.physics.availability import has_engine
from chiche.server.settings import (
    BUILT_CLIENT,
    Limits,
    PublicUrl,
    Settings,
    parse_proxies,
    parse_push_services,
)

Database = Annotated[
    str | None,
    Option(
        "--db",
        metavar="URL",
        envvar="CHICHE_DB",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME.",
        show_default="SQLite in your data folder",
    ),
]
HOSTING = "Hosting"
ALL_INTERFACES = ("0.0.0.0", "::")


def serve(
    host: Annotated[
        str | None,
        Option(envvar="CHICHE_HOST", help="Address to listen on.", show_default="127.0.0.1"),
    ] = None,
    port: Annotated[
        int, Option(envvar="CHICHE_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = 8000,
    db: Database = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="CHICHE_NO_BROWSER", help="Do not open a browser.")
    ] = False,
    lan: Annotated[
        bool, Option("--lan", envvar="CHICHE_LAN", help="Let the phones in the room join.")
    ] = False,
    reuse: Annotated[
        bool,
        Option(
            "--reuse",
            envvar="CHICHE_REUSE",
            help="If a server is running on this SQLite file, open its page instead of failing.",
        ),
    ] = False,
    public_url: Annotated[
        str | None,
        Option(
            metavar="URL",
            envvar="CHICHE_PUBLIC_URL",
            help="Where players reach a proxy, path prefix included.",
            rich_help_panel=HOSTING,
        ),
    ] = None,
    trusted_proxies: Annotated[
        str,
        Option(
            envvar="CHICHE_TRUSTED_PROXIES",
            help="Addresses or networks whose X-Forwarded-For is believed, with commas between.",
            rich_help_panel=HOSTING,
        ),
    ] = "127.0.0.1,::1",
    push_services: Annotated[
        str,
        Option(
            metavar="URL,...",
            envvar="CHICHE_PUSH_SERVICES",
            help="Where turn notices may be posted, as in browsers,https://push.example.org, "
            "or none.",
            rich_help_panel=HOSTING,
        ),
    ] = "browsers",
    limits: Annotated[
        str,
        Option(
            metavar="NAME=N,...",
            envvar="CHICHE_LIMITS",
            help="Change limits, as in tables_per_hour=500,finished_days=90.",
            rich_help_panel=HOSTING,
        ),
    ] = "",
    workers: Annotated[
        int | None,
        Option(
            envvar="CHICHE_WORKERS",
            min=1,
            max=256,
            help="Most processes for each of verdicts, previews and bots.",
            show_default="one a core, up to 4",
            rich_help_panel=HOSTING,
        ),
    ] = None,
    pace: Annotated[
        float,
        Option(
            envvar="CHICHE_PACE",
            help="Scale the pauses before bots' and forced moves, from 0 to 10.",
            rich_help_panel=HOSTING,
        ),
    ] = 1.0,
) -> None:
    """Host tables, and open the home page in a browser."""
    from chiche.server.running import listen, run
    from chiche.server.storage.database import make_database_file
    from chiche.server.storage.server_lock import AlreadyServed, server_lock

    if not 0 <= pace <= 10:
        raise ChicheError("The pace goes from 0 to 10.")
    public, chosen_limits = PublicUrl.parse(public_url), Limits.parse(limits)
    proxies, services = parse_proxies(trusted_proxies), parse_push_services(push_services)
    host = host or (ALL_INTERFACES[0] if lan else "127.0.0.1")
    with ExitStack() as stack:
        try:
            # Take the lock before the port. A running server probably holds both, and the lock
            # gives the more useful error.
            publish = stack.enter_context(server_lock(make_database_file(db)))
        except AlreadyServed as running:
            if not (reuse and running.url):
                raise
            _show_running(running.url, lan, no_browser)
            return
        listener = stack.enter_context(listen(host, port))
        port = listener.getsockname()[1]
        url = _url("127.0.0.1" if host in ALL_INTERFACES else host, port, public.prefix)
        publish(url)
        lan_address = _lan_address(host) if lan else None
        settings = Settings(
            public_url=public,
            limits=chosen_limits,
            workers=workers or min(4, os.cpu_count() or 1),
            pace=pace,
            client=Path(os.environ.get("CHICHE_CLIENT") or BUILT_CLIENT),
            lan_url=lan_address and _url(lan_address, port, public.prefix),
            push_services=services,
        )

        def announce() -> None:
            lines = [f"Chiche is at {url}"]
            if lan:
                where = settings.lan_url or "no address: this machine is on no network"
                lines.append(f"On this network: {where}")
            if not has_engine():
                lines.append(str(problem("no_physics")))
            # Print everything in one write, because a script may read the address and close the
            # pipe.
            print("\n".join(lines) + "\n", end="", flush=True)
            if not no_browser:
                # Some browsers return only when they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        run(settings, db, listener, proxies, announce)


def _show_running(url: str, lan: bool, no_browser: bool) -> None:
    print(f"Chiche is already running at {url}", flush=True)
    if lan:
        print("If it was started without --lan, stop it first for phones to join.", flush=True)
    if not no_browser:
        webbrowser.open(url)


def _url(host: str, port: int, prefix: str) -> str:
    return f"http://[{host}]:{port}{prefix}/" if ":" in host else f"http://{host}:{port}{prefix}/"


def _lan_address(host: str) -> str | None:
    """Return the address that phones on the local network are most likely to reach.

    Homes and cafés mostly use 192.168, then 10. Addresses in 172 mostly belong to containers.
    """
    if host not in ALL_INTERFACES:
        return host
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in own if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    likeliest_first = (
        ip for start in ("192.168.", "10.", "") for ip in usable if ip.startswith(start)
    )
    return next(likeliest_first, None)
