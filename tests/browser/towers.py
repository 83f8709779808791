"""A player of tower games, who uses only what the page shows."""

import re

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from tests.browser.site import join, open_table

# The same layout on a sixteenth of the pixels, since WebGL is drawn in software.
COARSE = {"device_scale_factor": 0.25}
DUE = '.table-page:is([data-turn="yours"], [data-turn="over"]):has(.towers)'
READY = ':enabled:not([aria-disabled="true"], .is-refused, .is-idle)'
SETTLED = '.table-page:not([data-turn="showing"])'
NO_WEBGL = """
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
};
"""


class Builder:
    """One person at a table, with a mouse and a keyboard or else a touch screen."""

    def __init__(self, page, has_touch=False):
        self.page = page
        self.has_touch = has_touch
        self.hand = page.locator(".hand")

    def press(self, target):
        target = self.page.locator(target) if isinstance(target, str) else target
        (target.first.tap if self.has_touch else target.first.click)()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    @property
    def frame(self):
        return int(self.page.locator(".table-page").get_attribute("data-frame"))

    def wait_for_turn(self):
        """False once the game is over."""
        return self.page.locator(DUE).get_attribute("data-turn") == "yours"

    def wait_for_frame(self, number):
        self.page.wait_for_function(
            "([page, number]) => +document.querySelector(page)?.dataset.frame >= number",
            arg=[SETTLED, number],
            polling=50,
        )

    def move(self, build):
        """Make one move of any kind. With a piece in hand, that is up to `build`."""
        before = int(self.page.locator(DUE).get_attribute("data-frame"))
        if self.sees(".hand, .report"):
            build(self)
        else:
            try:
                self.choose()
            except Timeout:
                # The server plays a forced move by itself, and may have been the quicker.
                if self.frame == before:
                    raise
        self.wait_for_frame(before + 1)

    def play_out(self, build):
        while self.wait_for_turn():
            self.move(build)

    def choose(self):
        """Take the first of the things on the table, and the first move that is then offered."""
        for index in range(3 if self.sees(".supply [type=checkbox]") else 0):
            self.press(self.page.locator(".supply [type=checkbox]").nth(index))
        if self.sees(".supply [type=radio]"):
            self.press(".supply [type=radio]")
        control = ".supply button:is(.gold, .supply-tile)" + READY
        opens_card = self.page.locator(control).first.locator("canvas").count() > 0
        self.press(control)
        if opens_card:
            self.press(".piece-card .gold")

    def drag(self, target, dx, dy=0):
        box = self.page.locator(target).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if not self.has_touch:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x + dx, y + dy)
            self.page.mouse.up()
            return
        screen = self.page.context.new_cdp_session(self.page)
        for kind, points in (("Start", [(x, y)]), ("Move", [(x + dx, y + dy)]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
        screen.detach()

    def would_miss(self):
        status = self.page.locator('.hand-status[aria-busy="false"]')
        return "problem" in status.get_attribute("class")

    def let_go(self):
        """A piece that would lock its tower is let go all the same."""
        is_warned = self.sees(".hand-status.is-warning")
        self._press_let_go()
        if is_warned:
            expect(self.button("Let go anyway")).to_be_visible()
            self._press_let_go()

    def _press_let_go(self):
        if self.has_touch:
            self.press(".hand .primary")
        else:
            self.page.keyboard.press("Enter")


def place_centred(builder):
    """The piece starts over the top of the tower, unless that is a hole."""
    while builder.would_miss():
        builder.drag(".hand-plan canvas", 18)
    builder.let_go()


def place_on_the_brink(builder):
    """Slide the piece as far out as it will go and still land on the tower."""
    if not builder.sees(".hand-under"):
        return builder.let_go()
    pixels = builder.page.locator(".hand-plan canvas").bounding_box()["width"] / 2
    builder.drag(".hand-plan canvas", pixels)
    for _ in range(3):
        pixels = max(pixels / 2, 17)
        builder.drag(".hand-plan canvas", -pixels if builder.would_miss() else pixels)
    while builder.would_miss():
        builder.drag(".hand-plan canvas", -17)
    return builder.let_go()


def seat_people(pages, game, players, bots=(), **settings):
    """Seat Ada, Bo and so on, one on each page."""
    table = open_table(pages[0], game, players, bots, **settings)
    for page, name in zip(pages[1:], ("Bo", "Cy"), strict=False):
        join(page, table, name)
    for page in pages:
        expect(page.locator(".towers")).to_be_visible()
    return table


def next_to_move(builders):
    """The builder whose turn it is, once all have seen the same moves, or None at the end."""
    while True:
        frame = max(builder.frame for builder in builders)
        for builder in builders:
            builder.wait_for_frame(frame)
        for builder in builders:
            turn = builder.page.locator(".table-page").get_attribute("data-turn")
            if turn in ("yours", "over"):
                return builder if turn == "yours" else None
        builders[0].wait_for_frame(frame + 1)


def beans_of(page, name):
    card = page.locator(".builder", has_text=name)
    return int(re.findall(r"\d+", card.locator(".builder-beans").inner_text())[0])
