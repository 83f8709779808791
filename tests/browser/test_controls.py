"""Keys, repeated presses, amounts and sound keep working while other things happen."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import expect_frame, start_pebbles, take
from tests.browser.site import link_of, open_table
from tests.browser.towers import COARSE, NO_WEBGL
from tests.server.guests import Guest

# Both presses land before the server has answered the first.
SUBMIT_TWICE = "button => { button.click(); button.click(); }"
# As Safari does it: sound stops when the screen locks, and starts only from within a tap.
SAFARI_AUDIO = """
Object.assign(window, { audioState: "suspended", notes: 0 });
Object.defineProperty(AudioContext.prototype, "state", { get: () => audioState });
AudioContext.prototype.resume = async () => {
  if (/^(click|touchend|keydown)$/.test(window.event?.type)) audioState = "running";
};
OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
"""


def read_the_rules(page):
    page.get_by_role("button", name="Rules").click()
    page.get_by_role("button", name="Close", exact=True).click()


def against_a_guest(page, server, game, **settings):
    """The other player, and the page's seat."""
    rival = Guest(server, open_table(page, game, 2, **settings))
    rival.do("sit", name="Bo")
    rival.until(lambda: rival.state)
    return rival, 1 - rival.yours[0]


@pytest.mark.exhaustive
def test_basari_keys_work_after_a_hint_and_after_the_rules(new_page):
    page = new_page(**COARSE)
    open_table(page, "basari", 3, bots=["random", "random"])
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".bz-counter")).to_be_focused()
    read_the_rules(page)
    expect_frame(page, 2)
    page.keyboard.press("1")
    expect(page.locator(".log")).to_contain_text("The actions are revealed.")


def test_enter_lets_a_piece_go_after_the_rules_but_presses_a_button_reached_by_tab(new_page):
    page = new_page(**COARSE)
    page.add_init_script(NO_WEBGL)
    open_table(page, "babel", 2, bots=["random"])
    page.locator(".supply [type=radio]").first.click()
    page.locator(".supply .gold").click()
    expect(page.locator(".hand")).to_be_focused()
    read_the_rules(page)
    for key in ("Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Close", exact=True).click()
    read_the_rules(page)
    page.keyboard.press("Enter")
    expect(page.locator(".hand")).to_have_count(0)


def test_a_limit_outlasts_other_bids_and_stands_apart_from_a_refusal(new_page, server):
    page = new_page(**COARSE)
    rival, seat = against_a_guest(page, server, "knock-out", referee="reported")
    # The page's private link lets the test lead up to an auction without pressing each button.
    both = Guest(server, rival.id, *rival.tokens, profile=link_of(page))
    other = 1 - seat
    if seat == 1:
        both.play_all("0 auction w01, 0 bid 0, 1 pass, 0 stands 30")
    both.play_all(f"{seat} impose w02")
    # A page that lags behind still shows the first auction, which has a field of its own.
    expect_frame(page, both.frame["number"])
    amount = page.get_by_role("spinbutton")
    amount.fill("7")
    both.play_all(f"{other} refuse")
    expect(page.get_by_role("button", name="Refuse (2 beans)")).to_be_visible()
    expect(amount).to_be_focused()
    expect(page.locator(".supply-line", has=amount).locator(".button:not(.square)")).to_have_text(
        "Refuse for me up to 7"
    )


def test_a_button_pressed_twice_asks_once(new_page, server):
    page = new_page(**COARSE)
    replies = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda x: replies.append(x)))
    table, _ = server.open_table("lone-bid", 5, bots=["random"])
    page.goto(f"t/{table}")
    page.locator(".name-form input").fill("Ada")
    page.get_by_role("button", name="Sit down").evaluate(SUBMIT_TWICE)
    expect(page.locator(".open-seats > p")).to_contain_text("2 more players")
    page.get_by_role("button", name="Start with bots").evaluate(SUBMIT_TWICE)
    page.get_by_role("button", name="name 1").click()
    expect(page.locator(".prompt")).to_contain_text("Waiting for Host")
    assert not [reply for reply in replies if '"type":"error"' in reply]


def test_sound_comes_back_at_the_first_tap_after_the_screen_was_locked(new_page):
    pages = [new_page(**COARSE), new_page(**COARSE)]
    for page in pages:
        page.add_init_script(SAFARI_AUDIO)
    _, first, second = start_pebbles(*pages)
    first.evaluate("audioState = 'interrupted'; notes = 0")
    take(first)
    take(second)
    first.wait_for_function("() => notes > 0 && audioState === 'running'")
