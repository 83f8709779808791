"""A piece that is let go: its placement is stored, its motion sent, and then its verdict stored."""

import asyncio
import json
from contextlib import asynccontextmanager

import msgspec
import pytest

from chiche.physics.types import Placement
from chiche.server.live.placing import MAX_FAILURES
from chiche.server.refusals import Refused, StorageError
from chiche.server.storage.appending import Change
from chiche.server.storage.backups import back_up, restore
from chiche.server.storage.database import open_database
from chiche.server.storage.store import Store
from chiche.server.tables import allowances, facts
from chiche.server.tables.table import Table
from chiche.server.workers import jobs
from tests.server.guests import Guest, alone_at, kinds_of
from tests.server.rooms import live
from tests.server.tables import opening
from tests.serving import UPRIGHT

CENTRE = {"at": [0, 0], "turn": UPRIGHT}
BRINK = {"at": [12, 0], "turn": UPRIGHT}
PART_SECONDS = 1


class Physics:
    """The real job, with a second of simulated time for each part of its motion."""

    def __init__(self):
        self.runs, self.deaths = 0, 0

    @asynccontextmanager
    async def stream(self, owner, job, *args):
        async def results():
            self.runs += 1
            for count, result in enumerate(job(*args)):
                if count == 2 and self.runs <= self.deaths:
                    raise Refused("busy")
                yield result
                await asyncio.sleep(PART_SECONDS if hasattr(result, "start") else 0)

        yield results()


def cube_in_hand(**more):
    """Seat 1 is to put a cube on a smaller one."""
    table = Table.load("table", [opening("babel", 2, referee="physics", **more)])
    table = table.after([facts.Moved(0, "pick w10")])
    [base] = jobs.let_go(*table.in_hand(), msgspec.convert(CENTRE, Placement), 0)
    return table.after([facts.Moved(0, "stands 14", base)], [facts.Moved(1, "pick w08")])


@pytest.fixture
def room(request):
    with live(cube_in_hand(**getattr(request, "param", {}))) as room:
        room.physics = room.services.workers.physics = Physics()
        room.stored, room.is_down = [], False

        async def append(change):
            if room.is_down:
                raise StorageError("down")
            room.stored.append([type(fact) for fact in facts.decode_facts(change.facts)])
            return True

        room.append = append
        yield room


def place(room, device, placement=BRINK):
    return device.send("place", seat=1, ticket=room.table.tickets[1], placement=placement)


def assert_fell_once(room, device):
    """The device has been sent each frame once, and they are those of the verdict."""
    room.wait(60)
    frames = []
    for part in device.all("motion"):
        assert (part["start"], part["number"], part["piece"]) == (len(frames), 3, "w08")
        frames += [frame[-7:] for frame in part["motion"]["frames"]]
    [build] = [state["frame"]["build"] for state in device.all("state") if state["frame"]["build"]]
    assert (build["fallen"], build["placement"]) == ([1], BRINK)
    shared = [frame[-7:] for frame in build["motion"]["frames"][:-1]]
    assert len(shared) > 3
    assert frames[: len(shared)] == shared


def test_the_placement_is_stored_and_the_motion_shown_before_the_verdict(room):
    builder, spectator = room.join(1), room.join()
    place(room, builder)
    assert room.stored == [[facts.Released]]
    assert kinds_of(spectator.received)[-2:] == ["chat", "motion"]
    assert_fell_once(room, builder)
    assert_fell_once(room, spectator)
    assert (room.stored, room.physics.runs) == ([[facts.Released], [facts.Moved]], 1)


def test_a_miss_stores_nothing_and_a_piece_that_plainly_stands_only_its_verdict(room):
    builder = room.join(1)
    assert place(room, builder, {"at": [90, 0], "turn": UPRIGHT}) == "misses_tower"
    assert place(room, builder, CENTRE) is None
    assert (room.stored, room.physics.runs, builder.all("motion")) == ([[facts.Moved]], 2, [])


def test_a_builder_who_reloads_in_mid_fall_sees_it_all_and_gets_no_second_try(room):
    builder = room.join(1)
    builder.send("place", seat=1, ticket=room.table.tickets[1], placement=BRINK)
    builder.close_now()
    room.wait(2.5 * PART_SECONDS)
    again = room.join(1)
    assert (again.all("state")[0]["awaits_verdict"], len(again.all("motion"))) == (True, 3)
    again.send("aim", seat=1, placement=CENTRE)
    place(room, again, CENTRE)
    assert_fell_once(room, again)
    assert [reply.get("code") for reply in again.all("error", "hand")] == ["stale"]


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("concede", [True, False])
def test_leaving_or_conceding_in_mid_fall_comes_after_the_verdict(room, seat, concede):
    builder, leaver = room.join(1), room.join(seat)
    place(room, builder)
    leaver.send("leave", seat=seat, concede=concede)
    room.services.workers.bots = type("Idle", (), {"run": lambda *_: asyncio.Future()})()
    assert_fell_once(room, builder)
    assert room.stored == [[facts.Released], [facts.Moved], [facts.Left]]


@pytest.mark.parametrize("room", [{"clock": 10}], indirect=True)
def test_the_clock_stops_when_the_hand_opens(room):
    builder = room.join(1)
    room.wait(9.5)
    place(room, builder)
    assert builder.seconds_left is None
    room.wait(2 * PART_SECONDS)
    assert room.stored == [[facts.Released]]


@pytest.mark.parametrize("room", [{"bots": [1]}], indirect=True)
def test_a_bots_fall_is_streamed_too(room):
    async def decide(owner, job, level, game, *_):
        return msgspec.convert(BRINK, Placement) if game.building else await asyncio.Future()

    room.run = decide
    assert_fell_once(room, room.join(0))


def test_a_worker_that_dies_in_mid_fall_changes_nothing(room):
    builder, room.physics.deaths = room.join(1), 2
    place(room, builder)
    assert_fell_once(room, builder)
    assert (room.physics.runs, builder.all("error")) == (3, [])


def test_a_placement_that_no_worker_survives_does_not_stop_the_game(room):
    builder, room.physics.deaths = room.join(1), 1 + MAX_FAILURES
    place(room, builder)
    room.wait(60)
    assert [error["code"] for error in builder.all("error")] == ["no_verdict"]
    assert not builder.all("state")[-1]["awaits_verdict"]
    place(room, builder, CENTRE)
    assert room.stored == [[facts.Released], [facts.Withdrawn], [facts.Moved]]


def test_nothing_is_shown_unless_it_is_stored_and_a_verdict_waits_for_the_database(room):
    builder, room.is_down = room.join(1), True
    assert (place(room, builder), builder.all("motion")) == ("storage", [])
    room.is_down = False
    place(room, builder)
    room.is_down = True
    room.wait(60)
    room.is_down = False
    assert_fell_once(room, builder)
    assert room.physics.runs == 2


def test_the_last_change_that_a_table_has_room_for_gets_its_verdict(room, monkeypatch):
    monkeypatch.setattr(allowances, "MAX_CHANGES", room.table.version + 1)
    builder = room.join(1)
    place(room, builder)
    assert_fell_once(room, builder)


def test_a_table_cut_off_in_mid_fall_gives_the_same_fall_after_a_restore(any_server, host):
    guest = alone_at(any_server, "babel", 2, options={"tremor": "shaky"}).play_all("0 pick w10")
    guest.do("place", seat=0, ticket=guest.sight(0)["ticket"], placement=CENTRE)
    move = {"seat": 1, "ticket": guest.play_all("1 pick w01").sight(1)["ticket"]}
    *motion, verdict = guest.do("place", **move, placement={"at": [30, 0], "turn": UPRIGHT})
    assert set(kinds_of(motion)) == {"motion"}

    databases = any_server.database, host.database(), host.database()
    whole, cut, restored = stores = [Store(open_database(each)) for each in databases]
    for number, change in enumerate(whole.read(guest.id)[:-1], 1):
        cut.append([Change(guest.id, number, change, False)])
    back_up(cut.engine, host.folder / "backup")
    restore(restored.engine, host.folder / "backup")
    for store in stores:
        store.engine.dispose()

    again = Guest(host.serve(databases[-1]), guest.id, *guest.tokens)
    assert again.state["awaits_verdict"]
    again.send("place", **move, placement=CENTRE)
    *seen, refusal = again.sync()
    assert (seen, refusal["code"]) == ([*motion, verdict], "stale")


def test_a_record_and_its_replay_keep_a_nudge(any_server):
    nudged = CENTRE | {"nudge": {"by": [10, 0], "height": 40}}
    guest = alone_at(any_server, "last-one", 2).play_all("0 take 1 on 1")
    guest.do("place", seat=0, ticket=guest.sight(0)["ticket"], placement=nudged)
    build = guest.frame["build"]
    assert (build["placement"], bool(build["motion"]["frames"])) == (nudged, True)
    guest.do("leave", seat=1, concede=True)
    record = any_server.get(f"api/tables/{guest.id}/record")
    assert json.loads(any_server.get("api/replays", record))["frames"][2]["build"] == build


def test_a_table_may_forbid_nudging(any_server):
    nudged = CENTRE | {"nudge": {"by": [5, 0]}}
    guest = alone_at(any_server, "last-one", 2, options={"nudging": False})
    move = {"seat": 0, "ticket": guest.play_all("0 take 1 on 1").sight(0)["ticket"]}
    assert guest.refusal("aim", seat=0, placement=nudged) == "no_nudging"
    assert guest.refusal("place", **move, placement=nudged) == "no_nudging"


def test_a_table_stored_without_the_rule_allows_nudging():
    setup, *others = opening("babel", 2, referee="physics")
    del setup.options["nudging"]
    assert Table.load("table", [[setup, *others]]).game.options["nudging"]
