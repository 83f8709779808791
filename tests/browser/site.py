"""A real server, and the ways to a table that every browser test needs."""

import os
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.serving import Server
from tests.manual import install_examples

WEB = Path(__file__).parents[2] / "web"
PATIENCE_MS = 60_000


def serve(client, folder, *flags, clock=None):
    """A server of the built `client`, with two plug-in games: Pebbles and the manual's."""
    package = folder / "pebbles-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: pebbles\nVersion: 1\n")
    (package / "entry_points.txt").write_text(
        "[chiche.games]\npebbles = tests.browser.pebbles:Pebbles\n"
    )
    path = os.pathsep.join([str(folder), str(WEB.parent), str(WEB.parent / "src")])
    env = install_examples(folder) | {"CHICHE_CLIENT": str(client), "PYTHONPATH": path}
    more = {"env": env | clock.env, "module": clock.MODULE} if clock else {"env": env}
    return Server(f"sqlite:///{folder / 'tables.sqlite'}", folder / "server.log", *flags, **more)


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
