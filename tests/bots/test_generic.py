"""Games that the bots know nothing of."""

from collections import Counter
from random import Random

import pytest

from chiche import NUMBER, Game, Verb, lists, plays
from chiche.bots import WORDS, decide, hint
from tests.bots.positions import seen
from tests.browser.pebbles import Pebbles

SHOW = Verb("show", NUMBER)


class Pennies(Game):
    """Seat 0 wins if both show the same side."""

    id = "pennies"

    def setup(self):
        self.sides = {}
        self.ask(0, SHOW)
        self.ask(1, SHOW)

    @lists(SHOW)
    def both_sides(self, seat):
        return ((1, 2),)

    @plays(SHOW)
    def show(self, seat, side):
        self.sides[seat] = side
        if not self.asked:
            self.finish([int(self.sides[0] != self.sides[1])])

    def redraw_secrets(self, seat, rng):
        if 1 - seat in self.sides:
            self.sides[1 - seat] = rng.choice((1, 2))


class Endless(Pennies):
    @plays(SHOW)
    def show(self, seat, side):
        self.sides[seat] = self.sides.get(seat, 0) + side
        self.ask(seat, SHOW)

    def standings(self):
        return [self.sides.get(seat, 0) for seat in (0, 1)]


@pytest.mark.parametrize("pile", [5, 6, 7, 9, 10])
def test_hard_finds_the_winning_move(pile):
    advice = hint(seen(Pebbles(2, {"pebbles": pile}), 0), 0, 1)
    assert str(advice.move) == f"take {pile % 4}"
    assert "simulated games" in WORDS.text(advice.reason)
    assert "parties simulées" in WORDS.text(advice.reason, "fr")


@pytest.mark.parametrize(("one", "other"), [("easy", "random"), ("normal", "easy")])
def test_each_level_beats_the_one_below(one, other):
    won = 0
    for seed in range(20):
        game, rng = Pebbles(2, {"pebbles": 14}), Random(seed)
        while not game.over:
            seat = game.to_move[0]
            level = one if seat == seed % 2 else other
            game.play(seat, decide(level, seen(game, seat), seat, rng.getrandbits(32)))
        won += game.winners == [seed % 2]
    assert won >= 14


def test_a_simultaneous_choice_is_mixed():
    shown = Counter(str(decide("normal", seen(Pennies(2), 0), 0, seed)) for seed in range(20))
    assert min(shown["show 1"], shown["show 2"]) >= 4


def test_a_game_without_end_still_gets_an_answer():
    game = Endless(2)
    assert not game.refusal(0, decide("hard", seen(game, 0), 0, 1))
