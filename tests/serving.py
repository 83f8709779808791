"""A real server in its own process, and a plain way of playing, for benchmarks and tests."""

import json
import random
import subprocess
import sys
import urllib.request
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import create_engine, make_url

Json = dict[str, Any]

# Everyone comes from one address here, plays faster than people do, and shares a busy machine.
LIFTED_LIMITS = (
    "tables_per_hour=1e6,requests_per_second=1e6,sockets_per_client=1e6,"
    "messages_per_second=1e4,messages_per_client=1e6,worker_niceness=1,"
    "absence_seconds=1e-6"
)
UPRIGHT = [0, 0, 0, 1]


class Server:
    """`chiche serve` on a free port, which it keeps when started again."""

    def __init__(
        self,
        database: str,
        log: Path,
        *flags: str,
        env: Mapping[str, str] | None = None,
        python: str = sys.executable,
        module: str = "chiche",
    ) -> None:
        self.database = database
        self.log = log
        self.port = 0
        self._flags = ["--no-browser", "--pace", "0", "--limits", LIFTED_LIMITS, *flags]
        self._env = env
        self._program = [python, "-m", module]

    def start(self) -> Self:
        command = [*self._program, "serve", "--db", self.database]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *self._flags],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=self._env,
            )
        assert self.process.stdout
        with self.process.stdout as output:
            line = output.readline()
        if not line:
            raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
        self.url = line.split()[-1]
        self.port = int(self.url.split("/")[2].rpartition(":")[2])
        return self

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def socket_url(self, table: str) -> str:
        return f"ws{self.url.removeprefix('http')}api/tables/{table}/socket"

    def get(self, path: str, body: bytes | None = None) -> bytes:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self.url + path, body, timeout=120) as response:
            return bytes(response.read())

    def open_table(self, game: str, players: int, **more: Any) -> tuple[str, str]:
        """The table's id and its host's token."""
        wanted = {"game": game, "players": players, "name": "Host", **more}
        created = json.loads(self.get("api/tables", json.dumps(wanted).encode()))
        return created["table"], created["token"]

    def metrics(self, *names: str) -> list[float]:
        samples = dict(line.rsplit(" ", 1) for line in self.get("metrics").decode().splitlines())
        return [float(samples.get(name, 0)) for name in names]


@contextmanager
def scratch_database(postgres: str | None, folder: Path) -> Iterator[str]:
    """The URL of an empty database: a schema of its own in `postgres`, or else a SQLite file."""
    name = f"scratch_{uuid.uuid4().hex}"
    if postgres is None:
        yield f"sqlite:///{folder / name}.sqlite"
        return
    url = make_url(postgres).set(drivername="postgresql+psycopg")
    engine = create_engine(url, isolation_level="AUTOCOMMIT", pool_pre_ping=True)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {name}")
    try:
        own = url.update_query_dict({"options": f"-csearch_path={name}"})
        yield own.render_as_string(hide_password=False)
    finally:
        with engine.connect() as connection:
            connection.exec_driver_sql(f"DROP SCHEMA {name} CASCADE")
        engine.dispose()


def any_request(sight: Json, rng: random.Random, bodies: Sequence[Json] = ()) -> Json:
    """Something legal for a seat that is to move. A placement may yet be refused."""
    request = {"seat": sight["seat"], "ticket": sight["ticket"]}
    choices = [choice for choice in sight["choices"] if "refusal" not in choice]
    if choices:
        return {"type": "play", "move": rng.choice(choices)["move"], **request}
    building = sight["view"]["building"]
    below = [body["position"] for body in bodies if body["tower"] == building["tower"]]
    # Now and then well off centre, or a ring would slip round its tower for ever.
    spread = rng.choice([2, 2, 2, 25])
    if building["is_base"] and sight["view"]["shared_table"] and bodies:
        spread = 200
    at = [centre + rng.uniform(-spread, spread) for centre in (below or [[0, 0]])[-1][:2]]
    return {"type": "place", "placement": {"at": at, "turn": UPRIGHT}, **request}
