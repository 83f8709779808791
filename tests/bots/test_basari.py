from collections import Counter
from itertools import pairwise
from operator import mul
from random import Random
from statistics import fmean

import pytest

from chiche.bots import WORDS, decide, hint
from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.choosing import SecretChoice, secret_moves, solve
from chiche.bots.basari.memory import choosing_habit
from chiche.bots.basari.valuation import Valuation
from chiche.bots.playing import play_game
from chiche.games.basari.gems import read_gems
from tests.bots.best_reply import best_reply
from tests.bots.matches import wins
from tests.bots.positions import haggle, position, seen
from tests.costs import calls_made


def choices(game, seat, times=60):
    return Counter(str(decide("hard", seen(game, seat), seat, seed)) for seed in range(times))


def with_past(game, moves):
    """The game, as if these moves, written as "0 money, 1 gems", had been made before."""
    lines = [line.split(maxsplit=1) for line in moves.split(",") if line]
    game.history[:0] = [(int(seat), game.parse(move)) for seat, move in lines]
    return game


def answers(game):
    """How often each seat accepted an offer, and how often it raised."""
    pairs = pairwise(game.history)
    return Counter(
        (seat, move.verb.name) for (_, last), (seat, move) in pairs if last.verb.name == "offer"
    )


def test_a_gem_is_worth_the_majority_that_it_decides():
    valuation = Valuation(haggle(["RRRB", "RRRBBBBBBB", "Y"]))
    assert 5 < valuation.gems_gain(0, read_gems("R"))[0] <= 7
    assert valuation.gems_gain(0, read_gems("B"))[0] < 0.1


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
        past = "0 offer B, 1 accept," * accepts + "0 offer B, 1 offer G, 0 accept," * raises
        return decide("hard", seen(with_past(game, past), 0), 0, 1).args[0].total

    assert offered(20, 0) == 1
    assert offered(0, 20) > offered(3, 3)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_hard_mixes_its_secret_choices(players):
    game = position("basari", players, deal={"cards": ["6:RY"], "events": ["certificate"]})
    for seat in (0, 1):
        assert max(choices(game, seat).values()) < 50


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_knowing_the_mixes_of_hard_gains_little(players):
    gains = []

    def note(game, seat, move):
        if not game.contests and len(game.asked) == players:
            choice = SecretChoice.of(ActionValues(seen(game, 0)))
            mixes = solve(choice).best
            for other, mix in enumerate(mixes):
                payoffs = choice.payoffs(other, mixes)
                gains.append(max(payoffs) - sum(map(mul, mix, payoffs)))

    play_game("basari", players, {"rounds": 2}, ["normal"] * players, 1, observer=note)
    assert fmean(gains) < 0.25, "millions a turn"


def test_hard_and_its_best_reply_agree_on_what_pays():
    for seed in range(20):
        game = position("basari", 4, seed=seed)
        choice = SecretChoice.of(ActionValues(game))
        payoffs = choice.payoffs(1, solve(choice).best)
        assert best_reply(game, 1, Random(0)) == secret_moves(game, 1)[payoffs.index(max(payoffs))]


def test_hard_keeps_away_from_the_action_that_the_others_always_choose():
    def after(action, turns):
        game = position("basari", 4, deal={"cards": ["7:B"], "events": ["swap"]})
        return choices(with_past(game, f"1 {action}, 2 {action}, 3 {action}," * turns), 0)

    assert after("event", 8)["money"] > 50
    assert after("money", 8)["money"] < 3


def test_a_habit_is_trusted_as_far_as_it_has_been_shown():
    def trust(past):
        game = with_past(position("basari", 4), past)
        return choosing_habit(game, 1, secret_moves(game, 1)).chance

    assert trust("1 money, 1 gems, 1 event," * 3) < trust("") < trust("1 money," * 2) < 0.1
    assert trust("1 money," * 8) > 0.9


def test_hard_guesses_a_habit_and_dodges_a_habitual_guess():
    game = with_past(position("basari", 2), "0 gems, 1 money," * 7)
    assert sum(times for guess, times in choices(game, 1).items() if "gems" in guess) > 56
    game = with_past(position("basari", 2), "1 guess money event," * 7)
    assert choices(game, 0)["gems"] > 56


def test_a_bot_remembers_the_choices_that_have_shown_and_no_other():
    game = position("basari", 3, "0 money, 1 money, 2 money, 1 gems")
    imagined = seen(game, 0)
    assert imagined.moves_seen() == seen(imagined, 2).moves_seen() == tuple(game.history[:3])


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_haggle_between_large_hands_takes_little_thought(level):
    game = haggle(["RYGB" * 24, "RYGB" * 75, ""], "RYGB" * 24, "999:B", supply=99)
    assert calls_made(lambda: decide(level, seen(game, 1), 1, 1)) < 60_000


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_haggles_are_short(level):
    made = answers(play_game("basari", 4, None, [level] * 4, 1).game)
    raises, accepts = (sum(made[seat, verb] for seat in range(4)) for verb in ("offer", "accept"))
    assert raises < 3 * accepts


def test_habits_are_kept():
    bots = ["always-money", "always-gems", "always-accept", "never-accept"]
    game = play_game("basari", 4, None, bots, 1).game
    chosen = {(seat, str(move)) for seat, move in game.history if move.verb in game.choosing}
    assert {pair for pair in chosen if pair[0] < 2} == {(0, "money"), (1, "gems")}
    made = answers(game)
    assert made[2, "offer"] == 0 < made[2, "accept"]
    assert made[3, "offer"] > made[3, "accept"]


@pytest.mark.slow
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
