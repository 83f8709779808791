"""One phone passed round a table shows no secret unless its owner has lifted the cover."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import expect_frame
from tests.browser.site import share_seats
from tests.browser.towers import COARSE
from tests.games.scripts import bases
from tests.server.guests import alone_at

# Notes whether a selector was ever on show, if only for one frame of an animation.
WATCH = """selector => {
    window.wasShown = false;
    new MutationObserver(() => {
        window.wasShown ||= document.querySelector(`.board-box:not(.covered) ${selector}`) !== null;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""
DRAWN_PIECE = ".auction-lot .towers-piece"
OWN_BET = ".bet-card.is-face-up"


@pytest.fixture
def page(new_page):
    return new_page(phone=True, **COARSE)


def hold(page, guest, seats):
    """Put `seats` on the page. The guest plays the others, as if from elsewhere."""
    names = [guest.table["seats"][seat]["name"] for seat in seats]
    # The host sat first, and "Guest 1" next.
    tokens = [guest.tokens[0 if name == "Host" else int(name[-1])] for name in names]
    share_seats(page, guest.id, tokens)
    page.goto(f"t/{guest.id}")


def lift_cover(page):
    page.locator(".pass-device button").click()


@pytest.mark.exhaustive
def test_a_hidden_piece_and_a_bid_limit_show_only_to_their_owner(page, server):
    guest = alone_at(server, "auction", 3, referee="reported")
    hold(page, guest, [0, 2])
    expect_frame(page, 0)
    page.evaluate(WATCH, DRAWN_PIECE)
    page.get_by_role("button", name="Auction a hidden piece").click()
    expect(page.locator(".pass-device")).to_be_visible()
    assert not page.evaluate("wasShown")
    lift_cover(page)
    expect(page.locator(DRAWN_PIECE)).to_be_visible()

    page.get_by_role("button", name="Bid 1 bean").click()
    expect_frame(page, 2)
    for _ in range(2):
        expect(page.locator(".auction")).to_contain_text("Hidden piece")
        expect(page.locator(f"{DRAWN_PIECE}, .pass-device, [role=log] .piece-name")).to_have_count(
            0
        )
        page.reload()

    page.get_by_role("spinbutton").fill("7")
    page.get_by_role("button", name="Bid for me up to 7").click()
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    expect(page.locator(".auction")).not_to_contain_text("7")


def test_a_bet_is_covered_with_two_players_left(page, server):
    guest = alone_at(server, "dare", 3, referee="reported")
    guest.play_all(bases(3) + "1 bet 1 1, 2 bet 1 1, 0 take 1, 0 falls")
    hold(page, guest, [0, 2])
    expect(page.locator(".pass-device")).to_be_visible()
    lift_cover(page)
    page.get_by_role("radio", name="Slot 2").click()
    page.evaluate(WATCH, OWN_BET)
    page.get_by_role("button", name="Bet 1 bean on slot 2").click()
    expect(page.get_by_role("img", name="Secret bet")).to_be_visible()
    expect(page.locator(".pass-device")).to_have_count(0)
    assert not page.evaluate("wasShown")
