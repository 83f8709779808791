"""A real server, and the ways to a table that every browser test needs."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests import seeded
from tests.manual import install_examples
from tests.serving import LIFTED_LIMITS, Server

WEB = Path(__file__).parents[2] / "web"
PATIENCE_MS = 60_000
# With a shorter absence, a busy machine would make the members of a party seem to be away.
ABSENCE_SECONDS = 6
LIMITS = ("--limits", f"{LIFTED_LIMITS},absence_seconds={ABSENCE_SECONDS}")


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
    more = {"env": env | (clock.env if clock else {}), "module": (clock or seeded).MODULE}
    database = f"sqlite:///{folder / 'tables.sqlite'}"
    return Server(database, folder / "server.log", *LIMITS, *flags, **more)


def post(page, route, **body):
    """Post to the API with the page's cookie, and return the answer."""
    response = page.request.post(f"api/{route}", data=body)
    assert response.ok, response.text()
    return response.json()


def sign_in(page, link=None):
    """Make the page's browser a device of the player of a private link's token, or of a new one."""
    return post(page, "profile/devices", link=link)


def link_of(page):
    """Return the token of the private link of the page's player."""
    return page.request.get("api/profile/devices").json()["link"]


def share_seats(page, table, tokens):
    """Give the page's player the seats of these tokens, which go on working for the test."""
    sign_in(page)
    post(page, "profile", seats=[{"table": table, "tokens": tokens}])


def open_table(page, game, players, bots=(), name="Ada", **settings):
    """Create a table, seat the page at it, and return its id. `settings` are those of NewTable."""
    request = {"game": game, "players": players, "name": name, "bots": list(bots), **settings}
    sign_in(page)
    post(page, "profile", name=name)
    table = post(page, "tables", **request)["table"]
    page.goto(f"t/{table}")
    expect(page.locator(".table-page, .open-seats")).to_be_visible()
    return table


def join(page, table, name):
    """Follow the link of a table that has a free seat, and sit down."""
    page.goto(f"t/{table}")
    page.locator(".name-form input").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".table-page, .open-seats .chat")).to_be_visible()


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
