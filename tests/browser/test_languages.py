"""A page that the browser translates, and names written from right to left."""

from playwright.sync_api import expect

from tests.browser.site import join, open_table


def test_a_browser_may_translate_the_rules_but_not_live_text(new_page):
    page = new_page()
    open_table(page, "basari", 2)
    expect(page.get_by_text("Waiting for 1 more player")).to_have_js_property("translate", False)
    page.goto("./")
    expect(page.get_by_text("Waiting for players")).to_have_js_property("translate", False)
    expect(page.get_by_text("Choose a game")).to_have_js_property("translate", True)
    page.goto("rules/basari")
    expect(page.locator(".rules-goal")).to_have_js_property("translate", True)


def test_right_to_left_names_keep_their_order_in_the_prompt(new_page):
    host, guest, watcher = new_page(), new_page(), new_page()
    table = open_table(host, "basari", 2, name="שרה")
    join(guest, table, "علي")
    watcher.goto(f"t/{table}")
    prompt = watcher.locator(".prompt")
    expect(prompt).to_contain_text("Waiting for")
    assert "\u2068שרה\u2069" in prompt.text_content()
    assert "\u2068علي\u2069" in prompt.text_content()
