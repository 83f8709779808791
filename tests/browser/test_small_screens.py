"""What a player must press is on screen, in the windows that phones really have."""

from playwright.sync_api import expect

from tests.browser.screens import assert_within_reach
from tests.browser.site import open_table


def test_a_plug_in_game_fits(phone):
    open_table(phone, "lone-bid", 3, bots=["random", "easy"], options={"rounds": 1})
    expect(phone.locator(".choice-bar")).to_be_visible()
    assert_within_reach(phone)
