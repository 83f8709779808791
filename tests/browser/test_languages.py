"""A page that the browser translates, and names written from right to left."""

import pytest
from playwright.sync_api import expect

from tests.browser.bazaar import Bazaar
from tests.browser.playing import turn_of
from tests.browser.site import join, open_table

# Translates into capitals, now and whenever the page changes. Chrome and Safari put new nodes in
# the place of the texts. Firefox writes a run of texts into the first, and empties the others.
TRANSLATOR = """(replaces) => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!text.isConnected || text.data === text.data.toUpperCase()) continue;
            let run = text.data;
            for (let next = text.nextSibling; next instanceof Text; ) {
                const merged = next;
                [run, next] = [run + merged.data, merged.nextSibling];
                if (replaces) merged.remove(); else merged.data = '';
            }
            const font = document.createElement('font');
            font.append(run.toUpperCase());
            if (replaces) text.replaceWith(font); else text.data = run.toUpperCase();
        }
    };
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(translate).observe(document.body, changes);
    translate();
}"""


def translate(page, replaces):
    """Run the translator where a browser does: apart from the page's own scripts."""
    devtools = page.context.new_cdp_session(page)
    frame = devtools.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
    world = devtools.send("Page.createIsolatedWorld", {"frameId": frame})["executionContextId"]
    script = f"({TRANSLATOR})({str(replaces).lower()})"
    assert "exceptionDetails" not in devtools.send(
        "Runtime.evaluate", {"expression": script, "contextId": world}
    )


@pytest.mark.parametrize("replaces", [True, False], ids=["replacing", "merging"])
def test_a_translated_page_keeps_up_with_the_game(desktop, server, replaces):
    bazaar = Bazaar(desktop, server, 3)
    translate(desktop, replaces)
    calendar = desktop.locator(".bz-calendar")
    expect(calendar).to_contain_text("TURN 1/8")
    for turn in (2, 3):
        bazaar.rivals_choose("gems", "gems")
        bazaar.type("3")
        expect(calendar).to_contain_text(f"TURN {turn}/8")

    def texts():
        return [desktop.locator(each).text_content() for each in (".prompt", ".bz-stalls")]

    translated = texts()
    desktop.reload()
    assert turn_of(desktop) == "yours"
    expect(calendar).to_contain_text("Turn 3/8")
    assert translated == [text.upper() for text in texts()]


def test_right_to_left_names_keep_their_order_in_the_prompt(new_page):
    host, guest, watcher = new_page(), new_page(), new_page()
    table = open_table(host, "basari", 2, name="שרה")
    join(guest, table, "علي")
    watcher.goto(f"t/{table}")
    prompt = watcher.locator(".prompt")
    expect(prompt).to_contain_text("Waiting for")
    assert "\u2068שרה\u2069" in prompt.text_content()
    assert "\u2068علي\u2069" in prompt.text_content()
