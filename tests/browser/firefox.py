"""The system's own Firefox, driven over WebDriver BiDi. Playwright needs a patched one."""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.server.guests import PATIENCE, wait_for

PREFERENCES = {
    # WebGL is drawn in software, so that tests need no graphics card.
    "webgl.force-enabled": True,
    "ui.prefersReducedMotion": 1,
    "network.proxy.type": 0,
}
ENTER = "\ue007"


@contextmanager
def virtual_screen():
    """An environment with a display of its own. Headless Firefox has no WebGL."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            display = f":{int(process.stdout.readline())}"
            yield os.environ | {"DISPLAY": display, "MOZ_ENABLE_WAYLAND": "0"}
        finally:
            process.terminate()


@contextmanager
def firefox(program, profile):
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [program, "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    log = profile / "firefox.log"
    with (
        virtual_screen() as env,
        log.open("w") as file,
        subprocess.Popen(command, env=env, stdout=file, stderr=file) as process,
    ):

        def address():
            assert process.poll() is None, log.read_text()
            return re.search(r"(ws://\S+)\n", log.read_text())

        try:
            wait_for(address)
            with connect(f"{address()[1]}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


class Tab:
    """`errors` are those that its scripts threw or logged."""

    def __init__(self, socket):
        self.errors = []
        self._socket, self._ids = socket, count()
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._context = self._send("browsingContext.create", type="tab")["context"]
        self.command("browsingContext.setViewport", viewport={"width": 900, "height": 640})

    def command(self, method, **params):
        return self._send(method, context=self._context, **params)

    def open(self, url):
        self.command("browsingContext.navigate", url=url, wait="complete")

    def evaluate(self, expression):
        """Its value, which is a string, a number, a boolean or None."""
        return self._evaluate(expression).get("value")

    def sees(self, selector):
        return self.evaluate(f"!!document.querySelector({json.dumps(selector)})")

    def wait_for(self, selector):
        wait_for(lambda: self.sees(selector) or self.errors)
        assert not self.errors

    def click(self, selector):
        self.wait_for(selector)
        found = f"document.querySelector({json.dumps(selector)})"
        element = self._evaluate(f"{found}.scrollIntoView({{block: 'nearest'}}), {found}")
        origin = {"type": "element", "element": {"sharedId": element["sharedId"]}}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        # The page ignores the second half of a double click.
        pause = {"type": "pause", "duration": 350}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        self._perform("pointer", [pause, move, *presses])

    def press(self, key):
        self._perform("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.command("input.performActions", actions=[source])

    def _evaluate(self, expression):
        target = {"context": self._context}
        answer = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]
