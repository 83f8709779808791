"""One build of the client and one server serve the whole run."""

import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect, sync_playwright

from tests.browser.chromium import DESKTOP, PHONE, launch_chromium
from tests.browser.scripted import Script
from tests.browser.site import PATIENCE_MS, WEB, serve
from tests.browser.towers import NO_WEBGL

# The page ignores the second half of a double tap, so tests must not tap faster than people do.
BETWEEN_TAPS_MS = 350


@pytest.fixture(autouse=True)
def unhurried_taps(monkeypatch):
    tap = Locator.tap

    def unhurried(locator, **options):
        locator.page.wait_for_timeout(BETWEEN_TAPS_MS)
        tap(locator, **options)

    monkeypatch.setattr(Locator, "tap", unhurried)


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """The folder named by CHICHE_CLIENT, or else a fresh build."""
    if built := os.environ.get("CHICHE_CLIENT"):
        return Path(built)
    folder = tmp_path_factory.mktemp("client")
    build = ["npm", "run", "build", "--", "--outDir", str(folder), "--logLevel", "error"]
    subprocess.run(build, cwd=WEB, check=True)
    return folder


@pytest.fixture(scope="session")
def server(client, tmp_path_factory):
    with serve(client, tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is open, no other test can run an event loop."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def new_page(browser, server):
    """Opens a page as a new visitor. The test fails on an error or a request to another host.

    `expected` is the text of console errors that the test provokes, such as "404".
    """
    contexts, faults = [], []

    def open_page(phone=False, expected=(), browser=browser, **options):
        defaults = {"base_url": server.url, "locale": "en-GB", "reduced_motion": "reduce"}
        # Playwright cannot route what a service worker fetches. test_install.py allows it.
        defaults["service_workers"] = "block"
        options = defaults | (PHONE if phone else DESKTOP) | options
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)

        def check_console(message):
            # The profile is read in the background, perhaps by a visitor or as the server stops.
            is_profile = "/api/profile?" in message.location["url"]
            if is_profile and ("net::ERR_" in message.text or "401" in message.text):
                return
            if "WebSocket" in message.text and "/api/profile/socket" in message.text:
                return
            if message.type == "error" and not any(text in message.text for text in expected):
                faults.append(f"{message.text} ({message.location['url']})")

        def check_request(request):
            if not request.url.startswith((options["base_url"], "blob:", "data:")):
                faults.append(f"request to {request.url}")

        context.on("console", check_console)
        context.on("request", check_request)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def desktop(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(phone=True)


@pytest.fixture
def script(server):
    """Starts a Script, a tower table that the test plays through the socket."""
    scripts = []

    def start(*arguments, **options):
        scripts.append(Script(server, *arguments, **options))
        return scripts[-1]

    yield start
    for each in scripts:
        each.guest.close()


@pytest.fixture
def flat_page(new_page):
    """A phone without 3D, which is slow to draw in software."""
    page = new_page(phone=True)
    page.add_init_script(NO_WEBGL)
    return page
