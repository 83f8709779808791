"""Each moment of Basari, set up with rivals who follow a script."""

import pytest
from playwright.sync_api import expect

from tests.browser.bazaar import Bazaar, assert_fits
from tests.browser.site import assert_accessible

ONE_CARD = {"gem_cards": ["5:RY"], "rounds": 1}
MARKUP = "<img src=x>"
# What is shown only for a moment is noted as it goes by, however slow the machine.
TAKE_NOTES = """() => {
    window.notes = { stamps: [], flown: [] };
    new MutationObserver(() => {
        const stamps = [...document.querySelectorAll('.bz-played .bz-stamp')];
        if (stamps.length) notes.stamps = stamps.map(stamp => stamp.textContent);
        for (const thing of document.querySelectorAll('.bz-flights > *')) {
            if (thing.getAnimations().length)
                notes.flown.push(thing.querySelector('.gem') ? 'gem' : 'coin');
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""
EVENT_NAMES = {
    "certificate": "Certificate",
    "money:7": "Bonus",
    "gems:GB": "Gift",
    "score:R": "Scoring",
    "score:all": "Scoring",
    "dividend:Y": "Dividend",
    "swap": "Swap",
}


def test_haggling_by_tapping_gems(phone, server):
    table = Bazaar(phone, server, 5, (MARKUP, "Bo", "Cy", "Dee"), **ONE_CARD)
    table.rivals_choose("money", "gems", "gems", "gems")
    expect(phone.locator(".bz-stall .bz-badge.bz-back")).to_have_count(4)
    table.press("Money 5 million")
    if table.seat < table.rivals[0]:
        table.press("Smallest offer 1 blue")
    table.rival_plays(0, "offer YG")
    expect(phone.locator(".bz-offer").get_by_role("img")).to_have_accessible_name(
        "1 yellow and 1 green"
    )

    table.gem("Your gems", "Greens").tap()
    table.gem("Your gems", "Blues").dblclick()
    expect(table.gem("Your offer", "Blues")).to_have_accessible_name("Blues: 2")
    table.gem("Your offer", "Blues").tap()
    expect(table.note).to_contain_text("does not beat")
    expect(table.button("Offer 1 green and 1 blue")).to_be_disabled()
    assert_fits(phone)
    assert_accessible(phone)

    table.gem("Your offer", "Greens").tap()
    table.gem("Your gems", "Reds").tap()
    expect(table.note).to_contain_text("You can offer this")
    table.press("Offer 1 red and 1 blue")
    table.rival_plays(0, "offer RR")
    table.press("Smallest raise 3 blues")
    table.rival_plays(0, "accept")
    table.expect_holdings(table.seat, 5, [3, 3, 3, 0])
    table.expect_holdings(table.rivals[0], 0, [3, 3, 3, 6])
    expect(table.stall(table.rivals[0]).locator(".alone .bz-tag")).to_have_text("8")
    expect(phone.locator(".bz-name", has_text=MARKUP)).to_be_visible()
    assert not phone.locator(".bz-table img").count()


@pytest.mark.exhaustive
def test_a_turn_is_acted_out_and_then_all_is_still(new_page, server):
    page = new_page(reduced_motion="no-preference")
    table = Bazaar(page, server, 4, **ONE_CARD)
    table.rivals_choose("event", "event", "event")
    page.evaluate(TAKE_NOTES)
    page.get_by_role("button", name="Got it").click()
    page.keyboard.press("3")
    expect(page.locator(".bz-calendar")).to_contain_text("Turn 2/7")
    notes = page.evaluate("notes")
    assert notes["stamps"] == ["Cancelled", "Cancelled", "Cancelled", "Alone"]
    assert set(notes["flown"]) == {"gem"}
    table.expect_holdings(table.seat, 0, [4, 4, 3, 3])
    page.wait_for_function("() => !document.getAnimations().length", polling=100)


def test_a_screen_reader_is_told_the_position_and_a_scoring_shows_its_sums(desktop, server):
    table = Bazaar(desktop, server, 3, turns=1, gem_cards=["5:RR"], event_cards=["money:6"] * 2)
    table.rivals_choose("money", "event")
    spoken = desktop.locator(".bz-table").aria_snapshot().replace("\u00a0", " ")
    for sentence in (
        "Ada you 0 million, 3 reds, 3 yellows, 3 greens and 3 blues.",
        "Card: 5 million, or 2 reds. To move.",
        "Reds pay 14 million. If scored now:",
        "Ada 4 million",
        "13 reds, 13 yellows, 13 greens and 13 blues",
        'button "Gems 2 reds"',
    ):
        assert sentence in spoken
    assert "Chose" not in spoken

    table.press("Gems")
    table.rival_plays(1, "visible")
    table.expect_holdings(table.seat, 14 + 4 + 3 + 2, [2, 1, 1, 1])
    desktop.reload()
    desktop.get_by_role("button", name="Last scoring").click()
    sheet = desktop.get_by_role("dialog", name="Scoring of round 1")
    expect(sheet.locator(".bz-sum")).to_have_text(["+14", "12 ÷ 3 =+4", "10 ÷ 3 →+3", "8 ÷ 3 →+2"])
    expect(sheet.locator(".bz-returned").first.locator(".gem")).to_have_count(3)
    assert_accessible(desktop)


@pytest.mark.exhaustive
def test_every_event_card_is_explained_and_takes_effect(desktop, server):
    table = Bazaar(desktop, server, 3, event_cards=list(EVENT_NAMES), **ONE_CARD)
    taken = []
    for _ in EVENT_NAMES:
        taken.append(card := table.guest.view["event_card"])
        expect(table.note).to_contain_text(f"Face-up event: {EVENT_NAMES[card]}.")
        table.rivals_choose("money", "gems")
        table.press("Event")
        table.press("Take")
        if card == "swap":
            table.press("Pass")
        for seat, trader in enumerate(table.guest.view["traders"]):
            table.expect_holdings(seat, trader["money"], map(trader["gems"].count, "RYGB"))
    assert sorted(taken) == sorted(EVENT_NAMES)
    expect(table.stall(table.seat)).to_contain_text("1 certificate, a dividend on yellows")


@pytest.mark.exhaustive
def test_swapping_trading_and_taking_by_their_keys(desktop, server):
    table = Bazaar(desktop, server, 5, event_cards=["swap"] * 2, supply=16, **ONE_CARD)
    table.rivals_choose(*["money"] * 4)
    table.type("2")
    table.type("2")
    table.button(table.name(2)).press("Enter")
    desktop.keyboard.type("15")
    expect(table.note).to_contain_text("different colours")
    assert_accessible(desktop)
    table.type("8o")
    table.expect_holdings(table.seat, 0, [2, 3, 3, 4])
    table.expect_holdings(table.rivals[2], 0, [4, 3, 3, 2])

    table.rivals_choose(*["money"] * 4)
    table.type("4")
    desktop.keyboard.type("455")
    expect(table.note).to_contain_text("The reserve does not hold")
    table.type("6o")
    table.expect_holdings(table.seat, 0, [3, 4, 3, 3])

    table.rivals_choose("money", "money", "free", "money")
    table.type("4")
    desktop.keyboard.type("1")
    expect(table.note).to_contain_text("The reserve does not hold")
    table.type("3")
    table.expect_holdings(table.seat, 0, [3, 4, 4, 3])
