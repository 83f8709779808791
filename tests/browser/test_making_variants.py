"""Each variant that fans play is made in the workshop on a phone, and equals its file."""

import pytest
from playwright.sync_api import expect

from chiche.games.house_rules import read_house_rules
from tests.browser.test_workshop import add_rule, number, start_from, swap
from tests.games.variants import FAN_VARIANTS, fan_variant
from tests.sampling import sample


def fill(page, label, value):
    number(page, label).fill(str(value))


def pick(page, label):
    page.get_by_role("radio", name=label, exact=True).check()


def switch(page, label):
    page.get_by_role("checkbox", name=label, exact=True).click()


THREE_TO_SIX = [(fill, "Fewest players", 3), (fill, "Most players", 6)]
STEPS = {
    "pass-on": [
        (start_from, "Knock Out"),
        (swap, "Getting pieces", "Free choice"),
        (add_rule, "Pass the piece on"),
        (pick, "Either way"),
        (fill, "Price to the left", 2),
        (fill, "Rise in price", 1),
        *THREE_TO_SIX,
    ],
    "bean-pot": [
        (start_from, "Knock Out"),
        (swap, "Getting pieces", "Blind draw"),
        (add_rule, "Pass the piece on"),
        (add_rule, "Beans on the piece"),
        (fill, "Beans", 5),
        *THREE_TO_SIX,
    ],
    "zero-sum": [
        (start_from, "Knock Out"),
        (add_rule, "Shared among the others"),
        (fill, "Beans", 7),
        *THREE_TO_SIX,
    ],
    "direct-play": [
        (start_from, "Knock Out"),
        (swap, "Getting pieces", "Free choice"),
        (add_rule, "Pass the piece on"),
        (pick, "Anyone they choose"),
        (fill, "Beans", 5),
        *THREE_TO_SIX,
    ],
    "rising-reds": [
        (start_from, "Three Reds"),
        (swap, "Towers", "Towers that must rise"),
        (pick, "Counts as a collapse"),
        (switch, "You may stop"),
    ],
    "second-chance": [
        (start_from, "The Market"),
        (swap, "When a tower falls", "A new tower starts"),
        (fill, "Penalty paid to each player", 1),
        (add_rule, "A set number of rounds"),
    ],
    "empty-hand": [
        (start_from, "Tower of Babel"),
        (swap, "Getting pieces", "Hands of pieces"),
        (swap, "Who wins", "First empty hand"),
        (swap, "Bases", "The big cuboid as base"),
        (fill, "Fallen pieces to take", 2),
        (switch, "Keep the base"),
        (fill, "Most players", 4),
    ],
    "offer-two": [
        (start_from, "Baukette"),
        (swap, "Getting pieces", "Hands of pieces"),
        (fill, "Pieces in a hand", 4),
        (switch, "Refill from the bag"),
        (fill, "Pieces offered", 2),
        (swap, "When a tower falls", "A new tower starts"),
        (add_rule, "A set number of rounds"),
        (swap, "Who wins", "Most points"),
        *((fill, f"Points for the tallest towers {n}", 7 - 2 * n) for n in (1, 2, 3)),
        (fill, "Fewest players", 3),
        (fill, "Most players", 5),
    ],
}


def rules_of(variant):
    """Return every part and option, with those that the variant leaves as they are."""
    ruleset, players = variant.ruleset, variant.seat_count
    options = ruleset.resolve_options(players, variant.options)
    # The beans are among the options, whether or not the bank's table repeats their usual number.
    parts = {role: table for role, table in ruleset.recipe().items() if role != "bank"}
    return variant.game, players, parts, options


@pytest.mark.parametrize("name", sample(FAN_VARIANTS, "offer-two"))
def test_a_fans_variant_is_made_on_a_phone(phone, tmp_path, name):
    for step, *arguments in STEPS[name]:
        step(phone, *arguments)
        assert phone.evaluate("document.documentElement.scrollWidth") == 390
    phone.get_by_role("button", name="Share", exact=True).click()
    expect(phone.locator(".variant-link")).to_have_attribute("aria-busy", "false")
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Download its file").click()
    download.value.save_as(file := tmp_path / "made.toml")
    assert rules_of(read_house_rules(file)) == rules_of(fan_variant(name))
