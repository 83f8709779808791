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
from tests.sampling import sample
from tests.server.guests import Guest

# The fewest players, what makes the game short, and the things that only this game lays out.
GAMES = {
    "dare": (3, {}, ".bet-choice"),
    "circle": (2, {}, ".ring-pawn"),
    "duel": (2, {}, ".groups"),
    "auction": (2, {"beans": 2}, ".auction-lot canvas"),
    "last-one": (2, {"beans": 0}, ".line-queue"),
    "knock-out": (2, {"beans": 2}, ".auction-lot canvas"),
    "babel": (2, {"points": 1}, ".tray"),
    "baukette": (2, {"row": 2}, ".rows:not(.is-drafting) .line-head"),
    "high-stacker": (2, {"beans": 2}, ".auction-lot canvas"),
    "three-reds": (2, {"beans": 2, "reds": 1}, ".auction-lot canvas"),
}


# The pieces whose pictures are painted, each with the number of alike pieces that it stands for.
PAINTED = """() => [...document.querySelectorAll('.supply [data-piece]')].flatMap((piece) => {
    const canvas = piece.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const count = piece.parentElement.querySelector('.tray-count')?.textContent.slice(1) ?? 1;
    return canvas.clientWidth && data.some(Boolean) ? [[piece.dataset.piece, +count]] : [];
})"""
MOST_TABLES = 5


def assert_laid_out(page, view):
    """Every piece that the server says is on offer has its picture."""
    painted = dict(page.evaluate(PAINTED))
    pieces = [
        *(stall["piece"] for stall in view.get("row", ())),
        *view.get("ring", {}).get("pieces", ()),
        *(piece for group in view.get("groups", ()) for piece in group["pieces"]),
        *(piece for line in view.get("lines", ()) for piece in line),
        view.get("auction", {}).get("piece"),
    ]
    assert painted
    assert set(filter(None, pieces)) <= set(painted)
    # A piece at auction takes the place of the tray.
    offered = () if "auction" in view else view.get("offered", ())
    assert sum(painted.get(piece, 0) for piece in offered) == len(offered)


def play_until_laid_out(builder, game, players, options, things):
    """A tower can fall and end a game before its pieces are laid out. It is then played again."""
    for _ in range(MOST_TABLES):
        table = seat_people(
            [builder.page], game, players, ["easy"] * (players - 1), options=options
        )
        while builder.wait_for_turn():
            if builder.sees(things):
                return table
            builder.move(place_centred)
    pytest.fail(f"{game} never showed {things}")


def play_against_bots(builder, server, game, *setup):
    """Ends the game early by building badly, once its pieces have been seen and checked."""
    page, spectator = builder.page, Guest(server, play_until_laid_out(builder, game, *setup))
    spectator.close()
    assert_laid_out(page, spectator.view)
    assert_accessible(page)
    builder.play_out(place_on_the_brink)
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".builder-name .icon").first).to_be_visible()
    expect(page.locator(".stage canvas")).to_be_visible()


@pytest.mark.parametrize("game", sample(GAMES, "dare"))
def test_a_game_is_played_to_its_end(new_page, server, game):
    play_against_bots(Builder(new_page(**COARSE)), server, game, *GAMES[game])


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("game", "setup"), [("market", (3, {}, ".stall-price")), ("last-one", GAMES["last-one"])]
)
def test_a_game_is_played_by_touch_on_a_phone(new_page, server, game, setup):
    page = new_page(phone=True, locale="fr-FR", color_scheme="dark", **COARSE)
    play_against_bots(Builder(page, has_touch=True), server, game, *setup)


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


@pytest.mark.exhaustive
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
            person.press(".piece-card .gold")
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
