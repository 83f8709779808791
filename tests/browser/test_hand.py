"""The aiming aids tell the truth, and the piece in hand stays where its builder has it."""

import base64
import math
import re

import pytest
from playwright.sync_api import expect

from chiche.physics.pieces.sets import standard_set
from tests.browser.screens import assert_within_reach
from tests.browser.scripted import find_colour
from tests.browser.site import assert_accessible, link_of, sign_in
from tests.browser.test_connection import Line
from tests.browser.test_towers_table import COUNT_FRAMES, frames_at_rest
from tests.browser.towers import COARSE, NO_WEBGL, Builder

CONTACT, WEIGHT, TREMOR = (0x19, 0xE0, 0xFF), (0xFF, 0xD4, 0x00), (0xC4, 0x00, 0xFF)
PALE_WOOD = (0xEE, 0xD0, 0xA8)
# Slow motion ends by a timer, which must not run out on a slow machine.
STOP_LONG_TIMERS = """() => {
    const set = setTimeout;
    window.setTimeout = (run, time) => set(run, time > 1500 ? 1e6 : time);
}"""
ON_END = [0, 0.707107, 0, 0.707107]
# For a piece up to 69 mm long, the view from above spans 90 mm on 320 pixels.
PLAN_PIXELS, PLAN_MM = 320, 90


def on_plan(page, colour):
    """The left, right, near and far ends of a colour in the view from above, in millimetres."""
    url = page.locator(".hand-plan canvas").evaluate("canvas => canvas.toDataURL()")
    if not (box := find_colour(page, base64.b64decode(url.partition(",")[2]), colour)):
        return None
    ends = box["left"], box["right"], PLAN_PIXELS - box["bottom"], PLAN_PIXELS - box["top"]
    return [(end / PLAN_PIXELS - 0.5) * PLAN_MM for end in ends]


def in_3d(page, colour):
    """Where a colour is in the part of the picture that no panel covers."""
    frames_at_rest(page, 300)
    return find_colour(page, page.locator(".towers-clear").screenshot(), colour)


def press(page, *keys):
    expect(page.locator(".hand")).to_be_visible()
    for key in keys:
        page.keyboard.press(key)


def ramp_over_cuboid(script, **options):
    """The cuboid is 70 × 50 mm. Flipped once, the ramp is 60 × 26, with its weight 10 mm left."""
    return script("babel", **options).play("pick w01").place().play("pick w34")


def test_the_aids_show_the_contact_the_weight_and_the_tremor(script, new_page):
    table, page = ramp_over_cuboid(script, tremor="steady"), new_page(phone=True)
    page.add_init_script(COUNT_FRAMES)
    press(table.show(page), "f", *["ArrowRight"] * 8)
    assert table.held(page)["at"] == [16, 0]

    assert on_plan(page, CONTACT) == pytest.approx([-14, 35, -13, 13], abs=0.8)
    left, right, near, far = on_plan(page, WEIGHT)
    assert [(left + right) / 2, (near + far) / 2] == pytest.approx([6, 0], abs=0.4)
    left, right, _, _ = on_plan(page, TREMOR)
    assert [left, right] == pytest.approx([6 - 3.75, 6 + 3.75], abs=0.8)
    expect(page.locator(".hand-aid")).to_have_text(["contact", "weight", "tremor ±3.75 mm"])

    contact, weight, tremor = (in_3d(page, colour) for colour in (CONTACT, WEIGHT, TREMOR))
    assert contact["left"] < tremor["left"] < weight["left"]
    assert weight["right"] < tremor["right"] < contact["right"]
    assert weight["top"] < contact["top"]


def test_a_table_can_do_without_the_aids(script, flat_page):
    table = ramp_over_cuboid(script, tremor="steady", aids=False)
    press(table.show(flat_page), "ArrowRight")
    expect(flat_page.locator(".hand-status")).to_have_text("Lands 30 mm up")
    assert [on_plan(flat_page, colour) for colour in (CONTACT, WEIGHT, TREMOR)] == [None] * 3


def test_the_pose_outlives_a_reload_and_a_change_of_device(script, flat_page, new_page):
    table, page = ramp_over_cuboid(script), flat_page
    press(table.show(page), "ArrowRight", "ArrowUp", "r", "r", "f", "l")
    pose = table.held(page)
    assert pose["at"] == [2, 2]
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("30")
    assert table.held(page) == pose

    other = new_page(phone=True)
    other.add_init_script(NO_WEBGL)
    sign_in(other, link_of(page))
    other.goto(page.url)
    assert table.held(other)["at"] == [2, 2]
    press(other, "ArrowRight")
    assert table.held(other)["at"] == [4, 2]
    table.held(page)
    press(page, "Enter")
    placement = table.next_build()["placement"]
    assert placement == {"at": [4, 2], "turn": pytest.approx(pose["turn"], abs=1e-6)}


@pytest.mark.exhaustive
def test_a_cut_shows_no_stale_landing_and_the_piece_let_go_stays_put(script, flat_page):
    table, page, line = ramp_over_cuboid(script), flat_page, Line(flat_page)
    table.held(table.show(page))
    status = page.locator(".hand-status")
    assert on_plan(page, CONTACT)

    # The page cannot tell yet that nothing gets through.
    line.loses = "requests"
    press(page, "ArrowRight")
    expect(status).to_have_text("Finding where it would land…")
    assert on_plan(page, CONTACT) is None

    line.cut()
    expect(status).to_contain_text("Offline")
    press(page, "ArrowRight", "Enter")
    expect(status).to_contain_text("once you are back online")
    plan = page.locator(".hand-plan canvas")
    before = plan.evaluate("canvas => canvas.toDataURL()")
    press(page, "ArrowRight", "f")
    Builder(page, has_touch=True).drag(".hand-plan canvas", 30)
    assert plan.evaluate("canvas => canvas.toDataURL()") == before

    line.loses = None
    line.cut()
    expect(page.locator(".hand")).to_be_hidden()
    assert table.next_build()["placement"]["at"] == [4, 0]


@pytest.mark.exhaustive
def test_an_egg_stands_up_in_one_tap_and_no_arrow_covers_the_view(script, flat_page):
    table = script("babel").play("pick w01").place().play("pick r03").place(12).play("pick r01")
    page = table.show(flat_page)
    stand = page.get_by_role("button", name="Stand it up")
    press(page, *["ArrowLeft"] * 20)
    table.held(page)
    expect(stand).to_be_hidden()
    press(page, "c", "ArrowUp", "ArrowUp")
    table.held(page)
    assert_accessible(page)
    assert_within_reach(page, ".hand")
    plan = page.locator(".hand-plan canvas").bounding_box()
    for arrow in page.get_by_role("button", name=re.compile("^Slide")).all():
        assert arrow.bounding_box()["y"] >= plan["y"] + plan["height"]

    stand.tap()
    expect(stand).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Let go").tap()
    expect(page.locator(".hand")).to_be_hidden()
    build = table.next_build()
    assert build["placement"] == {"at": [12, 0], "turn": [0, 0, 0, 1]}
    assert build["height"] > 30 + 22 + 44


@pytest.mark.exhaustive
def test_a_base_stays_on_its_mat_and_a_tower_is_not_locked_unawares(script, flat_page):
    table = script("high-stacker").play("auction w01", "bid 0", "pass")
    line, page = Line(flat_page), table.show(flat_page)
    for _ in range(2):
        table.held(page)
        Builder(page, has_touch=True).drag(".hand-plan canvas", 180)
    assert table.held(page)["at"] == pytest.approx([58 - math.hypot(70, 50, 30) / 2, 0], abs=0.01)

    table.place().play("auction w02", "bid 0", "pass").place()
    table.play("auction w07", "bid 0", "pass").place(-18).play(
        "auction w03", "bid 0", "pass"
    ).place()
    table.play("auction w10", "bid 0", "pass")
    expect(page.locator(".hand-name")).to_have_text("Small cube")
    press(page, *["ArrowRight"] * 18, "Enter")
    expect(page.locator(".hand-status")).to_contain_text("your height would be locked")
    expect(page.get_by_role("button", name="Let go anyway")).to_be_visible()
    table.guest.sync()
    assert table.guest.view["building"]

    # A warning that was shown offline and never confirmed lets nothing go on reconnection.
    line.loses = "requests"
    line.cut()
    expect(page.locator(".hand-status")).to_contain_text("Offline")
    press(page, "c", "Enter")
    expect(page.get_by_role("button", name="Let go anyway")).to_be_visible()
    line.loses = None
    line.cut()
    expect(page.get_by_role("button", name="Let go", exact=True)).to_be_visible()
    table.held(page)
    assert table.guest.view["building"]

    press(page, "Enter")
    expect(page.locator(".hand")).to_be_hidden()
    assert table.next_build()["height"] == 30 + 32 + 14


@pytest.mark.exhaustive
def test_the_camera_follows_a_piece_down_a_tall_tower(script, new_page):
    table = script("babel").play("pick w01").place()
    for piece in ("w14", "w15", "w16"):
        table.play(f"pick {piece}").place(-20, turn=ON_END)
    table.play("pick w17").place(-20).play("pick w10")
    assert table.guest.view["towers"][0]["height"] == 342
    page = new_page(phone=True)
    page.add_init_script(COUNT_FRAMES)
    press(table.show(page), *["ArrowRight"] * 20)
    expect(page.locator(".hand-status")).to_contain_text("Lands 30 mm up")
    assert in_3d(page, CONTACT)


@pytest.mark.exhaustive
def test_a_new_page_offers_slow_motion_and_a_drag_in_it_only_looks_round(script, new_page):
    table = script("babel").play("pick w10").place().play("pick w08").place(14)
    table.play("pick w01").place().play("pick w02")
    page = table.show(new_page(**COARSE))
    pose = table.held(page)
    replay = page.get_by_role("button", name="Slow-motion replay")
    expect(replay).to_be_visible()
    page.evaluate(STOP_LONG_TIMERS)
    replay.click()
    expect(page.locator(".hand")).to_have_class(re.compile("is-frozen"))
    Builder(page).drag(".stage", -224)
    press(page, "ArrowRight", "Enter")
    page.get_by_role("button", name="Back to the game").click()
    assert table.held(page) == pose

    # The drag took the view a quarter of the way round the table, and the arrows with it.
    expect(page.locator(".stage-tag")).to_be_visible()
    press(page, "ArrowRight")
    assert table.held(page)["at"] == [0, 2]


def test_the_fall_that_ended_a_game_still_lies_there_on_a_new_page(script, new_page):
    cube = {"shape": "box", "size": [20, 20, 20]}
    table = script("duel", pieces={piece: cube for piece in standard_set() if piece != "w01"})
    drawn = table.guest.view["groups"][0]["pieces"]
    table.play(f"split {' '.join(sorted(drawn[:3]))}", "choose 1", "lead")
    table.play(table.guest.movers()[0]["choices"][0]["move"]).place(40)
    assert (table.guest.frame["over"], table.guest.bodies) == (True, [])
    page = new_page(**COARSE)
    page.add_init_script(COUNT_FRAMES)
    expect(table.show(page).get_by_role("button", name="Slow-motion replay")).to_be_visible()
    assert in_3d(page, PALE_WOOD)["count"] > 200
