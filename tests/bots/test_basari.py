from collections import Counter

import pytest

from benchmarks.strength import wins
from chiche.bots import WORDS, decide, hint
from chiche.bots.basari.worth import Outlook
from chiche.bots.playing import play_game
from chiche.games.basari.gems import read_gems, total
from tests.bots.positions import haggle, position, seen


def choices(game, seat, times=60):
    return Counter(str(decide("hard", seen(game, seat), seat, seed)) for seed in range(times))


def test_a_gem_is_worth_the_majority_that_it_decides():
    outlook = Outlook(haggle(["RRRB", "RRRBBBBBBB", "Y"]))
    assert 5 < outlook.gems_gain(0, read_gems("R"))[0] <= 7
    assert outlook.gems_gain(0, read_gems("B"))[0] < 0.1


def test_hard_pays_with_gems_that_decide_nothing():
    game = haggle(["RRYYYB", "RRRYY", "BBBBBBBBB"], turns=2)
    assert "Y" not in str(decide("hard", seen(game, 0), 0, 1))


def test_hard_accepts_the_gem_that_wins_a_majority_and_says_so():
    advice = hint(seen(haggle(["RRRYYY", "RRRYYYB", "BBBBBB"], offer="R"), 1), 1, 1)
    assert str(advice.move) == "accept"
    assert "You would lead in red by 4 to 2, and it pays 14 million." in WORDS.text(advice.reason)


def test_hard_outbids_a_worthless_offer():
    game = haggle(["B", "RGGG", "GGGGGGGGBBBBBBBB"], offer="B")
    assert str(decide("hard", seen(game, 1), 1, 1)).startswith("offer G")


def test_hard_offers_little_to_one_who_accepts_anything_and_baits_one_who_never_does():
    def offered(accepts, raises):
        game = haggle("RRRYYYGGGBBB", card="12:GB", rounds=3, turns=8)
        game.accepts[1], game.raises[1] = accepts, raises
        return total(decide("hard", seen(game, 0), 0, 1).args[0])

    assert offered(20, 0) == 1
    assert offered(0, 20) > offered(3, 3)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_hard_mixes_its_secret_choices(players):
    game = position("basari", players, deal={"cards": ["6:RY"], "events": ["certificate"]})
    for seat in (0, 1):
        assert max(choices(game, seat).values()) < 50


def test_hard_keeps_away_from_the_action_that_the_others_always_choose():
    game = position("basari", 4, deal={"cards": ["7:B"], "events": ["swap"]})
    game.past_choices = [("gems", "event", "event", "event")] * 8
    assert choices(game, 0)["money"] > 50
    game.past_choices = [("gems", "money", "money", "money")] * 8
    assert choices(game, 0)["money"] < 3


def test_hard_guesses_a_habit():
    game = position("basari", 2)
    game.past_choices = [("gems", None), (None, "money")] * 7
    assert sum(times for guess, times in choices(game, 1).items() if "gems" in guess) > 56


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_haggles_are_short(level):
    game = play_game("basari", 4, None, [level] * 4, 1).game
    assert sum(game.raises) < 2 * sum(game.accepts)


def test_habits_are_kept():
    bots = ["always-money", "always-gems", "always-accept", "never-accept"]
    game = play_game("basari", 4, None, bots, 1).game
    assert {turn[:2] for turn in game.past_choices} == {("money", "gems")}
    assert game.raises[2] == 0 < game.accepts[2]
    assert game.raises[3] > game.accepts[3]


@pytest.mark.parametrize(
    ("one", "others", "games", "goal"),
    [
        ("hard", "random", 10, 0.8),
        ("hard", "normal", 32, 0.4),
        ("hard", "always-money", 4, 0.75),
        ("hard", "always-gems", 4, 0.75),
        ("normal", "easy", 60, 0.33),
        ("easy", "random", 20, 0.6),
    ],
)
def test_strength(one, others, games, goal):
    assert wins("basari", 4, one, others, range(games)) >= goal * games
