import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import expect_frame, share_device, take
from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible

# A message is the soonest that a task can follow the drawing, and a real key press is a task too.
PRESS_END_AT_ONCE = """
new MutationObserver((_, observer) => {
  if (!document.querySelector(".replay-controls")) return;
  observer.disconnect();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
  port2.postMessage(null);
}).observe(document.body, { childList: true, subtree: true });
"""


@pytest.mark.exhaustive
def test_a_finished_game_is_stepped_through_shared_and_downloaded(desktop, phone):
    share_device(desktop, "pebbles", ["Ada", "Bo"], options={"pebbles": 6})
    for number in (1, 2, 3):
        take(desktop, number)
        expect_frame(desktop, number)
    desktop.get_by_role("link", name="Review").click()
    desktop.get_by_role("button", name="Share this replay").click()
    with desktop.expect_download() as download:
        desktop.get_by_role("link", name="Download the record").click()
    record = download.value.path()
    assert json.loads(record.read_text())["moves"] == ["0 take 1", "1 take 2", "0 take 3"]

    desktop.keyboard.press("Escape")
    expect_frame(desktop, 0)
    desktop.get_by_role("button", name="Next move").click()
    expect_frame(desktop, 1)
    for key, number in [("End", 3), ("ArrowLeft", 2), ("Home", 0), ("ArrowRight", 1)]:
        desktop.keyboard.press(key)
        expect_frame(desktop, number)
    desktop.get_by_role("slider").fill("2")
    expect(desktop.locator(".log p")).to_have_count(2)
    assert_accessible(desktop)

    desktop.get_by_role("button", name="Share this replay").click()
    phone.goto(desktop.get_by_role("textbox", name="Link").input_value())
    expect_frame(phone, 2)
    phone.get_by_role("button", name="Play", exact=True).tap()
    expect(phone.locator(".prompt")).to_contain_text(re.compile("(Ada|Bo) wins"))

    phone.goto("replay")
    phone.get_by_label("Choose a record file").set_input_files(record)
    expect_frame(phone, 0)
    phone.keyboard.press("End")
    expect(phone).to_have_url(re.compile("#move=3$"))
    phone.reload()
    expect(phone.locator(".prompt")).to_contain_text(re.compile("(Ada|Bo) wins"))
    assert_within_reach(phone)
    phone.get_by_role("button", name="Menu").tap()
    phone.get_by_role("link", name="Open another record").tap()
    expect(phone.locator(".open-record")).to_be_visible()
    phone.go_back()
    expect_frame(phone, 3)


def test_a_key_works_from_the_moment_that_the_controls_are_drawn(desktop):
    share_device(desktop, "pebbles", ["Ada", "Bo"], options={"pebbles": 3})
    for number in (1, 2):
        take(desktop, number)
        expect_frame(desktop, number)
    desktop.evaluate(PRESS_END_AT_ONCE)
    desktop.get_by_role("link", name="Review").click()
    expect(desktop).to_have_url(re.compile("#move=2$"))


def test_a_record_that_cannot_be_opened_says_why(new_page, tmp_path):
    page = new_page(expected=["400"])
    record = tmp_path / "game.json"
    page.goto("replay")

    def open_record(text):
        record.write_text(text, "utf-8-sig")
        page.get_by_label("Choose a record file").set_input_files(record)

    def with_moves(*moves):
        return json.dumps({"format": 1, "game": "basari", "players": 3, "seed": 1, "moves": moves})

    open_record("{ “format”: 1 }")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("game.json: .*JSON"))
    assert "\n{ ►“format”: 1 }\n" in page.get_by_role("alert").inner_text()
    record.write_text('{"names": ["Żółw"]}', "cp1250")
    page.get_by_label("Choose a record file").set_input_files(record)
    expect(page.get_by_role("alert")).to_contain_text("Save it as UTF-8")
    assert_accessible(page)
    open_record(with_moves("0 money", "0 money"))
    expect(page.get_by_role("alert")).to_contain_text(re.compile("move 2", re.IGNORECASE))
    open_record(with_moves("0 money", "1 money", "2 gems"))
    page.get_by_role("button", name="Last move").click()
    expect(page.locator(".log")).to_contain_text("haggle for the money")
