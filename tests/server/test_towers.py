"""Tables with physics: the hand, the verdict, and replays that need no simulation."""

import json
import shutil

import pytest

from tests.server.guests import Guest, alone_at, friends_at, with_bots
from tests.serving import UPRIGHT

CENTRE = {"at": [0, 0], "turn": UPRIGHT}
FAR_OFF = {"at": [250, 0], "turn": UPRIGHT}


def place(guest, seat, placement):
    return guest.do("place", seat=seat, ticket=guest.sight(seat)["ticket"], placement=placement)


def test_everyone_sees_the_hand_and_the_same_verdict(server):
    builder, other = friends_at(server, "babel", 2)
    spectator = Guest(server, builder.id)
    builder.play(0, "pick w01")
    assert builder.sight(0)["choices"] == []
    builder.send("aim", seat=0, placement=CENTRE)
    hand = other.next("hand")
    assert hand == spectator.next("hand")
    assert hand["landing"]["body"]["piece"] == "w01"
    assert Guest(server, builder.id).next("hand") == hand
    assert other.refusal("aim", seat=0, placement=CENTRE) == "not_your_seat"
    place(builder, 0, CENTRE)
    build = builder.frame["build"]
    assert (build["height"], builder.view["towers"][0]["height"]) == (30, 30)
    assert other.next("state")["frame"]["build"] == build
    assert Guest(server, builder.id).bodies == build["bodies"]


def test_only_the_physics_gives_verdicts_and_a_miss_costs_nothing(any_server):
    guest = alone_at(any_server, "last-one", 2).play_all("0 take 1 on 1")
    assert [body["piece"] for body in guest.bodies] == ["w01"]
    move = {"seat": 0, "ticket": guest.sight(0)["ticket"]}
    assert guest.refusal("play", **move, move="stands 500") == "physics_decides"
    assert guest.refusal("place", **move, placement=FAR_OFF) == "misses_tower"
    guest.play_until(lambda: guest.frame["number"] > 1)
    assert guest.refusal("place", **move, placement=CENTRE) == "stale"
    assert guest.refusal("undo", number=guest.frame["number"]) == "nothing_to_undo"


@pytest.mark.parametrize("aids", [True, False])
def test_the_aids_are_sent_unless_the_table_has_turned_them_off(server, aids):
    guest = alone_at(server, "last-one", 2, options={"aids": aids}).play_all("0 take 1 on 1")
    guest.send("aim", seat=0, placement={"at": [12, 0], "turn": UPRIGHT})
    landing = guest.next("hand")["landing"]
    assert landing["on_tower"]
    assert (landing["aids"] is not None) == aids


def test_a_base_off_its_mat_is_refused(server):
    guest = alone_at(server, "market", 3).play_all("2 base w01")
    move = {"seat": 2, "ticket": guest.sight(2)["ticket"]}
    assert guest.refusal("place", **move, placement=FAR_OFF) == "off_mat"


def test_whoever_connects_is_sent_the_last_collapse(server):
    guest = alone_at(server, "babel", 2, options={"tremor": "off"}).play_all("0 pick w10")
    place(guest, 0, CENTRE)
    assert Guest(server, guest.id).frame["last_collapse"] is None
    before = guest.play_all("1 pick w08").bodies
    place(guest, 1, {"at": [14, 0], "turn": UPRIGHT})
    collapse = {"number": 4, "build": guest.frame["build"], "before": before}
    guest.play(guest.frame["to_move"][0], "pick w01")
    assert guest.frame["last_collapse"] is None
    assert Guest(server, guest.id).frame["last_collapse"] == collapse


def test_a_replay_shows_what_the_table_saw(server):
    guest = with_bots(server, "circle", ["random"]).play_out()
    record = server.get(f"api/tables/{guest.id}/record")
    seen = {m["frame"]["number"]: m["frame"] for m in guest.received if m["type"] == "state"}
    stored = json.loads(server.get(f"api/tables/{guest.id}/replay"))["frames"]
    assert stored == json.loads(server.get("api/replays", record))["frames"]
    for frame in stored[min(seen) + 1 :]:
        live = seen[frame["number"]]
        assert (frame["build"], frame["bodies"]) == (live["build"], live["bodies"])
    assert len(json.loads(record)["builds"]) == sum(bool(frame["build"]) for frame in stored) > 2


def test_a_table_has_its_own_pieces(http, any_server):
    own = {"w01": {"like": "w02", "en": "Twin"}}
    guest = alone_at(any_server, "duel", 2, options={"pieces": own})
    pieces = http.get(f"api/tables/{guest.id}/pieces").json()
    assert pieces == http.post("api/pieces", json=own).json() != http.get("api/pieces").json()
    assert pieces[0]["size"] == pieces[1]["size"]
    wrong = {"game": "duel", "players": 2, "name": "A", "options": {"pieces": {"w01": {"x": 1}}}}
    assert "w01" in http.post("api/tables", json=wrong).json()["error"]


@pytest.mark.exhaustive
def test_verdicts_are_the_same_after_a_restart(host):
    server = host.serve()
    guest = alone_at(server, "babel", 2, options={"tremor": "shaky"})
    guest.play_until(lambda: guest.frame["number"] >= 6)
    path = server.database.removeprefix("sqlite:///")
    for suffix in ("", "-wal"):
        shutil.copy(path + suffix, f"{path}.copy{suffix}")
    restarted = Guest(host.serve(f"{server.database}.copy"), guest.id, *guest.tokens)
    assert restarted.bodies == guest.bodies
    builds = []
    for each in (guest, restarted):
        each.received.clear()
        each.play_until(lambda each=each: each.frame["number"] >= 18 or each.frame["over"], seed=1)
        builds.append([m["frame"]["build"] for m in each.received if m["type"] == "state"])
    assert builds[0] == builds[1]
    assert any(builds[0])
