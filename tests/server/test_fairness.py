"""Whatever one person repeats, the others can still join, talk, play and concede."""

import pytest

from chiche.server.limits import Client
from chiche.server.live.audience import SOCKETS_PER_SEAT
from chiche.server.tables import facts
from chiche.server.tables.allowances import MAX_CHANGES
from chiche.server.tables.table import Table
from tests.server.rooms import LIMITS, live
from tests.server.tables import opening, started


def refusal_of(cycle):
    """Repeat until something is refused, which must be long before the table is full."""
    for number in range(MAX_CHANGES // 15):
        if code := cycle(number):
            return code
    pytest.fail("never refused")


def test_leaving_and_returning_has_a_limit_for_each_seat():
    with live(started("basari", 3)) as room:
        pest, other = room.join(0), room.join(1)
        code = refusal_of(lambda _: pest.send("leave", seat=0) or pest.send("return", seat=0))
        assert code == "too_often"
        assert other.send("leave", seat=1) is None
        assert pest.send("leave", seat=0, concede=True) is None


def test_bid_limits_have_a_limit_and_can_still_be_withdrawn():
    with live(started("auction", 3, "0 hidden")) as room:
        pest = room.join(1)
        assert refusal_of(lambda n: pest.send("bid_up_to", seat=1, limit=n)) == "too_often"
        assert pest.send("bid_up_to", seat=1, limit=None) is None
        assert room.join(2).send("bid_up_to", seat=2, limit=3) is None


def test_undoing_has_a_limit():
    with live(started("market", 3, "2 base w02")) as room:
        pest = room.join(2)
        code = refusal_of(lambda _: pest.play(2, "stands 20") or pest.send("undo", number=2))
        assert code == "too_often"


def test_one_player_cannot_fill_the_chat():
    with live(started("basari", 4)) as room:
        pest = room.join(0)
        assert refusal_of(lambda _: room.wait(1) or pest.send("say", text="Hi")) == "chat_full"
        assert room.join(1).send("say", text="Hush") is None


def test_a_stranger_cannot_sit_and_rise_for_ever():
    with live(Table.load("table", [opening("basari", 3)[:2]])) as room:
        pest = room.join()
        code = refusal_of(lambda _: pest.send("sit", name="Pest") or pest.send("unseat", seat=1))
        assert code == "too_often"
        assert room.join(0).send("unseat", seat=1) is None


def test_a_full_table_still_takes_a_concession():
    with live(started("basari", 3).after(*[[facts.Rematched("")]] * MAX_CHANGES)) as room:
        player = room.join(0)
        assert player.play(0, "money") == "table_full"
        assert player.send("leave", seat=0, concede=True) is None


def test_sockets_on_one_token_lock_nobody_out():
    with live(started("basari", 2)) as room:
        crowd = [room.join(0) for _ in range(200)]
        assert sum(not device.is_closed for device in crowd) == SOCKETS_PER_SEAT
        assert room.join().send("hello", tokens=["token 0"]) == "seat_crowded"
        assert room.join(1).play(1, "guess money gems") is None
        assert not room.join().is_closed


def test_spectators_from_one_address_do_not_keep_a_guest_from_a_free_seat():
    with live(Table.load("table", [opening("basari", 3)[:2]])) as room:
        crowd = [room.join() for _ in range(101)]
        assert crowd[-1].is_closed
        assert room.join(client=Client(LIMITS)).send("sit", name="Guest") is None
        assert room.table.players[1].name == "Guest"
