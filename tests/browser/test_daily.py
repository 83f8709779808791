"""The tower of the day on a phone, with no WebGL."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import assert_within_reach
from tests.browser.scripted import find_colour
from tests.browser.site import assert_accessible, serve, sign_in
from tests.browser.towers import NO_WEBGL, Builder, place_centred
from tests.server.clocked import Clock
from tests.server.days import BRICK, CUBE, build, plan, start, stop
from tests.server.players import Player

SHARE_SHEET = """
window.shared = [];
navigator.canShare = () => true;
navigator.share = async (data) => void shared.push(data);
"""
NO_SHARE_SHEET = "delete Navigator.prototype.canShare; delete Navigator.prototype.share;"
PNG = b"\x89PNG"
BEECH = [225, 205, 168]


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return Clock(tmp_path_factory.mktemp("clock"))


@pytest.fixture(scope="module")
def server(client, clock, tmp_path_factory):
    with serve(client, tmp_path_factory.mktemp("server"), clock=clock) as running:
        yield running


def without_the_bot(route):
    """The real one would take longer than the whole test."""
    route.fulfill(json=route.fetch().json() | {"bot": None})


@pytest.mark.exhaustive
def test_from_the_home_page_to_a_shared_result(new_page, server, clock):
    plan(server, "2031-03-10")
    clock.set("2031-03-10T16:00+00:00")
    rival = build(start(Player(server, "<b>Bo</b>")), CUBE)
    stop(rival)
    rival.close()
    page = new_page(phone=True, timezone_id="America/Phoenix", expected=["403"])
    page.add_init_script(NO_WEBGL + SHARE_SHEET)
    ada = Builder(page, has_touch=True)

    page.goto("")
    ada.press(page.get_by_role("link", name="Tower of the day"))
    expect(page.locator(".daily-start")).to_contain_text("Next tower: today at 17:00")
    assert not page.context.cookies()
    assert_within_reach(page, ".daily-start form")
    assert_accessible(page)
    page.get_by_label("Your name").fill("Ada")
    ada.press(ada.button("Start my one try"))
    ada.wait_for_turn()
    ada.move(place_centred)

    page.goto("")
    ada.press(page.get_by_role("link", name="Your try is under way"))
    ada.press(page.get_by_role("link", name="Go on with my try"))
    ada.wait_for_turn()
    ada.move(place_centred)
    ada.press(ada.button("Stop at this height"))
    ada.press(ada.button("Stop here"))
    page.route("**/results?*", without_the_bot)
    ada.press(page.get_by_role("link", name="See the results"))
    expect(page.locator(".daily-board .is-bot")).to_contain_text("Still building")
    page.unroute_all(behavior="wait")
    board = ["1Ada50 mm", "2<b>Bo</b>44 mm", "Hard bot250 mm"]
    expect(page.locator(".daily-board li")).to_have_text(board)
    expect(ada.button("Share picture")).to_be_visible()
    assert_within_reach(page, ".daily-share .button-row")
    assert_accessible(page)

    ada.press(ada.button("Share result"))
    ada.press(ada.button("Share picture"))
    page.wait_for_function("() => shared.length === 2")
    assert page.evaluate("shared[0].text").replace("\xa0", " ").splitlines() == [
        "Chiche · Tower of the day · 10 March 2031",
        "█🚩 50 mm",
        "1st of 2 · Hard bot: 250 mm · 1-day streak",
        f"{server.url}daily",
    ]
    assert page.evaluate("shared[1].files.map(({ name, type }) => [name, type])") == [
        ["chiche-2031-03-10.png", "image/png"]
    ]
    ada.press(ada.button("See the tower: <b>Bo</b>"))
    expect(page.get_by_alt_text("The tower built by")).to_be_visible()
    page.goto(f"t/{rival.id}")
    expect(page.get_by_role("heading", name="This try is private")).to_be_visible()
    page.goto("daily")
    ada.press(page.get_by_role("link", name="Watch the replay: Ada"))
    expect(page.locator(".builder")).to_contain_text("Ada")
    expect(page.locator(".commentary")).to_contain_text("once its day is over")
    expect(ada.button("Try it again")).to_have_count(0)

    clock.advance(days=1)
    page.goto("daily")
    ada.press(page.get_by_role("link", name="Watch the replay: <b>Bo</b>"))
    expect(page.locator(".builder")).to_contain_text("<b>Bo</b>")
    expect(ada.button("Try it again")).to_be_visible()
    page.goto("daily")
    ada.press(ada.button("Play the tower of 10 March 2031"))
    ada.wait_for_turn()


@pytest.mark.exhaustive
def test_yesterdays_try_given_up_after_starting_todays_has_its_own_date_and_results(
    new_page, server, clock
):
    plan(server, "2031-03-15", "2031-03-16")
    clock.set("2031-03-15T12:00+00:00")
    player = Player(server)
    late = player.post("daily/try")["table"]
    clock.advance(days=1)
    player.post("daily/try")
    page = new_page(phone=True)
    page.add_init_script(NO_WEBGL)
    sign_in(page, player.token)

    page.goto("")
    page.get_by_role("link", name="Tower of 15 March 2031").tap()
    page.wait_for_url(f"**/t/{late}")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Concede").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Your try ends now and scores 0.")
    page.get_by_role("button", name="Concede").tap()
    page.get_by_role("link", name="See the results").tap()
    expect(page.locator(".daily-result")).to_contain_text("Your tower of 15 March 2031")


def test_a_fall_is_copied_and_saved_in_french_and_midnight_brings_a_new_tower(
    new_page, server, clock
):
    plan(server, "2031-03-20")
    clock.set("2031-03-20T12:00+00:00")
    player = Player(server)
    build(build(start(player, hours=9), CUBE), BRICK, x=25).close()
    permissions = ["clipboard-read", "clipboard-write"]
    page = new_page(phone=True, locale="fr-FR", timezone_id="Asia/Tokyo", permissions=permissions)
    page.add_init_script(NO_WEBGL + NO_SHARE_SHEET)
    sign_in(page, player.token)

    page.goto("daily")
    expect(page.locator(".daily-facts h2")).to_have_text("Tombée à 44 mm")
    expect(page.locator(".daily-next")).to_have_text("Prochaine tour : demain à 09:00")
    expect(page.get_by_alt_text("Une image de votre tour")).to_be_visible()
    assert_within_reach(page, ".daily-share .button-row")
    with page.expect_download() as download:
        page.get_by_role("link", name="Enregistrer l’image").tap()
    png = download.value.path().read_bytes()
    assert png.startswith(PNG)
    assert find_colour(page, png, BEECH)["count"] > 20_000
    page.get_by_role("button", name="Copier le résultat").tap()
    expect(page.get_by_role("button", name="Copié")).to_be_visible()
    assert "█💥 Tombée à 44" in page.evaluate("navigator.clipboard.readText()")

    clock.set("2031-03-20T23:59:59+00:00")
    page.reload()
    expect(page.locator(".daily-next")).to_have_text("Prochaine tour : aujourd’hui à 09:00")
    clock.advance(seconds=1)
    expect(page.locator(".daily-start h2")).to_have_text("21 mars 2031")
    expect(page.locator(".daily-start")).to_contain_text("Série de 1 jour")
    expect(page.locator(".daily-result")).to_contain_text("Votre tour du 20 mars 2031")
