"""How long a phone on a poor network waits for the first picture of a tower game.

python -m benchmarks.first_picture [--beside CHECKOUT] [--rounds N] [--stretch N]

Build the client first, in this clone and in CHECKOUT, which is a clone of release 0.2. The two take
turns, each time in a browser with nothing stored.

On a busy machine, `--stretch N` makes the network N times slower and divides the times by N. That
keeps the time spent on the network, and shrinks that spent computing.
"""

import argparse
import os
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.browser.chromium import PHONE, launch_chromium
from tests.serving import Server, scratch_database

LATENCY_MS = 150
BYTES_DOWN, BYTES_UP = 1_600_000 / 8, 750_000 / 8
# People take at least this long to read the home page, or to gather and choose a game.
WAITING_MS = 5000
PATIENCE_MS = 120_000
# Notes the time of the last tap, and that of the first frame after anything is drawn in 3D.
STOPWATCH = """
addEventListener("pointerdown", () => (window.tappedAt = Date.now()), true);
const { drawElements } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.drawElements = function (...args) {
  WebGL2RenderingContext.prototype.drawElements = drawElements;
  window.drawingAt = Date.now();
  requestAnimationFrame(() => (window.picturedAt = Date.now()));
  return drawElements.apply(this, args);
};
"""


class Measure(NamedTuple):
    """What lies between a tap and the first picture. `seconds_to_draw` is a part of `seconds`."""

    seconds: float
    seconds_to_draw: float
    requests: int
    kilobytes: float
    round_trips: int


@dataclass
class Exchange:
    """A request and its answer, or a socket's handshake or hello. Times are the browser's own."""

    sent: float
    answered: float = float("inf")
    size: float = 0
    is_request: bool = True


class Traffic:
    """Slows a page's network down, and records all that crosses it."""

    def __init__(self, page: Page, stretch: float) -> None:
        self._exchanges: dict[str, Exchange] = {}
        self._epoch = 0.0
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        network = {
            "offline": False,
            "latency": LATENCY_MS * stretch,
            "downloadThroughput": BYTES_DOWN / stretch,
            "uploadThroughput": BYTES_UP / stretch,
        }
        tools.send("Network.emulateNetworkConditions", network)
        for event in ("requestWillBeSent", "webSocketWillSendHandshakeRequest"):
            tools.on(f"Network.{event}", self._note_request)
        for event in ("loadingFinished", "webSocketHandshakeResponseReceived"):
            tools.on(f"Network.{event}", self._note_answer)
        tools.on("Network.requestServedFromCache", self._forget_request)
        tools.on("Network.webSocketFrameSent", self._note_message_sent)
        tools.on("Network.webSocketFrameReceived", self._note_message)

    def between(self, start: float, end: float) -> list[Exchange]:
        """Return the exchanges that were completed between two times in seconds since 1970."""
        found = self._exchanges.values()
        return [each for each in found if start <= self._epoch + each.answered <= end]

    def _note_request(self, event: dict[str, Any]) -> None:
        self._epoch = event["wallTime"] - event["timestamp"]
        self._exchanges[event["requestId"]] = Exchange(event["timestamp"])

    def _forget_request(self, event: dict[str, Any]) -> None:
        self._exchanges.pop(event["requestId"], None)

    def _note_answer(self, event: dict[str, Any]) -> None:
        if exchange := self._exchanges.get(event["requestId"]):
            exchange.answered, exchange.size = event["timestamp"], event.get("encodedDataLength", 0)

    def _note_message_sent(self, event: dict[str, Any]) -> None:
        self._exchanges[f"{event['requestId']} message"] = Exchange(
            event["timestamp"], is_request=False
        )

    def _note_message(self, event: dict[str, Any]) -> None:
        if exchange := self._exchanges.get(f"{event['requestId']} message"):
            exchange.answered = min(exchange.answered, event["timestamp"])
            exchange.size += len(event["response"]["payloadData"])


def round_trips(exchanges: list[Exchange]) -> int:
    """Return the most exchanges of which each was sent only after the one before was answered."""
    count, free_at = 0, 0.0
    for exchange in sorted(exchanges, key=lambda each: each.answered):
        if exchange.sent >= free_at:
            count, free_at = count + 1, exchange.answered
    return count


# Each of these leads up to the tap that starts a tower game, and returns what to tap.


def at_once(page: Page, _waiting_ms: float) -> Locator:
    page.goto("")
    button = page.locator(".hero button.primary")
    button.wait_for()
    return button


def after_reading(page: Page, waiting_ms: float) -> Locator:
    button = at_once(page, waiting_ms)
    page.wait_for_timeout(waiting_ms)
    return button


def with_friends(page: Page, waiting_ms: float) -> Locator:
    """Return the host's button that starts the game, in a party or in 0.2's waiting room.

    The host's phone learns of the new table by its socket, as the guests' phones do.
    """
    page.goto("new/market")
    page.locator("input[autocomplete=nickname]").fill("Ada")
    page.keyboard.press("Enter")
    button = page.locator(".setup-go .primary, .start-row .gold")
    button.wait_for()
    page.wait_for_timeout(waiting_ms)
    return button


LeadUp = Callable[[Page, float], Locator]
CASES: dict[str, LeadUp] = {
    "Alone, tapping as soon as the home page shows": at_once,
    "Alone, after five seconds on the home page": after_reading,
    "With friends, from the host's start": with_friends,
}


def measure(browser: Browser, server: Server, lead_up: LeadUp, stretch: float) -> Measure:
    options: dict[str, Any] = {"base_url": server.url, "locale": "en-GB", **PHONE}
    with browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        traffic = Traffic(page, stretch)
        lead_up(page, WAITING_MS * stretch).tap()
        page.wait_for_function("() => window.picturedAt", polling=100)
        times = page.evaluate("[tappedAt, drawingAt, picturedAt]")
    tapped, drawing, pictured = (each / 1000 for each in times)
    exchanges = traffic.between(tapped, drawing)
    return Measure(
        seconds=(pictured - tapped) / stretch,
        seconds_to_draw=(pictured - drawing) / stretch,
        requests=sum(each.is_request for each in exchanges),
        kilobytes=sum(each.size for each in exchanges) / 1000,
        round_trips=round_trips(exchanges),
    )


def serve(stack: ExitStack, checkout: Path) -> Server:
    """Start a checkout's server with its workers running, as they are on a server in use."""
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    client = checkout / "src/chiche/server/client"
    if not (client / "index.html").exists():
        sys.exit(f"Build the client first: run `npm run build` in {checkout / 'web'}.")
    env = {**os.environ, "PYTHONPATH": str(checkout / "src"), "CHICHE_CLIENT": str(client)}
    database = stack.enter_context(scratch_database(None, folder))
    server = stack.enter_context(Server(database, folder / "log", "--pace", "1", env=env))
    server.get("api/pieces")
    server.open_table("market", 3)
    return server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--stretch", type=float, default=1)
    args = parser.parse_args()
    checkouts = {"now": Path(__file__).parents[1]} | ({"0.2": args.beside} if args.beside else {})
    measures = defaultdict[tuple[str, str], list[Measure]](list)
    with ExitStack() as stack:
        servers = {name: serve(stack, path.resolve()) for name, path in checkouts.items()}
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        for _ in range(args.rounds):
            for case, lead_up in CASES.items():
                for name, server in servers.items():
                    measures[case, name].append(measure(browser, server, lead_up, args.stretch))
    print("| Median | Release | Seconds | Of which drawing | Requests | kB | Round trips |")
    print("|---|---|---|---|---|---|---|")
    for (case, name), rounds in measures.items():
        seconds, drawing, *counts = map(statistics.median, zip(*rounds, strict=True))
        cells = [case, name, f"{seconds:.2f}", f"{drawing:.2f}", *(f"{n:.0f}" for n in counts)]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
