"""Whole tower games on physics, played through the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible
from tests.browser.towers import (
    COARSE,
    Builder,
    beans_of,
    next_to_move,
    place_centred,
    place_on_the_brink,
    seat_people,
)

# The fewest players, what makes the game short, and the things that only this game lays out.
GAMES = {
    "dare": (3, {}, ".bet-choice"),
    "circle": (2, {}, ".ring-pawn"),
    "duel": (2, {}, ".groups"),
    "auction": (2, {"beans": 2}, ".auction-lot"),
    "last-one": (2, {"beans": 0}, ".line-queue"),
    "knock-out": (2, {"beans": 2}, ".auction-lot"),
    "babel": (2, {"points": 1}, ".builder-score"),
    "baukette": (2, {"row": 2}, ".line-head"),
    "high-stacker": (2, {"beans": 2}, ".auction-lot"),
    "three-reds": (2, {"beans": 2, "reds": 1}, ".auction-lot"),
}


def play_against_bots(builder, game, players, options, things):
    """Ends the game early by building badly, but not before `things` have been seen and checked."""
    page = builder.page
    seat_people([page], game, players, ["easy"] * (players - 1), options=options)
    has_seen, moves = False, 0
    while builder.wait_for_turn():
        if not has_seen and builder.sees(things):
            has_seen = True
            assert_accessible(page)
        builder.move(place_on_the_brink if has_seen else place_centred)
        moves += 1
    # By bad luck, a tower can fall and end the game before that.
    assert has_seen or moves <= 4
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".builder-name .icon").first).to_be_visible()
    expect(page.locator(".stage canvas")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end(new_page, game):
    play_against_bots(Builder(new_page(**COARSE)), game, *GAMES[game])


@pytest.mark.parametrize(
    ("game", "setup"), [("market", (3, {}, ".stall-price")), ("last-one", GAMES["last-one"])]
)
def test_a_game_is_played_by_touch_on_a_phone(new_page, game, setup):
    page = new_page(phone=True, locale="fr-FR", color_scheme="dark", **COARSE)
    play_against_bots(Builder(page, has_touch=True), game, *setup)


class Typist(Builder):
    """Uses the keyboard alone."""

    def press(self, target):
        target = self.page.locator(target).first
        while not target.evaluate("element => element === document.activeElement"):
            self.page.keyboard.press("Tab")
        self.page.keyboard.press("Space")

    def drag(self, target, dx, dy=0):
        for _ in range(round(abs(dx) / 6)):
            self.page.keyboard.press("ArrowRight" if dx > 0 else "ArrowLeft")


def test_two_people_play_the_market_with_mouse_and_keyboard(new_page):
    people = [Builder(new_page(**COARSE)), Typist(new_page(**COARSE))]
    pages = [person.page for person in people]
    seat_people(pages, "market", 3, ["easy"], options={"tremor": "off"})

    has_paid = False
    while person := next_to_move(people):
        if person is people[0] and not has_paid and person.sees("button.stall"):
            has_paid = True
            before, frame = beans_of(person.page, "Ada"), person.frame
            stall = person.page.locator(".stall").nth(2)
            found = sum(map(int, stall.locator(".stall-beans").all_inner_texts()))
            person.press(stall)
            person.wait_for_frame(frame + 1)
            for page in pages:
                expect(page.locator(".log")).to_contain_text("Ada pays 2 beans to the bank")
                assert beans_of(page, "Ada") == before - 4 + found
            expect(pages[1].locator(".stall").nth(1).locator(".stall-beans")).to_be_visible()
        else:
            person.move(place_on_the_brink)

    for page in pages:
        expect(page.locator(".result")).to_be_visible()
        expect(page.locator(".builder.is-out")).to_have_count(2)
    ada, bo = (page.locator(".log p").all_inner_texts() for page in pages)
    assert ada == bo
    assert any("collapses" in line for line in ada)
