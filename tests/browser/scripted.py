"""A tower table that a test sets up through the socket, which is quick, and shows in a page."""

import base64

from playwright.sync_api import expect

from tests.browser.site import share_seats
from tests.server.guests import alone_at
from tests.serving import UPRIGHT

# Counts the pixels near a colour, and gives the box around them.
FIND_COLOUR = """async ([png, colour]) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    const box = { count: 0, left: width, right: 0, top: height, bottom: 0 };
    for (let pixel = 0; pixel < width * height; pixel++) {
        if (colour.some((part, k) => Math.abs(data[4 * pixel + k] - part) > 24)) continue;
        const [x, y] = [pixel % width, Math.floor(pixel / width)];
        box.count++;
        [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x + 1)];
        [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y + 1)];
    }
    return box.count ? box : null;
}"""


class Script:
    """Holds every seat of a table."""

    def __init__(self, server, game, players=2, recipe=None, **options):
        settings = {"options": {"tremor": "off"} | options} | ({"recipe": recipe} if recipe else {})
        self.guest = alone_at(server, game, players, **settings)

    @property
    def _mover(self):
        self.guest.sync()
        return self.guest.frame["to_move"][0]

    def play(self, *moves):
        for move in moves:
            self.guest.play(self._mover, move)
        return self

    def place(self, x=0, y=0, turn=UPRIGHT):
        seat, placement = self._mover, {"at": [x, y], "turn": turn}
        self.guest.do(
            "place", seat=seat, ticket=self.guest.sight(seat)["ticket"], placement=placement
        )
        return self

    def found(self, *bases):
        for base in bases:
            self.play(f"base {base}").place()
        return self

    def show(self, page):
        """Give the page all the seats."""
        share_seats(page, self.guest.id, self.guest.tokens)
        page.goto(f"t/{self.guest.id}")
        expect(page.locator(".towers")).to_be_attached()
        return page

    def held(self, page):
        """Where everyone sees the piece held, once the page has been answered."""
        expect(page.locator(".hand-status")).to_have_attribute("aria-busy", "false")
        self.guest.sync()
        return next(m["placement"] for m in reversed(self.guest.received) if m["type"] == "hand")

    def next_build(self):
        return self.guest.next("state")["frame"]["build"]


def find_colour(page, png, colour):
    return page.evaluate(FIND_COLOUR, [base64.b64encode(png).decode(), colour])
