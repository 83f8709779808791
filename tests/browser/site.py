"""A real server, and the ways to a table that every browser test needs."""

import os
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

WEB = Path(__file__).parents[2] / "web"
PATIENCE_MS = 60_000


class Server:
    """`chiche serve` on a free port, with bots that do not pause before they move."""

    def __init__(self, client, folder, **environment):
        self.url = None
        self._port = "0"
        self._folder = folder
        self._environment = {
            **os.environ,
            "CHICHE_CLIENT": str(client),
            "CHICHE_PACE": "0",
            "CHICHE_LIMITS": "tables_per_hour=100000,requests_per_second=10000",
            **environment,
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """After `stop`, the same tables come back at the same address."""
        database = f"sqlite:///{self._folder / 'tables.sqlite'}"
        flags = ["--port", self._port, "--db", database, "--no-browser"]
        log = self._folder / "server.log"
        with log.open("a") as errors:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "chiche", "serve", *flags],
                env=self._environment,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        greeting = self._process.stdout.readline()
        assert "http://" in greeting, log.read_text()
        self.url = greeting.split()[-1]
        self._port = self.url.split(":")[-1].split("/")[0]

    def stop(self):
        self._process.terminate()
        self._process.communicate()


def open_table(page, game, players, bots=(), name="Ada", **settings):
    """Create a table, seat the page at it, and return its id. `settings` are those of NewTable."""
    request = {"game": game, "players": players, "name": name, "bots": list(bots), **settings}
    response = page.request.post("api/tables", data=request)
    assert response.ok, response.text()
    created = response.json()
    page.goto(f"t/{created['table']}#seat={created['token']}")
    expect(page.locator(".table-page, .waiting-room")).to_be_visible()
    return created["table"]


def join(page, table, name):
    """Follow an invitation and sit down."""
    page.goto(f"t/{table}")
    page.locator(".sit-form input").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".table-page, .waiting-room .share")).to_be_visible()


def assert_accessible(page):
    """Fail on any serious or critical violation that axe-core finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    serious = [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)
