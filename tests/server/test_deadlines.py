"""Clocks of days, with a time of day that the tests move."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from chiche.server import wall_clock
from chiche.server.live.timekeeper import OUTAGE_SECONDS, Timekeeper
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.tables import deadlines, facts
from chiche.server.tables.table import Table
from chiche.server.wall_clock import DAY, HOUR
from tests.server.guests import Guest, friends_at, wait_for, with_bots
from tests.server.players import Player
from tests.server.tables import opening


def stored(server, table, kind):
    """The facts of one kind. This loads no table, as a request would."""
    store = Store(open_database(server.database))
    found = [fact for change in store.read(table) for fact in json.loads(change)]
    store.engine.dispose()
    return [fact for fact in found if fact["fact"] == kind]


def one_has_moved(server, **more):
    """Seat 0 has chosen, seat 1 is awaited, and both have gone."""
    first, late = friends_at(server, "basari", 2, clock_days=1, **more)
    while 0 in first.frame["to_move"]:
        first.play(0, first.sight(0)["choices"][0]["move"])
    for guest in (first, late):
        guest.close()
    return first, late


def by_the_day(now=0, players=3):
    setup, *rest = opening("basari", players)
    setup.clock_days = 1
    return Table.load("table", [deadlines.dated(setup, [setup, *rest], now)])


def at(now, table, *change):
    return table.after(deadlines.dated(table.setup, list(change), now))


def test_a_deadline_survives_a_restart_and_acts_with_nobody_connected(host, clock, kind):
    server = host.serve(host.database(kind), clock=clock)
    first, late = one_has_moved(server)
    clock.advance(hours=5)
    server.kill()
    server.start()
    assert first.connect().state["seconds_left"] == 19 * HOUR
    assert first.refusal("stand_in", seat=1) == "time_not_up"
    first.close()
    server.kill()
    server.start()
    # The server has looked at the time once it answers.
    server.get("health")
    clock.advance(hours=19)
    wait_for(lambda: any(move["seat"] == 1 for move in stored(server, late.id, "moved")))
    assert stored(server, late.id, "left") == [{"fact": "left", "seat": 1, "why": "timed_out"}]


@pytest.mark.exhaustive
def test_a_deadline_that_passes_while_the_server_is_down_costs_nobody_their_turn(host, clock, kind):
    server = host.serve(host.database(kind), clock=clock)
    _, late = one_has_moved(server)
    server.kill()
    # Longer, too, than an unfinished table is otherwise kept.
    clock.advance(days=40)
    server.start()
    wait_for(lambda: stored(server, late.id, "postponed"))
    assert late.connect().state["seconds_left"] == deadlines.GRACE_SECONDS
    assert not late.table["seats"][1]["stand_in"]
    clock.advance(seconds=deadlines.GRACE_SECONDS)
    late.until(lambda: late.table["seats"][1]["stand_in"])


def test_with_two_processes_a_deadline_acts_once(host, clock):
    one = host.serve(host.database("postgresql"), clock=clock)
    other = host.serve(one.database, clock=clock)
    other.get("health")
    tables = [one_has_moved(one, others=other)[0].id for _ in range(8)]
    clock.advance(days=1)
    for table in tables:
        wait_for(lambda t=table: any(move["seat"] == 1 for move in stored(one, t, "moved")))
    for server in (one, other):
        server.stop()
    for table in tables:
        assert (len(stored(one, table, "left")), stored(one, table, "postponed")) == (1, [])


def test_a_computer_that_slept_was_down(monkeypatch):
    async def changes_after(gap):
        now, changes = [0], []
        monkeypatch.setattr(wall_clock, "now", lambda: now[0])

        async def change(decide):
            changes.extend(decide(by_the_day(players=2)))

        async def room(_):
            return SimpleNamespace(stored=SimpleNamespace(change=change), play_on=lambda: None)

        store = SimpleNamespace(due=lambda now, _: ["table"] * (now >= DAY))
        keeper = Timekeeper(SimpleNamespace(services=SimpleNamespace(store=store), room=room))
        for now[0] in (*range(0, DAY - gap + 1, 100), DAY):
            await keeper.look()
        return {type(fact) for fact in changes}

    assert asyncio.run(changes_after(100)) == {facts.Left}
    assert asyncio.run(changes_after(int(2 * OUTAGE_SECONDS))) == {facts.Postponed}


@pytest.mark.exhaustive
def test_bots_play_on_when_the_player_has_gone_and_after_a_crash(host, clock):
    server = host.serve(None, "--pace", "10", clock=clock)
    guest = with_bots(server, "basari", ["easy", "easy"], clock_days=3)
    server.kill()
    clock.advance(seconds=deadlines.STALLED_SECONDS)
    again = host.serve(server.database, clock=clock)
    wait_for(lambda: len(stored(again, guest.id, "moved")) == 2)


def test_a_player_who_returns_is_told_what_they_missed_and_where_it_is_their_turn(host, clock):
    server = host.serve(clock=clock)
    ada, guests = Player(server), friends_at(server, "basari", 3, clock_days=7)
    first, second, third = guests
    ada.adopt(first)
    first.play(0, "gems")
    seen = len(first.connect().frame["events"])
    assert (first.state["unseen"], ada.get("profile")["tables"][0].get("your_turn")) == (0, None)
    clock.advance(days=2)
    second.play(1, "gems")
    third.play(2, "money")
    first.connect()
    assert first.state["unseen"] == len(first.frame["events"]) - seen > 0
    assert Guest(server, first.id).state["unseen"] == 0
    opener = guests[first.frame["to_move"][0]]
    [table] = (ada if opener is first else Player(server)).adopt(opener)["tables"]
    assert (table["your_turn"], table["deadline"]) == (True, clock.now + 7 * DAY)


def test_nothing_but_a_move_puts_a_deadline_off():
    table = at(HOUR, by_the_day(), facts.Moved(0, "gems"))
    for fact in (facts.Left(1), facts.Returned(1), facts.Said("P1", "Soon")):
        table = at(2 * HOUR, table, fact)
    assert deadlines.due(table) == DAY - deadlines.REMINDER_SECONDS
    table = at(DAY - HOUR, table, *deadlines.time_out(table, DAY - HOUR, 0))
    assert deadlines.due(table) == deadlines.shown(table, (1,)) == DAY
    assert deadlines.time_out(table, DAY - 1, 0) == []
    assert deadlines.time_out(table, DAY, 0) == [facts.Left(s, why="timed_out") for s in (1, 2)]
    assert deadlines.time_out(table, DAY, DAY - 60) == [facts.Postponed(DAY + 12 * HOUR)]


def test_a_game_that_everyone_has_let_lapse_waits_and_resumes_with_a_whole_clock():
    table = by_the_day()
    table = at(DAY, table, *deadlines.time_out(table, DAY, 0))
    assert (table.is_paused, deadlines.due(table)) == (True, None)
    assert deadlines.shown(at(9 * DAY, table, facts.Returned(2)), (2,)) == 10 * DAY


@pytest.mark.parametrize(
    ("wanted", "said"),
    [
        ({"clock_days": 2}, "1, 3 or 7"),
        ({"clock_days": 0}, "1, 3 or 7"),
        ({"clock_days": 1, "clock_seconds": 30}, "not both"),
        ({"clock_days": 1, "referee": "wood"}, "Real wood"),
    ],
)
def test_a_clock_that_cannot_be_is_refused(http, wanted, said):
    refused = http.post("api/tables", json={"game": "dare", "players": 3, "name": "Ada"} | wanted)
    assert (refused.status_code, said in refused.json()["error"]) == (400, True)
