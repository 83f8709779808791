"""The editor of a tower game's pieces."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible
from tests.browser.towers import NO_WEBGL, Builder, place_centred

NAME = "<b>Slab</b>"


def open_box(page, game, edit):
    page.goto("workshop")
    page.get_by_role("link", name=game, exact=True).click()
    page.get_by_role("button", name=edit).click()
    return page.get_by_role("dialog")


def press(box, name):
    box.get_by_role("button", name=name, exact=True).first.click()


@pytest.mark.exhaustive
def test_a_box_is_edited_and_a_table_plays_with_it(new_page):
    page = new_page(phone=True, expected=["400"])
    page.add_init_script(NO_WEBGL)
    box = open_box(page, "Head to Head", "Edit: Pieces")
    count = box.get_by_role("status")
    expect(count).to_have_text("70 pieces")
    expect(box.locator(".box-tile canvas")).to_have_count(70)

    press(box, "Long plank")
    for action, pieces in (("Take out", 69), ("Put back", 70), ("Undo", 69)):
        press(box, action)
        expect(count).to_have_text(f"{pieces} pieces")
    press(box, "Big cube")
    box.get_by_role("radio", name="Red").check()
    press(box, "Add a copy")
    reds = box.locator("section", has_text="Red (18)")
    expect(reds.get_by_role("button", name="Big cube Yours")).to_have_count(2)
    assert_accessible(page)

    press(box, "New piece")
    box.get_by_label("Name").fill(NAME)
    box.get_by_label("Length").fill("300")
    press(box, "Add to the box")
    expect(box.get_by_role("alert")).to_contain_text("from 2 to 200 mm")
    box.get_by_label("Length").fill("62,5")
    expect(box.locator("canvas")).to_be_visible()
    assert_accessible(page)
    box.get_by_label("Length").press("Enter")
    expect(box.get_by_role("group", name=NAME)).to_contain_text("63 × 30 × 20 mm")
    expect(count).to_have_text("71 pieces")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    press(box, "Take out")
    press(box, "Standard box")
    page.keyboard.press("Escape")
    for _ in range(2):
        press(page, "Undo")
    with page.expect_response("**/api/tables/*/pieces*") as fetched:
        page.get_by_role("button", name="Try it").click()
    names = {piece["id"]: piece["name"]["en"] for piece in fetched.value.json()}
    assert [names.get(id_) for id_ in ("w07", "w11", "w52", "r17", "r18")] == [
        *(None, None, NAME),
        *("Big cube", "Big cube"),
    ]
    builder = Builder(page, has_touch=True)
    while builder.wait_for_turn() and not builder.sees(".hand"):
        builder.move(place_centred)
    builder.move(place_centred)


def test_a_box_is_emptied_in_one_tap_and_an_own_piece_is_corrected(phone):
    box = open_box(phone, "The Market", "Edit: Pieces")
    press(box, "Empty the box")
    expect(box.get_by_role("status")).to_have_text("0 pieces")
    press(box, "New piece")
    box.get_by_label("Name").fill("Slab")
    box.get_by_label("Length").fill("62")
    press(box, "Add to the box")
    press(box, "Correct")
    expect(box.get_by_label("Length")).to_have_value("62")
    box.get_by_label("Height").fill("12")
    press(box, "Save")
    expect(box.get_by_role("group", name="Slab")).to_contain_text("62 × 30 × 12 mm")
    expect(box.get_by_role("status")).to_have_text("1 piece")
    press(box, "Undo")
    expect(box.get_by_role("group", name="Slab")).to_contain_text("62 × 30 × 20 mm")


def test_a_box_that_a_game_cannot_play_with_says_why_in_french(new_page):
    page = new_page(phone=True, locale="fr-FR")
    box = open_box(page, "Tête à tête", re.compile("Modifier.*Pièces"))
    press(box, "Grand pavé")
    press(box, "Retirer")
    expect(box.get_by_role("status")).to_have_text("69 pièces")
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("le grand pavé")
