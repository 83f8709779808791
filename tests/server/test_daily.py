"""The tower of the day."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime
from itertools import product

import httpx
import pytest
from sqlalchemy import delete, func, select
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from chiche.server.daily.streaks import start_at, streak
from chiche.server.protocol.daily import BotTry
from chiche.server.storage import daily, schema
from chiche.server.storage.appending import Change
from chiche.server.tables.facts import Opened
from chiche.server.tables.keys import derived_seed, key_of
from chiche.server.tables.table import Table
from chiche.server.wall_clock import HOUR
from tests.manual import ROOT
from tests.server.clocked import Clock
from tests.server.conftest import KINDS, Host
from tests.server.days import (
    BOT_HEIGHT,
    BRICK,
    CUBE,
    FIRST_ROW,
    SEED,
    build,
    connection_to,
    plan,
    start,
    stop,
)
from tests.server.guests import PATIENCE
from tests.server.players import Player
from tests.test_without_physics import WHY, without_engine

# Far enough out for the brick to tip off the base.
BRINK = 45
LOS_ANGELES, PARIS, TOKYO = -8, 1, 9
BRICK_HEIGHT, CUBE_HEIGHT = 50, 44


def moment(text):
    """From "3 09:00-08": the day of a month, and the time and zone where the player is."""
    when = datetime.fromisoformat(f"2031-03-{text.zfill(11)}:00")
    return start_at(when.timestamp(), when.utcoffset().total_seconds() // 60)


@pytest.mark.parametrize(
    ("played", "now", "expected"),
    [
        ([], "1 12:00+00", 0),
        (["1 12:00+00"], "1 23:59+00", 1),
        (["1 00:00+00", "2 23:59+00"], "3 23:59+00", 2),
        (["1 12:00+00", "2 23:59+00"], "4 00:00+00", 0),
        (["1 23:00+00", "3 01:00+00"], "3 01:00+00", 1),
        # A tower came and went, but the player missed no day of their own.
        (["1 09:00-08"], "2 23:59-08", 1),
        (["1 09:00-08"], "3 00:00-08", 0),
        (["1 09:00-08", "2 20:00-08", "3 20:00-08"], "3 20:00-08", 3),
        (["1 08:00+13", "2 20:00+13"], "2 20:00+13", 2),
        # On the morning of the 2nd, the tower was still the one of the evening before.
        (["1 20:00-08", "3 09:00-08", "4 20:00-08"], "4 20:00-08", 3),
        # Flying west makes a long day, and crossing the date line drops one.
        (["1 09:00+01", "2 22:00-08"], "2 22:00-08", 2),
        (["1 20:00+09", "2 20:00-08"], "2 20:00-08", 2),
        (["1 20:00-08", "3 20:00+11"], "3 20:00+11", 2),
        # Next days by the claimed zones, but two whole days apart.
        (["2 02:00+14", "3 12:00+00"], "3 12:00+00", 1),
        (["2 02:00+14", "3 23:00-12"], "3 23:00-12", 1),
        # Every other tower, from a zone that slips further west each time.
        (["2 02:00+14", "3 11:00+00", "4 22:00-12"], "4 22:00-12", 1),
    ],
)
def test_a_streak_is_kept_by_the_servers_days_or_by_ones_own(played, now, expected):
    assert streak(list(map(moment, played)), moment(now)) == expected


def test_no_zones_that_are_claimed_make_more_of_a_streak_than_living_in_one_does():
    first = moment("1 00:00+00").started
    for hours in product((1, 11, 23), (25, 47, 49, 59, 71), (73, 83, 95, 97, 107, 119, 121)):
        times = [first + HOUR * hour for hour in hours]

        def longest(claims, times=times):
            runs = ([*map(start_at, times, (60 * zone for zone in zones))] for zones in claims)
            return max(streak(run, run[-1]) for run in runs)

        at_home = longest([zone / 2] * 3 for zone in range(-24, 29))
        assert longest(product((-12, 0, 14), repeat=3)) <= at_home <= len(times), hours


@pytest.fixture(scope="module", params=KINDS)
def site(request, tmp_path_factory):
    """A server and its clock. Each test keeps to a month of its own."""
    folder = tmp_path_factory.mktemp("daily")
    with ExitStack() as stack:
        host, clock = Host(folder, stack), Clock(folder, "2031-01-01T12:00+00:00")
        yield host.serve(host.database(request.param), clock=clock), clock


def open_day(site, day):
    server, clock = site
    plan(server, day)
    clock.set(f"{day}T12:00+00:00")
    return server


def progress(player, hours=0):
    return player.post("daily/progress", offset_minutes=60 * hours)


def refusal(player, method, path, body=None):
    response = player.ask(method, path, body)
    return response.status_code, response.json()["code"]


def lines(results):
    return [(each["rank"], each["name"], each["height"]) for each in results["best"]]


def row_of(guest):
    return [slot["piece"] for slot in guest.view["row"]]


def add_profile(connection, token, clock):
    """The token is its id and its name too."""
    row = {"id": token, "key": key_of(token), "name": token, "touched": clock.now}
    connection.execute(schema.profiles.insert().values(row))


def count(server, table):
    with connection_to(server) as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_all_get_the_same_pieces_and_see_the_board_once_their_own_try_is_over(site):
    server, path = open_day(site, "2031-01-10"), "daily/2031-01-10/results"
    ada, bo, cy = (Player(server, name) for name in ("Ada", "<b>Bo</b>", "Cy"))
    assert refusal(ada, "GET", path) == (400, "try_first")
    first, second, third = build(start(ada), BRICK), build(start(bo), CUBE), start(cy)
    assert row_of(third) == FIRST_ROW
    assert row_of(first)[0] == row_of(second)[1]
    assert stop(second) == CUBE_HEIGHT
    assert refusal(ada, "GET", path) == (400, "try_first")
    assert lines(bo.get(path)) == [(1, "<b>Bo</b>", CUBE_HEIGHT)]

    # Neither of these two comes back to look.
    assert stop(first) == BRICK_HEIGHT
    assert build(third, BRICK, x=BRINK).frame["over"]
    results = bo.get(path)
    assert lines(results) == [(1, "Ada", BRICK_HEIGHT), (2, "<b>Bo</b>", CUBE_HEIGHT), (3, "Cy", 0)]
    assert (results["players"], results["yours"]) == (3, results["best"][1])
    assert results["bot"] == {"height": BOT_HEIGHT, "table": None}
    assert [body["piece"] for body in results["tower"]["bodies"]] == ["w01", "w10"]
    assert results["tower"]["heights"] == [CUBE_HEIGHT]
    fallen = cy.get(path)["tower"]
    assert (fallen["has_fallen"], [body["piece"] for body in fallen["bodies"]]) == (True, ["w01"])
    told = [ada.get(f"tables/{first.id}/{part}") for part in ("replay", "record")]
    assert told[0]["frames"][-1]["sights"][0]["view"]["score"] == BRICK_HEIGHT
    assert SEED not in json.dumps([told, results, first.received, progress(ada)])

    ada.ask("DELETE", "profile")
    bo.post("profile", name="Bo")
    assert lines(bo.get(path)) == [(1, "Bo", CUBE_HEIGHT), (2, "Cy", 0)]


def refusal_to_watch(server, table, **hello):
    with connect(server.socket_url(table), proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", **hello}))
        return json.loads(socket.recv(PATIENCE)).get("code")


def test_the_same_placements_give_each_try_a_tower_of_its_own(site):
    server = open_day(site, "2031-09-10")
    first, second = (build(start(Player(server)), BRICK).bodies for _ in range(2))
    assert [body["piece"] for body in first] == [body["piece"] for body in second]
    assert first[-1]["position"] != second[-1]["position"]


def test_a_try_stored_without_a_tremor_seed_keeps_the_tremor_that_it_had():
    setup = Opened("climb", 1, {}, "physics", SEED, day="2031-03-10")
    assert Table("stored", setup).tremor_seed == derived_seed(SEED, "tremor", 0)


def test_until_the_day_ends_others_see_a_finished_tower_but_not_its_moves(site):
    server, clock = open_day(site, "2031-10-10"), site[1]
    ada, spy, late = (Player(server, name) for name in ("Ada", "Spy", "Late"))
    built, unfinished = build(start(ada), BRICK), start(late)
    start(spy).do("leave", seat=0, concede=True)
    tower, files = f"daily/2031-10-10/towers/{built.id}", ("replay", "record")
    assert refusal_to_watch(server, built.id) == "private_try"
    assert refusal(spy, "GET", tower) == (409, "not_over")

    stop(built)
    assert refusal_to_watch(server, built.id, profile=spy.token) == "private_try"
    for part in files:
        path = f"tables/{built.id}/{part}"
        assert ada.ask("GET", path).status_code == 200
        assert refusal(spy, "GET", path) == (403, "private_try")
        assert httpx.get(f"{server.url}api/{path}", trust_env=False).status_code == 403
    assert spy.get(tower) == built.bodies
    assert refusal(late, "GET", tower) == (400, "try_first")

    clock.set("2031-10-11T00:00+00:00")
    assert [spy.ask("GET", f"tables/{built.id}/{part}").status_code for part in files] == [200, 200]
    assert spy.join(built.id).view["score"] == BRICK_HEIGHT
    assert refusal_to_watch(server, unfinished.id, profile=spy.token) == "private_try"


def test_a_device_that_loses_its_seat_does_not_stay_to_watch_the_try(site):
    ada = Player(open_day(site, "2031-11-10"))
    guest = start(ada)
    ada.post("profile/link", token="n" * 32)
    with pytest.raises(ConnectionClosed):
        guest.next("state")


def test_a_player_has_one_try_however_often_they_ask_and_cannot_send_a_height(site):
    ada = Player(open_day(site, "2031-02-10"))
    with ThreadPoolExecutor(4) as taps:
        [table] = set(taps.map(lambda _: ada.post("daily/try")["table"], range(4)))
    assert [each["id"] for each in ada.get("profile")["tables"]] == [table]
    guest = start(ada)
    guest.play(0, f"take {BRICK}")
    sent = {"seat": 0, "ticket": guest.sight(0)["ticket"], "move": "stands 900"}
    assert guest.refusal("play", **sent) == "physics_decides"
    assert refusal(ada, "POST", "daily/try", {"height": 900}) == (400, "malformed")

    resumed = start(ada, TOKYO)
    assert resumed.view["building"]["piece"] == "w02"
    resumed.do("leave", seat=0, concede=True)
    assert progress(ada)["latest"] == {"day": "2031-02-10", "table": table, "height": 0}
    assert ada.post("daily/try")["table"] == table


def test_a_try_belongs_to_the_day_on_which_it_began(site):
    (server, clock), ada = site, Player(site[0])
    plan(server, "2031-03-10", "2031-03-11")
    clock.set("2031-03-10T23:59:59+00:00")
    today = {"day": "2031-03-10", "now": clock.now, "ends": clock.now + 1, "why_off": None}
    assert json.loads(server.get("api/daily")) == today
    late = build(start(ada), BRICK)
    clock.advance(seconds=1)
    assert progress(ada)["today"]["day"] == "2031-03-11"
    stop(late)
    assert progress(ada)["latest"] == {
        "day": "2031-03-10",
        "table": late.id,
        "height": BRICK_HEIGHT,
    }
    assert lines(ada.get("daily/2031-03-10/results")) == [(1, "Ada", BRICK_HEIGHT)]
    assert refusal(ada, "GET", "daily/2031-03-11/results") == (400, "try_first")
    assert start(ada).id != late.id
    assert progress(ada)["streak"] == 2


def test_a_streak_follows_a_traveller_and_ends_with_a_day_missed(site):
    (server, clock), ada, bo = site, Player(site[0]), Player(site[0], "Bo")
    plan(server, *(f"2031-04-0{day}" for day in range(1, 8)))
    journey = [
        ("01T09:00-08:00", LOS_ANGELES),
        ("02T20:00-08:00", LOS_ANGELES),
        ("04T18:00+09:00", TOKYO),
        ("05T09:00+01:00", PARIS),
    ]
    for before, (when, zone) in enumerate(journey):
        clock.set(f"2031-04-{when}")
        assert progress(ada, zone)["streak"] == before
        start(ada, zone), start(bo)
        assert progress(ada, zone)["streak"] == before + 1
    # Bo played at the same moments, but let the whole of his 2 April go by.
    assert progress(bo)["streak"] == 3
    clock.set("2031-04-07T09:00+01:00")
    assert [progress(ada, zone)["streak"] for zone in (PARIS, -12)] == [0, 0]


def test_a_rank_is_told_outside_the_best_and_a_height_outlives_its_table(site):
    server = open_day(site, "2031-05-10")
    ada, heights = Player(server), [300, 300, *range(290, 190, -10)]
    guest = build(start(ada), BRICK)
    stop(guest)
    with connection_to(server) as connection:
        for number, height in enumerate(heights):
            name = f"P{number}"
            add_profile(connection, name, site[1])
            row = {"profile_id": name, "table_id": name, "height": height, "started": number}
            connection.execute(schema.tries.insert().values(day="2031-05-10", local_day="", **row))
    results = ada.get("daily/2031-05-10/results")
    assert lines(results)[:3] == [(1, "P0", 300), (1, "P1", 300), (3, "P2", 290)]
    assert (len(results["best"]), results["players"]) == (daily.BOARD_LENGTH, 13)
    assert (results["yours"]["rank"], results["best"][0]["table"]) == (13, None)

    with connection_to(server) as connection:
        connection.execute(delete(schema.tables).where(schema.tables.c.id == guest.id))
    results = ada.get("daily/2031-05-10/results")
    assert (results["yours"]["height"], results["tower"]) == (BRICK_HEIGHT, None)


def test_a_result_is_stored_when_its_game_ends_though_nobody_reads_it(site):
    server = open_day(site, "2031-05-20")
    stop(guest := build(start(ada := Player(server)), BRICK))
    with connection_to(server) as connection:
        connection.execute(delete(schema.tables).where(schema.tables.c.id == guest.id))
    profile = ada.get("profile")
    assert progress(ada)["latest"]["height"] == BRICK_HEIGHT
    assert [each["score"] for each in profile["tables"] + profile["bests"]] == [BRICK_HEIGHT] * 2


def test_joining_two_players_keeps_the_first_finished_try(site):
    server = open_day(site, "2031-05-25")
    unfinished, first, second = players = [Player(server) for _ in range(3)]
    for player, slot in zip(players, (None, CUBE, BRICK), strict=True):
        guest = start(player)
        site[1].advance(seconds=60)
        if slot:
            stop(build(guest, slot))
    for other in (second, first):
        unfinished.post("profile/merge", token=other.token)
    assert progress(unfinished)["latest"]["height"] == CUBE_HEIGHT
    assert len(unfinished.get("profile")["tables"]) == 3


def test_each_day_draws_its_own_seed_once(site):
    with connection_to(site[0]) as connection:
        seeds = [daily.draw_seed(connection, f"2031-06-1{day}") for day in (0, 1, 0)]
    assert seeds[0] == seeds[2] != seeds[1]


def test_bad_requests_are_refused_with_their_cause(site):
    server = open_day(site, "2031-07-10")
    nameless, stranger = Player(server, name=None), Player(server, token="x" * 32)
    assert refusal(stranger, "POST", "daily/try", {}) == (401, "no_profile")
    assert refusal(nameless, "POST", "daily/try", {}) == (400, "name_first")
    for offset in (-721, 841, 1.5):
        answer = nameless.ask("POST", "daily/try", {"offset_minutes": offset}).json()
        assert "offset_minutes" in answer["error"]
    assert refusal(nameless, "GET", "daily/a%00b/results") == (400, "bad_day")


def test_starting_a_try_counts_as_a_table_but_resuming_does_not(host, clock):
    server = host.serve(None, "--limits", "tables_per_hour=1", clock=clock)
    plan(server, "2031-03-10")
    # A new profile counts against this limit too, so these are not made by a request.
    players = [Player(server, token=letter * 32) for letter in "ab"]
    with connection_to(server) as connection:
        for player in players:
            add_profile(connection, player.token, clock)
    assert players[0].post("daily/try") == players[0].post("daily/try")
    assert refusal(players[1], "POST", "daily/try", {}) == (429, "too_many_tables")
    assert progress(players[1])["latest"] is None


def test_without_the_physics_engine_it_says_why_it_is_off(host, tmp_path):
    env = without_engine(tmp_path)
    ada = Player(host.serve(env=env | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT / 'src'}"}))
    assert WHY in ada.get("daily")["why_off"]
    assert WHY in ada.ask("POST", "daily/try", {}).json()["error"]


@pytest.mark.exhaustive
@pytest.mark.slow
def test_hard_builds_from_the_same_pieces_even_after_a_crash(host, clock):
    server, path = host.serve(clock=clock), "daily/2031-03-10/results"
    plan(server, "2031-03-10", bot_height=None)
    ada = Player(server)
    start(ada).do("leave", seat=0, concede=True)
    server.kill()
    server.start()
    # It gives way to all else that the machine is doing, so it may take a while.
    deadline = time.monotonic() + 5 * PATIENCE
    while not (bot := ada.get(path)["bot"]):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(1)
    assert refusal(ada, "GET", f"tables/{bot['table']}/replay") == (403, "private_try")
    assert refusal_to_watch(server, bot["table"]) == "private_try"
    assert ada.get(f"daily/2031-03-10/towers/{bot['table']}")
    clock.advance(days=1)
    replay = ada.get(f"tables/{bot['table']}/replay")
    views = [frame["sights"][0]["view"] for frame in replay["frames"]]
    assert [seat["bot"] for seat in replay["table"]["seats"]] == ["hard"]
    assert [slot["piece"] for slot in views[0]["row"]] == FIRST_ROW
    assert views[-1]["score"] == bot["height"]
    assert replay["frames"][2]["build"]["motion"]
    assert count(server, schema.tables) == 2


def test_of_two_games_of_the_bot_only_the_first_is_kept(site):
    plan(site[0], "2031-08-10", bot_height=None)
    before = count(site[0], schema.tables)
    with connection_to(site[0]) as connection:
        for table, height in (("first", 300), ("second", 400)):
            daily.keep_bot_try(connection, "2031-08-10", [Change(table, 1, "[]", True)], height)
        assert daily.bot_try(connection, "2031-08-10") == BotTry(300, "first")
    assert count(site[0], schema.tables) == before + 1


def test_two_processes_give_one_try(host, clock):
    database = host.database("postgresql")
    servers = [host.serve(database, clock=clock) for _ in range(2)]
    plan(servers[0], "2031-03-10")
    phone = Player(servers[0])
    devices = [phone, Player(servers[1], token=phone.token)]
    with ThreadPoolExecutor(4) as taps:
        [table] = set(taps.map(lambda device: device.post("daily/try")["table"], 2 * devices))
    assert count(phone.server, schema.tables) == 1
    devices[1].join(table).do("leave", seat=0, concede=True)
    assert progress(phone)["latest"]["height"] == 0
