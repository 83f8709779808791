from random import Random

from chiche import new_game
from chiche.games.towers.pieces import BIG_CUBOID, WHITES
from chiche.lab import habits
from chiche.lab.facts import Facts
from chiche.lab.findings import findings
from chiche.lab.matches import Match


def page(winner_of):
    """The findings on made-up games, in which everyone ends with 10 beans."""

    def play(matches, games):
        return [
            [
                Facts(
                    n, 1, [winner_of(match, n) % match.players], [], 0, None, [10] * match.players
                )
                for n in range(games)
            ]
            for match in matches
        ]

    return findings(play, 1200, 0)


def test_the_answers_follow_the_games():
    text = page(lambda match, number: {"duel": 0, "babel": 1}.get(match.game, number))
    assert "an edge in Head to Head, and a handicap in Tower of Babel" in text
    assert "A later seat has an edge in Tower of Babel (seat 2)." in text
    assert "Yes. Against the best of the rest, it decides most games, winning 100%" in text
    assert "In beans it pays, and in wins it makes no clear difference" in text

    text = page(lambda match, number: number + (match.referee == "physics"))
    assert "No seat shows an edge in any game." in text
    assert "No. Against the best" in text
    assert "Against a random base, it hurts, winning 0%" in text


def test_only_one_seat_gets_the_widest_base():
    bots = [habits.widest_base, habits.next_best_base, habits.random_base]
    match = Match.of("circle", 3, None, bots, 0, "model")
    for number in range(3):
        history = match.play(number).game.history
        assert [seat for seat, move in history if str(move) == f"base {BIG_CUBOID}"] == [number]


def test_all_in_stakes_every_bean():
    game = new_game("dare", 3, {"beans": 7}, seed=0, referee="model")
    for seat in (2, 1, 0):
        game.play(seat, f"base {WHITES[seat]}")
    assert habits.all_in(game.imagine(1, Random(0)), 1, Random(0)).args[-1] == 7
