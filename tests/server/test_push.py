"""Turn notices from a real server, which may post to the mock service and nowhere else."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from chiche.server.storage.subscriptions import MAX_DEVICES
from tests.server.conftest import Host
from tests.server.guests import Guest, wait_for
from tests.server.players import Player
from tests.server.push_service import HANG, PushService


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("service")) as running:
        yield running


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    with ExitStack() as stack:
        yield serve(Host(tmp_path_factory.mktemp("host"), stack), service)


def serve(host, service, database=None):
    flags = ("--push-services", service.origin, "--public-url", "https://club.example/")
    return host.serve(database, *flags, env=service.env)


def subscribe(player, browser, language="en"):
    player.post(f"push/subscribe?language={language}", **browser.subscription)
    return browser


def endpoints(player):
    return {row["endpoint"] for row in player.get("profile/export")["subscriptions"]}


def wait_for_a_friend(player, **more):
    """The player opens a table of Basari and goes away. The guest can start it by sitting down."""
    table, token = player.server.open_table("basari", 3, name="Ada", **more)
    player.post("profile", seats=[{"table": table, "tokens": [token]}])
    friend = Guest(player.server, table)
    friend.do("sit", name="Bo")
    return friend, token


def test_an_absent_player_is_told_on_each_device_in_its_language(server, service):
    ada = Player(server)
    phone, laptop = subscribe(ada, service.browser()), subscribe(ada, service.browser(), "fr")
    friend, seat_token = wait_for_a_friend(ada, clock_days=3)
    friend.do("sit", name="Cy")

    post = phone.next()
    others = " and ".join(seat["name"] for seat in friend.table["seats"] if seat["name"] != "Ada")
    assert post.notice == {
        "title": "Your turn · Basari",
        "body": f"With {others}. You have 3 days to play.",
        "table": friend.id,
        "language": "en",
    }
    french = laptop.next().notice
    assert french["title"] == "À vous de jouer · Basari"
    assert french["body"].endswith("Vous avez 3 jours pour jouer.")

    assert post.key == ada.get("push/key")["key"]
    assert (post.claims["aud"], post.claims["sub"]) == (service.origin, "https://club.example")
    assert 0 < post.claims["exp"] - time.time() < 24 * 3600
    assert (post.headers["ttl"], post.headers["content-encoding"]) == ("259200", "aes128gcm")
    for private in (ada.token, seat_token, friend.id):
        assert private not in json.dumps([post.headers, post.claims])
    assert phone.path not in server.log.read_text()


def test_a_dead_subscription_is_dropped_and_one_that_hangs_holds_up_nothing(server, service):
    ada = Player(server)
    kept = [service.browser(answer) for answer in (201, 403, 500, HANG)]
    dead = [service.browser(404), service.browser(410)]
    for browser in kept + dead:
        subscribe(ada, browser)
    friend, _ = wait_for_a_friend(ada)
    friend.do("sit", name="Cy")
    assert {browser.next().notice["table"] for browser in kept + dead} == {friend.id}
    wait_for(lambda: endpoints(ada) == {browser.endpoint for browser in kept})
    sight = friend.movers()[0]
    friend.play(sight["seat"], sight["choices"][0]["move"])
    assert friend.frame["number"] == 1
    assert server.metrics('chiche_notices_total{outcome="gone"}') == [2]


def test_a_bad_subscription_is_refused_with_its_reason(server, service):
    ada, sound = Player(server), service.browser().subscription
    keys = sound["keys"]
    for change, code in [
        ({"endpoint": "https://push.invalid/x"}, "push_service"),
        ({"endpoint": sound["endpoint"] + "x" * 2000}, "malformed"),
        ({"keys": keys | {"auth": "short"}}, "malformed"),
        ({"keys": keys | {"p256dh": "B" + "A" * 86}}, "push_keys"),
        ({"keys": keys | {"p256dh": "_" * 87}}, "push_keys"),
    ]:
        assert ada.ask("POST", "push/subscribe", sound | change).json()["code"] == code
    assert endpoints(ada) == set()
    stranger = Player(server, token="x" * 32)
    assert stranger.ask("POST", "push/subscribe", sound).status_code == 401


def test_an_endpoint_has_one_profile_and_a_profile_has_few_endpoints(server, service):
    ada, bo = Player(server), Player(server)
    browsers = [subscribe(ada, service.browser()) for _ in range(MAX_DEVICES + 1)]
    assert endpoints(ada) == {browser.endpoint for browser in browsers[1:]}
    shared = subscribe(bo, browsers[-1])
    assert (shared.endpoint in endpoints(ada), endpoints(bo)) == (False, {shared.endpoint})
    server.get("api/push/unsubscribe", json.dumps({"endpoint": shared.endpoint}).encode())
    assert endpoints(bo) == set()


def test_two_processes_share_one_key_and_tell_of_a_turn_once(host, service):
    database = host.database("postgresql")
    one, other = serve(host, service, database), serve(host, service, database)
    ada = Player(one)
    twins = [ada, Player(other, token=ada.token)]
    with ThreadPoolExecutor() as threads:
        first, second = threads.map(lambda player: player.get("push/key"), twins)
    assert first == second

    # Ada's socket is open, so her notice waits. It must not be lost when the servers stop.
    phone = subscribe(ada, service.browser())
    friend, _ = wait_for_a_friend(twins[1], clock_days=1)
    pocket = ada.join(friend.id)
    friend.until(lambda: friend.table["seats"][0]["connected"])
    friend.do("sit", name="Cy")
    pocket.until(lambda: pocket.state)
    one.stop()
    other.stop()
    assert phone.next().key == first["key"]
    assert phone.posts.empty()


def test_the_library_is_not_imported_at_the_start():
    code = "import sys, chiche.server.running; print(*{'aiohttp', 'pywebpush'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_a_partys_game_by_the_day_starts_when_the_last_friend_joins(server, service):
    ada = Player(server)
    phone = subscribe(ada, service.browser())
    path = f"parties/{ada.post('parties', name='Ada')['party']}"
    command = {"after": None, "choice": {"game": "basari", "players": 3, "clock_days": 3}}
    waiting = ada.post(f"{path}/commands", type="next_game", waits=True, **command)["party"]
    assert (waiting["waiting_for"], waiting["table"]) == (2, None)
    bo = Player(server, "Bo")
    bo.post(f"{path}/members", name="Bo")
    wait_for(lambda: bo.get(path)["members"][0]["status"] == "away")
    bo.post(f"{path}/members", name="Cy")
    table = bo.get(path)["table"]
    notice = phone.next().notice
    assert (notice["title"], notice["table"]) == ("Your turn · Basari", table)
    assert [(each["id"], each["your_turn"]) for each in ada.get("profile")["tables"]] == [
        (table, True)
    ]
