"""A client for tests: it sends plain JSON, and waits for what it needs."""

import json
import random
import subprocess
import sys
import time
from typing import ClassVar

from websockets.sync.client import connect

from tests.serving import any_request

PATIENCE = 90
SHORT_BASARI = {"rounds": 1, "turns": 2}


class Guest:
    everyone: ClassVar[list] = []

    def __init__(self, server, table, *tokens, language="en", profile=None, **options):
        self.server, self.id, self.tokens, self.language = server, table, list(tokens), language
        self._profile = {"profile": profile} if profile else {}
        self.received = []
        self.table = self.state = self.yours = None
        self.bodies = []
        self._options = options
        self.connect()
        self.everyone.append(self)

    def connect(self):
        url = self.server.socket_url(self.id)
        options = {"max_size": None, "max_queue": None, "proxy": None, **self._options}
        self.socket = connect(url, open_timeout=PATIENCE, close_timeout=0.1, **options).__enter__()
        self.send("hello", tokens=self.tokens, language=self.language, **self._profile)
        self.next("chat")
        return self

    def close(self):
        self.socket.close()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.received.append(message)
        match message["type"]:
            case "table":
                self.table, self.yours = message["table"], message["yours"]
            case "seated":
                self.tokens.append(message["token"])
            case "state":
                self.state = message
                if self.frame["bodies"] is not None:
                    self.bodies = self.frame["bodies"]
        return message

    def next(self, *kinds):
        """The next message of one of these kinds. An error that was not asked for fails."""
        while (message := self.receive())["type"] not in kinds:
            assert message["type"] != "error", message
        return message

    def until(self, condition):
        while not condition():
            assert self.receive()["type"] != "error", self.received[-1]

    def sync(self):
        """Read all that the server has to say about what was sent so far."""
        start = len(self.received)
        self.send("ping")
        while self.receive()["type"] != "pong":
            pass
        return self.received[start:-1]

    def do(self, kind, **fields):
        self.send(kind, **fields)
        answers = self.sync()
        assert not [answer for answer in answers if answer["type"] == "error"], answers
        return answers

    def refusal(self, kind, **fields):
        """The code with which a message is refused."""
        self.send(kind, **fields)
        return self.next("error")["code"]

    @property
    def frame(self):
        return self.state["frame"]

    @property
    def view(self):
        return self.frame["sights"][0]["view"]

    def sight(self, seat):
        return next(sight for sight in self.frame["sights"] if sight["seat"] == seat)

    def movers(self):
        return [s for s in self.frame["sights"] if s["seat"] in self.frame["to_move"]]

    def play(self, seat, move):
        return self.do("play", seat=seat, ticket=self.sight(seat)["ticket"], move=move)

    def play_all(self, moves):
        """Moves as a record writes them, with commas between."""
        for line in moves.split(","):
            seat, move = line.split(maxsplit=1)
            self.until(lambda seat=seat: int(seat) in self.frame["to_move"])
            self.play(int(seat), move)
        return self

    def step(self, rng):
        """Make some move if one is asked for, and otherwise wait for the next."""
        if movers := self.movers():
            self.socket.send(json.dumps(any_request(movers[0], rng, self.bodies)))
            self.sync()
        else:
            self.next("state")

    def play_until(self, condition, seed=0):
        rng = random.Random(seed)
        while not condition():
            self.step(rng)

    def play_out(self, seed=0):
        self.play_until(lambda: self.frame["over"], seed)
        return self


def alone_at(server, game, players, **more):
    """One guest who holds every seat of a started game."""
    guest = Guest(server, *server.open_table(game, players, **more))
    while guest.table["status"] == "waiting":
        guest.do("sit", name=f"Guest {len(guest.tokens)}")
    return guest


def friends_at(server, game, players, others=None, **more):
    """A guest for each seat, in the order of the seats. `others` is the server of all but one."""
    table, token = server.open_table(game, players, **more)
    guests = [Guest(server, table, token)]
    for number in range(1, players):
        guests.append(Guest(others or server, table))
        guests[-1].do("sit", name=f"Guest {number}")
    for guest in guests:
        guest.until(lambda guest=guest: guest.state)
    return sorted(guests, key=lambda guest: guest.yours)


def with_bots(server, game, bots, **more):
    return Guest(server, *server.open_table(game, len(bots) + 1, bots=bots, **more))


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def chiche(*args, **options):
    command = [sys.executable, "-m", "chiche", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)


def text_of(phrase):
    return "".join(part if isinstance(part, str) else str(*part.values()) for part in phrase)


def kinds_of(messages):
    return [message["type"] for message in messages]
