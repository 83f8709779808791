"""Puzzles on a phone, by touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible
from tests.browser.test_connection import Line
from tests.browser.towers import COARSE, NO_WEBGL, Builder

PLAN = ".hand-plan canvas"


class Solver(Builder):
    def __init__(self, page):
        super().__init__(page, has_touch=True)
        self.note = page.locator(".puzzle-note")

    def tap(self, name, times=1):
        for _ in range(times):
            self.press(self.page.get_by_role("button", name=name, exact=True))

    def slide(self, right, away=0, span=90):
        """By so many millimetres, with a finger on the view from above, which shows `span`."""
        pixels = self.page.locator(PLAN).bounding_box()["width"] / (0.6 * span)
        self.drag(PLAN, right * pixels, -away * pixels)

    def is_told(self, words):
        expect(self.note).to_contain_text(words)

    def has_placed(self, count):
        expect(self.page.locator(".puzzle")).to_have_attribute("data-steps", str(count))

    def holds(self, piece):
        expect(self.page.locator(".hand-name")).to_have_text(piece)

    def go_on(self):
        expect(self.page.locator(".puzzle-outcome")).to_contain_text("Solved!")
        self.press(self.page.get_by_role("link", name="Next puzzle"))


@pytest.mark.exhaustive
def test_the_coach_leads_through_the_first_three_puzzles(new_page):
    page = new_page(phone=True, **COARSE)
    ada = Solver(page)
    page.goto("")
    ada.press(page.get_by_role("link", name="Puzzles"))
    ada.press(page.get_by_role("link", name="Start: A first ledge"))

    ada.is_told("Drag a finger")
    ada.drag(".stage", 20)
    ada.is_told("until the line turns green")
    ada.slide(20)
    ada.is_told("Green!")
    ada.slide(18)
    ada.let_go()
    ada.is_told("mm outside its support. It was a bad spot. Moved by")
    expect(page.locator(".stage-legend li")).to_have_count(3)
    ada.slide(-18)
    ada.is_told("Green!")
    ada.let_go()
    ada.go_on()

    ada.is_told("until the plank lies across")
    ada.tap("Turn clockwise", 6)
    ada.is_told("It rests on both cubes")
    ada.let_go()
    ada.is_told("stands tallest")
    ada.tap("Lay it on side 3")
    ada.is_told("Green!")
    ada.let_go()
    ada.go_on()

    ada.is_told("Look behind the wall")
    ada.press(".is-orbit")
    ada.is_told("view from above")
    # That view has turned with the camera.
    ada.slide(38, 5.25)
    ada.is_told("half a millimetre")
    ada.tap("Slide closer", 5)
    ada.is_told("Green!")
    ada.let_go()
    ada.go_on()

    expect(page.get_by_role("heading", level=1)).to_have_text("4. On end")
    ada.press(page.get_by_role("link", name="All puzzles"))
    expect(page.locator(".puzzle-list label")).to_have_text("3 of 30 solved")
    page.reload()
    solved = ["1. A first ledge", "2. A quarter turn", "3. Behind the wall"]
    expect(page.locator(".is-solved strong")).to_have_text(solved)
    expect(page.locator("[aria-current] strong")).to_have_text("4. On end")
    assert_accessible(page)


@pytest.mark.exhaustive
def test_an_attempt_is_taken_back_reloaded_hinted_and_begun_again(flat_page):
    page, ada = flat_page, Solver(flat_page)
    page.goto("puzzles/two-steps")
    ada.press('[data-piece="w03"]')
    ada.let_go()
    ada.has_placed(1)
    page.reload()
    ada.has_placed(1)
    expect(page.locator('[data-piece="w03"]')).to_have_count(0)
    assert_within_reach(page)
    assert_accessible(page)

    ada.tap("Lay it on side 3")
    ada.let_go()
    expect(page.locator(".puzzle-outcome")).to_contain_text("the goal is not met")
    expect(page.locator(".puzzle-outcome .is-missed")).to_contain_text("68 mm right of the middle")
    assert_within_reach(page)
    ada.tap("Take back the last piece")
    expect(ada.button("Lay it on side 3")).to_have_attribute("aria-pressed", "true")

    for placed in range(2):
        ada.tap("Tip")
        ada.tap("Show me the next piece")
        ada.is_told("Here is one way")
        ada.has_placed(placed)
        ada.let_go()
        ada.has_placed(placed + 1)
    expect(page.locator(".puzzle-outcome")).to_contain_text("Solved!")
    ada.tap("Start again")
    ada.has_placed(0)
    expect(page.locator(".puzzle-pieces button")).to_have_count(2)


def test_a_piece_let_go_offline_counts_once_and_can_be_taken_back(flat_page):
    page, ada, line = flat_page, Solver(flat_page), Line(flat_page)
    page.goto("puzzles/on-end")
    ada.has_placed(0)
    line.loses = "replies"
    ada.let_go()
    line.cut()
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    line.loses = None
    line.cut()
    ada.has_placed(1)
    ada.holds("Small brick")

    line.loses = "requests"
    ada.let_go()
    ada.tap("Take back", 2)
    ada.has_placed(0)
    ada.holds("Beam")


def test_a_damaged_attempt_is_dropped(new_page):
    page = new_page(phone=True, expected=["400"])
    damage = "localStorage.setItem('chiche.puzzle.on-end', '{\"steps\": [{\"piece\": 3}]}')"
    page.add_init_script(NO_WEBGL + damage)
    page.goto("puzzles/on-end")
    Solver(page).has_placed(0)
    assert "draft" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_hinted_nudge_is_shown_at_the_height_where_it_runs(flat_page):
    ada = Solver(flat_page)
    flat_page.goto("puzzles/little-push")
    ada.has_placed(0)
    ada.tap("Tip")
    ada.tap("Show me the next piece")
    expect(flat_page.locator(".hand output")).to_have_text(re.compile(r"^3[01]\smm"))
