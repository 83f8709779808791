"""A games evening: one link, several games, and a winner."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.parties import (
    add_on_device,
    choose_for,
    host_party,
    join_party,
    member,
    party_of,
    press,
)
from tests.browser.playing import choose_in_menu, expect_frame, take, turn_of
from tests.browser.screens import assert_within_reach
from tests.browser.site import assert_accessible, link_of, serve
from tests.browser.towers import NO_WEBGL
from tests.browser.wood import Group
from tests.server.guests import Guest
from tests.serving import any_request

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, { capture: true })"
TV = {"width": 1920, "height": 1080}


def taps(*phones):
    """Return how often each phone was touched since this was last called for it."""
    return [phone.evaluate("[taps, taps = 0][0]") for phone in phones]


def tap(phone, name):
    phone.get_by_role("button", name=name).tap()


def type_name(phone, name, button):
    """Type into the field that has the focus, so that a missing focus would fail."""
    expect(phone.get_by_label("Your name")).to_be_focused()
    phone.keyboard.type(name)
    tap(phone, button)


def expect_game(pages, name):
    for page in pages:
        expect(page.locator(".board-box")).to_be_visible()
        expect(page.get_by_role("heading", level=1, name=name)).to_be_visible()


def seat_of(phone, server):
    """Return a socket that holds the phone's seat at its party's table."""
    return Guest(server, party_of(phone)["table"], profile=link_of(phone))


def concede(seat):
    seat.do("leave", seat=seat.yours[0], concede=True)
    seat.close()


def build_one_piece(seats):
    """Play any moves until a player has put a piece on the tower."""
    rng = random.Random(0)
    while not any(seat.frame["build"] for seat in seats):
        mover = next(seat for seat in seats if seat.movers())
        request = any_request(mover.movers()[0], rng, mover.bodies)
        number = mover.frame["number"]
        mover.send(request.pop("type"), **request)
        for seat in seats:
            seat.until(lambda seat=seat, number=number: seat.frame["number"] > number)
            seat.sync()


def test_a_whole_evening(new_page, client, tmp_path):
    with serve(client, tmp_path) as server:
        visit = {"base_url": server.url, "expected": ["WebSocket"]}
        ada, bo, cy = phones = [new_page(phone=True, **visit) for _ in range(3)]
        screen = new_page(viewport=TV, **visit)
        for page in (*phones, screen):
            page.add_init_script(NO_WEBGL + COUNT_TAPS)

        # Ada opens a party for Basari. Bo's first tap is the one that opens the link.
        ada.goto("")
        ada.locator("[data-game=basari]").get_by_role("link", name="With friends").tap()
        type_name(ada, "Ada", "Invite")
        link = ada.get_by_role("textbox", name="Link").input_value()
        screen.goto(f"{link}/screen")
        code = screen.locator(".party-code").inner_text()
        bo.goto(link)
        type_name(bo, "Bo", "Join")
        expect(bo.locator(".next-game")).to_contain_text("Basari")
        expect(member(ada, "Bo")).to_be_visible()
        assert taps(ada, bo) == [2, 1]
        ada.get_by_role("group", name="Bots", exact=True).get_by_label("1").tap()
        tap(ada, "Start with 1 bot")
        expect_game([ada, bo, screen], "Basari")

        # Cy is late, types the code from the big screen, says hello and takes over the bot.
        cy.goto("")
        cy.get_by_label("Type a code").tap()
        cy.keyboard.type(code.lower())
        type_name(cy, "Cy", "Join")
        expect(cy.locator(".no-seat")).to_contain_text("next game")
        assert taps(cy) == [2]
        tap(cy, "Log and chat")
        cy.get_by_label("Say something").fill("Sorry I’m late")
        cy.keyboard.press("Enter")
        expect(bo.locator(".ticker-line")).to_have_text("Cy Sorry I’m late")
        cy.keyboard.press("Escape")
        tap(cy, "Take over from")
        expect(cy.locator(".no-seat")).to_be_hidden()
        expect(cy.get_by_text("Watching")).to_be_hidden()
        for loser in (ada, cy):
            concede(seat_of(loser, server))
        expect(bo.locator(".result h2")).to_have_text("You win!")
        expect(cy.locator(".leaders")).to_contain_text("Bo 30")
        assert_within_reach(ada, ".result")

        # The second game has real wood, and the server is killed in the middle of it.
        taps(*phones)
        tap(ada, "Next game")
        tap(ada, "The Circle")
        tap(ada, "Real wood")
        expect_game([*phones, screen], "The Circle")
        assert taps(*phones) == [3, 0, 0]
        group = Group(phones)
        group.answer()
        server.kill()
        expect(bo.get_by_text("Connection lost")).to_be_visible()
        server.start()
        for page in phones:
            expect(page.get_by_text("Connection lost")).to_be_hidden()
        while asked := group.asked():
            group.answer("It stands" if asked is cy else "It fell")
        expect(cy.locator(".result h2")).to_have_text("You win!")

        # Ada goes home. Bo, who has been there longest, picks the last game.
        ada.locator(".leaders").tap()
        choose_for(ada, "Ada", "Leave the party", "Leave the party")
        expect(ada.get_by_role("heading", name="Bo invites you")).to_be_visible()
        ada.close()
        taps(bo, cy)
        tap(bo, "Next game")
        expect(cy.locator(".standings b")).to_have_text(["30", "30", "0"])
        tap(bo, "Head to Head")
        tap(bo, "Start on screen")
        expect_game([bo, cy, screen], "Head to Head")
        assert taps(bo, cy) == [3, 0]
        seats = [seat_of(phone, server) for phone in (bo, cy)]
        build_one_piece(seats)
        concede(seats[0])
        seats[1].close()

        tap(bo, "Next game")
        tap(bo, "End the evening")
        for page in (bo, cy, screen):
            expect(page.locator(".podium h2")).to_have_text("Cy wins the evening!")
        expect(cy.locator(".standings bdi")).to_have_text(["Cy", "Bo", "Ada"])
        expect(cy.locator(".standings b")).to_have_text(["50", "30", "0"])
        expect(cy.get_by_role("img", name="best tower")).to_be_visible()
        assert_accessible(cy)

        # The next evening starts from nothing. Its first game calls Cy back from an old replay.
        tap(bo, "New evening")
        expect(cy.locator(".standings")).to_be_hidden()
        tap(cy, "Cy wins the evening!")
        cy.locator(".game-results a").first.tap()
        expect(cy.get_by_role("slider")).to_be_visible()
        tap(bo, "Pebbles")
        tap(bo, "Start")
        expect_game([cy], "Pebbles")
        expect(cy).to_have_url(link)


@pytest.mark.exhaustive
def test_one_phone_is_passed_round_and_those_who_sat_out_play_next(phone):
    host_party(phone, "pebbles")
    assert_within_reach(phone, ".share-row, .setup-go")
    add_on_device(phone, "Bo", "Cy")
    expect(phone.locator(".setup-go")).to_contain_text("No seat this time for Cy")
    phone.get_by_text("House rules").click()
    phone.get_by_role("spinbutton", name="Pebbles").fill("1")
    press(phone, "Start")
    expect(phone.locator(".no-seat")).to_contain_text("next game: Cy")
    take(phone)
    phone.get_by_role("button", name="Same again").dblclick()
    expect_frame(phone, 0)
    expect(phone.locator(".generic-seats")).to_contain_text("Cy")
    party = party_of(phone)
    assert len(party["evening"]["games"]) == 2

    # A table's own address, as in a notice, leads a member back to the party.
    phone.goto(f"t/{party['table']}")
    expect(phone).to_have_url(re.compile(f"/p/{party['id']}$"))
    choose_in_menu(phone, "The party")
    for button in ("Play something else", "Dare You!", "Real wood"):
        press(phone, button)
    expect(phone.locator(".wood-set-up")).to_be_visible()


def test_a_line_of_chat_reaches_a_phone_that_is_looking_at_the_games(desktop, phone):
    join_party(desktop, host_party(phone), "Bo")
    desktop.get_by_role("textbox", name="Say something").fill("Basari first?")
    desktop.keyboard.press("Enter")
    expect(phone.locator(".chat-lines")).to_contain_text("Basari first?")
    expect(phone.locator(".chat-lines")).not_to_be_in_viewport()
    assert_accessible(phone)
    phone.get_by_role("button", name="Basari first?").tap()
    expect(phone.locator(".chat-lines")).to_be_in_viewport()
    expect(phone.locator(".toast")).to_have_count(0)
    expect(desktop.locator(".toast")).to_have_count(0)


@pytest.mark.exhaustive
def test_the_host_removes_a_guest_closes_the_door_and_hands_over(desktop, phone):
    link = host_party(desktop, "pebbles")
    join_party(phone, link, "Bo")
    choose_for(desktop, "Bo", "Remove", "Remove")
    expect(phone.get_by_role("alert")).to_contain_text("has removed you")
    choose_for(desktop, "Bo", "Let back in")
    choose_for(phone, "Bo", "Leave", "Leave")
    press(desktop, "Close the door")
    expect(phone.get_by_role("status")).to_contain_text("door is closed")
    press(desktop, "Open the door")
    join_party(phone, link, "Bo")
    choose_for(desktop, "Bo", "Make host")
    expect(desktop.locator(".next-game")).to_contain_text("Bo has this in mind")
    press(phone, "Start")
    assert {turn_of(desktop), turn_of(phone)} == {"yours", "theirs"}

    # "With friends" on another page offers the party that is going on.
    phone.goto("new/duel")
    press(phone, "Carry on with Ada and Bo")
    expect(phone.locator(".table-page")).to_be_visible()
