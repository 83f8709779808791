"""Limits, and clients that send nonsense, send too much or stop reading."""

import json
import socket
import time
from contextlib import suppress
from random import Random

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from chiche.server.limits import Clients
from chiche.server.settings import Limits
from chiche.server.transport.sockets import LINGER_SECONDS
from tests.fuzzing import damaged
from tests.server.guests import SHORT_BASARI, Guest, alone_at, kinds_of, wait_for
from tests.serving import UPRIGHT

PLACEMENT = {"at": [1.5, 0], "turn": UPRIGHT, "below": 90}
REQUESTS = [
    {"type": "sit", "name": "Late"},
    {"type": "add_bot", "level": "random"},
    {"type": "unseat", "seat": 1},
    {"type": "play", "seat": 0, "ticket": 1, "move": "bid 2"},
    {"type": "place", "seat": 0, "ticket": 1, "placement": PLACEMENT},
    {"type": "aim", "seat": 0, "placement": PLACEMENT},
    {"type": "check", "seat": 0, "move": "falls 1 2"},
    {"type": "ask_hint", "seat": 7},
    {"type": "bid_up_to", "seat": 1, "limit": 3},
    {"type": "undo", "number": 1},
    {"type": "say", "text": "Hello there"},
    {"type": "stand_in", "seat": 1},
    {"type": "return", "seat": 0},
    {"type": "hello", "tokens": ["a"], "language": "fr"},
]


def from_(number):
    """The header with which a proxy would name a client."""
    return {"x-forwarded-for": f"192.0.2.{number}"}


def refusals(server, code):
    return server.metrics(f'chiche_refusals_total{{code="{code}"}}')[0]


@pytest.mark.parametrize(
    ("game", "referee", "opening"),
    [
        ("basari", "physics", None),
        ("auction", "reported", "0 hidden"),
        ("last-one", "physics", "0 take 1 on 1"),
    ],
)
def test_damaged_messages_are_refused_and_the_table_goes_on(server, game, referee, opening):
    if opening:
        guest = alone_at(server, game, 2, referee=referee).play_all(opening)
    else:
        guest = Guest(server, *server.open_table(game, 5))
    for request in REQUESTS:
        for data in damaged(json.dumps(request).encode(), 60):
            guest.socket.send(data)
        assert "fault" not in [answer.get("code") for answer in guest.sync()]
    again = Guest(server, guest.id, *guest.tokens)
    assert again.table["status"] != "playing" or again.frame["to_move"]
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "malformed"),
        ("[" * 4000, "malformed"),
        ('{"type": "dance"}', "malformed"),
        ('{"type": "say", "text": "\\ud800"}', "malformed"),
        (" " * 5000, "too_large"),
    ],
    ids=range(5),
)
def test_a_bad_message_is_named(any_server, text, code):
    guest = Guest(any_server, *any_server.open_table("basari", 2))
    guest.socket.send(text)
    assert guest.next("error")["code"] == code
    assert guest.sync() == []


def test_a_huge_or_broken_frame_closes_only_its_socket(any_server):
    guest = alone_at(any_server, "basari", 2, options=SHORT_BASARI)
    for data, code in ((b" " * 70_000, 1009), (b"\xff", 1007)):
        rude = Guest(any_server, guest.id)
        with pytest.raises(ConnectionClosed) as closed:
            rude.socket.send(data, text=True) or rude.receive()
        assert closed.value.rcvd is None or closed.value.rcvd.code == code
    guest.play_out()


def test_an_unknown_table_says_so_and_closes(server):
    with connect(server.socket_url("a" * 12), proxy=None, close_timeout=1) as raw:
        raw.send('{"type": "sit", "name": "Early"}')
        raw.send('{"type": "hello"}')
        assert [json.loads(raw.recv())["code"] for _ in range(2)] == ["hello_first", "no_table"]
        with pytest.raises(ConnectionClosed, match="4404"):
            raw.recv()


def test_each_limit_refuses_its_own_client_only(host):
    limits = "tables_per_hour=2,sockets_per_client=3,sockets_per_table=2,requests_per_second=5"
    server = host.serve(None, "--limits", f"{limits},messages_per_second=5")
    wanted = {"game": "basari", "players": 2, "name": "Host"}

    def guest(number, table, *tokens):
        return Guest(server, table["table"], *tokens, additional_headers=from_(number))

    with httpx.Client(base_url=server.url, trust_env=False, timeout=90, verify=False) as http:
        made = [http.post("api/tables", json=wanted, headers=from_(n)) for n in (1, 1, 1, 2)]
        assert [response.status_code for response in made] == [201, 201, 429, 201]
        assert "2 an hour" in made[2].json()["error"]
        wait_for(
            lambda: 429 in [http.get("api/site", headers=from_(9)).status_code for _ in range(30)]
        )
        assert http.get("api/site", headers=from_(2)).status_code == 200

    first, second = made[0].json(), made[1].json()
    guest(3, first), guest(3, first), guest(3, second)
    with pytest.raises((AssertionError, ConnectionClosed)):
        guest(3, second)
    assert refusals(server, "too_many_sockets") == 1
    with pytest.raises(AssertionError, match="crowded"):
        guest(4, first)
    player = guest(4, first, first["token"])
    ping = Frame(Opcode.TEXT, b'{"type": "ping"}').serialize(mask=True)
    player.socket.socket.sendall(ping * 20)
    assert player.next("error")["code"] == "too_fast"


def test_an_ipv6_subscriber_is_one_client():
    clients = Clients(Limits())
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1")
    found = [clients.of({"client": (address, 1)}) for address in addresses]
    assert [found.index(client) for client in found] == [0, 0, 2, 3, 3]


def test_a_flood_is_cut_off_unread(host):
    server = host.serve(None, "--limits", "messages_per_client=20")
    table, _ = server.open_table("basari", 2)
    # Too much for one socket; pings, which no handler sees; too much only for the client.
    floods = [(Opcode.TEXT, 200_000), (Opcode.PING, 200_000), (Opcode.TEXT, 150)]
    for number, (opcode, count) in enumerate(floods, 1):
        flooder = Guest(server, table, additional_headers=from_(number))
        with suppress(OSError):
            flooder.socket.socket.sendall(Frame(opcode, b"").serialize(mask=True) * count)
        with pytest.raises(ConnectionClosed):
            list(iter(flooder.receive, None))
    assert refusals(server, "flood") >= len(floods)
    assert refusals(server, "malformed") < 500
    assert kinds_of(Guest(server, table).received) == ["table", "chat"]


def test_a_refused_socket_hears_why_and_is_kept_waiting_unread(host):
    server = host.serve(None, "--limits", "sockets_per_client=1")
    table, _ = server.open_table("basari", 2)
    Guest(server, table)
    began = time.monotonic()
    with connect(server.socket_url(table), proxy=None) as raw:
        assert json.loads(raw.recv())["code"] == "too_many_sockets"
        raw.socket.sendall(Frame(Opcode.TEXT, b"").serialize(mask=True) * 5000)
        with pytest.raises(ConnectionClosed, match="1013"):
            raw.recv()
    assert time.monotonic() - began > 0.9 * LINGER_SECONDS
    assert refusals(server, "flood") == refusals(server, "malformed") == 0


def test_a_client_that_stops_reading_holds_nobody_up_and_is_dropped(any_server):
    guest = alone_at(any_server, "basari", 2, options=SHORT_BASARI)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", any_server.port))
    stuck = Guest(any_server, guest.id, sock=narrow, max_queue=1)
    dropped = refusals(any_server, "slow_reader")
    echoed = json.dumps({"type": "check", "seat": 0, "move": "x" * 4000})
    rng = Random(0)
    with suppress(ConnectionClosed):
        while refusals(any_server, "slow_reader") == dropped:
            for _ in range(300):
                stuck.socket.send(echoed)
            if not guest.frame["over"]:
                guest.step(rng)
    assert refusals(any_server, "slow_reader") == dropped + 1
    guest.play_out()
