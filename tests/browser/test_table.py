import re

import pytest
from playwright.sync_api import expect

from tests.browser.parties import host_party, join_party
from tests.browser.playing import (
    choose_in_menu,
    expect_frame,
    share_device,
    slow_double_click,
    start_pebbles,
    take,
    take_button,
    turn_of,
)
from tests.browser.site import assert_accessible, join, open_table

HOSTILE = "<img src=x onerror=alert(1)>"
COUNT_NOTES = """
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
"""


@pytest.mark.exhaustive
def test_a_plug_in_game_is_played_to_the_end_and_again(desktop, phone):
    join_party(phone, host_party(desktop, "pebbles"), "Bo")
    desktop.get_by_text("House rules").click()
    desktop.get_by_role("spinbutton", name="Pebbles").fill("4")
    desktop.get_by_role("button", name="Start", exact=True).click()
    first, second = sorted([desktop, phone], key=turn_of, reverse=True)
    expect(first.locator(".prompt")).to_contain_text("Your move.")
    expect(second.locator(".prompt")).to_contain_text("Waiting for")
    take(first, 3)
    expect(second.locator(".generic-view")).to_contain_text("pebbles left1")
    assert_accessible(phone)
    take(second)
    expect(second.locator(".result")).to_contain_text("You win!")
    expect(first.locator(".result h2")).to_contain_text("wins")
    assert_accessible(desktop)

    first.get_by_role("button", name="Same again").dblclick()
    for page in (first, second):
        expect_frame(page, 0)
    assert (turn_of(first), turn_of(second)) == ("theirs", "yours")

    second.goto("")
    expect(second.locator(".my-tables a")).to_contain_text(["Your turn", "You won"])


def test_the_manuals_game_has_a_table_with_no_client_code(phone):
    open_table(phone, "lone-bid", 3, bots=["random", "easy"], options={"rounds": 1})
    expect(phone.locator(".prompt")).to_contain_text("Name a number in secret.")
    expect(phone.locator(".generic-seats li", has_text="Ada")).to_contain_text("points0")
    phone.get_by_role("button", name="name 2").tap()
    expect(phone.locator(".result")).to_be_visible()
    expect(phone.get_by_role("log")).to_contain_text("The numbers were")


@pytest.mark.exhaustive
def test_a_spectator_follows_the_game_but_sees_no_secret(desktop, new_page):
    table = open_table(desktop, "basari", 3, bots=["random"])
    join(new_page(), table, "Bo")
    spectator = new_page()
    spectator.goto(f"t/{table}")
    expect(spectator.get_by_text("Watching")).to_be_visible()
    expect_frame(spectator, 1)

    views = []
    spectator.on("websocket", lambda socket: socket.on("framereceived", lambda x: views.append(x)))
    spectator.reload()
    desktop.get_by_role("button", name=re.compile("^Money")).click()
    expect(spectator.locator(".prompt p")).to_have_text("Waiting for Bo.")
    assert any('"has_chosen":true' in view for view in views)
    assert not any('"action":"' in view for view in views)
    expect(spectator.get_by_role("button", name=re.compile("Money|Hint"))).to_have_count(0)
    expect(spectator.get_by_role("textbox")).to_have_count(0)
    assert_accessible(spectator)


def test_names_and_chat_stay_text(desktop, phone):
    table = open_table(desktop, "pebbles", 2, name=HOSTILE, options={"pebbles": 2})
    desktop.get_by_label("Say something").fill(HOSTILE)
    desktop.keyboard.press("Enter")

    def expect_text(page, selector, text=HOSTILE):
        expect(page.locator(selector)).to_contain_text(text)
        expect(page.locator("img[src=x]")).to_have_count(0)

    expect_text(desktop, ".open-seats")
    join(phone, table, "Bo")
    desktop.get_by_label("Say something").fill("Hello")
    desktop.keyboard.press("Enter")
    expect(phone.get_by_role("img", name="1 unread")).to_be_visible()
    expect_text(phone, ".ticker-line")
    for page in sorted([desktop, phone], key=turn_of, reverse=True):
        take(page)
    phone.get_by_role("button", name="Log and chat").tap()
    expect_text(phone, ".chat", f"{HOSTILE} {HOSTILE}")
    expect_text(phone, ".log")
    assert_accessible(phone)
    phone.goto(f"replay/{table}")
    expect_text(phone, ".board-box")
    desktop.goto("")
    expect_text(desktop, ".my-tables")


def test_a_double_click_counts_once_even_when_the_next_turn_is_ones_own(desktop):
    share_device(desktop, "pebbles", ["Ada", "Bo"])
    slow_double_click(take_button(desktop), between=lambda: expect_frame(desktop, 1))
    expect(desktop.locator(".pass-device")).to_have_count(0)
    take(desktop, 2)
    expect(desktop.locator(".log p")).to_contain_text(["takes 1", "takes 2"])
    expect_frame(desktop, 2)


def test_secrets_are_covered_while_a_device_is_passed(phone):
    names = ["Ada", "Bo", "Cy"]
    share_device(phone, "basari", names)
    money = phone.get_by_role("button", name=re.compile("^Money"))
    cover = phone.locator(".pass-device")
    expect(cover).to_be_visible()
    assert_accessible(phone)
    for chosen in range(3):
        expect_frame(phone, chosen)
        if chosen == 1:
            phone.reload()
        name = cover.get_by_role("button").inner_text().removeprefix("I am ")
        names.remove(name)
        expect(phone.locator(".board-box")).to_be_hidden()
        cover.get_by_role("button").tap()
        expect(phone.locator(".prompt")).to_contain_text(f"{name} · Choose")
        money.tap()
    expect(phone.get_by_role("log")).to_contain_text("all chose the money")


@pytest.mark.exhaustive
def test_a_player_leaves_returns_and_concedes(desktop, phone):
    _, first, second = start_pebbles(desktop, phone, pebbles=99, clock_seconds=600)
    expect(second.get_by_role("timer")).to_have_text(re.compile(r"(10|[5-9]):\d\d"))
    choose_in_menu(first, "Leave")
    expect(first.locator(".prompt")).to_contain_text("A bot is playing for")
    assert_accessible(first)
    expect_frame(second, 1)
    first.get_by_role("button", name="I’m back").click()
    expect(first.locator(".prompt")).to_contain_text("Waiting for")
    take(second)
    expect(take_button(first)).to_be_visible()

    choose_in_menu(first, "Concede")
    first.get_by_role("dialog").get_by_role("button", name="Concede").click()
    expect(second.locator(".result")).to_contain_text("You win!")


@pytest.mark.exhaustive
def test_ones_turn_rings_and_flashes_the_title_unless_muted(desktop, phone):
    for page in (desktop, phone):
        page.add_init_script(COUNT_NOTES + "document.hasFocus = () => false")
    _, first, second = start_pebbles(desktop, phone)
    first.get_by_role("button", name="Turn the sound off").click()
    for page in (first, second):
        page.evaluate("notes = 0")
    take(first)
    expect(second).to_have_title("🔴 Your turn · Pebbles · Chiche")
    assert second.evaluate("notes") > 0
    take(second)
    expect(second).to_have_title("Pebbles · Chiche")
    expect(first).to_have_title(re.compile("Your turn"))
    assert first.evaluate("notes") == 0


@pytest.mark.exhaustive
def test_a_first_game_has_tips_rules_and_hints(desktop):
    open_table(desktop, "basari", 3, bots=["random", "random"])
    tip = desktop.locator(".advice.tip p")
    first_tip = tip.inner_text()
    desktop.get_by_role("button", name="Got it").click()
    desktop.reload()
    expect(tip).not_to_have_text(first_tip)

    rules = desktop.get_by_role("button", name="Rules")
    rules.click()
    expect(desktop.get_by_role("dialog")).to_contain_text("haggle")
    assert_accessible(desktop)
    desktop.keyboard.press("Escape")
    expect(rules).to_be_focused()

    desktop.get_by_role("button", name="Hint").click()
    expect(desktop.locator(".advice.hint p")).to_contain_text(re.compile(r"(Money|Event|Gems).+\."))
    desktop.get_by_role("button", name="Play it").click()
    expect(desktop.locator(".log")).to_contain_text("The actions are revealed.")
