"""A piece is known before it is paid for, and the table draws whatever a recipe lays out."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from chiche.physics.pieces.sets import standard_set
from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible, open_table, share_seats
from tests.browser.towers import COARSE, NO_WEBGL
from tests.games.scripts import bases
from tests.server.guests import alone_at, wait_for

PIECES = standard_set()
BASES = ("w01", "w02", "w03")


def expect_card(page, piece):
    card = page.locator(".piece-card")
    expect(card.locator(".supply-facts b")).to_have_text(PIECES[piece].name.en, ignore_case=True)
    expect(card).to_contain_text(re.compile(r"\d+ × \d+ × \d+\smm"))
    return card


@pytest.mark.exhaustive
def test_a_first_tap_shows_a_piece_and_only_its_button_buys(script, new_page):
    table = script("market", 3, beans=4).found(*BASES)
    page = new_page(phone=True, reduced_motion="no-preference")
    page.add_init_script(NO_WEBGL)
    stalls, row = table.show(page).locator(".stall"), table.guest.view["row"]

    stalls.nth(5).tap()
    card = expect_card(page, row[5]["piece"])
    expect(card.locator(".piece-card-price")).to_have_text(f"{row[5]['price']} beans")
    expect(card.get_by_role("alert")).to_contain_text("you have 4")
    expect(card.locator(".gold")).to_have_count(0)
    picture = card.locator("canvas")
    assert picture.bounding_box()["width"] > 100
    page.wait_for_function(
        "([canvas, first]) => canvas.toDataURL() != first",
        arg=[picture.element_handle(), picture.evaluate("canvas => canvas.toDataURL()")],
    )

    for _ in range(2):
        stalls.nth(1).tap()
    expect_card(page, row[1]["piece"])
    assert_accessible(page)
    assert_within_reach(page, ":is(.supply, .piece-card)")
    page.set_viewport_size({"width": 375, "height": 553})

    def leaves_the_towers_in_sight():
        towers = page.locator(".towers-clear").bounding_box()
        return towers["height"] > 180 and towers["y"] + towers["height"] <= card.bounding_box()["y"]

    # The layout follows a new window size a frame later.
    wait_for(leaves_the_towers_in_sight)
    table.guest.sync()
    assert table.guest.view["building"] is None
    card.locator(".gold").tap()
    expect(page.locator(".hand")).to_be_visible()
    table.guest.sync()
    assert table.guest.view["building"]["piece"] == row[1]["piece"]


@pytest.mark.exhaustive
def test_any_piece_of_the_ring_can_be_made_out_and_looked_at(script, flat_page):
    table = script("circle").found(*BASES[:2])
    places, ring = table.show(flat_page).locator(".ring-place"), table.guest.view["ring"]
    sizes = places.locator("canvas").evaluate_all(
        "all => all.map(picture => Math.max(picture.clientWidth, picture.clientHeight))"
    )
    assert len(sizes) == 32
    assert min(sizes) >= 20

    places.nth(19).tap()
    card = expect_card(flat_page, ring["pieces"][ring["steps"][19]])
    expect(card.locator(".piece-card-price > :not(svg), .problem")).to_have_text(
        ["20 beans", "for 20 steps", "You have 12."]
    )
    flat_page.get_by_role("button", name="More").tap()
    expect_card(flat_page, ring["pieces"][ring["steps"][1]])
    flat_page.keyboard.press("Escape")
    expect(card).to_be_hidden()


@pytest.mark.exhaustive
def test_a_tray_and_a_line_show_which_way_they_scroll(script, flat_page):
    for game, selector in (("babel", ".tray"), ("last-one", ".line-queue")):
        items = script(game).show(flat_page).locator(selector).first
        frame = items.locator("..")
        expect(frame).to_have_class(re.compile(r"(?<!has-before) has-after"))
        assert frame.evaluate("frame => getComputedStyle(frame, '::after').content") == '"›"'
        last = items.locator("[data-piece]").last
        last.scroll_into_view_if_needed()
        expect(frame).to_have_class(re.compile(r"has-before\s*$"))
    last.tap()
    expect_card(flat_page, last.get_attribute("data-piece"))


def test_the_card_of_a_bet_is_not_left_for_the_next_player(script, flat_page):
    recipe = {"bets": {"kind": "dare"}}
    page = script("market", 3, recipe).found(*BASES).show(flat_page)
    page.locator(".pass-device button").tap()
    page.locator(".bet-choice").nth(1).tap()
    expect(page.locator(".piece-card-price")).to_have_text("2 beans")
    page.locator(".supply .gold").tap()
    page.locator(".pass-device button").tap()
    expect(page.locator(".bet-choice").first).to_be_visible()
    expect(page.locator(".piece-card")).to_have_count(0)


@pytest.mark.exhaustive
def test_mixed_parts_are_all_drawn(script, flat_page):
    page, blind = flat_page, {"supply": {"kind": "bag"}}
    script("market", 4, {"towers": {"kind": "rising"}, "teams": {"size": 2}}).found(
        *BASES, "w04"
    ).show(page)
    expect(page.locator(".builder-team")).to_have_text(["Team 1", "Team 2"] * 2)
    expect(page.locator(".stall")).to_have_count(6)
    expect(page.locator(".supply").get_by_role("button", name="Stop")).to_be_visible()

    script("market", 3, blind | {"towers": {"kind": "rising"}}).found(*BASES).show(page)
    expect(page.locator(".supply-bag-count")).to_have_text("67")
    expect(page.get_by_role("button", name="Draw a piece")).to_be_visible()

    script("babel", 2, {"winner": {"kind": "target", "height": 300}}).show(page)
    expect(page.locator(".common-facts")).to_have_text("Goal: 300 mm")

    # A draw is the only move, and so the table plays it.
    table = script("last-one", 2, blind)
    table.guest.until(lambda: "in_hand" in table.guest.view)
    piece = table.show(page).locator(".in-hand [data-piece]")
    expect(piece).to_have_attribute("data-piece", table.guest.view["in_hand"])
    expect(page.get_by_role("button", name="On tower 1")).to_be_visible()


def test_the_tags_of_near_towers_do_not_overlap(script, new_page):
    cube = {"shape": "box", "size": [20, 20, 20]}
    table = script("last-one", beans=9, pieces={piece: cube for piece in PIECES if piece != "w01"})
    for x, y in ((50, 0), (50, 25), (75, 10), (-200, 0)):
        table.play("take 1 new").place(x, y)
    tags = table.show(new_page(phone=True, **COARSE)).locator(".stage-tag")
    expect(tags).to_have_count(5)
    boxes = tags.evaluate_all("tags => tags.map(tag => tag.getBoundingClientRect().toJSON())")
    for one, other in combinations(boxes, 2):
        apart = [
            a[end] <= b[start]
            for a, b in ((one, other), (other, one))
            for end, start in (("right", "left"), ("bottom", "top"))
        ]
        assert any(apart), (one, other)


def test_bots_are_marked_at_a_tower_table_on_a_phone(flat_page):
    open_table(flat_page, "market", 4, bots=["random"] * 3)
    expect(flat_page.locator(".builder > .avatar .icon:visible")).to_have_count(3)


def test_the_result_says_why_a_player_who_is_out_wins(server, flat_page):
    guest = alone_at(server, "market", 3, referee="reported", options={"beans": [50, 5, 5]})
    guest.play_all(bases(3) + "0 take 1, 0 falls, 1 take 1, 1 falls")
    share_seats(flat_page, guest.id, guest.tokens)
    guest.close()
    flat_page.goto(f"t/{guest.id}")
    expect(flat_page.locator(".result")).to_contain_text("is out but has the most beans")
