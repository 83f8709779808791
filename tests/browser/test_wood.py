"""The `wood` referee: the page is the banker, and knows only what it is told."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.playing import choose_in_menu
from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible
from tests.browser.wood import Group, beans
from tests.sampling import sample

VARIANTS = ("market", "dare", "circle", "duel", "auction", "last-one")
# Counts the wake locks that the page holds. As in Safari, none is granted before a tap.
WAKE_LOCKS = """
window.locks = 0;
addEventListener("pointerdown", () => (window.wasTapped = true), { capture: true });
WakeLock.prototype.request = async () => {
  if (!window.wasTapped) throw new DOMException("No tap yet", "NotAllowedError");
  return locks++, { release: async () => void locks-- };
};
"""
# Notes the top element at a spot, and the button there, half a second after a verdict is asked for.
WATCH_SPOT = """([x, y]) => {
  window.underFinger = new Promise((resolve) => {
    const look = () => {
      const stack = document.elementsFromPoint(x, y);
      resolve([stack[0].className, stack.find((each) => each.matches("button"))?.innerText]);
    };
    new MutationObserver(() => document.querySelector(".verdict") && setTimeout(look, 500))
      .observe(document.body, { childList: true, subtree: true });
  });
}"""


@pytest.mark.parametrize(
    ("game", "count"), sample(product(VARIANTS, [1, 3]), ("dare", 1), ("market", 3))
)
def test_a_variant_is_played_with_an_undo_a_reload_and_a_concession(new_page, game, count):
    phones = [new_page(phone=True) for _ in range(count)]
    options = {"beans": 1} if game == "last-one" else {}
    group = Group.open(phones, game, 2 if game == "duel" else 3, options=options)
    group.play_until(".verdict")
    builder, before = group.asked(), group.frame
    question = builder.locator(".wood-question").inner_text()
    held = beans(builder)
    group.answer()
    assert group.covers_lifted == (2 if game == "dare" and count == 1 else 0)

    asker = phones[1] if count > 1 and builder is phones[0] else phones[0]
    asker.get_by_role("button", name="Undo").click()
    if game == "dare":
        assert_within_reach(asker)
    asker.get_by_role("dialog").locator(".primary").click()
    if asker is not builder:
        builder.get_by_role("button", name="Agree").click()
    group.reach(before)
    builder.reload()
    expect(builder.locator(".verdict")).to_be_visible()
    assert builder.locator(".wood-question").inner_text() == question
    orders = builder.locator(".wood-instructions p").all_inner_texts()
    assert all(order.startswith("If you did this, reverse it") for order in orders)
    assert beans(builder) == held

    choose_in_menu(builder, "Concede")
    builder.get_by_role("dialog").get_by_role("button", name="Concede").click()
    for phone in phones:
        expect(phone.get_by_role("log")).to_contain_text("concedes")
    while group.asked():
        group.answer("It fell")
    for phone in phones:
        expect(phone.locator(".result")).to_be_visible()
    if game != "circle":
        log = phones[0].get_by_role("log").text_content()
        assert not re.search(r"\b(white|red|green)\b", log)


@pytest.mark.exhaustive
def test_a_market_from_its_set_up_to_its_replay(phone):
    scripts = []
    phone.on("request", lambda request: scripts.append(request.url))
    phone.add_init_script(WAKE_LOCKS)
    group = Group.open([phone], "market", 3)
    expect(phone.locator(".wood-set-up")).to_contain_text(re.compile("slots 1 to 6.*no colours"))
    expect(phone.locator(".wood-set-up .figure")).to_have_count(2)
    phone.reload()
    group.press("All is laid out")
    assert phone.evaluate("locks") == 1
    # The second half of a slow double tap would land where "It fell" now is.
    slot = phone.get_by_role("button", name="Slot 5").bounding_box()
    spot, frame = [slot["x"] + slot["width"] / 2, slot["y"] + slot["height"] - 15], group.frame
    phone.evaluate(WATCH_SPOT, spot)
    phone.touchscreen.tap(*spot)
    top, under = phone.evaluate("underFinger")
    assert (top, under) == ("tap-shield", "It fell")
    phone.get_by_role("button", name="Undo").click()
    phone.get_by_role("dialog").locator(".primary").click()
    group.reach(frame)
    for slot in (3, 1, 1):
        group.press(f"Slot {slot}")
        group.press("It stands")
    assert beans(phone) == [6, 11, 11]

    field = phone.get_by_label("Height of the tower")
    field.fill("45")
    field.press("Enter")
    expect(phone.locator(".height-reading")).to_have_text("45 cm seems too tall for this tower.")
    assert_accessible(phone)
    assert_within_reach(phone)
    group.press("I meant 45 mm")
    field.fill("30")
    field.press("Enter")
    group.press("Keep 30 cm")
    phone.get_by_label("Unit").select_option("in")
    field.fill("4 1/2")
    group.press("Confirm")
    assert beans(phone) == [7, 15, 13]
    expect(phone.locator(".wood-news")).to_contain_text("measures the tower: 4 1/2 in")
    expect(phone.locator(".wood-instructions")).to_contain_text("draw a new piece into slot 6")

    phone.get_by_role("button", name="Correct the table").click()
    phone.get_by_role("button", name="Height for").nth(1).click()
    field.fill("2")
    group.press("Confirm")
    assert beans(phone) == [7, 12, 13]

    phone.locator(".wood-instructions").get_by_role("button", name="No piece left?").click()
    assert_accessible(phone)
    group.press("The bag has no piece for slot 6")
    expect(phone.locator(".place")).to_have_count(5)
    assert_accessible(phone)
    assert_within_reach(phone)
    while group.asked():
        group.answer("It fell")
    phone.wait_for_function("locks === 0")
    phone.get_by_role("link", name="Review").click()
    expect(phone.locator(".wood-set-up")).to_be_visible()
    expect(phone.get_by_role("slider")).to_be_visible()
    phone.keyboard.press("End")
    expect(phone.locator(".builder-height")).to_have_text("4 1/2 in")
    assert not any("PhysicsTable" in url for url in scripts)


@pytest.mark.exhaustive
def test_on_one_phone_the_others_play_for_someone_who_leaves_or_put_them_out(phone):
    group = Group.open([phone], "market", 3)
    group.press("All is laid out")
    name = phone.locator(".wood-question h2").inner_text()
    choose_in_menu(phone, f"the others play for {name}")
    expect(phone.get_by_role("button", name=f"{name} is back")).to_be_visible()
    group.press("Slot 1")
    assert_within_reach(phone)
    group.press("It stands")
    choose_in_menu(phone, "Concede")
    phone.get_by_label("Who concedes?").select_option(label=name)
    phone.get_by_role("dialog").get_by_role("button", name="Concede").click()
    expect(phone.locator(".builder.is-out")).to_contain_text(name)
    expect(phone.locator(".wood-instructions")).to_have_text(f"Put away the tower of {name}.")
    phone.get_by_role("button", name="Undo").click()
    expect(phone.get_by_role("dialog")).to_contain_text("put that seat out")
    phone.get_by_role("dialog").locator(".primary").click()
    expect(phone.locator(".builder.is-out")).to_have_count(0)


def test_a_small_phone_shows_the_whole_order_and_the_sum_of_a_settlement(new_page):
    phone = new_page(phone=True, viewport={"width": 375, "height": 553})
    group = Group.open([phone], "dare", 4)
    group.play_until(".verdict")
    group.answer()
    for shown in (".wood-instructions", ".wood-changes"):
        expect(phone.locator(shown)).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Show all").click()
    expect(phone.get_by_role("dialog").locator("p")).to_have_count(6)


@pytest.mark.exhaustive
def test_a_fall_names_the_towers_that_it_brought_down(phone):
    group = Group.open([phone], "last-one", 4, options={"beans": 9})
    group.press("All is laid out")
    for choice in ("new tower", "Tower 1"):
        phone.get_by_role("button", name="Line 2").click()
        assert_within_reach(phone)
        group.press(choice)
        if choice == "new tower":
            group.press("It stands")
    phone.get_by_role("button", name="It fell").click()
    phone.get_by_role("checkbox", name="Tower 2").check()
    assert_within_reach(phone)
    group.press("Confirm")
    expect(phone.locator(".wood-news")).to_contain_text("towers 1 and 2 collapse")
    assert beans(phone) == [8, 7, 9, 9]
