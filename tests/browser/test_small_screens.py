"""What a player must press is on screen, in the windows that phones really have.

The tables are as full as they can be, in French, with a clock and tips: all that takes up room.
"""

from collections import Counter, defaultdict
from random import Random

import pytest
from playwright.sync_api import expect

from chiche import new_game
from chiche.games import BUILT_IN
from tests.browser.playing import expect_frame
from tests.browser.screens import assert_within_reach, out_of_reach
from tests.browser.site import share_seats, sign_in
from tests.browser.towers import COARSE, NO_WEBGL
from tests.sampling import sample
from tests.server.guests import Guest

NAMES = ["Marie-Christine", "Maximilien", "Gwendoline", "Bo", "Cy", "Dee", "Eli", "Flo"]
MOST_PLAYERS = {
    name: game.player_counts[-1] for name, game in BUILT_IN.items() if game.family == "towers"
}
# A page that nobody looks at skips its animations.
UNWATCHED = "Object.defineProperty(document, 'hidden', { value: true })"
GO_TO = "path => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')); }"
MOST_MOVES = 150
# The usual draft takes sixty moves.
OPTIONS = {"baukette": {"row": 2}}
# These have the same controls in every game, and so are seen once for each number of players.
COMMON = {"base", "build", "bid", "bid or pass"}


class Variety:
    """Plays the kind of move that it has played least, and keeps the towers standing."""

    def __init__(self):
        self.played = Counter()

    def choose(self, moves):
        move = min(moves, key=lambda move: (verb_of(move) == "falls", self.played[verb_of(move)]))
        self.played[verb_of(move)] += 1
        return move


def verb_of(move):
    return move.split()[0]


def question_of(moves, view):
    """A name for what a seat is asked. A builder has no menu with physics."""
    verbs = sorted(set(map(verb_of, moves)))
    if verbs and "stands" not in verbs:
        return " or ".join(verbs)
    return "build under bets" if view.get("bets") else "build"


def questions_in(name, players, recipe):
    game = new_game(name, players, OPTIONS.get(name), seed=0, recipe=recipe)
    variety, questions = Variety(), set()
    while not game.over and len(game.history) < MOST_MOVES:
        menu = game.menu(seat := game.to_move[0])
        questions.add(question_of([str(choice.move) for choice in menu], game.view(seat)))
        game.play(seat, variety.choose(str(choice.move) for choice in menu if not choice.refusal))
    return questions


class Tour:
    """One page that holds every seat, and stops at each new kind of question in a game."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        self.seen_with = defaultdict(set)
        page.add_init_script(UNWATCHED)
        sign_in(page)
        page.goto("replay")

    def stops(self, game, players, **settings):
        """Yields a name for each stop, with the page ready for the move."""
        settings |= {"name": NAMES[0], "clock_seconds": 600, "options": OPTIONS.get(game, {})}
        table = self.server.open_table(game, players, **settings)
        guest = Guest(self.server, *table)
        for name in NAMES[1:players]:
            guest.do("sit", name=name)
        guest.until(lambda: guest.state)
        share_seats(self.page, guest.id, guest.tokens)
        self.page.evaluate(GO_TO, f"t/{guest.id}")
        self._start_tips_again()

        rng, variety, unseen = (
            Random(0),
            Variety(),
            questions_in(game, players, settings.get("recipe")),
        )
        unseen -= self.seen_with[players]
        self.seen_with[players] |= unseen & COMMON
        while unseen:
            assert guest.frame["number"] < 2 * MOST_MOVES, f"{game} never asked {unseen}"
            sight = guest.movers()[0]
            question = question_of([choice["move"] for choice in sight["choices"]], sight["view"])
            if question in unseen:
                unseen.remove(question)
                expect_frame(self.page, guest.frame["number"])
                yield from self._steps(question)
            if moves := [choice["move"] for choice in sight["choices"] if "refusal" not in choice]:
                guest.play(sight["seat"], variety.choose(moves))
            elif unseen:
                guest.step(rng)
        guest.close()

    def _start_tips_again(self):
        self.page.get_by_role("button", name="Menu").dispatch_event("click")
        for label in ("Ne plus afficher les astuces", "Afficher les astuces", "Fermer"):
            self.page.get_by_role("button", name=label, exact=True).dispatch_event("click")

    def _steps(self, question):
        """A move can take several presses, and each brings other controls."""
        self.page.locator(".pass-device, [data-turn=yours] :is(.towers, .generic)").wait_for()
        if self._press(".pass-device button"):
            self.page.locator("[data-turn=yours]").wait_for()
        self._press(".supply [type=radio]")
        yield question
        if self._press(".report .gold"):
            yield "height"

    def _press(self, selector):
        control = self.page.locator(selector).last
        if is_there := control.count():
            control.dispatch_event("click")
        return is_there


@pytest.fixture
def tour(new_page, server):
    return Tour(new_page(phone=True, locale="fr-FR", **COARSE), server)


@pytest.mark.parametrize(
    ("games", "referee"),
    [
        pytest.param(["baukette", "dare"], "physics", id="sample"),
        pytest.param(MOST_PLAYERS, "physics", id="physics", marks=pytest.mark.exhaustive),
        pytest.param(MOST_PLAYERS, "reported", id="reported", marks=pytest.mark.exhaustive),
    ],
)
def test_every_tower_game_fits(tour, games, referee):
    # The 3D picture lies behind the controls, and takes long to draw in software.
    tour.page.evaluate(f"() => {{{NO_WEBGL}}}")
    faults = [
        f"{game}, {stop}, {fault}"
        for game in games
        for stop in tour.stops(game, MOST_PLAYERS[game], referee=referee)
        for fault in out_of_reach(tour.page)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", sample(["market", "last-one"], "market"))
def test_bets_fit_on_other_games_and_so_does_a_hint(tour, game):
    recipe = {"bets": {"kind": "dare"}}
    for stop in tour.stops(game, MOST_PLAYERS[game], referee="reported", recipe=recipe):
        if stop == "bet":
            expect(tour.page.get_by_role("radio", name="Chute")).to_be_checked()
            assert_within_reach(tour.page)
            tour.page.locator(".hint-button").click()
            expect(tour.page.locator(".hint .gold")).to_be_visible()
            assert_within_reach(tour.page)
            break


def test_a_free_seat_a_plug_in_game_and_its_result_fit(new_page, server):
    page = new_page(phone=True, locale="fr-FR", **COARSE)
    table, token = server.open_table("lone-bid", 6, options={"rounds": 1}, clock_seconds=600)
    page.goto(f"t/{table}")
    page.locator(".name-form input").fill(NAMES[0])
    assert_within_reach(page, ".name-form")
    page.keyboard.press("Enter")
    expect(page.locator(".open-seats > p")).to_contain_text(NAMES[0])

    rivals = Guest(server, table, token)
    for name in NAMES[1:5]:
        rivals.do("sit", name=name)
    page.locator(".hint-button").click()
    expect(page.locator(".hint .gold")).to_be_visible()
    assert_within_reach(page)

    # With no number named alone, all six share the win.
    for seat in rivals.yours:
        rivals.play(seat, "name 1")
    page.locator(".choice-bar button").first.click()
    expect(page.locator(".result .avatar")).to_have_count(6)
    assert_within_reach(page)
