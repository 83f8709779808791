"""Players who run out of time, concede, are removed or come late."""

import re

from playwright.sync_api import expect

from tests.browser.playing import choose_in_menu, expect_frame, start_pebbles, take, turn_of
from tests.browser.site import link_of, open_table
from tests.server.guests import Guest


def test_a_game_against_bots_waits_for_a_player_whose_time_runs_out(phone):
    open_table(phone, "pebbles", 2, bots=["random"], options={"pebbles": 99}, clock_seconds=1)
    expect(phone.locator(".prompt")).to_contain_text("The game is paused, and waits for Ada")
    phone.get_by_role("button", name="I’m back").tap()
    expect(phone.get_by_role("log").first).to_contain_text("Ada runs out of time.Ada is back.")


def test_the_banner_the_log_and_the_replay_agree_after_a_concession(desktop):
    open_table(desktop, "basari", 2, bots=["random"])
    choose_in_menu(desktop, "Concede")
    desktop.get_by_role("dialog").get_by_role("button", name="Concede").click()
    expect(desktop.locator(".result h2")).to_contain_text("Acacia")
    expect(desktop.locator(".log")).to_contain_text("Ada concedes.Acacia wins.")
    desktop.get_by_role("link", name="Review").click()
    expect(desktop.get_by_role("slider")).to_be_visible()
    desktop.keyboard.press("End")
    expect(desktop.locator(".log")).to_contain_text("Ada concedes.Acacia wins.")


def test_a_rematch_that_a_program_asks_for_seats_the_same_people(desktop, new_page, server):
    table, first, second = start_pebbles(desktop, new_page(), pebbles=1)
    second.goto("about:blank")
    take(first)
    expect(first.get_by_role("link", name="With friends")).to_be_visible()
    program = Guest(server, table, profile=link_of(first))
    program.do("rematch")
    program.close()
    first.get_by_role("link", name="Go to the next game").click()
    first.wait_for_url(lambda url: table not in url)
    second.goto(first.url)
    for page in (first, second):
        expect_frame(page, 0)
    assert {turn_of(first), turn_of(second)} == {"yours", "theirs"}
    expect(second.get_by_text("Watching")).to_be_hidden()


def test_a_shared_device_shows_a_clock_only_to_the_player_who_has_it(phone):
    open_table(phone, "basari", 2, clock_seconds=600)
    phone.locator(".name-form input").fill("Bo")
    phone.keyboard.press("Enter")
    ready = phone.get_by_role("button", name=re.compile("^I am"))
    expect(ready).to_be_visible()
    expect(phone.get_by_role("timer")).to_be_hidden()
    ready.tap()
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"(10|9):\d\d"))
