"""A party that a test plays through the API, and what a television must be able to show of it."""

from playwright.sync_api import expect

from tests.server.players import Player

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
NAMES = ["Marie-Christine", "Maximilien", "Gwendoline", "Bo", "Cy", "Dee", "Eli", "Flo"]
# On a 55-inch screen at three metres, such text looks as large as 8-point print at 55 cm.
SMALLEST_PIXELS = 24
UNREADABLE = """async (smallest) => {
    await document.fonts.ready;
    await Promise.allSettled(document.getAnimations()
        .filter((each) => each.effect.getTiming().iterations != Infinity)
        .map((each) => each.finished));
    const faults = new Set();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const element = text.parentElement;
        const isShown = element.checkVisibility({visibilityProperty: true, opacityProperty: true});
        if (!text.data.trim() || !isShown || element.closest('.visually-hidden')) continue;
        // The smallest avatars are told apart by their colour, and not by their initial.
        if (element.closest('.avatar')) continue;
        let scale = element.getScreenCTM?.().a ?? 1;
        for (let each = element; each && !element.getScreenCTM; each = each.parentElement) {
            scale *= parseFloat(getComputedStyle(each).scale) || 1;
        }
        const pixels = parseFloat(getComputedStyle(element).fontSize) * scale;
        const name = `<${element.localName}> in .${element.closest('[class]').classList[0]}`;
        if (pixels < smallest) faults.add(`${name} is ${pixels.toFixed(1)} px`);
        if (element.getBoundingClientRect().bottom > innerHeight + 1) faults.add(`${name} is cut`);
    }
    for (const box of document.querySelectorAll('.board-box, .screen-people, .wood-story')) {
        if (box.scrollHeight > box.clientHeight + 2) faults.add(`.${box.classList[0]} overflows`);
    }
    return [...faults];
}"""


def unreadable(page):
    """Return the texts that are too small to read across a room, or do not fit."""
    return page.evaluate(UNREADABLE, SMALLEST_PIXELS)


class Party:
    """One player, on whose device all the members are."""

    def __init__(self, server, count, party=None):
        self.player = Player(server, NAMES[0])
        self.id = party or self.player.post("parties")["party"]
        self.members = [self.join(name) for name in NAMES[:count]]

    def join(self, name):
        return self.player.post(f"parties/{self.id}/members", name=name)["member"]

    def do(self, kind, **fields):
        return self.player.post(f"parties/{self.id}/commands", type=kind, **fields)["party"]

    def start(self, game, players, **choice):
        """Start a game, and return a guest who holds all its seats."""
        after = self.player.get(f"parties/{self.id}")["last_table"]
        wanted = {"choice": {"game": game, **choice}, "members": self.members[:players]}
        return self.player.join(self.do("next_game", after=after, abandons=True, **wanted)["table"])


def expect_shown(page, guest):
    """Wait until the big screen shows the frame that a guest has."""
    guest.sync()
    shown = f'.screen-table[data-table="{guest.id}"][data-frame="{guest.frame["number"]}"]'
    expect(page.locator(shown).locator(".towers, .bz-table")).to_be_visible()
