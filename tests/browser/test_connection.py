import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import expect_frame, start_pebbles, take, turn_of
from tests.browser.site import ABSENCE_SECONDS, open_table


class Line:
    """A page's socket, which a test can make deaf or dumb, and cut."""

    def __init__(self, page):
        self.loses = None
        self.moves = []
        page.route_web_socket(re.compile("/(tables|puzzles)/.*/socket"), self._connect)

    def _connect(self, socket):
        self._ends = socket, socket.connect_to_server()
        server = self._ends[1]

        def forward(message):
            if json.loads(message)["type"] == "play":
                self.moves.append(message)
            if self.loses != "requests":
                server.send(message)

        socket.on_message(forward)
        server.on_message(lambda message: self.loses == "replies" or socket.send(message))

    def cut(self):
        for end in self._ends:
            end.close()


@pytest.mark.parametrize(("lost", "times_sent"), [("requests", 2), ("replies", 1)])
def test_a_move_caught_by_a_lost_connection_counts_once(desktop, new_page, lost, times_sent):
    lines = {page: Line(page) for page in (desktop, new_page())}
    _, first, second = start_pebbles(*lines)
    line = lines[first]
    line.loses = lost
    take(first, 2)
    expect_frame(second, 1 if lost == "replies" else 0)
    line.cut()
    expect(first.get_by_role("alert")).to_contain_text("Your move will be sent.")

    line.loses = None
    line.cut()
    expect(first.get_by_role("alert")).to_be_hidden()
    for page in (first, second):
        expect(page.locator(".log p")).to_have_count(1)
    assert line.moves == [line.moves[0]] * times_sent
    take(second)
    expect_frame(first, 2)


@pytest.mark.parametrize("lost", ["requests", "replies"])
def test_a_chat_line_caught_by_a_lost_connection_is_said_once(desktop, lost):
    line = Line(desktop)
    open_table(desktop, "pebbles", 2)
    line.loses = lost
    desktop.get_by_role("textbox", name="Say something").fill("Anyone?")
    desktop.keyboard.press("Enter")
    expect(desktop.locator(".chat-lines p")).to_have_text(["Anyone? Sending…"])
    line.loses = None
    line.cut()
    expect(desktop.locator(".chat-lines p")).to_have_text(["Ada Anyone?"])


@pytest.mark.exhaustive
@pytest.mark.parametrize("next_page", ["table", "home"])
def test_a_move_made_offline_survives_closing_the_page(desktop, new_page, next_page):
    lines = {page: Line(page) for page in (desktop, new_page())}
    table, first, second = start_pebbles(*lines)
    lines[first].loses = "requests"
    take(first, 2)
    first.close()
    first.context.new_page().goto(f"t/{table}" if next_page == "table" else "")
    expect(second.locator(".log")).to_contain_text("takes 2")


def test_a_player_who_closes_the_page_is_missed_and_comes_back_to_their_seat(desktop, new_page):
    table, first, second = start_pebbles(desktop, new_page())
    take(first, 3)
    expect_frame(second, 1)
    second.goto("about:blank")
    expect(first.locator(".prompt")).to_contain_text("is offline.")
    second.goto(f"t/{table}")
    assert turn_of(second) == "yours"
    expect(second.locator(".log")).to_contain_text("takes 3.")
    expect(first.locator(".prompt")).not_to_contain_text("is offline.")


@pytest.mark.exhaustive
def test_a_bot_plays_for_someone_who_vanished_until_they_are_back(phone, new_page):
    table, first, second = start_pebbles(phone, new_page())
    take(first)
    expect_frame(second, 1)
    expect(first.get_by_role("button", name="Let a bot play")).to_be_hidden()
    second.goto("about:blank")
    expect(first.locator(".prompt")).to_contain_text("is offline")
    first.wait_for_timeout(1000 * ABSENCE_SECONDS)
    first.get_by_role("button", name="Let a bot play").click()
    expect_frame(first, 2)
    second.goto(f"t/{table}")
    second.get_by_role("button", name="I’m back").click()
    expect(second.locator(".prompt")).to_contain_text("Waiting for")
