"""Whole games of Basari against bots, by mouse, by keyboard and by touch."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.bazaar import assert_fits, skip_the_show
from tests.browser.site import assert_accessible, open_table

SHORT = {"rounds": 2, "turns": 2}
CARDS = ".bz-hand-card"
# Accept, the smallest offer or Pass, whichever the moment has.
FIRST_BUTTON = ".bz-move"


def play_out(page, make_move):
    """Call `make_move` with a counter whenever it is the page's turn."""
    for step in count():
        frame = skip_the_show(page, until=("yours", "over"))
        if page.locator(".result").count():
            break
        make_move(step)
        skip_the_show(page, frame + 1)
    assert step >= SHORT["rounds"] * SHORT["turns"]


def with_pointer(page, press):
    def make_move(step):
        cards = page.locator(CARDS)
        press(
            cards.nth(step % cards.count()) if cards.count() else page.locator(FIRST_BUTTON).first
        )

    return make_move


def assert_the_chart_tells_the_result(page, table):
    last = page.request.get(f"api/tables/{table}/replay").json()["frames"][-1]
    money = [trader["money"] for trader in last["sights"][0]["view"]["traders"]]
    assert max(money) > 0
    expect(page.locator(".bz-chart-label b")).to_have_text(list(map(str, sorted(money)[::-1])))
    expect(page.locator(".bz-plot polyline")).to_have_count(len(money))
    for seat, amount in enumerate(money):
        expect(page.locator(f"[data-spot='money-{seat}']")).to_have_text(str(amount))


@pytest.mark.exhaustive
def test_a_game_by_mouse(desktop):
    table = open_table(desktop, "basari", 4, ["easy"] * 3, options=SHORT)
    play_out(desktop, with_pointer(desktop, lambda target: target.click()))
    assert_the_chart_tells_the_result(desktop, table)
    assert_accessible(desktop)


def test_a_game_of_five_by_touch_in_french_and_in_the_dark(new_page):
    phone = new_page(phone=True, locale="fr-FR", color_scheme="dark")
    table = open_table(phone, "basari", 5, ["easy"] * 4, options=SHORT)
    expect(phone.locator(f"{CARDS} .bz-action-card > b")).to_have_text(
        ["Argent", "Événement", "Pierres", "Libre"]
    )
    assert_accessible(phone)

    def tap(target):
        assert_fits(phone)
        target.tap()

    play_out(phone, with_pointer(phone, tap))
    assert_the_chart_tells_the_result(phone, table)
    assert_fits(phone)


@pytest.mark.exhaustive
def test_a_game_of_two_by_tab_and_enter(desktop):
    table = open_table(desktop, "basari", 2, ["easy"], options=SHORT)
    guesses = []

    def tab_to(target):
        for _ in range(12):
            desktop.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                desktop.keyboard.press("Enter")
                return
        raise AssertionError(f"Tab does not reach {target}")

    def make_move(step):
        expect(desktop.locator(".bz-counter")).to_be_focused()
        if desktop.locator(f"{CARDS}[aria-pressed]").count():
            guesses.append(step)
            tab_to(desktop.locator(CARDS).first)
            expect(desktop.locator(".bz-note[role=status]")).to_contain_text("second guess")
            tab_to(desktop.locator(CARDS).last)
        else:
            with_pointer(desktop, tab_to)(step)

    play_out(desktop, make_move)
    assert len(guesses) == 2
    expect(desktop.locator(".log")).to_contain_text("Ada guessed the money, then the gems")
    assert_the_chart_tells_the_result(desktop, table)
