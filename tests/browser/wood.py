"""People round a real table, who answer only what their phones ask."""

from playwright.sync_api import expect

from tests.browser.site import join, open_table
from tests.browser.towers import SETTLED

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
ASKING = '[data-turn="yours"] .wood-answers button, .pass-device'


class Group:
    """All at one phone, or one at each. Phones beyond the players' watch."""

    def __init__(self, phones):
        self.phones = phones
        self.covers_lifted = 0
        for phone in phones:
            expect(phone.locator(".wood-set-up")).to_be_visible()

    @classmethod
    def open(cls, phones, game, players, **settings):
        table = open_table(phones[0], game, players, referee="wood", **settings)
        for seat, name in enumerate(NAMES[1:players], 1):
            if len(phones) > 1:
                join(phones[seat], table, name)
                continue
            expect(phones[0].locator(".open-seats > p")).to_contain_text(NAMES[seat - 1])
            phones[0].locator(".name-form input").fill(name)
            phones[0].keyboard.press("Enter")
        for phone in phones[players:]:
            phone.goto(f"t/{table}")
        return cls(phones)

    @property
    def frame(self):
        return int(self.phones[0].locator(SETTLED).get_attribute("data-frame"))

    def reach(self, frame):
        for phone in self.phones:
            expect(phone.locator(f'{SETTLED}[data-frame="{frame}"]')).to_be_attached()

    def asked(self):
        """The phone that asks a question, or None at the end."""
        return next((phone for phone in self.phones if phone.locator(ASKING).count()), None)

    def press(self, name):
        """A button that makes a move."""
        frame = self.frame
        self.asked().get_by_role("button", name=name).first.click()
        self.reach(frame + 1)

    def answer(self, verdict="It stands"):
        """Make one move of any kind: the first on offer, or a pass where there is one.

        Moves are made by keyboard, since a quick second tap on the same spot has to wait.
        """
        phone, frame = self.asked(), self.frame
        answers = phone.locator(".wood-answers")
        if phone.locator(".pass-device").count():
            assert not answers.count()
            assert not phone.locator(".bet:not(.is-revealed) .is-face-up").count()
            phone.locator(".pass-device button").click()
            self.covers_lifted += 1
        shown = answers.inner_text()
        if answers.locator(".height-entry").count():
            answers.get_by_role("textbox").fill("6cm5")
            answers.get_by_role("textbox").press("Enter")
        elif word := next((word for word in (verdict, "Pass") if word in shown), None):
            answers.get_by_role("button", name=word).press("Enter")
            if answers.get_by_role("checkbox").count():
                answers.get_by_role("button", name="Confirm").press("Enter")
        elif answers.locator("[aria-pressed]").count():
            answers.locator(".place").first.click()
            answers.locator(".gold").first.press("Enter")
        else:
            answers.locator(".place:enabled, .wood-buttons > .button, .gold").first.press("Enter")
        self.reach(frame + 1)

    def play_until(self, selector):
        while not self.asked().locator(selector).count():
            self.answer()


def beans(phone):
    counts = phone.locator(".builder-beans > [aria-hidden]:not(svg)").all_inner_texts()
    return [int(count) for count in counts]
