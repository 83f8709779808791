"""Placing a piece, and the 3D picture."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible
from tests.browser.towers import (
    COARSE,
    NO_WEBGL,
    Builder,
    next_to_move,
    place_on_the_brink,
    seat_people,
)

COUNT_FRAMES = """
window.frames3d = { drawn: 0, last: 0 };
const { clear } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.clear = function (mask) {
  frames3d.drawn++;
  frames3d.last = performance.now();
  clear.call(this, mask);
};
const [request, cancel, waiting] = [requestAnimationFrame, cancelAnimationFrame, new Set()];
window.requestAnimationFrame = (draw) => {
  const id = request((time) => { waiting.delete(id); draw(time); });
  waiting.add(id);
  return id;
};
window.cancelAnimationFrame = (id) => { waiting.delete(id); cancel(id); };
window.hasRested = (time) =>
  frames3d.drawn && !waiting.size && performance.now() > frames3d.last + time;
"""


def frames_at_rest(page, milliseconds=400):
    page.wait_for_function("time => hasRested(time)", arg=milliseconds, polling=100)
    return page.evaluate("frames3d.drawn")


def sit_at_babel(new_page, *scripts, **options):
    """Two people on two pages, at a game in which any piece may be picked."""
    people = [Builder(new_page(**COARSE, **options)), Builder(new_page(**COARSE))]
    for person in people:
        for script in scripts:
            person.page.add_init_script(script)
    seat_people([person.page for person in people], "babel", 2, options={"tremor": "off"})
    return people


def pick(people, name):
    builder = next_to_move(people)
    builder.press(builder.page.get_by_role("radio", name=re.compile(f"^{name}")))
    builder.press(".supply .gold")
    expect(builder.hand).to_be_focused()
    return builder


def type_keys(builder, *keys):
    for key in keys:
        builder.page.keyboard.press(key)


def build(builder, *keys, height):
    frame = builder.frame
    type_keys(builder, *keys)
    assert not builder.would_miss()
    builder.let_go()
    builder.wait_for_frame(frame + 1)
    expect(builder.page.locator(".stage-tag b")).to_have_text(f"{height} mm")


@pytest.mark.exhaustive
def test_a_piece_is_flipped_slid_and_set_under_an_overhang_in_sight_of_all(new_page):
    people = sit_at_babel(new_page, COUNT_FRAMES)
    build(pick(people, "Big cuboid"), height=30)
    build(pick(people, "Big cube"), *["ArrowLeft"] * 9, height=62)
    build(pick(people, "Long plank"), height=69)

    builder = pick(people, "Small cube")
    [watcher] = (person.page for person in people if person is not builder)
    status = builder.page.locator(".hand-status")
    frames_at_rest(watcher)
    before = watcher.locator(".stage").screenshot()
    type_keys(builder, *["ArrowRight"] * 16)
    expect(status).to_contain_text("69 mm up")
    frames_at_rest(watcher)
    assert watcher.locator(".stage").screenshot() != before
    builder.press(builder.button("Lower ledge"))
    expect(status).to_contain_text("30 mm up")
    assert_accessible(builder.page)
    build(builder, height=69)

    builder = pick(people, "Brick")
    builder.drag(".stage", 0, 240)
    assert builder.would_miss()
    frame = builder.frame
    builder.let_go()
    expect(builder.page.locator(".toast.refusal")).to_contain_text("miss")
    assert builder.frame == frame
    build(builder, "c", "f", height=69 + 32)


def test_a_collapse_plays_out_and_can_be_seen_again_and_then_no_frame_is_drawn(new_page):
    people = sit_at_babel(new_page, COUNT_FRAMES, reduced_motion="no-preference")
    page = people[0].page
    build(pick(people, "Small cube"), height=14)
    builder = pick(people, "Big cube")
    type_keys(builder, *["ArrowRight"] * 7)
    assert not builder.would_miss()
    builder.let_go()
    expect(page.locator(".log")).to_contain_text("collapses")
    expect(page.locator(".builder-score .is-won")).to_have_count(1)

    rested = frames_at_rest(page)
    assert frames_at_rest(page, 1500) == rested
    assert page.evaluate("document.getAnimations().filter(a => a.playState == 'running')") == []

    page.get_by_role("button", name="Slow-motion replay").click()
    page.wait_for_function("rested => frames3d.drawn > rested + 6", arg=rested, polling=100)
    page.locator(".stage-replay").click()
    expect(page.get_by_role("button", name="Slow-motion replay")).to_be_visible()


@pytest.mark.exhaustive
def test_a_hint_moves_the_hand_and_a_lost_picture_comes_back(new_page):
    page = new_page(**COARSE)
    page.add_init_script(COUNT_FRAMES)
    seat_people([page], "babel", 2, ["easy"])
    # The bot may have gone first, and taken one of these.
    builder = pick([Builder(page)], "(Big cuboid|Brick)")
    builder.drag(".hand-plan canvas", 100)
    type_keys(builder, "l")
    upright = page.locator('.hand [aria-pressed="true"]')
    expect(upright).to_have_count(0)
    builder.press(builder.button("Hint"))
    expect(upright).to_have_count(1)
    assert not builder.would_miss()

    drawn = frames_at_rest(page)
    context = "document.querySelector('.stage canvas')?.getContext('webgl2')"
    lose = "gl.getExtension('WEBGL_lose_context').loseContext();"
    # After a second loss, Chromium refuses new contexts for a while.
    page.evaluate("() => { window.original = HTMLCanvasElement.prototype.getContext; }")
    page.evaluate(f"() => {{ const gl = {context}; {NO_WEBGL} {lose} }}")
    expect(page.get_by_role("note")).to_contain_text("WebGL")
    page.evaluate("() => { HTMLCanvasElement.prototype.getContext = original; }")
    page.wait_for_function(f"() => {context}?.isContextLost() === false", polling=100)
    page.wait_for_function("drawn => frames3d.drawn > drawn", arg=drawn, polling=100)


@pytest.mark.exhaustive
def test_without_webgl_the_page_says_why_and_the_game_goes_on(desktop):
    desktop.add_init_script(NO_WEBGL)
    seat_people([desktop], "duel", 2, ["easy"])
    expect(desktop.get_by_role("note")).to_contain_text("WebGL")
    expect(desktop.locator(".sketch-tower i").first).to_be_visible()
    Builder(desktop).play_out(place_on_the_brink)
    expect(desktop.locator(".result")).to_be_visible()
