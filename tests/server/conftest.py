"""Real servers, each on a database of its own. Most tests share one for each kind of database."""

import os
from contextlib import ExitStack

import httpx
import pytest

from tests import seeded
from tests.server.clocked import Clock
from tests.server.guests import Guest
from tests.serving import Server, scratch_database

KINDS = ("sqlite", "postgresql")
PAGE = '<!doctype html><base href="/"><title>Chiche</title>'


def postgres_or_skip():
    return os.environ.get("CHICHE_TEST_POSTGRES") or pytest.skip(
        "set CHICHE_TEST_POSTGRES to a server's URL to test PostgreSQL"
    )


class Host:
    """Makes databases and servers, and in the end finds no traceback in their logs."""

    def __init__(self, folder, stack):
        self.folder, self._stack = folder, stack
        self.client = folder / "client"
        (self.client / "assets").mkdir(parents=True)
        (self.client / "index.html").write_text(PAGE)
        (self.client / "assets/main-1a2b.js").write_text("export const words = 1;\n" * 100)
        self._servers = 0

    def database(self, kind="sqlite"):
        postgres = postgres_or_skip() if kind == "postgresql" else None
        return self._stack.enter_context(scratch_database(postgres, self.folder))

    def serve(self, database=None, *flags, env=None, clock=None):
        self._servers += 1
        log = self.folder / f"{self._servers}.log"
        env = {**(env or os.environ), "CHICHE_CLIENT": str(self.client)}
        more = {"env": env | (clock.env if clock else {}), "module": (clock or seeded).MODULE}
        server = Server(database or self.database(), log, "--workers", "1", *flags, **more)
        self._stack.callback(_find_no_fault, log)
        return self._stack.enter_context(server)


def _find_no_fault(log):
    faults = [line for line in log.read_text().splitlines() if "Traceback" in line]
    assert not faults, faults[0]


@pytest.fixture
def host(tmp_path):
    with ExitStack() as stack:
        yield Host(tmp_path, stack)


@pytest.fixture
def clock(tmp_path):
    return Clock(tmp_path)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    servers = {}
    with ExitStack() as stack:
        host = Host(tmp_path_factory.mktemp("servers"), stack)

        def on(kind):
            if kind not in servers:
                servers[kind] = host.serve(host.database(kind))
            return servers[kind]

        yield on


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param


@pytest.fixture
def server(shared_server, kind):
    return shared_server(kind)


@pytest.fixture
def any_server(shared_server):
    """For what does not depend on the database."""
    return shared_server("sqlite")


@pytest.fixture
def http(any_server):
    with httpx.Client(base_url=any_server.url, trust_env=False, timeout=90, verify=False) as client:
        yield client


@pytest.fixture(autouse=True)
def _send_guests_home():
    yield
    while Guest.everyone:
        Guest.everyone.pop().close()
