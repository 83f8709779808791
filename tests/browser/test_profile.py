"""One player on several devices and in several tabs, and playing by the day."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.parties import host_party, join_party
from tests.browser.playing import (
    choose_in_menu,
    expect_frame,
    share_device,
    start_pebbles,
    take,
    turn_of,
)
from tests.browser.site import assert_accessible, link_of, open_table, post, sign_in
from tests.browser.test_workshop import number
from tests.browser.towers import NO_WEBGL, Builder
from tests.server.days import BRICK, build, plan, start, stop
from tests.server.players import Player

ROW = "Pieces in the row"
VARIANT = {"game": "market", "name": "<b>Mine"}
LONG_GAME = {"options": {"pebbles": 99}}
# The device's clock is an hour slow.
SLOW_CLOCK = "{ const { now } = Date; Date.now = () => now() - 3_600_000; }"
INSTALLED = """{
  const match = matchMedia;
  window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
}"""


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).last.tap()


def confirm(page, name, button=None):
    (button or page.get_by_role("button", name=name, exact=True)).tap()
    page.get_by_role("dialog").get_by_role("button", name=name).tap()
    expect(page.get_by_role("dialog")).to_be_hidden()


def sign_out(page):
    page.goto("you")
    row = page.get_by_role("listitem").filter(has_text="This device")
    confirm(page, "Sign this device out", row.get_by_role("button"))


def private_link(page):
    if not page.url.endswith("/you"):
        page.goto("you")
    tap(page, "Show my private link")
    return page.get_by_label("Link", exact=True).input_value()


def games_of(page):
    with page.expect_response("**/api/profile?*"):
        page.goto("")
    expect(page.locator(".game-card").first).to_be_visible()
    return page.locator(".my-tables a")


def storage_of(page):
    return page.evaluate("JSON.stringify(localStorage) + document.cookie")


def expect_signed_out(page):
    expect(page.get_by_role("dialog")).to_contain_text("has been signed out")
    page.keyboard.press("Escape")


def test_a_second_device_has_everything_until_it_is_signed_out(phone, new_page):
    table = open_table(phone, "pebbles", 2, bots=["random"], **LONG_GAME)
    post(phone, "profile/variants", id="one", variant=VARIANT)
    link = private_link(phone)

    other = new_page(phone=True, expected=["401"])
    other.goto(link)
    expect(other.get_by_role("heading")).to_contain_text("Continue as Ada?")
    tap(other, "Continue")
    expect(other.locator(".my-tables a")).to_have_count(1)
    assert "link=" not in other.url
    other.goto("workshop")
    expect(other.locator(".variant-list").first).to_contain_text("<b>Mine")
    other.goto(f"t/{table}")
    take(other)
    devices = phone.locator(".you-devices li")
    expect(devices).to_have_count(2)
    assert_accessible(phone)

    confirm(phone, "Sign that device out", devices.last.get_by_role("button"))
    expect_signed_out(other)
    expect(other.get_by_text("Watching")).to_be_visible()
    expect(devices).to_have_count(1)

    other.goto(link)
    tap(other, "Continue")
    other.locator(".my-tables a").tap()
    assert turn_of(other) == "yours"
    confirm(phone, "Sign out all others and change my link")
    expect_signed_out(other)
    expect(other.get_by_text("Watching")).to_be_visible()
    expect(games_of(other)).to_have_count(0)
    other.goto(link)
    expect(other.get_by_role("heading")).to_contain_text("signed out")

    expect(phone.get_by_label("Link", exact=True)).not_to_have_value(link)
    phone.goto(f"t/{table}")
    take(phone)


@pytest.mark.exhaustive
def test_a_revocation_whose_answer_is_lost_loses_nothing(new_page):
    page = new_page(phone=True, expected=["ERR_FAILED"])
    table = open_table(page, "pebbles", 2, bots=["random"], **LONG_GAME)
    link = private_link(page)
    page.route("**/api/profile/link*", lambda route: (route.fetch(), route.abort()))
    tap(page, "Sign out all others and change my link")
    tap(page, "Sign out all others and change my link")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.reload()
    assert private_link(page) != link
    page.goto(f"t/{table}")
    take(page)


def test_signing_out_reaches_every_tab_and_leaves_the_next_user_nothing(new_page):
    page = new_page(phone=True, expected=["401"])
    table = open_table(page, "pebbles", 2, bots=["random"], **LONG_GAME)
    post(page, "profile/variants", id="one", variant=VARIANT)
    editor, you = page.context.new_page(), page.context.new_page()
    editor.goto("workshop/one")
    expect(editor.get_by_label("Name")).to_have_value("<b>Mine")
    sign_out(you)
    for tab in (page, editor):
        expect_signed_out(tab)
    expect(page.get_by_text("Watching")).to_be_visible()
    expect(editor.get_by_role("heading")).to_contain_text("not one of yours")

    open_table(you, "pebbles", 2, name="Bo")
    page.reload()
    expect(page.get_by_text("Watching")).to_be_visible()
    expect(games_of(you)).to_have_text([re.compile("Bo")])
    assert not re.search(f"Ada|Mine|{table}", storage_of(you))


@pytest.mark.exhaustive
def test_a_guest_takes_their_seat_from_a_shared_phone_once(phone, new_page):
    table = share_device(phone, "basari", ["Ada", "Bo"])
    choose_in_menu(phone, "Move to another device")
    tap(phone, "Hand over the seat of Bo")
    link = phone.get_by_role("textbox", name="Link").input_value()
    bo = new_page(phone=True)
    bo.goto(link)
    assert turn_of(bo) == "yours"
    assert bo.url.endswith(f"/t/{table}")
    expect(phone.get_by_role("dialog")).to_contain_text("Bo is now played from another device")
    assert phone.request.get("api/profile").json()["tables"][0]["yours"] == ["Ada"]

    late = new_page(phone=True, expected=["400"])
    late.goto(link)
    expect(late.get_by_text("Watching")).to_be_visible()
    expect(late.get_by_role("alert")).to_contain_text("link")

    phone.goto("you")
    confirm(phone, "Delete it all")
    expect(bo.locator(".table-page")).not_to_contain_text("Ada")
    assert "Ada" not in bo.request.get("api/profile").text()


@pytest.mark.exhaustive
def test_a_borrowed_phone_keeps_its_own_games_apart_and_ones_own_adds_them(phone, new_page):
    open_table(phone, "pebbles", 2, bots=["random"], name="Ada")
    link, other = private_link(phone), new_page(phone=True, expected=["401"])
    open_table(other, "basari", 2, bots=["random"], name="Bo")
    saved_link = link_of(other)
    other.goto(link)
    tap(other, "Continue, and keep them apart")
    expect(other.locator(".my-tables a")).to_have_text([re.compile("Ada")])
    sign_out(other)
    expect(games_of(other)).to_have_text([re.compile("Bo")])

    other.goto("you")
    other.get_by_label("Paste an invitation").fill(f"See <{link}>.")
    tap(other, "Open")
    expect(other.get_by_text("Both private links will open that player")).to_be_visible()
    tap(other, "Continue, and add them to mine")
    expect(other.locator(".my-tables a")).to_have_count(2)
    expect(games_of(phone)).to_have_count(2)
    assert len(sign_in(new_page(), saved_link)["tables"]) == 2


@pytest.mark.exhaustive
def test_joining_two_players_keeps_the_finished_tower_of_the_day(phone, server):
    day = phone.request.get("api/daily").json()["day"]
    plan(server, day)
    finished, unfinished = Player(server, "Ada"), Player(server, "Bo")
    height = stop(build(start(finished), BRICK))
    start(unfinished)
    sign_in(phone, finished.token)
    phone.goto(f"you#link={unfinished.token}")
    tap(phone, "Continue, and add them to mine")
    expect(phone.locator("a[href=daily]")).to_contain_text(str(height))


@pytest.mark.exhaustive
def test_all_that_is_kept_is_downloaded_and_deleted(new_page):
    phone = new_page(phone=True, expected=["401"])
    table = open_table(phone, "pebbles", 2, bots=["random"])
    post(phone, "profile/variants", id="one", variant=VARIANT)
    phone.goto("you")
    phone.get_by_label("Your name").fill("Zoé")
    tap(phone, "Save")
    expect(phone.get_by_role("button", name="Save")).to_be_disabled()
    with phone.expect_download() as download:
        tap(phone, "Download it all")
    kept = json.loads(download.value.path().read_text("utf-8"))
    assert (kept["name"], kept["tables"][0]["id"], len(kept["variants"])) == ("Zoé", table, 1)
    confirm(phone, "Delete it all")
    expect(phone.get_by_role("status").first).to_contain_text("has been deleted")
    assert (storage_of(phone), phone.context.cookies()) == ("{}", [])
    assert phone.request.get(f"api/tables/{table}").status == 404


@pytest.mark.exhaustive
def test_editors_follow_each_other_whatever_their_clocks_and_a_conflict_keeps_both(phone, new_page):
    slow = new_page(phone=True, expected=["ERR_FAILED"])
    slow.add_init_script(SLOW_CLOCK)
    sign_in(phone)
    sign_in(slow, link_of(phone))
    post(phone, "profile/variants", id="one", variant=VARIANT)
    for page in (phone, slow):
        page.goto("workshop/one")
    for editor, follower, count in ((phone, slow, "4"), (slow, phone, "5")):
        number(editor, ROW).fill(count)
        expect(number(follower, ROW)).to_have_value(count)

    def lose_edits(route):
        route.abort() if route.request.method == "POST" else route.continue_()

    slow.route("**/api/profile/variants*", lose_edits)
    slow.get_by_label("Name").fill("Offline")
    expect(slow.get_by_text("Kept on this device")).to_be_visible()
    phone.get_by_label("Name").fill("Online")
    expect(phone.get_by_text("Saved in My variants")).to_be_visible()
    slow.unroute("**/api/profile/variants*")
    expect(slow.get_by_text("Both are kept")).to_be_visible()
    expect(slow.get_by_label("Name")).to_have_value("Offline")

    slow.route("**/api/profile/variants*", lose_edits)
    slow.get_by_label("Name").fill("Closed")
    slow.close()
    slow.context.new_page().goto("")
    phone.goto("workshop")
    expect(phone.locator(".variant-list a strong")).to_have_text(["Closed", "Online"])


@pytest.mark.exhaustive
def test_a_puzzle_follows_another_tab_and_a_conflict_keeps_both_attempts(new_page):
    first = new_page(phone=True, expected=["ERR_FAILED"])
    first.context.add_init_script(NO_WEBGL)
    sign_in(first)
    second = first.context.new_page()

    def place(page, piece):
        builder = Builder(page, has_touch=True)
        builder.press(f'[data-piece="{piece}"]')
        builder.let_go()

    def expect_steps(page, count):
        expect(page.locator(".puzzle")).to_have_attribute("data-steps", str(count))

    for page in (first, second):
        page.goto("puzzles/two-steps")
        expect_steps(page, 0)
    [one, other] = first.locator("[data-piece]").evaluate_all(
        "all => all.map(b => b.dataset.piece)"
    )
    place(first, one)
    expect_steps(second, 1)
    tap(second, "Start again")
    expect_steps(first, 0)

    second.route("**/api/profile/attempts/*", lambda route: route.abort())
    place(second, other)
    expect_steps(second, 1)
    with first.expect_response(lambda answer: answer.request.method == "POST"):
        place(first, one)
    second.unroute("**/api/profile/attempts/*")
    expect(first.locator(f'[data-piece="{one}"]')).to_be_visible()
    tap(first, "Switch to your other attempt (1 piece)")
    expect(second.locator(f'[data-piece="{other}"]')).to_be_visible()


def test_wiping_script_storage_between_visits_loses_nothing(phone):
    host_party(phone, "pebbles", "Zoé")
    tap(phone, "Start with 1 bot")
    assert turn_of(phone) == "yours"
    table = phone.url
    phone.goto("workshop/one#game=market")
    phone.get_by_label("Name").fill("Mine")
    expect(phone.get_by_text("Saved in My variants")).to_be_visible()
    assert not re.search(f"Zoé|Mine|{table[-12:]}|{link_of(phone)}", storage_of(phone))
    [cookie] = phone.context.cookies()
    assert cookie["httpOnly"]

    phone.context.add_init_script("localStorage.clear(); sessionStorage.clear()")
    phone.goto(table)
    assert turn_of(phone) == "yours"
    phone.goto("workshop")
    expect(phone.locator(".variant-list a strong")).to_have_text(["Mine"])


@pytest.mark.exhaustive
@pytest.mark.parametrize("has_friends", [False, True])
def test_a_browser_that_refuses_cookies_is_told_before_the_game(phone, has_friends):
    def drop_cookie(route):
        answer = route.fetch()
        phone.context.clear_cookies()
        route.fulfill(json=answer.json())

    phone.route("**/api/profile/devices*", drop_cookie)
    phone.goto("new/basari" if has_friends else "")
    if has_friends:
        phone.get_by_label("Your name").fill("Ada")
    tap(phone, "Invite" if has_friends else "Play Basari")
    expect(phone.get_by_role("dialog")).to_contain_text("will lose your seat")
    assert not re.search("/[tp]/", phone.url)
    tap(phone, "Play anyway")
    if has_friends:
        tap(phone, "Start with 1 bot")
    assert turn_of(phone) == "yours"


@pytest.mark.exhaustive
def test_a_table_is_set_up_by_the_day_and_joined_from_the_installed_app(phone, new_page):
    link = host_party(phone, "basari")
    phone.get_by_text("Clock and pace").tap()
    phone.get_by_label("By the day").tap()
    phone.get_by_label("3 days").tap()
    tap(phone, "Wait for 1 friend")
    expect(phone.locator(".next-game")).to_contain_text("starts by itself")

    app = new_page(phone=True)
    app.add_init_script(INSTALLED)
    app.goto("")
    app.get_by_label("Paste an invitation").fill("https://elsewhere.example/t/abc")
    tap(app, "Open")
    expect(app.get_by_role("alert")).to_contain_text("not a link to this site")
    app.get_by_label("Paste an invitation").fill(f"Come and play ({link}).")
    tap(app, "Open")
    expect(app.locator(".name-form")).to_be_visible()
    join_party(app, link, "Bo")
    expect(phone.get_by_role("timer")).to_contain_text(re.compile("2d 23h|3d 0h"))


@pytest.mark.exhaustive
def test_by_the_day_the_home_page_follows_the_table_and_calls_a_player_back(phone, new_page):
    pages = phone, new_page(phone=True)
    for page in pages:
        page.add_init_script(SLOW_CLOCK)
    _, first, second = start_pebbles(*pages, pebbles=20, clock_days=1)
    take(first)
    expect_frame(first, 1)
    expect(games_of(first)).to_have_text([re.compile("Continue")])
    expect_frame(second, 1)
    take(second, 2)
    expect(second.locator(".prompt")).to_contain_text("Waiting for")
    expect(second.get_by_role("button", name="Let a bot play")).to_be_hidden()

    call = first.locator(".home > :first-child a")
    expect(call).to_contain_text("Your turn · 23h left")
    choose_in_menu(second, "one more day")
    expect(call).to_contain_text("Your turn · 1d 23h left")
    second.locator(".ticker button").tap()
    second.get_by_role("textbox", name="Say something").fill("Your go")
    second.keyboard.press("Enter")
    expect(call).to_contain_text("1 new message")

    call.tap()
    expect(first.get_by_role("dialog")).to_contain_text("takes 2")
    tap(first, "To the table")
    first.reload()
    assert turn_of(first) == "yours"
    expect(first.get_by_role("dialog")).to_be_hidden()
    first.get_by_role("img", name="1 unread").tap()
    expect(first.locator(".missed-line")).to_contain_text("Your go")
    first.keyboard.press("Escape")

    choose_in_menu(first, "Leave: a bot plays")
    expect(games_of(first)).to_contain_text("Take your seat back")
    expect(call).not_to_contain_text("new message")
    second.keyboard.press("Escape")
    choose_in_menu(second, "Leave: the game waits")
    expect(second.locator(".prompt")).to_contain_text("The game is paused")
