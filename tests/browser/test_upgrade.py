"""Browsers of earlier releases meet this server, which has opened the database of release 0.2."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import turn_of
from tests.browser.site import link_of, serve
from tests.browser.test_profile import games_of, storage_of, tap
from tests.server.players import Player
from tests.serving import UPRIGHT

FIXTURE = Path(__file__).parents[1] / "fixtures/0.2"
EXPECTED = json.loads((FIXTURE / "expected.json").read_text("utf-8"))
[(LINK, ZOE)] = EXPECTED["profiles"].items()
# A game in play and a waiting table, whose seats no profile holds.
BASARI, WAITING = "avfc7kzhkfq6", "kdc7ydm6fs24"


@pytest.fixture(scope="module")
def server(client, tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    shutil.copy(FIXTURE / "tables.sqlite", folder)
    with serve(client, folder) as running:
        yield running


def store(page, **items):
    """Fill the browser's storage from a page that runs none of the client's code."""
    page.goto("api/site")
    for name, value in items.items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)",
            [f"chiche.{name}", json.dumps(value)],
        )


def held(table, tokens):
    return {"format": 1, "tables": [{"id": table, "tokens": tokens, "at": 1}, None, {"id": 7}]}


def variant(variant_id, name, at):
    return {"id": variant_id, "at": at, "variant": {"game": "dare", "name": name}}


def test_a_browser_of_0_2_keeps_its_profile_and_all_that_it_had_not_sent(phone):
    step = {"piece": "w03", "placement": {"at": [0, 0], "turn": UPRIGHT}}
    store(
        phone,
        profile={"format": 1, "token": LINK, "name": "Zoé", "keptUntil": 1, "earlier": []},
        name="Zoé",
        tables=held(WAITING, EXPECTED["tables"][WAITING]["tokens"]),
        variants={"variants": [variant("two", "Unsent", 3), variant("one", "Défi 2", 2)]},
        unsent=[{"table": WAITING, "id": "abc", "text": "Anyone?"}],
        **{"puzzle.two-steps": {"steps": [step], "chosen": None, "round": 1}},
    )
    phone.goto(f"t/{WAITING}")
    expect(phone.locator(".chat-lines p").last).to_have_text("Host Anyone?")
    phone.goto("workshop")
    expect(phone.locator(".variant-list a strong")).to_have_text(["Unsent", "Défi 2"])
    phone.wait_for_function("() => !JSON.stringify(localStorage).includes('draft')")
    profile = phone.request.get("api/profile").json()
    assert {table["id"] for table in profile["tables"]} == {WAITING, *ZOE["seats"]}
    assert (profile["name"], profile["bests"], link_of(phone)) == ("Zoé", ZOE["bests"], LINK)
    assert len(phone.request.get("api/profile/attempts/two-steps").json()["steps"]) == 1
    assert not re.search(f"{LINK}|Zoé|Défi|tokens|w03", storage_of(phone))


@pytest.mark.exhaustive
def test_a_browser_of_0_1_keeps_its_seats_and_a_saved_seat_link_works(phone, new_page):
    host, *others = EXPECTED["tables"][BASARI]["tokens"]
    store(phone, name="Ada", tables=held(BASARI, [host]))
    expect(games_of(phone)).to_have_count(1)
    profile = phone.request.get("api/profile").json()
    assert (profile["name"], profile["tables"][0]["yours"]) == ("Ada", ["Host"])
    assert host not in storage_of(phone)

    other = new_page(phone=True)
    other.goto(f"t/{BASARI}#seat={','.join(others)}")
    assert turn_of(other) == "yours"


def test_a_saved_private_link_works(phone):
    phone.goto(f"you#link={LINK}")
    expect(phone.get_by_role("heading")).to_contain_text("Zoé")
    tap(phone, "Continue")
    expect(phone.locator(".my-tables a").first).to_be_visible()


@pytest.mark.exhaustive
def test_a_browser_whose_link_was_revoked_keeps_only_what_the_server_never_had(new_page, server):
    page, player = new_page(phone=True, expected=["401"]), Player(server, "Bo")
    player.post("profile/link", token="n" * 32)
    store(
        page,
        profile={"format": 1, "token": player.token, "keptUntil": 2, "earlier": []},
        name="Bo",
        variants={"variants": [variant("new", "Unsent", 3), variant("old", "Copied", 2)]},
    )
    page.goto("workshop")
    expect(page.locator(".variant-list a strong")).to_have_text(["Unsent"])
    assert page.request.get("api/profile").json()["name"] == ""
