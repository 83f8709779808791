"""The big screen of a party, and the calls of those who are out or watching."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.big_screen import TELEVISION, Party, expect_shown, unreadable
from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible, sign_in
from tests.browser.towers import COARSE, NO_WEBGL
from tests.sampling import sample
from tests.server.guests import SHORT_BASARI, alone_at
from tests.serving import UPRIGHT

WAKE_LOCK = """
navigator.wakeLock.request = async () => {
  window.isKeptAwake = true;
  return { release() {} };
};
"""
# Each game at its fullest table.
GAMES = [
    ("basari", 5, "physics"),
    ("knock-out", 8, "physics"),
    ("dare", 4, "physics"),
    ("market", 6, "physics"),
    ("market", 6, "wood"),
    ("last-one", 4, "physics"),
    ("circle", 4, "physics"),
]


@pytest.fixture
def television(new_page):
    page = new_page(**TELEVISION, **COARSE)
    page.add_init_script(NO_WEBGL)
    return page


def test_a_screen_opens_a_party_and_follows_it_without_the_seats_of_its_cookie(television, server):
    page = television
    page.add_init_script(WAKE_LOCK)
    page.clock.install()
    page.goto("")
    page.get_by_role("link", name="Big screen").click()
    page.get_by_role("button", name="Open a new party").click()
    expect(page.get_by_text("The first to join chooses the games.")).to_be_visible()
    assert page.evaluate("window.isKeptAwake")
    party = Party(server, 3, party=page.url.split("/")[-2])
    expect(page.get_by_text("Marie-Christine is choosing a game")).to_be_visible()
    assert unreadable(page) == []
    assert_accessible(page)

    sign_in(page, party.player.token)
    guest = party.start("basari", 3, options=SHORT_BASARI)
    guest.step(Random(0))
    expect_shown(page, guest)
    expect(page.locator(".bz-table.watched")).to_be_visible()
    expect(page.locator(".prompt")).to_contain_text("Waiting for")
    expect(page.locator(".bz-counter button")).to_have_count(0)

    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    guest.play_out()
    expect(page.locator("header.is-over")).to_be_visible()
    page.wait_for_timeout(200)
    page.clock.fast_forward(10_000)
    expect(page.locator(".standings li")).to_have_count(3)
    expect(page.locator(".party-code")).to_be_visible()
    assert unreadable(page) == []
    party.do("end_evening")
    expect(page.locator(".podium")).to_be_visible()
    assert unreadable(page) == []


@pytest.mark.exhaustive
def test_the_standings_follow_a_result_that_the_party_hears_of_late(television, server):
    page, party, ends = television, Party(server, 2), []
    page.route_web_socket(
        "**/parties/*/socket", lambda socket: ends.append((socket, socket.connect_to_server()))
    )
    page.clock.install()
    guest = party.start("pebbles", 2)
    page.goto(f"p/{party.id}/screen")
    expect(page.locator(".screen-table")).to_be_visible()
    to_page, from_server = ends[-1]
    from_server.on_message(lambda _: None)
    guest.play_out()
    expect(page.locator("header.is-over")).to_be_visible()
    page.clock.fast_forward(10_000)

    to_page.close()
    expect(page.locator(".standings li")).to_have_count(2)


@pytest.mark.parametrize(("game", "players", "referee"), sample(GAMES, *GAMES[:2], GAMES[4]))
def test_a_game_can_be_read_across_a_room(television, server, game, players, referee):
    party, rng = Party(server, players), Random(0)
    guest = party.start(game, players, referee=referee)
    guest.play_until(lambda: referee == "wood" or guest.frame["number"] >= 2 * players)
    television.goto(f"p/{party.id}/screen")
    for _ in range(4):
        expect_shown(television, guest)
        assert unreadable(television) == []
        if not guest.frame["over"]:
            guest.step(rng)


def test_a_collapse_is_shown_again_in_slow_motion(new_page, server):
    party = Party(server, 2)
    guest = party.start("babel", 2, options={"tremor": "off"})

    def build(piece, x):
        seat = guest.frame["to_move"][0]
        guest.play(seat, f"pick {piece}")
        placement = {"at": [x, 0], "turn": UPRIGHT}
        return {"seat": seat, "ticket": guest.sight(seat)["ticket"], "placement": placement}

    guest.do("place", **build("w10", 0))
    brink = build("w08", 14)
    page = new_page(**TELEVISION, device_scale_factor=0.1, reduced_motion="no-preference")
    page.goto(f"p/{party.id}/screen")
    expect_shown(page, guest)
    guest.do("place", **brink)
    assert guest.frame["build"]["fallen"]
    expect(page.get_by_text("Slow-motion replay")).to_be_visible()


def test_a_watcher_calls_once_keeps_the_call_after_a_reload_and_wins_the_title(phone, server):
    guest = alone_at(server, "market", 3, referee="wood").play_all("0 ready")
    phone.goto(f"t/{guest.id}")
    falls = phone.get_by_role("button", name="Falls +4")
    expect(falls).to_be_disabled()
    assert_within_reach(phone)
    guest.play_all("0 take 1")
    falls.click()
    phone.get_by_label("Your name").fill("Zoe")
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("Called.")).to_be_visible()
    guest.do("hello", tokens=guest.tokens, calls=True)
    guest.until(lambda: any(m["type"] == "calls" and m["callers"] for m in guest.received))
    phone.reload()
    expect(falls).to_have_attribute("aria-pressed", "true")
    guest.play_all("0 falls")
    expect(phone.get_by_text("Well called! +4")).to_be_visible()
    guest.play_all("1 take 1")
    falls.dblclick()
    guest.until(lambda: guest.received[-1].get("callers", [{}])[0].get("call"))
    guest.play_all("1 falls")
    expect(phone.locator(".result")).to_contain_text("Oracle: Zoe, with 8 points")
