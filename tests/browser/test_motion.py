"""A fall is seen while it is computed, and a piece can be nudged."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_within_reach
from tests.browser.scripted import find_colour
from tests.browser.site import assert_accessible
from tests.browser.test_hand import PALE_WOOD, on_plan, press
from tests.browser.test_towers_table import COUNT_FRAMES, frames_at_rest
from tests.browser.towers import COARSE, Builder

NUDGE = (0x2B, 0xFF, 0x88)


class SlowVerdict:
    """A page's socket, on which all that follows a motion is kept back until `release`."""

    def __init__(self, page):
        self.places, self._kept, self._is_armed = 0, None, True
        page.route_web_socket("**/tables/*/socket", self._connect)

    def _connect(self, socket):
        self._ends = socket, server = socket, socket.connect_to_server()

        def to_server(message):
            self.places += json.loads(message)["type"] == "place"
            server.send(message)

        def to_page(message):
            kind = json.loads(message)["type"]
            if kind == "motion" and self._is_armed:
                self._kept, self._is_armed = [], False
            if self._kept is not None and kind not in ("motion", "pong"):
                self._kept.append(message)
            else:
                socket.send(message)

        socket.on_message(to_server)
        server.on_message(to_page)

    def release(self):
        kept, self._kept = self._kept, None
        for message in kept:
            self._ends[0].send(message)

    def lose(self):
        self._kept = None

    def cut(self):
        self.lose()
        for end in self._ends:
            end.close()


def start_a_fall(script, page):
    table, line = script("babel").play("pick w10").place().play("pick w08"), SlowVerdict(page)
    press(table.show(page), *["ArrowRight"] * 7, "Enter")
    expect(page.locator(".hand")).to_be_hidden()
    assert table.next_build()["fallen"] == [1]
    return line


def test_a_fall_is_seen_before_its_verdict_which_nothing_gives_away(script, new_page):
    page = new_page(**COARSE, reduced_motion="no-preference")
    page.add_init_script(COUNT_FRAMES)
    line = start_a_fall(script, page)
    frames_at_rest(page)
    # Two cubes side by side on the table are wider than they are tall, unlike one over the other.
    wood = find_colour(page, page.locator(".towers-clear").screenshot(), PALE_WOOD)
    assert wood["right"] - wood["left"] > wood["bottom"] - wood["top"]
    expect(page.locator(".log")).not_to_contain_text("collapses")
    expect(page.locator(".builder-score .is-won")).to_have_count(0)
    line.release()
    expect(page.locator(".log")).to_contain_text("collapses")
    expect(page.get_by_role("button", name="Slow-motion replay")).to_be_visible()


@pytest.mark.exhaustive
@pytest.mark.parametrize("how", ["reload", "cut"])
def test_a_reload_or_a_cut_in_mid_fall_gives_no_second_try(script, flat_page, how):
    line = start_a_fall(script, flat_page)
    expect(flat_page.get_by_role("log").first).not_to_contain_text("collapses")
    if how == "cut":
        line.cut()
    else:
        line.lose()
        flat_page.reload()
    expect(flat_page.get_by_role("log").first).to_contain_text("collapses")
    expect(flat_page.locator(".table-page")).to_have_attribute("data-turn", "yours")
    expect(flat_page.locator(".hand")).to_be_hidden()
    assert line.places == 1


def cube_beside_a_cube(script, **options):
    """The small cube stands in the middle of the cuboid, and a larger one is in hand."""
    table = script("babel", **options).play("pick w01").place().play("pick w10").place()
    return table.play("pick w08")


@pytest.mark.exhaustive
def test_a_nudge_by_the_keys_outlives_a_reload_and_pushes_a_built_piece(script, flat_page):
    table, page = cube_beside_a_cube(script), flat_page
    press(table.show(page), *["ArrowLeft"] * 13)
    table.held(page)
    press(page, "n", *["ArrowRight"] * 8, "PageUp", "f")
    expect(page.locator(".hand-status")).to_have_text("It will push what is in its way.")
    aimed = table.held(page)
    assert (aimed["at"], aimed["nudge"]) == ([-26, 0], {"by": [16, 0], "height": 32.5})
    assert on_plan(page, NUDGE)[:2] == pytest.approx([-26, 1], abs=1)
    page.reload()
    assert table.held(page) == aimed

    press(page, "Enter")
    expect(page.locator(".hand")).to_be_hidden()
    build = table.next_build()
    assert (build["placement"], build["fallen"]) == (aimed, [])
    pushed = next(body for body in build["bodies"] if body["piece"] == "w10")
    assert pushed["position"][0] == pytest.approx(-10 + 11 + 7, abs=1.5)


@pytest.mark.exhaustive
def test_a_nudge_by_touch_can_be_given_up_and_a_table_can_forbid_it(script, flat_page):
    table, page = cube_beside_a_cube(script), flat_page
    straight = table.held(table.show(page))
    page.get_by_role("button", name="Nudge").tap()
    expect(page.locator(".hand-status")).to_contain_text("Drag to where")
    Builder(page, has_touch=True).drag(".hand-plan canvas", 24)
    page.get_by_role("button", name="Slide it higher up").tap()
    assert table.held(page)["nudge"] == {"by": [pytest.approx(10, abs=0.3), 0], "height": 46.5}
    assert_accessible(page)
    assert_within_reach(page, ".hand")
    page.get_by_role("button", name="No nudge").tap()
    assert table.held(page) == straight

    table = cube_beside_a_cube(script, nudging=False)
    press(table.show(page), "n", "ArrowRight")
    assert table.held(page) == straight | {"at": [2, 0]}
    expect(page.get_by_role("button", name="Nudge")).to_have_count(0)
