"""The Climb on a phone."""

from playwright.sync_api import expect

from chiche.core.pieces import ALL_PIECES
from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible
from tests.browser.towers import NO_WEBGL, Builder, place_centred, seat_people

# The base, and three bricks that are 20 mm tall as they lie.
BRICKS = {f"w{number}": {"shape": "box", "size": [40, 30, 20]} for number in (60, 61, 62)}
OPTIONS = {"tremor": "off", "pieces": dict.fromkeys(ALL_PIECES[1:], False) | BRICKS}


def alone(page):
    seat_people([page], "climb", 1, options=OPTIONS)
    builder = Builder(page, has_touch=True)
    builder.wait_for_turn()
    return builder


def test_a_lone_climber_builds_thinks_twice_and_keeps_the_height(flat_page):
    builder, height = alone(flat_page), flat_page.locator(".common-height b")
    expect(flat_page.locator(".stall")).to_have_count(3)
    expect(height).to_have_text("30 mm")
    expect(builder.button("Stop at this height")).to_be_disabled()
    for _ in ("take", "place"):
        builder.move(place_centred)
        builder.wait_for_turn()
    expect(height).to_have_text("50 mm")

    builder.press(builder.button("Stop at this height"))
    expect(flat_page.get_by_role("dialog")).to_contain_text("Stop at 50 mm?")
    assert_within_reach(flat_page)
    assert_accessible(flat_page)
    builder.press(builder.button("Keep building"))
    expect(flat_page.get_by_role("dialog")).to_have_count(0)

    builder.press(builder.button("Stop at this height"))
    builder.press(builder.button("Stop here"))
    expect(flat_page.locator(".result h2")).to_have_text("Height reached: 50 mm")


def test_a_collapse_is_no_score_in_french_too(new_page, script):
    page = new_page(phone=True, locale="fr-FR")
    page.add_init_script(NO_WEBGL)
    table = script("climb", 2, pieces=OPTIONS["pieces"]).play("take 1").place(x=45)
    expect(table.show(page).locator(".result h2")).to_have_text("La tour est tombée : pas de score")
