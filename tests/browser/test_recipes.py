"""Recipes on a phone: from a file to the table, its rules, the result and a replay."""

import pytest
from playwright.sync_api import expect

from tests.browser.parties import host_party
from tests.browser.screens import assert_within_reach
from tests.browser.site import open_table
from tests.browser.towers import Builder, place_centred
from tests.games.variants import fan_variant
from tests.manual import ROOT
from tests.server.guests import alone_at

BASES = ("w01", "w02", "w03")


def load(page, example):
    host_party(page, "basari")
    page.get_by_text("House rules").tap()
    page.get_by_label("Load a rules file").set_input_files(ROOT / "examples" / example)
    expect(page.get_by_role("status").filter(has_text="Loaded")).to_be_visible()


def expect_in_rules(page, text):
    page.get_by_role("button", name="Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text(text)
    page.keyboard.press("Escape")


@pytest.mark.exhaustive
def test_a_file_opens_a_market_with_bets(flat_page):
    page = flat_page
    load(page, "market-of-dares.toml")
    page.get_by_role("button", name="Start with 2 bots").tap()
    page.get_by_role("button", name="Menu").tap()
    expect(page.locator(".facts li")).to_have_text(["Beans for broke players", "Secret bets"])
    page.keyboard.press("Escape")
    expect_in_rules(page, "the bank gives you 2")


@pytest.mark.exhaustive
def test_bets_sit_on_the_priced_row_and_the_rules_are_the_tables(script, flat_page):
    page = script("market", 3, {"bets": "dare"}, beans=7).found(*BASES).show(flat_page)
    page.locator(".pass-device button").tap()
    expect(page.locator(".bet-choice")).to_have_count(6 + 1)
    expect(page.locator(".advice.tip")).to_contain_text("The builder sees how much you stake")
    expect_in_rules(page, "You start with 7 beans")


@pytest.mark.exhaustive
def test_one_player_draws_blind_to_reach_a_height(flat_page):
    page = flat_page
    load(page, "solo-tower.toml")
    page.get_by_role("button", name="Start on screen").tap()
    expect(page.locator(".common-facts")).to_contain_text("200 mm")
    expect_in_rules(page, "Build a tower 200 mm tall")

    recipe = {"supply": "bag", "winner": {"kind": "target", "height": 1}}
    open_table(page, "babel", 1, recipe=recipe)
    Builder(page, has_touch=True).play_out(place_centred)
    expect(page.locator(".result h2")).to_have_text("You win!")
    page.get_by_role("button", name="Play again").tap()
    expect(page.locator(".result")).to_have_count(0)
    expect(page.locator(".common-facts")).to_contain_text(": 1 mm")
    expect(page.locator(".hand")).to_be_visible()


def watch(page, server, players, recipe):
    """A guest who holds every seat of a Babel, which `page` watches."""
    guest = alone_at(server, "babel", players, referee="reported", recipe=recipe)
    page.goto(f"t/{guest.id}")
    return guest


TOPPLING = [(0, "pick w01"), (0, "stands 30"), (1, "pick r01"), (1, "falls")]


def test_a_team_wins_together_and_the_replay_has_the_teams(flat_page, server):
    page = flat_page
    guest = watch(page, server, 4, {"teams": {"size": 2}, "winner": {"points": 1}})
    teams = ["Team 1", "Team 2", "Team 1", "Team 2"]
    expect(page.locator(".builder-team")).to_have_text(teams)
    for seat, move in TOPPLING:
        guest.play(seat, move)
    expect(page.locator(".result h2")).to_contain_text("win together")
    assert_within_reach(page)
    page.get_by_role("link", name="Review").tap()
    expect(page.locator(".result")).to_have_count(0)
    expect(page.locator(".builder-team")).to_have_text(teams)
    expect_in_rules(page, "Be the first team to 1 point")


def test_a_collapse_leaves_those_who_play_together_with_no_winner(flat_page, server):
    guest = watch(flat_page, server, 2, {"winner": "target"})
    for seat, move in TOPPLING:
        guest.play(seat, move)
    expect(flat_page.locator(".result h2")).to_contain_text("the height was not reached")


def test_blind_babel_hands_over_the_piece_that_was_drawn(flat_page):
    page = flat_page
    open_table(page, "babel", 2, ["easy"], recipe={"supply": "bag"})
    # The draw is the only move, so the table makes it.
    expect(page.locator(".hand")).to_be_visible()
    expect(page.locator(".table-page")).to_contain_text("from the bag")
    expect_in_rules(page, "without looking")


def test_the_manuals_part_has_its_moves_its_note_and_its_rules(script, flat_page):
    page = script("market", 3, {"insurance": "premium"}).found(*BASES).show(flat_page)
    expect_in_rules(page, "to get 5 beans if your tower falls")
    page.get_by_role("button", name="insure").tap()
    expect(page.locator(".builder-note")).to_have_text("Insured for 5")
    expect(page.locator(".stall")).to_have_count(6)


def fan_table(script, name):
    rules = fan_variant(name)
    return script(rules.game, 3, rules.recipe)


def test_a_piece_is_passed_on_and_its_builder_takes_the_beans(script, flat_page):
    page = fan_table(script, "bean-pot").show(flat_page)
    page.get_by_role("button", name="Pass to").tap()
    expect(page.locator(".common-facts")).to_have_text("On the piece: 1 bean")
    assert_within_reach(page)
    page.get_by_role("button", name="Build it (+1").tap()
    expect(page.locator(".hand")).to_be_visible()
    expect(page.locator(".builder-beans [aria-hidden]:not(svg)")).to_have_text(["4", "6", "5"])


def test_two_pieces_of_a_hand_are_offered_and_the_neighbour_builds_one(script, flat_page):
    page = fan_table(script, "offer-two").show(flat_page)
    expect(page.locator(".common-facts")).to_have_text("Round 1 of 8")
    for index in (0, 3):
        page.locator(".supply [type=checkbox]").nth(index).tap()
    page.get_by_role("button", name="Offer these").tap()
    expect(page.locator(".hands .is-offered")).to_have_count(2)
    assert_within_reach(page)
    Builder(page, has_touch=True).choose()
    expect(page.locator(".hand")).to_be_visible()
    expect(page.locator(".builder.is-active")).to_have_attribute("data-seat", "1")
