"""The review on a phone: from the end of a game to a mistake, and on to playing it again."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import choose_in_menu, expect_frame
from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible, share_seats
from tests.browser.towers import Builder, place_centred
from tests.sampling import sample
from tests.server.guests import SHORT_BASARI, alone_at

WORDS = {
    "en-GB": ("See the costliest", "Mistake", "Better", "Summary", "Total", "Try it again"),
    "fr-FR": ("Voir la plus coûteuse", "Erreur", "Mieux", "Bilan", "Total", "Réessayer"),
}


def game_with_a_blunder(server, page):
    """The page's player offers every gem for a money card at move 4. Returns them and the table."""
    guest = alone_at(server, "basari", 3, name="Guest 0", options=SHORT_BASARI)
    guest.play_all("0 money, 1 money, 2 gems")
    (seat,) = guest.frame["to_move"]
    guest.play(seat, "offer RRRYYYGGGBBB")
    guest.play_out()
    name = guest.table["seats"][seat]["name"]
    share_seats(page, guest.id, [guest.tokens[int(name[-1])]])
    return seat, guest


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("locale", sample(WORDS, "fr-FR"))
def test_from_the_end_of_a_game_to_a_mistake_and_on_to_playing_it_again(new_page, server, locale):
    costliest, mistake, better, summary, total, again = WORDS[locale]
    page = new_page(phone=True, locale=locale)
    seat, guest = game_with_a_blunder(server, page)
    page.goto(f"t/{guest.id}")
    page.locator(".result a[href^='replay/']").tap()
    button(page, costliest).tap()
    expect(page.locator(".commentary header")).to_contain_text(mistake)
    expect(page.locator(".timeline polyline")).to_have_count(3)

    button(page, summary).tap()
    totals = page.get_by_role("row", name=total).get_by_role("cell")
    expect(totals).to_have_text([str(trader["money"]) for trader in guest.view["traders"]])
    assert_accessible(page)
    found = json.loads(server.get(f"api/tables/{guest.id}/review").splitlines()[-1])["review"]
    moves = [each["move"] for each in found["seats"][seat]["mistakes"]]
    page.locator(".moment-button").nth(moves.index(4)).tap()
    expect_frame(page, 3)
    expect(page.locator(".commentary .is-better")).to_contain_text(better)
    assert page.locator(".board-frame").bounding_box()["height"] >= 664 / 2
    assert_within_reach(page, ".replay-dock")
    assert_accessible(page)

    button(page, again).tap()
    expect(page.locator("[data-turn=yours] .bz-trays")).to_be_visible()
    expect_frame(page, 3)
    assert guest.id not in page.url
    page.goto("you")
    expect(page.locator(".you-record tr")).to_have_count(1)


def test_a_fall_is_explained_and_tried_again_on_the_same_tower(flat_page, script):
    table = script("babel").play("pick w10").place().play("pick w08").place(14)
    table.guest.do("leave", seat=0, concede=True)
    page, ada = table.show(flat_page), Builder(flat_page, has_touch=True)
    page.get_by_role("link", name="Review").tap()
    page.locator(".commentary .button.gold").tap()
    while "gave way" not in page.locator(".commentary").inner_text():
        button(page, "Next").tap()
    button(page, "Try it again").tap()
    expect(page.get_by_role("heading", name="Practice")).to_be_visible()
    expect(ada.hand).to_be_visible()
    expect_frame(page, 3)
    ada.move(place_centred)
    # The bot may have built by now too, so only the second verdict counts.
    verdicts = page.get_by_role("log").locator("[data-kind=stands], [data-kind=falls]")
    expect(verdicts.nth(1)).to_have_attribute("data-kind", "stands")

    first = page.url
    choose_in_menu(page, "Concede")
    page.get_by_role("dialog").get_by_role("button", name="Concede").tap()
    assert_within_reach(page, ".result")
    button(page, "Try it again").tap()
    expect(page).not_to_have_url(first)
    expect(ada.hand).to_be_visible()
    expect_frame(page, 3)


@pytest.mark.exhaustive
def test_the_graph_is_a_scrubber_that_skips_secret_choices(phone, server):
    _, guest = game_with_a_blunder(server, phone)
    phone.goto(f"replay/{guest.id}")
    expect(button(phone, "See the costliest")).to_be_visible()
    slider, last = phone.get_by_role("slider", name="Chance to win"), guest.frame["number"]
    slider.press("ArrowRight")
    expect_frame(phone, 3)
    assert slider.get_attribute("aria-valuetext").startswith(f"Move 3 of {last}. Guest")
    button(phone, "Previous move").tap()
    expect_frame(phone, 0)
    plot = phone.locator(".timeline-plot")
    plot.hover()
    phone.mouse.down()
    phone.mouse.move(389, 0)
    phone.mouse.up()
    expect_frame(phone, last)
    plot.tap(position={"x": 1, "y": 10})
    expect_frame(phone, 0)
    phone.keyboard.press("Home")
    button(phone, "Try it again").tap()
    phone.get_by_label("Hard bot").check()
    button(phone, "Play on").tap()
    expect(phone.locator("[data-turn=yours]")).to_be_visible()
    table = phone.request.get(f"api/tables/{phone.url.rpartition('/')[2]}").json()
    assert [seat["bot"] for seat in table["seats"] if seat["bot"]] == ["hard", "hard"]
