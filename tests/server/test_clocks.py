"""Turn clocks, and the pace of bots."""

from itertools import pairwise

import pytest

from tests.server.rooms import live
from tests.server.tables import started


def absences(room):
    return [(each.seat, each.kind) for each in room.table.absences]


def test_leaving_and_returning_does_not_refill_the_clock():
    with live(started("basari", 3, clock=30)) as room:
        player = room.join(0)
        room.join(1).play(1, "money")
        room.wait(20)
        player.send("leave", seat=0)
        player.send("return", seat=0)
        assert player.seconds_left == 10
        room.wait(10.1)
        assert (0, "timed_out") in absences(room)


def test_a_reload_among_bots_stops_the_clock_and_does_not_refill_it():
    with live(started("basari", 3, bots=[1, 2], clock=30)) as room:
        player = room.join(0)
        room.wait(20)
        player.close_now()
        room.wait(3600)
        assert room.join(0).seconds_left == 10


def test_returning_does_not_put_off_a_move_whose_time_is_up():
    with live(started("basari", 3, bots=[2], clock=30)) as room:
        slow = room.join(0)
        room.join(1).play(1, "money")
        room.wait(30.1)
        for _ in range(10):
            slow.send("return", seat=0)
            room.wait(0.2)
        assert 0 in dict(room.table.game.history)
        assert absences(room) == [(0, "timed_out"), (0, "returned")]


def test_a_game_waits_when_its_only_person_has_timed_out():
    with live(started("basari", 4, bots=[1, 2, 3], clock=30)) as room:
        player = room.join(0)
        room.wait(3600)
        assert (room.table.steps, absences(room)) == (3, [(0, "timed_out")])
        assert player.all("table")[-1]["table"]["paused"]
        assert player.send("return", seat=0) is None
        assert not player.all("table")[-1]["table"]["paused"]
        assert player.seconds_left == 30
        assert player.play(0, "money") is None


def test_a_bot_plays_for_one_who_timed_out_until_the_last_person_does():
    with live(started("basari", 3, bots=[2], clock=30)) as room:
        room.join(0)
        room.join(1).play(1, "money")
        room.wait(3600)
        assert 0 in dict(room.table.game.history)
        assert absences(room) == [(0, "timed_out"), (1, "timed_out")]
        assert not room.table.is_over


def test_bots_play_on_for_one_who_chose_to_leave_at_the_pace_of_the_board():
    with live(started("basari", 4, bots=[1, 2, 3])) as room:
        player = room.join(0)
        player.send("leave", seat=0)
        room.wait(3600)
        assert room.table.is_over
    shows = [
        (state["at"], [e for e in state["frame"]["events"] if e["kind"] != "stand_in_plays"])
        for state in player.all("state")[2:]
    ]
    for (at, events), (next_at, _) in pairwise(shows):
        assert next_at - at >= min(len(events), 20) - 0.01


@pytest.mark.parametrize(("lag", "waited"), [(3, 3), (60, 6)])
def test_a_bot_waits_for_a_board_that_is_behind_but_not_for_long(lag, waited):
    with live(started("auction", 3, "0 hidden", bots=[1, 2])) as room:
        player = room.join(0)
        player.send("shown", number=1)
        player.play(0, "bid 1")
        room.wait(lag)
        player.send("shown", number=2)
        room.wait(1)
    _, bid, answer, *_ = player.all("state")
    assert round(answer["at"] - bid["at"]) == waited


def test_each_seat_of_a_shared_device_has_a_clock_that_stops_behind_the_cover():
    with live(started("basari", 3, clock=30)) as room:
        phone = room.join(0, 1, 2)
        for seat in range(3):
            phone.send("showing", seat=None)
            room.wait(3600)
            assert phone.seconds_left is None
            phone.send("showing", seat=seat)
            assert phone.seconds_left == 30
            room.wait(20)
            phone.send("showing", seat=None)
            phone.send("showing", seat=seat)
            assert phone.seconds_left == 10
            phone.play(seat, "money")
        assert absences(room) == []


def test_a_client_that_does_not_say_what_it_shows_has_its_seats_timed_in_turn():
    with live(started("basari", 3, clock=30)) as room:
        phone = room.join(0, 1, 2)
        room.wait(25)
        phone.play(0, "money")
        assert phone.seconds_left == 30
        room.wait(31)
        assert absences(room) == [(1, "timed_out")]


def test_a_cover_does_not_keep_a_player_on_another_device_waiting_for_ever():
    with live(started("basari", 3, clock=30)) as room:
        room.join(0, 1).send("showing", seat=None)
        room.join(2).play(2, "money")
        room.wait(149)
        assert absences(room) == []
        room.wait(2)
        assert sorted(absences(room)) == [(0, "timed_out"), (1, "timed_out")]
