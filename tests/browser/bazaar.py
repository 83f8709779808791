"""A Basari table with one player in a page, and rivals who do as the test says."""

from playwright.sync_api import expect

from tests.browser.site import open_table
from tests.server.guests import Guest

RIVALS = ("Bo", "Cy", "Dee", "Eli")
SKIP_THE_SHOW = """([least, turns]) => {
    document.querySelector('.bz-aside[aria-keyshortcuts]')?.click();
    const { turn, frame } = document.querySelector('.table-page').dataset;
    return turns.includes(turn) && Number(frame) >= least && frame;
}"""
MISFITS = """() => {
    const box = document.querySelector('.board-box');
    const edge = box.getBoundingClientRect();
    const isOutside = ({ left, right, top, bottom }) =>
        left < edge.left || right > edge.right || top < edge.top || bottom > edge.bottom + 1;
    return [...box.querySelectorAll('.bz-stall, .bz-booth, .bz-counter > *, button')]
        .filter(element => isOutside(element.getBoundingClientRect()))
        .map(element => element.className);
}"""


def skip_the_show(page, frame=0, until=("yours", "theirs", "over")):
    """Press Skip, like a player in a hurry, until `frame` or a later one shows. Returns which."""
    shown = page.wait_for_function(SKIP_THE_SHOW, arg=[frame, until], polling=50)
    return int(shown.json_value())


def assert_fits(page):
    """The whole table is in sight without scrolling."""
    assert not page.evaluate(MISFITS)


class Bazaar:
    """Seats are drawn by lot, so tests name the rivals by their index in `rivals`."""

    def __init__(self, page, server, players, names=RIVALS, **options):
        self.page = page
        self.guest = Guest(server, open_table(page, "basari", players, options=options))
        for name in names[: players - 1]:
            self.guest.do("sit", name=name)
        self.guest.until(lambda: self.guest.state)
        self.rivals = list(self.guest.yours)
        (self.seat,) = set(range(players)) - set(self.rivals)
        self.counter = page.locator(".bz-counter")
        self.note = self.counter.locator(".bz-note")
        expect(self.counter).to_be_focused()

    def name(self, rival):
        return self.guest.table["seats"][self.rivals[rival]]["name"]

    def rival_plays(self, rival, move):
        self._moved(lambda: self.guest.play(self.rivals[rival], move))

    def rivals_choose(self, *actions):
        for seat, action in zip(self.rivals, actions, strict=False):
            self.guest.play(seat, action)
        self._catch_up()

    def press(self, name):
        """Make a move with its button."""
        self._moved(self.button(name).click)

    def type(self, keys):
        """Make a move with its keys."""
        self._moved(lambda: self.page.keyboard.type(keys))

    def _moved(self, make_move):
        before = self.guest.frame["number"]
        make_move()
        self.guest.until(lambda: self.guest.frame["number"] > before)
        self._catch_up()

    def _catch_up(self):
        skip_the_show(self.page, self.guest.frame["number"])

    def button(self, name):
        return self.counter.get_by_role("button", name=name)

    def gem(self, tray, colour):
        return self.counter.get_by_role("group", name=tray).get_by_role("button", name=colour)

    def stall(self, seat):
        return self.page.locator(f".bz-stall[data-seat='{seat}']")

    def expect_holdings(self, seat, money, counts):
        """`counts` are the reds, yellows, greens and blues on the seat's stall."""
        expect(self.stall(seat).locator(".bz-tally")).to_have_text(list(map(str, [money, *counts])))
