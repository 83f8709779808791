"""Calls of "stands" or "falls" by those who are out or watching."""

from random import Random

import pytest

from chiche.physics.types import UPRIGHT, Placement
from chiche.server import protocol
from chiche.server.live import calling
from chiche.server.refusals import Refused
from chiche.server.tables import callers, commands, facts
from chiche.server.tables.keys import key_of
from chiche.server.tables.table import Table
from tests.server.browsers import Browser, in_a_loop, running, until
from tests.server.parties import Phone, gathering, points_in
from tests.server.rooms import live
from tests.server.tables import opening, started

# In real-wood Market for three, seat 0 is then out, and seat 1 is about to take a piece.
ONE_OUT = "0 ready, 0 take 1, 0 falls"
WOOD = {"game": "market", "referee": "wood"}


def keys(seat):
    return frozenset([key_of(f"token {seat}")])


def join(room, *seats):
    device = room.join(*seats)
    device.send("hello", tokens=[f"token {seat}" for seat in seats], calls=True)
    return device


def call(device, verdict, name="P0"):
    """Call the last piece that the device was offered, and return any refusal's code."""
    piece = next(m["piece"] for m in reversed(device.all("calls")) if m["piece"] is not None)
    return device.send("call", piece=piece, verdict=verdict, name=name)


def points(calls):
    return {caller["name"]: caller["points"] for caller in calls["callers"]}


@pytest.fixture
def room():
    with live(started("market", 3, ONE_OUT, referee="wood")) as room:
        yield room


def test_the_first_call_on_a_piece_counts_and_a_fall_is_worth_more(room):
    out, others = join(room, 0), join(room, 1, 2)
    others.play(1, "take 1")
    version = room.table.version
    assert [call(out, verdict) for verdict in ("stands", "stands", "falls")] == [None] * 3
    assert room.table.version == version + 1
    assert call(others, "falls", "P2") == "still_playing"
    others.play(1, "stands")
    others.play(2, "take 1")
    call(out, "falls")
    others.play(2, "falls")
    assert others.all("calls")[-1]["callers"] == [
        {"name": "P0", "points": 5, "is_oracle": True, "call": None, "gained": 4}
    ]


def test_with_real_wood_calls_close_soon_after_the_piece_is_taken(room):
    out, others = join(room, 0), join(room, 1, 2)
    others.play(1, "take 1")
    assert out.all("calls")[-1]["seconds_left"] == pytest.approx(calling.REAL_WOOD_SECONDS, 0.01)
    room.wait(calling.REAL_WOOD_SECONDS)
    assert call(out, "falls") == "call_closed"
    assert join(room, 0).all("calls")[-1]["piece"] is None


def test_a_call_that_arrives_after_the_verdict_does_not_go_to_the_next_piece(room):
    out, others = join(room, 0), join(room, 1, 2)
    others.play(1, "take 1")
    piece = out.all("calls")[-1]["piece"]
    others.play(1, "stands")
    others.play(2, "take 1")
    assert out.send("call", piece=piece, verdict="stands", name="P0") == "call_closed"


def test_a_real_piece_that_was_taken_before_a_restart_cannot_be_called():
    table = started("market", 3, f"{ONE_OUT}, 1 take 1", referee="wood")
    with live(table) as room:
        late = {"piece": table.calls.open_piece, "verdict": "falls", "name": "P0"}
        assert join(room, 0).send("call", **late) == "call_closed"


def test_an_undone_verdict_is_scored_again_and_takes_no_new_call(room):
    out, others = join(room, 0), join(room, 1, 2)
    others.play(1, "take 1")
    call(out, "falls")
    others.play(1, "stands")
    assert points(out.all("calls")[-1]) == {"P0": 0}
    assert others.send("undo", number=len(room.table.game.history)) is None
    assert call(out, "stands") == "call_closed"
    others.play(1, "falls")
    assert points(out.all("calls")[-1]) == {"P0": 4}


def test_on_screen_calls_close_when_the_piece_is_let_go_even_if_it_comes_back():
    table = started("market", 3, referee="physics")
    bases = [move for n in "123" for move in (f"base w0{n}", "stands 20")]
    for move in [*bases, "take 1", "falls", "take 1"]:
        table = table.after([facts.Moved(table.to_move[0], move)])
    request = protocol.Call(table.calls.open_piece, "falls", "P0")
    assert callers.call(table, keys(0), request, None) == [facts.Called(0, "falls")]
    for fact in (facts.Released(1, Placement((0.0, 0.0), UPRIGHT)), facts.Withdrawn(1)):
        table = table.after([fact])
        with pytest.raises(Refused, match="too late"):
            callers.call(table, keys(0), request, None)


@pytest.mark.parametrize("game", ["market", "dare", "knock-out", "last-one", "climb"])
@pytest.mark.parametrize("referee", ["wood", "reported"])
def test_calls_change_nothing_in_the_game_and_every_verdict_settles_them(game, referee):
    rng, watcher = Random(1), facts.Watched("key", "Cy")
    plain = Table.load("table", [opening(game, 3, referee=referee)])
    called, made = plain.after([watcher]), 0
    while not plain.is_over:
        if called.calls.open_piece is not None and not called.calls.pending:
            called, made = called.after([facts.Called(3, "stands")]), made + 1
        seat = plain.to_move[0]
        move = str(plain.game.random_move(seat, rng))
        if move == "empty" and not made:
            continue
        change = commands.play(plain, keys(seat), seat, plain.tickets[seat], move)
        plain, called = plain.after(change), called.after(change)
        assert (called.tickets, called.all_events()) == (plain.tickets, plain.all_events())
        assert called.game.history == plain.game.history
        assert (called.undo.settled, len(called.undo.entries)) == (
            plain.undo.settled,
            len(plain.undo.entries),
        )
    falls = sum(event.key in ("falls", "several_fall") for event in plain.all_events())
    assert len(called.calls.rounds) == made > 0
    assert callers.caller_infos(called)[0].points == made - falls


def test_a_program_that_does_not_ask_for_calls_is_sent_none(room):
    program = room.join(1, 2)
    program.play(1, "take 1")
    call(join(room, 0), "falls")
    assert program.all("calls") == []


def test_a_bot_waits_for_a_call_until_it_has_been_ignored_a_few_times(room):
    out, others = join(room, 0), join(room, 1, 2)
    others.play(1, "take 1")

    def seconds_waited():
        start = room.loop.time()
        room.loop.run_until_complete(room.calling.wait_for_calls())
        return round(room.loop.time() - start)

    assert [seconds_waited() for _ in range(5)] == [3, 3, 3, 0, 0]
    others.play(1, "stands")
    others.play(2, "take 1")
    call(out, "stands")
    assert seconds_waited() == 0
    others.play(2, "stands")
    while room.table.calls.open_piece is None:
        others.play(room.table.to_move[0], "height 50" if room.table.game.to_measure else "take 1")
    assert seconds_waited() == 3


async def play(tabs, *moves):
    """Play each move for whoever is to move."""
    for move in moves:
        frame = tabs[0].last("state")["frame"]
        seat = frame["to_move"][0]
        tab = next(tab for tab in tabs if seat in tab.yours)
        sight = next(s for s in tab.last("state")["frame"]["sights"] if s["seat"] == seat)
        await tab.do("play", seat=seat, ticket=sight["ticket"], move=move)


async def watcher_calls(tab, name, verdict):
    return await tab.send("call", piece=tab.last("calls")["piece"], verdict=verdict, name=name)


@in_a_loop
async def test_a_watcher_keeps_their_points_after_a_restart_until_they_are_deleted(tmp_path):
    database = f"sqlite:///{tmp_path / 'db'}"
    async with running(database) as app:
        host, watcher = await Browser.of(app, "Ada"), await Browser.of(app, "Zebulon")
        own = await host.open_table("Ada", players=3, **WOOD)
        for name in ("Bo", "Cy"):
            await own.do("sit", name=name)
        tab, stranger = [await each.join(own.id, calls=True) for each in (watcher, Browser(app))]
        await play([own], "ready", "take 1")
        assert await watcher_calls(stranger, "Dee", "falls") == "no_profile"
        assert await watcher_calls(tab, "ADA", "falls") == "name_taken"
        assert await watcher_calls(tab, "Zebulon", "falls") is None
        assert await watcher_calls(tab, "Zebulon again", "stands") == "still_playing"
        await play([own], "falls")
        assert await watcher.tables() == {}
    async with running(database) as app:
        host, watcher = host.copy(app), watcher.copy(app)
        calls = (await watcher.join(own.id, calls=True)).last("calls")
        assert (points(calls), calls["yours"]) == ({"Zebulon": 4}, ["Zebulon"])
        own = await host.join(own.id, calls=True)
        await watcher.delete("profile")
        assert points(own.last("calls")) == {"Anon 1": 4}
        assert not any(b"Zebulon" in path.read_bytes() for path in tmp_path.glob("db*"))


@in_a_loop
async def test_the_evening_has_an_oracle_who_gains_no_points_in_its_standings():
    async with running("sqlite://") as app:
        phones = await gathering(app, "Ada", "Bo", "Cy")
        await phones[0].start(WOOD)
        tabs = [await phone.at_table() for phone in phones]
        late = await phones[0].invite("Dee")
        outsider = Phone(await Browser.of(app, "Eve"), late.id)
        tab, other = [await each.browser.join(tabs[0].id, calls=True) for each in (late, outsider)]
        await play(tabs, "ready", "take 1")
        assert await watcher_calls(other, "Eve", "falls") == "not_member"
        await watcher_calls(tab, "Dee", "falls")
        await play(tabs, "falls", "take 1")
        await watcher_calls(tab, "Dee", "stands")
        first = next(each for each in tabs if each.yours == [0])
        await first.do("hello", calls=True)
        await watcher_calls(first, *first.own_names, "falls")
        await play(tabs, "falls")
        await until(lambda: late.party["phase"] == "result")
        evening = late.party["evening"]
        members = {late.member, evening["games"][0]["seats"][0]["member"]}
        assert (set(evening["oracle"]["members"]), evening["oracle"]["points"]) == (members, 4)
        assert sorted(points_in(evening).values()) == [0, 0, 30]


@in_a_loop
async def test_a_screen_is_sent_only_what_a_spectator_is_whatever_its_cookie():
    async with running("sqlite://") as app:
        host = await Browser.of(app, "Ada")
        own = await host.open_table("Ada", players=2)
        rival = await (await Browser.of(app, "Bo")).join(own.id)
        await rival.do("sit", name="Bo")
        screen = await host.join(own.id, screen=True, profile=await host.link())
        spectator = await Browser(app).join(own.id)
        await own.play(own.yours[0])
        assert screen.yours == []
        assert screen.received == spectator.received
