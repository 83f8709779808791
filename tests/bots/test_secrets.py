"""A bot's choice does not change with what it may not see."""

import pytest

from chiche.bots import LEVELS, decide, hint
from chiche.bots.playing import play_game
from tests.bots.positions import position, seen

BASES = "2 base w01, 2 stands 30, 1 base w02, 1 stands 30, 0 base w03, 0 stands 30"


def dare(bets):
    return position("dare", 3, f"{BASES}, {bets}")


def hidden(piece):
    table = [f"w{number:02}" for number in range(1, 30)]
    return position("auction", 3, "0 hidden, 0 bid 1", deal={"bag": [*table, piece]})


def future(*cards):
    return position("basari", 3, deal={"cards": ["5:RY"] * 3 + list(cards), "events": ["swap"]})


TWINS = {
    "actions": (2, [position("basari", 3, f"0 {a}, 1 {a}") for a in ("money", "event", "gems")]),
    "guess": (0, [position("basari", 2, f"1 guess {g}") for g in ("money gems", "event money")]),
    "guessed": (1, [position("basari", 2, f"0 {action}") for action in ("money", "gems")]),
    "next cards": (0, [future("7:BB"), future("4:RRRR")]),
    "bets": (0, [dare(f"1 bet {on} 5, 2 bet {on} 4") for on in (1, 2, 3, "fall")]),
    "stakes": (2, [dare("1 bet 1 1"), dare("1 bet fall 9")]),
    "hidden piece": (1, [hidden(piece) for piece in ("w40", "r01", "g02")]),
}


@pytest.mark.parametrize("secret", TWINS)
def test_choices_and_hints_ignore_secrets(secret):
    seat, games = TWINS[secret]
    for seed in range(4):
        answers = [
            [
                hint(seen(game, seat, seed), seat, seed),
                *(decide(level, seen(game, seat, seed), seat, seed) for level in LEVELS),
            ]
            for game in games
        ]
        assert answers == answers[:1] * len(games)


@pytest.mark.parametrize("secret", ["actions", "guess", "guessed", "bets", "stakes"])
def test_hard_puts_no_faith_in_the_secrets_it_imagines(secret):
    seat, games = TWINS[secret]
    assert len({decide("hard", seen(games[0], seat, guess), seat, 1) for guess in range(8)}) == 1


def test_a_seated_bot_is_given_a_guess_and_not_the_game():
    imagined = []

    def spy(game, seat, rng):
        assert not game.history
        if game.choices[0] and not game.contests:
            imagined.append(game.choices[0])
        return game.random_move(seat, rng)

    play_game("basari", 3, None, ["always-money", spy, "easy"], 1)
    assert set(imagined) == {"money", "event", "gems"}
