"""The rules pages, and the rules at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible, open_table
from tests.sampling import sample

RULINGS = [("en-GB", "Our ruling:"), ("fr-FR", "Notre arbitrage :")]


@pytest.mark.parametrize(("locale", "ruling"), sample(RULINGS, RULINGS[0]))
def test_every_game_has_an_illustrated_page_that_marks_our_rulings(new_page, locale, ruling):
    is_french = locale == "fr-FR"
    page = new_page(phone=is_french, locale=locale, color_scheme="dark" if is_french else "light")
    games = page.request.get(f"api/games?language={locale[:2]}").json()
    ours = [game for game in games if game["family"] != "other"]
    assert len(ours) == 13
    page.goto("rules/market")
    for game in ours:
        page.locator(f".rules-others a[href='rules/{game['id']}']").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(game["name"])
        expect(page.locator(".rules-steps .figure").nth(2)).to_be_visible()
        expect(
            page.locator(".rules-topics section").first.get_by_label(ruling).first
        ).to_be_visible()
        assert not re.search(r"[][{}*]", page.locator("article").inner_text())
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        if game["id"] == "basari":
            assert_accessible(page)


def test_a_plug_in_has_its_tagline_and_an_unknown_game_a_way_back(desktop):
    desktop.goto("rules/pebbles")
    expect(desktop.locator("article")).to_contain_text("This game has no rules page")
    desktop.goto("rules/constructor")
    expect(desktop.get_by_role("heading", level=1)).to_have_text("There is no such game")


def test_the_rules_and_a_first_tip_are_at_the_table(phone):
    open_table(phone, "basari", 3, ["easy"] * 2)
    expect(phone.locator(".advice.tip")).to_contain_text("Pick what nobody else will")
    phone.get_by_role("button", name="Rules").tap()
    expect(
        phone.get_by_role("dialog").get_by_role("heading", name="Haggle with gems")
    ).to_be_attached()
