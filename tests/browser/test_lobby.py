import re

import pytest
from playwright.sync_api import expect

from chiche.games import BUILT_IN
from tests.browser.parties import add_on_device, host_party, member, name_the_host
from tests.browser.playing import turn_of
from tests.browser.site import assert_accessible, open_table, serve

FIRST_PAGE_BYTES = 150_000
# A home page that is left idle for a second loads the games ahead. This keeps it from doing so.
NEVER_IDLE = """{
  const wait = setTimeout;
  window.setTimeout = (action, delay) => (delay === 1000 ? 0 : wait(action, delay));
}"""


def test_the_first_page_is_small_and_basari_is_one_click_away_with_no_3d_code(desktop):
    responses, posts = [], []
    desktop.add_init_script(NEVER_IDLE)
    desktop.on("response", lambda response: responses.append(response))
    desktop.on("request", lambda request: request.method == "POST" and posts.append(request))
    desktop.goto("", wait_until="networkidle")
    for game in BUILT_IN:
        expect(desktop.locator(f"[data-game={game}] .picture")).to_be_visible()
    desktop.evaluate("document.fonts.ready")
    sizes = [response.request.sizes()["responseBodySize"] for response in responses]
    assert 0 < sum(sizes) < FIRST_PAGE_BYTES

    desktop.locator("[data-game=basari]").get_by_role("button", name="Play now").dblclick()
    assert turn_of(desktop) == "yours"
    assert sum("api/tables?" in post.url for post in posts) == 1
    expect(desktop.locator(".prompt")).to_contain_text("Choose your action")
    expect(desktop).to_have_title("Your turn · Basari · Chiche")
    scripts = [response.text() for response in responses if response.url.endswith(".js")]
    assert not any("WebGLRenderer" in script for script in scripts)

    desktop.get_by_role("link", name="all the games").click()
    expect(desktop.get_by_role("heading", name="Your unfinished games")).to_be_visible()
    assert_accessible(desktop)
    desktop.get_by_role("link", name="Your turn").click()
    assert turn_of(desktop) == "yours"


@pytest.mark.exhaustive
def test_a_friend_follows_the_invitation_and_bots_fill_the_rest(desktop, new_page):
    link = host_party(desktop, "basari")
    desktop.get_by_text("House rules").click()
    desktop.get_by_role("spinbutton", name="Rounds").fill("2")
    expect(desktop.locator(".facts")).to_contain_text("Rounds: 2")
    assert re.fullmatch(r"http://[^#?]+/p/\w+", link)
    expect(desktop.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(desktop)

    phone = new_page(phone=True, expected=["400", "409"])
    phone.goto(link)
    phone.get_by_label("Your name").fill("ada")
    phone.get_by_role("button", name="Join").tap()
    expect(phone.get_by_role("alert")).to_contain_text("already called Ada")
    assert_accessible(phone)
    phone.get_by_label("Your name").fill("Bo")
    phone.get_by_role("button", name="Join").tap()
    expect(desktop.get_by_role("heading", name="2 people")).to_be_visible()
    expect(phone.locator(".facts")).to_contain_text("Rounds: 2")

    desktop.get_by_role("radio", name="1", exact=True).check()
    desktop.get_by_role("button", name="Start with 1 bot").click()
    assert turn_of(phone) == "yours"
    expect(desktop.locator(".log")).to_contain_text("Round 1 of 2")


@pytest.mark.exhaustive
def test_a_house_rules_file_sets_up_its_own_game(new_page, tmp_path):
    page = new_page(expected=["400"])
    rules = tmp_path / "poor.toml"
    host_party(page, "basari")
    add_on_device(page, "Bo", "Cy")
    page.get_by_text("House rules").click()
    rules.write_text('game = "market"\n[options]\nbeens = 4\n')
    page.get_by_label("Load a rules file").set_input_files(rules)
    expect(page.get_by_role("alert")).to_contain_text(re.compile("3.*beans"))

    rules.write_text('game = "market"\nplayers = 5\n[options]\nbeans = 4\n')
    page.get_by_label("Load a rules file").set_input_files(rules)
    expect(page.locator(".game-heading h1")).to_have_text("The Market")
    page.get_by_text("Clock and pace").click()
    page.get_by_role("radio", name="1 min").check()
    page.get_by_role("button", name="Real wood").click()
    page.get_by_role("button", name="Menu").click()
    expect(page.locator(".facts li")).to_have_text(["Real wood", "Turn clock: 1 min", "Beans: 4"])
    expect(page.locator(".builder-beans")).to_have_count(3)


def test_invitations_give_the_address_on_the_network_and_copy_without_https(desktop):
    desktop.route("**/api/site*", lambda route: route.fulfill(json={"lan_url": "http://den:81/"}))
    desktop.add_init_script("delete Navigator.prototype.clipboard")
    host_party(desktop)
    party = desktop.url.rpartition("/")[2]
    desktop.get_by_role("button", name="Copy").click()
    expect(desktop.get_by_role("button", name="Copied")).to_be_visible()
    desktop.get_by_label("Say something").press("ControlOrMeta+V")
    expect(desktop.get_by_label("Say something")).to_have_value(f"http://den:81/p/{party}")


@pytest.mark.exhaustive
def test_french_comes_from_the_browser_and_the_switch_is_remembered(new_page):
    page = new_page(phone=True, locale="fr-CA", color_scheme="dark")
    page.goto("")
    expect(page.get_by_role("heading", name="Le Marché")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert_accessible(page)

    page.get_by_role("button", name="Jouer à Basari").tap()
    expect(page.locator(".prompt")).to_contain_text("Choisissez votre action")
    page.get_by_role("button", name="Menu").tap()
    assert_accessible(page)
    page.get_by_role("button", name="English").tap()
    expect(page.locator(".prompt")).to_contain_text("Choose your action")
    page.reload()
    expect(page.locator(".ticker-line")).to_contain_text("Turn 1 of")


def test_a_browser_that_forbids_storage_can_still_play(desktop):
    desktop.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
    )
    desktop.goto("")
    desktop.get_by_role("button", name="Play Basari").click()
    assert turn_of(desktop) == "yours"


def test_wrong_addresses_say_so_and_lead_home(new_page):
    page = new_page(expected=["404", "409"])
    unfinished = open_table(page, "pebbles", 2)
    for path, heading in [
        ("t/nowhere", "no table here"),
        ("p/nowhere", "no party here"),
        ("new/chess", "no such game"),
        ("replay/nowhere", "table"),
        (f"replay/{unfinished}", "over"),
    ]:
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    page.get_by_role("link", name="See the games").click()
    expect(page.get_by_role("link", name="Waiting for players")).to_be_visible()


@pytest.mark.exhaustive
def test_under_a_path_prefix_a_party_outlives_its_server(new_page, client, tmp_path):
    with serve(client, tmp_path, "--public-url", "http://localhost/club/games/") as server:
        page = new_page(base_url=server.url, expected=["WebSocket", "ERR_CONNECTION"])
        page.goto("")
        page.locator("[data-game=pebbles]").get_by_role("link", name="With friends").click()
        assert "/club/games/p/" in name_the_host(page, "Ada")

        server.stop()
        expect(page.get_by_role("alert").filter(has_text="Connection lost")).to_be_visible()
        server.start()
        expect(page.get_by_role("alert")).to_have_count(0)
        expect(member(page, "Ada")).to_contain_text("Ada you")


@pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(status=502)],
    ids=["no answer", "proxy without a server"],
)
def test_what_failed_to_load_comes_by_itself_when_the_server_is_back(new_page, fail):
    page = new_page(phone=True, expected=["ERR_FAILED", "502"])
    page.route("**/api/game?*", fail)
    host_party(page, "pebbles")
    expect(page.locator(".next-game .problem")).to_be_visible()
    page.unroute("**/api/game?*")
    expect(page.locator(".game-setup")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_server_without_physics_says_so_and_offers_real_wood(phone):
    site = {"lan_url": None, "has_physics": False}
    phone.route("**/api/site*", lambda route: route.fulfill(json=site))
    host_party(phone, "babel")
    add_on_device(phone, "Bo")
    expect(phone.get_by_text("Towers on screen are off")).to_be_visible()
    expect(phone.get_by_role("button", name="Start")).to_have_count(0)
    phone.get_by_role("button", name="Real wood").tap()
    expect(phone.locator(".wood-set-up")).to_be_visible()


def test_the_chooser_lists_what_suits_the_number_and_bots_play_at_the_level_picked(phone):
    phone.goto("")
    cards = phone.locator(".game-card")
    expect(cards).to_have_count(4)
    phone.get_by_label("7", exact=True).check()
    expect(cards).to_have_count(3)
    names = {"Knock Out", "Tower of Babel", "High Stacker"}
    assert set(cards.locator("h3").all_inner_texts()) == names
    expect(cards.first).to_contain_text(re.compile(r"Try this.*\d+ min"))

    phone.get_by_label("4", exact=True).check()
    phone.get_by_label("Easy").check()
    with phone.expect_request("**/api/tables?*") as opening:
        phone.get_by_role("button", name="against bots: Basari").tap()
    assert opening.value.post_data_json["bots"] == ["easy"] * 3
