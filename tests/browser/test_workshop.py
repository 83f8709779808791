import json
import re

import pytest
from playwright.sync_api import expect

from chiche.games.house_rules import read_house_rules
from tests.browser.parties import host_party, join_party, name_the_host
from tests.browser.playing import turn_of
from tests.browser.site import assert_accessible
from tests.browser.towers import NO_WEBGL, Builder, next_to_move, place_centred

MARKUP = '<img src=x onerror="throw 1"> **{ $a }** &amp;'


def start_from(page, game):
    page.goto("workshop")
    page.get_by_role("link", name=game, exact=True).click()


def swap(page, role, kind):
    page.locator(".part-kind", has_text=role).first.click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{kind}")).click()


def add_rule(page, kind):
    page.get_by_role("button", name="Add a rule").click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{kind}")).click()


def number(page, label):
    return page.get_by_role("spinbutton", name=label, exact=True)


def is_text(page, place):
    expect(page.locator(place)).to_contain_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.exhaustive
def test_the_market_with_bets_is_invented_judged_sent_and_played(new_page, flat_page):
    ada, bo = flat_page, new_page(phone=True)
    bo.add_init_script(NO_WEBGL)
    ada.goto("")
    ada.get_by_role("link", name="Invent one").tap()
    ada.get_by_role("link", name="The Market", exact=True).tap()
    add_rule(ada, "Secret bets")
    expect(ada.get_by_role("button", name="Bets Secret bets")).to_be_focused()
    expect(ada.locator(".part.changed .part-rule")).to_be_visible()
    number(ada, "Pieces in the row").fill("4")
    assert_accessible(ada)
    ada.get_by_role("radio", name="Its rules").check()
    expect(ada.locator(".editor-rules")).to_contain_text(re.compile(r"\b(4|four) pieces"))

    ada.get_by_role("button", name="Is it fair?").tap()
    expect(ada.locator(".lab-verdict")).to_have_text(re.compile(r"3 .*players.* so far"))
    for words in ("eat ", "minutes", "before the end", "dumb strateg"):
        expect(ada.locator(".lab-answers")).to_contain_text(words)
    with ada.expect_event("requestfailed", lambda request: "api/lab" in request.url):
        ada.get_by_role("button", name="Stop").click()
    expect(ada.locator(".lab-progress")).to_contain_text("Stopped")
    expect(ada.locator(".lab-verdict")).to_contain_text("unfinished, and may change")
    assert_accessible(ada)
    ada.keyboard.press("Escape")

    ada.get_by_role("button", name="Share").tap()
    for label in ("Name", "Author", "A line about it"):
        ada.get_by_role("dialog").get_by_label(label, exact=True).fill(MARKUP)
    expect(ada.locator(".variant-link")).to_have_attribute("aria-busy", "false")
    bo.goto(ada.get_by_role("textbox", name="Link").input_value() + ").")
    for place in ("h1", ".game-heading .soft", ".game-heading p bdi"):
        is_text(bo, place)
    expect(bo.locator(".facts li")).to_have_text(["Secret bets", "Pieces in the row: 4"])
    bo.get_by_role("link", name="With friends").tap()
    invitation = name_the_host(bo, "Bo")

    ada.keyboard.press("Escape")
    ada.get_by_role("radio", name="Change it").check()
    swap(ada, "Bets", "No bets")
    ada.goto("workshop")
    is_text(ada, "section:has(h2:text('My variants'))")
    join_party(ada, invitation, "Ada")
    is_text(ada, ".game-heading h1")
    expect(ada.locator(".facts")).to_contain_text("Secret bets")
    bo.get_by_role("button", name="Start with 1 bot").tap()
    is_text(bo, ".table-header h1")
    expect(bo).to_have_title(re.compile(re.escape(MARKUP)))
    for page in (ada, bo):
        expect(page.locator(".towers")).to_be_visible()
    builders = [Builder(page, has_touch=True) for page in (ada, bo)]
    while not (builder := next_to_move(builders)).sees(".bet-choice"):
        builder.move(place_centred)
    builder.move(place_centred)
    bo.goto("")
    is_text(bo, ".my-tables")


def test_a_handicap_is_applied_in_one_tap_and_undone(phone):
    def answer(path, verdict, **more):
        report = {"games": 900, "progress": 1, "is_final": True, "answers": [line]} | more
        body = json.dumps(report | {"verdict": {"tone": "plain", "text": verdict}}) + "\n"
        phone.route(re.compile(rf"/api/{path}(\?|$)"), lambda route: route.fulfill(body=body))

    line = {"topic": "edge", "tone": "plain", "text": "Seat 3."}
    bank = {"bank": {"kind": "beans", "beans": [11, 10, 9]}}
    answer("lab", "Unfair", can_mend=True)
    answer("lab/handicap", "Found", mended={"game": "market", "players": 3, "recipe": bank})
    start_from(phone, "The Market")
    for button in ("Is it fair?", "Make it fair", "Use this handicap"):
        phone.get_by_role("button", name=button).click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(number(phone, "Beans: Seat 3")).to_have_value("9")
    expect(phone.get_by_label("Name")).to_have_value("The Market, my way")
    phone.get_by_role("button", name="Undo").click()
    expect(number(phone, "Beans")).to_have_value("10")


@pytest.mark.exhaustive
def test_an_example_is_kept_and_remixed_in_french(new_page):
    page = new_page(phone=True, locale="fr-FR")
    page.goto("workshop")
    page.get_by_role("button", name="Patate chaude").tap()
    expect(page.locator(".game-heading")).to_contain_text("Par Chiche")
    page.get_by_role("button", name="Garder").tap()
    page.get_by_role("link", name="Remanier").tap()
    number(page, "Haricots").fill("3")
    page.get_by_role("button", name="L’atelier").tap()
    mine = page.locator(".variant-list a strong")
    expect(mine).to_have_text(["Patate chaude (remix)", "Patate chaude"])


@pytest.mark.exhaustive
def test_a_misfit_says_why_and_leads_on_to_a_fit(phone):
    start_from(phone, "The Market")
    add_rule(phone, "Secret bets")
    phone.locator(".part-kind", has_text="Getting pieces").tap()
    blind = phone.get_by_role("button", name="Blind draw")
    expect(blind).to_contain_text("“Secret bets” needs numbered pieces")
    blind.tap()
    expect(phone.get_by_role("alert")).to_contain_text("which “Blind draw” does not give")
    expect(phone.get_by_role("button", name="Try it")).to_be_hidden()
    phone.reload()
    phone.locator(".mends").get_by_role("button", name="No bets").tap()
    expect(phone.get_by_role("button", name="Try it")).to_be_visible()
    expect(phone.locator(".part.changed strong").first).to_have_text("Blind draw")


@pytest.mark.exhaustive
def test_basari_is_edited_tried_downloaded_loaded_and_deleted(desktop, tmp_path):
    start_from(desktop, "Basari")
    desktop.get_by_role("radio", name="2", exact=True).check()
    desktop.get_by_label("Different for each seat").check()
    number(desktop, "Starting gems: Seat 2, Red").fill("5")
    desktop.get_by_role("button", name="Edit: Event cards").click()
    number(desktop, "Swap").fill("0")
    number(desktop, "Millions").fill("20")
    desktop.get_by_role("button", name="Add it to the deck").click()
    assert_accessible(desktop)
    desktop.keyboard.press("Escape")
    desktop.get_by_role("button", name="Edit: Gem cards").click()
    for button in ("Empty it", "Add it to the deck", "Add it to the deck"):
        desktop.get_by_role("button", name=button).click()
    desktop.keyboard.press("Escape")
    desktop.get_by_role("button", name="Try it").click()
    assert turn_of(desktop) == "yours"
    expect(desktop.locator(".table-header h1")).to_have_text("Basari, my way")

    desktop.go_back()
    desktop.get_by_role("button", name="Share").click()
    with desktop.expect_download() as download:
        desktop.get_by_role("button", name="Download its file").click()
    assert download.value.suggested_filename == "basari-my-way.toml"
    download.value.save_as(file := tmp_path / "sent.toml")
    options = read_house_rules(file).options
    assert options["gems"] == ["RRRYYYGGGBBB", "RRRRRYYYGGGBBB"]
    assert options["gem_cards"] == ["5:RY", "5:RY"]
    assert {"swap", "money:20"} & set(options["event_cards"]) == {"money:20"}

    desktop.goto("workshop")
    desktop.get_by_role("button", name="Delete Basari, my way").click()
    desktop.get_by_role("button", name="Delete", exact=True).click()
    expect(desktop.get_by_role("heading", name="My variants")).to_be_hidden()
    desktop.get_by_label("Load a variant’s file").set_input_files(file)
    expect(number(desktop, "Starting gems: Seat 2, Red")).to_have_value("5")


@pytest.mark.exhaustive
def test_house_rules_keep_what_was_typed_and_forget_old_errors(new_page, tmp_path):
    page = new_page(phone=True, expected=["400"])
    host_party(page, "basari")
    page.get_by_text("House rules").click()
    number(page, "Gems of each colour").fill("3")
    page.get_by_role("button", name="Start with 1 bot").click()
    expect(page.get_by_role("alert")).to_contain_text("Starting gems: The players would")
    number(page, "Gems of each colour").fill("30")
    expect(page.get_by_role("alert")).to_have_count(0)

    (file := tmp_path / "short.toml").write_text('game = "basari"\nrunds = 2\n')
    page.get_by_label("Load a rules file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("runds")
    number(page, "Rounds").fill("5")
    expect(page.get_by_role("alert")).to_have_count(0)
    file.write_text('game = "basari"\nrounds = 2\n')
    page.get_by_label("Load a rules file").set_input_files(file)
    expect(number(page, "Rounds")).to_have_value("2")
    expect(number(page, "Gems of each colour")).to_have_value("30")


def test_undo_takes_back_any_edit_and_links_never_hold_older_rules(new_page):
    ada, bo = new_page(phone=True, expected=["ERR_FAILED"]), new_page(phone=True)
    row = "Pieces in the row"

    def address_with(count):
        # The form of an earlier edit may still be on its way.
        def is_of_this_edit(answer):
            return "variants/form" in answer.url and f'"slots":{count}' in answer.request.post_data

        with ada.expect_response(is_of_this_edit) as answer:
            number(ada, row).fill(count)
        ada.wait_for_url(f"**#v={answer.value.json()['code']}")
        return ada.url

    start_from(ada, "The Market")
    ada.get_by_label("Name").press_sequentially("abc")
    add_rule(ada, "Secret bets")
    for _ in range(2):
        ada.get_by_role("button", name="Undo").click()
    expect(ada.get_by_label("Name")).to_have_value("The Market, my way")
    expect(ada.locator(".part.changed")).to_have_count(0)
    ada.get_by_role("button", name="Redo").click()
    expect(ada.get_by_label("Name")).to_have_value(re.compile("abc"))

    bo.goto(address_with("4"))
    number(bo, row).fill("3")
    expect(bo.get_by_text("Saved in My variants")).to_be_visible()
    bo.goto(address_with("5"))
    expect(number(bo, row)).to_have_value("5")
    bo.goto("workshop")
    bo.locator(".variant-list a").click()
    expect(number(bo, row)).to_have_value("3")

    held = []
    ada.route("**/api/variants/form*", lambda route: held.append(route))
    with ada.expect_request("**/api/variants/form*"):
        number(ada, row).fill("7")
    ada.get_by_role("button", name="Share").click()
    dialog = ada.get_by_role("dialog")
    links = dialog.locator("a, input[readonly]")
    expect(dialog.get_by_role("status")).to_contain_text("Making the link")
    ada.wait_for_url(re.compile("^[^#]*$"))
    held.pop().abort()
    expect(dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(links).to_have_count(0)
    ada.unroute("**/api/variants/form*")
    dialog.get_by_role("button", name="Try again").click()
    bo.goto(dialog.get_by_role("textbox", name="Link").input_value())
    expect(bo.locator(".facts li")).to_have_text([f"{row}: 7"])
