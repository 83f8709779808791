"""The `reported` referee: the app deals the pieces, and people build with their own blocks."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible
from tests.browser.towers import COARSE, Builder, beans_of, next_to_move, seat_people


def stands(height):
    def report(builder):
        builder.press(builder.button("It stands"))
        builder.page.get_by_label("Height of the tower").fill(height)
        builder.press(builder.button("Confirm"))

    return report


def fell(builder):
    builder.press(builder.button("It fell"))


@pytest.mark.exhaustive
def test_a_market_with_a_wrong_entry_undone_needs_no_3d_code(phone):
    scripts = []
    phone.on("request", lambda request: scripts.append(request.url))
    seat_people([phone], "market", 3, ["easy", "easy"], referee="reported")
    ada = Builder(phone, has_touch=True)
    expect(phone.get_by_role("link", name="Print")).to_have_attribute("href", "print")

    def reach_report():
        while ada.wait_for_turn() and not ada.sees(".report"):
            ada.move(None)

    reach_report()
    expect(ada.button("It fell")).to_have_count(0)
    ada.press(ada.button("It stands"))
    field, reading = phone.get_by_label("Height of the tower"), phone.locator(".height-reading")
    field.fill("tall")
    expect(reading).to_contain_text("Type its height")
    field.fill("0")
    field.press("Enter")
    expect(reading).to_contain_text("from 0.1 cm to 1000 cm")
    field.fill("20")
    field.press("Enter")
    expect(reading).to_contain_text("20 cm seems too tall")
    assert_accessible(phone)
    assert_within_reach(phone)
    phone.get_by_label("Unit").select_option("mm")
    ada.press(ada.button("Confirm"))
    expect(phone.locator(".sketch")).to_contain_text("20 mm")

    assert ada.wait_for_turn()
    ada.press(ada.button("Undo"))
    ada.press(ada.button("Undo it"))
    expect(phone.locator(".sketch")).not_to_contain_text("20 mm")
    phone.reload()
    for _ in range(3):
        reach_report()
        ada.move(stands("125"))
    expect(phone.locator(".sketch-name b")).to_have_text(["125 mm"] * 3)
    expect(phone.locator(".builder-income")).to_have_text(["+2"] * 3)

    ada.play_out(fell)
    expect(phone.locator(".builder.is-out")).to_have_count(2)
    ada.press(phone.get_by_role("link", name="Review"))
    expect(phone.locator(".replay-controls")).to_be_visible()
    phone.keyboard.press("End")
    expect(phone.locator(".sketch-name b")).to_have_text(["125 mm"])
    assert any("/towers-" in url for url in scripts)
    assert not any("PhysicsTable" in url for url in scripts)


@pytest.mark.exhaustive
def test_a_bet_stays_face_down_until_the_piece_is_built(new_page):
    people = [Builder(new_page(**COARSE)) for _ in range(3)]
    seat_people([person.page for person in people], "dare", 3, referee="reported")
    for _ in range(2 * len(people)):
        next_to_move(people).move(stands("3"))
    next_to_move(people)
    bettors = [person for person in people if person.sees(".bet-choice")]
    [builder] = (person for person in people if person not in bettors)
    right, doubter = bettors

    doubter.press(doubter.page.get_by_role("radio", name="Collapse"))
    doubter.press(doubter.button("Bet 3 beans on a collapse"))
    expect(builder.page.get_by_role("img", name="Secret bet")).to_have_count(1)
    expect(builder.page.locator(".bet .builder-chip")).to_have_count(0)
    right.press(right.page.get_by_role("radio", name="Slot 2"))
    right.press(right.button("More"))
    right.press(right.button("Bet 2 beans on slot 2"))
    expect(builder.page.locator(".bet .builder-chip")).to_have_count(2)
    expect(builder.page.get_by_role("img", name="Secret bet")).to_have_count(2)
    expect(right.page.locator(".bet-card.is-face-up")).to_have_text("2")

    builder.press(builder.button("Slot 2"))
    expect(builder.page.locator(".report")).to_be_visible()
    builder.move(stands("6"))
    names = [
        person.page.locator(".builder-name:has(small) bdi").inner_text()
        for person in (builder, *bettors)
    ]
    assert [beans_of(builder.page, name) for name in names] == [9, 13, 8]


@pytest.mark.exhaustive
def test_the_table_bids_up_to_a_limit_for_a_hidden_piece(new_page):
    people = [Builder(new_page(**COARSE)), Builder(new_page(**COARSE))]
    seat_people([person.page for person in people], "auction", 2, referee="reported")
    seller = next_to_move(people)
    [buyer] = (person for person in people if person is not seller)
    seller.press(seller.button("Auction a hidden piece"))
    expect(seller.page.locator(".auction")).to_contain_text("Only you can see it")
    expect(buyer.page.locator(".auction")).to_contain_text("Hidden piece")

    buyer.page.get_by_role("spinbutton").fill("5")
    buyer.press(buyer.button("Bid for me up to 5"))
    expect(buyer.page.locator(".auction")).to_contain_text("bids for you up to 5 beans")
    seller.page.get_by_role("spinbutton").fill("3")
    seller.press(seller.button("Bid 3 beans"))
    expect(seller.page.locator(".bid.is-best")).to_have_text("4")
    expect(buyer.page.locator(".auction .piece-mark")).to_be_visible()
    seller.press(seller.button("Pass"))
    expect(buyer.page.locator(".report")).to_be_visible()
    expect(seller.page.locator(".log")).to_contain_text("gives 2 beans")


def test_a_fall_that_brings_down_a_neighbour_is_reported_and_charged(desktop):
    seat_people([desktop], "last-one", 2, ["easy"], referee="reported", options={"beans": 9})
    ada = Builder(desktop)

    def choose(move):
        while ada.wait_for_turn() and ada.sees(".report"):
            ada.move(stands("4"))
        frame = ada.frame
        ada.press(desktop.get_by_role("radio", name="Line 2"))
        ada.press(ada.button(move))
        ada.wait_for_frame(frame + 1)

    choose("new tower")
    choose("on tower 1")
    fell(ada)
    ada.press(desktop.get_by_role("checkbox", name="Tower 2"))
    ada.press(ada.button("Confirm"))
    expect(desktop.locator(".log")).to_contain_text("towers 1 and 2 collapse")
    assert beans_of(desktop, "Ada") == 9 - 1 - 2
