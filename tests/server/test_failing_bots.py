"""A bot that fails, whatever the cause, is replaced by a random move."""

import os

from tests.manual import install_package
from tests.server.guests import with_bots

SOURCE = """
from chiche import Game, Verb, plays

LEFT, RIGHT = Verb("left"), Verb("right")


class Faulty(Game):
    id = "faulty"

    def setup(self):
        self.ask(0, LEFT, RIGHT)

    @plays(LEFT, RIGHT)
    def step(self, seat):
        self.finish([0]) if seat else self.ask(1, LEFT, RIGHT)

    def view(self, seat):
        return {}

    def redraw_secrets(self, seat, rng):
        raise KeyError("a mistake in the plug-in")
"""


def test_a_game_that_cannot_be_imagined_is_still_finished(host):
    install_package(host.folder, "faulty", SOURCE, {"chiche.games": {"faulty": "faulty:Faulty"}})
    server = host.serve(env=os.environ | {"PYTHONPATH": str(host.folder)})
    assert with_bots(server, "faulty", ["normal"]).play_out().table["status"] == "over"
    log = host.folder / "1.log"
    assert "a mistake in the plug-in" in log.read_text()
    # The host fails a test whose log has a traceback, and this one was expected.
    log.write_text("")
