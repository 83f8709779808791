"""The private link on phones, and playing by the day."""

import json
import re

from playwright.sync_api import expect

from tests.browser.playing import expect_frame, start_pebbles, take, turn_of
from tests.browser.site import assert_accessible, join, open_table
from tests.server.guests import alone_at

VARIANTS = {
    "format": 1,
    "variants": [{"id": "one", "at": 1, "variant": {"game": "dare", "name": "<b>Mine"}}],
}


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).last.tap()


def confirm(page, name):
    tap(page, name)
    page.get_by_role("dialog").get_by_role("button", name=name).tap()
    expect(page.get_by_role("dialog")).to_be_hidden()


def private_link(page):
    if not page.url.endswith("/you"):
        page.goto("you")
    tap(page, "Show my private link")
    return page.get_by_label("Link", exact=True).input_value()


def games_of(page):
    page.goto("")
    expect(page.locator(".game-card").first).to_be_visible()
    return page.locator(".my-tables a")


def keep_in_browser(page, **items):
    page.goto("print")
    for name, value in items.items():
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"chiche.{name}", json.dumps(value)]
        )


def test_a_second_device_takes_over_everything_and_loses_it_when_revoked(phone, new_page, server):
    # What a browser kept under release 0.1, and a variant.
    old = alone_at(server, "basari", 2)
    old.do("leave", seat=0, concede=True)
    old.close()
    tables = {"format": 1, "tables": [{"id": old.id, "tokens": old.tokens[:1], "at": 1}]}
    keep_in_browser(phone, name="Ada", tables=tables, variants=VARIANTS)
    table = open_table(phone, "pebbles", 2, bots=["random"], options={"pebbles": 99})
    link = private_link(phone)
    assert_accessible(phone)

    other = new_page(phone=True, expected=["401"])
    other.goto(link)
    expect(other.get_by_role("heading")).to_contain_text("Continue as Ada?")
    tap(other, "Continue")
    expect(other.locator(".my-tables a")).to_have_count(2)
    assert "link=" not in other.url
    other.goto("workshop")
    expect(other.locator(".variant-list").first).to_contain_text("<b>Mine")
    other.goto(f"t/{table}")
    take(other)

    confirm(phone, "Revoke the link")
    expect(other.get_by_text("Watching")).to_be_visible()
    expect(other.get_by_text("its link was revoked")).to_be_visible()
    other.goto("you")
    expect(other.get_by_role("status").first).to_contain_text("was revoked")
    expect(games_of(other)).to_have_count(0)
    assert "Mine" not in other.evaluate("JSON.stringify(localStorage)")
    other.goto(link)
    expect(other.get_by_role("heading")).to_contain_text("has been revoked")

    assert private_link(phone) != link
    phone.goto(f"t/{table}")
    take(phone)


def test_a_revocation_whose_answer_is_lost_loses_nothing(new_page):
    page = new_page(phone=True, expected=["401", "ERR_FAILED"])
    table = open_table(page, "pebbles", 2, bots=["random"], options={"pebbles": 99})
    link = private_link(page)
    page.route("**/api/profile/link*", lambda route: (route.fetch(), route.abort()))
    tap(page, "Revoke the link")
    page.get_by_role("dialog").get_by_role("button", name="Revoke the link").tap()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.reload()
    assert private_link(page) != link
    page.goto(f"t/{table}")
    take(page)


def test_a_borrowed_phone_keeps_its_own_games_apart_and_ones_own_adds_them(phone, new_page):
    open_table(phone, "pebbles", 2, bots=["random"], name="Ada")
    link, other = private_link(phone), new_page(phone=True)
    open_table(other, "basari", 2, bots=["random"], name="Bo")
    other.goto(link)
    tap(other, "Continue, and keep them apart")
    expect(other.locator(".my-tables a")).to_have_text([re.compile("Ada")])
    other.goto("you")
    confirm(other, "Forget me on this device")
    expect(games_of(other)).to_have_text([re.compile("Bo")])

    other.goto("you")
    other.get_by_label("Paste it").fill(f"See <{link}>.")
    tap(other, "Open")
    tap(other, "Continue, and add them to mine")
    expect(other.locator(".my-tables a")).to_have_count(2)
    expect(games_of(phone)).to_have_count(2)


def test_all_that_is_kept_is_downloaded_and_deleted(phone):
    keep_in_browser(phone, variants=VARIANTS, **{"puzzle.on-end": {"steps": []}})
    table = open_table(phone, "pebbles", 2, bots=["random"])
    phone.goto("you")
    phone.get_by_label("Your name").fill("Zoé")
    tap(phone, "Save")
    expect(phone.get_by_role("button", name="Save")).to_be_disabled()
    with phone.expect_download() as download:
        tap(phone, "Download it all")
    kept = json.loads(download.value.path().read_text("utf-8"))
    assert (kept["name"], kept["tables"][0]["id"], len(kept["variants"])) == ("Zoé", table, 1)
    confirm(phone, "Delete it all")
    assert not re.search(
        f"Zoé|Mine|{table}|token|on-end", phone.evaluate("JSON.stringify(localStorage)")
    )
    assert phone.request.get(f"api/tables/{table}").status == 404


def test_a_table_is_set_up_by_the_day(phone, new_page):
    phone.goto("new/basari")
    phone.get_by_label("Your name").fill("Ada")
    phone.get_by_label("2", exact=True).tap()
    phone.get_by_label("By the day").tap()
    phone.get_by_label("3 days").tap()
    tap(phone, "Open the table")
    expect(phone.locator(".facts")).to_contain_text("Turn clock: 3 days")
    join(new_page(phone=True), phone.url.rpartition("/")[2], "Bo")
    expect(phone.get_by_role("timer")).to_contain_text(re.compile("2d 23h|3d 0h"))


def test_by_the_day_the_home_page_calls_a_player_back_and_tells_what_they_missed(phone, new_page):
    _, first, second = start_pebbles(phone, new_page(phone=True), pebbles=20, clock_days=1)
    take(first)
    expect_frame(first, 1)
    expect(games_of(first)).to_have_text([re.compile("Continue")])
    expect_frame(second, 1)
    take(second, 2)
    expect(second.locator(".prompt")).to_contain_text("Waiting for")
    expect(second.get_by_role("button", name="Let a bot play")).to_be_hidden()

    first.reload()
    call = first.locator(".home > :first-child a")
    expect(call).to_contain_text(re.compile("Your turn · 23h left"))
    call.tap()
    expect(first.get_by_role("dialog").locator("p")).to_have_text([re.compile("takes 2")])
    tap(first, "To the table")
    first.reload()
    assert turn_of(first) == "yours"
    expect(first.get_by_role("dialog")).to_be_hidden()
