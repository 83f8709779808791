"""Whatever a player of Basari must press is in sight, on the screens that phones really give."""

import pytest
from playwright.sync_api import expect

from tests.browser.bazaar import Bazaar
from tests.browser.screens import assert_within_reach

LONG_NAMES = ("Bartholomew", "Wilhelmina", "Maximilian", "Christabel")


@pytest.mark.exhaustive
def test_every_phase_of_five_players(phone, server):
    options = {"gem_cards": ["5:RYGB"], "event_cards": ["swap"] * 2, "rounds": 1, "turns": 3}
    table = Bazaar(phone, server, 5, LONG_NAMES, **options)

    def check(phase):
        expect(phone.locator(".bz-table")).to_have_attribute("data-phase", phase)
        assert_within_reach(phone)

    expect(phone.get_by_role("button", name="Got it")).to_be_visible()
    check("choose")
    table.rivals_choose("event", "gems", "gems", "gems")
    table.press("Event")
    if table.seat < table.rivals[0]:
        table.press("Smallest offer")
    table.rival_plays(0, "offer RYYGGB")
    table.gem("Your gems", "Blues").tap()
    expect(table.note).to_contain_text("does not beat")
    check("haggle")
    # A hint takes more room than a tip.
    phone.get_by_role("button", name="Hint").click()
    expect(table.counter.locator(".hinted")).to_be_visible()
    check("haggle")
    table.press("Smallest raise")
    table.rival_plays(0, "accept")
    check("event")
    table.press("Draw unseen")
    check("swap")
    table.press("Pass")

    table.rivals_choose(*["money"] * 4)
    table.press("Free")
    check("trade")
    table.press("Pass")

    table.rivals_choose("money", "money", "money", "free")
    table.press("Free")
    if table.guest.frame["to_move"] != [table.seat]:
        table.rival_plays(3, "pass")
    check("take")


def test_a_large_offer_is_shown_by_number(phone, server):
    table = Bazaar(phone, server, 5, gems=["RYGB" * 12] * 5, supply=99)
    table.rivals_choose("money", "gems", "gems", "gems")
    table.press("Money")
    if table.seat < table.rivals[0]:
        table.press("Smallest offer")
    table.rival_plays(0, "offer " + "RYGB" * 11)
    offers = phone.get_by_role("img", name="11 reds, 11 yellows, 11 greens and 11 blues")
    expect(offers.first.locator(".gem")).to_have_count(4)
    assert_within_reach(phone)


def test_the_guesser_is_told_the_event_card_and_can_reach_each_guess(phone, server):
    table = Bazaar(phone, server, 2, event_cards=["dividend:R", "dividend:R", "swap", "swap"])
    if table.seat == 0:
        table.rivals_choose("guess money gems")
        table.press("Money")
    expect(table.note.first).to_contain_text("Pick your first guess")
    name = "Swap" if table.guest.view["event_card"] == "swap" else "Dividend"
    expect(table.note.last).to_contain_text(f"Face-up event: {name}.")
    assert_within_reach(phone)
