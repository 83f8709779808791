"""A player's private link: what it carries, and revoking, merging and deleting it."""

import json
import secrets
import shutil

import pytest
from sqlalchemy import select

from chiche.server.storage import edits, schema
from chiche.server.storage.database import open_database
from tests.manual import ROOT
from tests.server.guests import Guest, alone_at, friends_at, with_bots
from tests.server.players import Player
from tests.serving import LIFTED_LIMITS, UPRIGHT


def code_of(response):
    return response.status_code, response.json()["code"]


def listed(player):
    return {table["id"]: table for table in player.get("profile")["tables"]}


def revoke(player):
    """The player with the new link."""
    player.post("profile/link", token=(token := secrets.token_urlsafe(24)))
    return Player(player.server, token=token)


def named(guests, name):
    return next(g for g in guests if g.table["seats"][g.yours[0]]["name"] == name)


def all_that_is_stored(server):
    engine = open_database(server.database)
    with engine.connect() as connection:
        rows = [connection.execute(select(table)).all() for table in schema.metadata.sorted_tables]
    engine.dispose()
    return str(rows)


def test_the_link_carries_the_name_and_the_seats(server):
    ada, guests = Player(server, " Zoé "), friends_at(server, "basari", 3)
    ada.adopt(own := named(guests, "Host"))
    assert ada.get("profile")["name"] == "Zoé"
    assert listed(ada)[own.id].items() >= {"yours": ["Host"], "your_turn": True}.items()
    elsewhere = ada.join(own.id)
    assert elsewhere.yours == own.yours
    elsewhere.play(own.yours[0], "gems")
    assert Player(server).join(own.id).yours == []
    assert ada.token not in all_that_is_stored(server)


def test_tokens_that_hold_no_seat_are_not_adopted(any_server):
    ada, guest = Player(any_server), alone_at(any_server, "basari", 2)
    held = [{"table": table, "tokens": ["guess"]} for table in (guest.id, "a" * 12, "\0", "")]
    assert ada.post("profile", seats=held)["tables"] == []
    assert ada.join(guest.id).yours == []


def test_seats_from_the_first_release_are_adopted(host):
    release = ROOT / "tests/fixtures/0.1"
    database = f"sqlite:///{shutil.copy(release / 'tables.sqlite', host.folder)}"
    server = host.serve(database)
    kept = json.loads((release / "expected.json").read_text())["tables"]
    held = [{"table": table, "tokens": each["tokens"]} for table, each in kept.items()]
    ada = Player(server)
    rematches = {ada.get(f"tables/{table}")["rematch"] for table in kept} - {None}
    assert {table["id"] for table in ada.post("profile", seats=held)["tables"]} == {
        *kept,
        *rematches,
    }
    ada = revoke(ada)
    assert all(ada.join(table).yours for table in kept)


def test_a_rematch_reaches_the_profile_of_a_player_who_has_gone(server):
    ada, (own, rival) = Player(server), friends_at(server, "duel", 2)
    ada.adopt(own)
    own.do("leave", seat=0, concede=True)
    rival.do("rematch")
    rematch = rival.table["rematch"]
    assert (listed(ada)[own.id]["status"], listed(ada)[rematch]["status"]) == ("over", "playing")
    assert ada.join(rematch).yours


def test_revoking_takes_the_seats_from_every_other_device_and_process(shared_server, host, kind):
    first = shared_server(kind)
    second = host.serve(first.database) if kind == "postgresql" else first
    ada, (own, rival, _) = Player(first), friends_at(first, "basari", 3)
    ada.adopt(own)
    lost_phone = Player(second, token=ada.token).join(own.id)
    new = revoke(ada)
    for device in (own, lost_phone):
        device.until(lambda device=device: device.frame["sights"][0]["seat"] is None)
        assert device.refusal("play", seat=0, ticket=0, move="gems") == "not_your_seat"
    assert Guest(second, own.id, *own.tokens, profile=ada.token).yours == []
    for method in ("GET", "POST", "DELETE"):
        assert code_of(ada.ask(method, "profile", {} if method == "POST" else None)) == (
            401,
            "revoked",
        )
    assert new.get("profile")["name"] == "Ada"
    new.join(own.id).play(0, "gems")
    rival.play(1, "gems")
    assert code_of(new.ask("POST", "profile/link", {"token": ada.token})) == (400, "token_used")


def test_adopting_takes_no_seat_from_another_player(any_server):
    ada, friend, phone = Player(any_server), Player(any_server), alone_at(any_server, "basari", 2)
    ada.adopt(phone)
    assert friend.adopt(phone)["tables"] == []
    assert ada.join(phone.id).yours == [0, 1]


def test_the_later_version_of_a_variant_stays(server):
    ada, variant = Player(server), {"game": "market", "name": "<b>Œuf’s</b> 🎲"}
    ada.post("profile/variants", id="one", at=20, variant=variant)
    ada.post("profile/variants", id="one", at=10, variant={"game": "dare"})
    ada.post("profile/variants", id="two", at=10, variant=variant)
    ada.post("profile/variants", id="two", at=30, variant=None)
    assert ada.get("profile/variants") == [
        {"id": "one", "at": 20, "variant": variant},
        {"id": "two", "at": 30, "variant": None},
    ]
    assert ada.get("profile")["variants"] == {"one": 20, "two": 30}


def test_merging_loses_nothing(server):
    ada, other, guest = Player(server), Player(server, "Bo"), alone_at(server, "basari", 2)
    for player, token in zip((ada, other), guest.tokens, strict=True):
        player.post("profile", seats=[{"table": guest.id, "tokens": [token]}])
    other.post("profile/variants", id="one", at=1, variant={"game": "dare"})
    ada.post("profile/merge", token=other.token)
    assert (ada.get("profile")["name"], ada.get("profile")["variants"]) == ("Ada", {"one": 1})
    assert ada.join(guest.id).yours == [0, 1]
    assert other.get("profile")["id"] == ada.get("profile")["id"]
    revoke(ada)
    assert code_of(other.ask("GET", "profile")) == (401, "revoked")


def climb(server, player, **more):
    """Stop after one piece. Gives the table and its height."""
    guest = alone_at(server, "climb", 1, **more)
    player.adopt(guest)
    guest.play(0, "take 1")
    guest.do(
        "place", seat=0, ticket=guest.sight(0)["ticket"], placement={"at": [0, 0], "turn": UPRIGHT}
    )
    guest.until(lambda: guest.frame["number"] >= 2)
    if not guest.frame["over"]:
        guest.play(0, "stop")
    return listed(player)[guest.id]


def test_a_best_is_kept_only_under_the_usual_rules(any_server):
    ada = Player(any_server)
    while not climb(any_server, ada, options={"tremor": "off"})["score"]:
        pass
    assert ada.get("profile")["bests"] == []
    tables = []
    while sum(table["score"] > 0 for table in tables) < 3:
        tables.append(climb(any_server, ada))
    best = max(tables, key=lambda table: table["score"])
    assert ada.get("profile")["bests"] == [
        {"challenge": "climb", "score": best["score"], "table": best["id"]}
    ]


def test_a_player_can_download_and_delete_all_that_is_kept(host, kind):
    server, name = host.serve(host.database(kind)), "Unusual name"
    ada, solo = Player(server, name), with_bots(server, "basari", ["easy"], name=name)
    table, token = server.open_table("basari", 3, name=name)
    own, friends = Guest(server, table, token), Guest(server, table)
    own.do("say", text="My address is")
    friends.do("sit", name="Bo")
    friends.do("say", text="Good evening")
    friends.do("sit", name="Cy")
    waiting = Guest(server, *server.open_table("basari", 3))
    leaver = Guest(server, waiting.id)
    leaver.do("sit", name=name)
    for guest in (solo, own, leaver):
        ada.adopt(guest)
    ada.post("profile/variants", id="one", at=1, variant={"game": "dare", "author": name})
    ada = revoke(ada)

    kept = ada.get("profile/export")
    assert (kept["name"], kept["chat"], len(kept["tables"])) == (
        name,
        {table: ["My address is"]},
        3,
    )
    assert kept["variants"][0]["variant"]["author"] == name
    assert ada.ask("DELETE", "profile").is_success
    assert code_of(ada.ask("GET", "profile")) == (401, "revoked")
    assert not any(text in all_that_is_stored(server) for text in (name, "My address", solo.id))
    assert ada.ask("GET", f"tables/{solo.id}").status_code == 404
    waiting.until(lambda: [seat["name"] for seat in waiting.table["seats"]] == ["Host", None, None])

    for is_restarted in (False, True):
        if is_restarted:
            server.stop()
            server.start()
        back = Guest(server, table, *friends.tokens)
        lines = [(line["name"], line["text"]) for line in back.received[-1]["lines"]]
        assert lines == [("Anon 1", "…"), ("Bo", "Good evening")]
        assert [seat["name"] for seat in back.table["seats"] if seat["conceded"]] == ["Anon 1"]


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer short", "Basic " + "a" * 32])
def test_a_request_with_no_token_is_refused(http, header):
    response = http.post("api/profile", json={}, headers={"authorization": header})
    assert code_of(response) == (401, "no_profile")


def test_what_one_client_can_store_is_bounded(host):
    limits = f"{LIFTED_LIMITS},tables_per_hour=2,kept_megabytes_per_hour=2.5"
    ada = Player(server := host.serve(None, "--limits", limits))
    bo = Player(server)
    stranger = Player(server, token="a" * 32)
    assert code_of(stranger.ask("POST", "profile", {})) == (429, "too_many_profiles")

    def keep(player, number, size):
        variant = {"game": "dare", "about": "x" * size}
        return player.ask(
            "POST", "profile/variants", {"id": f"v{number}", "at": 1, "variant": variant}
        )

    assert all(keep(ada, number, 1).is_success for number in range(edits.MAX_VARIANTS))
    assert code_of(keep(ada, "more", 1)) == (400, "variants_full")
    assert len(ada.get("profile/variants")) == edits.MAX_VARIANTS
    assert code_of(keep(bo, 0, 250_000)) == (413, "file_too_large")
    codes = [keep(bo, number, 190_000).json().get("code") for number in range(14)]
    assert codes == [None] * 10 + ["variants_full"] * 3 + ["too_much_kept"]


def test_who_concedes_a_climb_has_no_share_in_its_height(any_server):
    leaver, climber = friends_at(any_server, "climb", 2, referee="reported")
    leaver.play_all("0 take 1, 0 stands 80")
    leaver.do("leave", seat=0, concede=True)
    climber.play_all("1 stop")
    scores = [Player(any_server).adopt(each)["tables"][0]["score"] for each in (leaver, climber)]
    assert scores == [0, 80]
