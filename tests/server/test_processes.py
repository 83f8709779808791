"""Several server processes on one PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.guests import SHORT_BASARI, Guest, alone_at, friends_at, with_bots
from tests.server.relay import Relay
from tests.serving import UPRIGHT


@pytest.fixture
def first(shared_server):
    return shared_server("postgresql")


@pytest.fixture
def second(first, host):
    return host.serve(first.database)


def test_any_process_serves_any_table(first, second):
    guests = friends_at(first, "babel", 2, others=second)
    builder, other = guests
    for guest in guests:
        guest.until(lambda guest=guest: all(seat["connected"] for seat in guest.table["seats"]))
    builder.play(0, "pick w01")
    builder.send("aim", seat=0, placement={"at": [0, 0], "turn": UPRIGHT})
    assert other.next("hand") == builder.next("hand")
    other.do("say", text="Careful")
    assert builder.next("chat")["lines"][0]["text"] == "Careful"
    builder.close()
    other.until(lambda: not other.table["seats"][0]["connected"])

    # Rival moves for the same decision, through both processes at once.
    one = alone_at(first, "basari", 4)
    rivals = [one, Guest(second, one.id, *one.tokens)]
    with ThreadPoolExecutor() as threads:
        list(threads.map(Guest.play_out, rivals, (1, 2)))
    seen = [
        [message["frame"] for message in guest.received if message["type"] == "state"]
        for guest in rivals
    ]
    assert seen[0] == seen[1]
    assert [frame["number"] for frame in seen[0]] == list(range(len(seen[0])))
    assert any(m.get("code") == "stale" for guest in rivals for m in guest.received)
    moves = json.loads(second.get(f"api/tables/{one.id}/record"))["moves"]
    assert len(moves) == one.frame["number"]


def test_a_table_outlives_the_process_that_ran_its_bots(first, second):
    doomed = with_bots(second, "basari", ["random"] * 2, options=SHORT_BASARI)
    survivor = Guest(first, doomed.id)
    doomed.do("leave", seat=doomed.yours[0])
    second.kill()
    survivor.until(lambda: survivor.frame["over"])


def test_a_process_that_missed_notices_catches_up(first, host):
    guest = alone_at(first, "basari", 3)
    with Relay(first.database) as relay:
        server = host.serve(relay.url)
        spectator = Guest(server, guest.id)
        with relay.cut():
            guest.play_all("0 gems, 1 money")
        spectator.until(lambda: spectator.frame["number"] == 2)
        server.stop()


def test_a_fall_is_streamed_by_each_process_and_stored_once(first, second):
    founder, builder = friends_at(first, "babel", 2, others=second, options={"tremor": "off"})
    founder.play(0, "pick w10")
    centre = {"at": [0, 0], "turn": UPRIGHT}
    founder.do("place", seat=0, ticket=founder.sight(0)["ticket"], placement=centre)
    ticket = builder.play_all("1 pick w08").sight(1)["ticket"]
    builder.do("place", seat=1, ticket=ticket, placement=centre | {"at": [14, 0]})
    founder.until(lambda: founder.frame["number"] == 4)
    assert founder.frame["build"] == builder.frame["build"]
    # The verdict may overtake the slower of the two.
    shorter, longer = sorted(
        ([m for m in guest.received if m["type"] == "motion"] for guest in (founder, builder)),
        key=len,
    )
    assert longer
    assert shorter == longer[: len(shorter)]
    assert Guest(second, builder.id).frame["number"] == 4
