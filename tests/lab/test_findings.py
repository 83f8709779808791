from random import Random

from chiche import new_game
from chiche.core.pieces import BIG_CUBOID, WHITES
from chiche.lab import habits
from chiche.lab.facts import Facts
from chiche.lab.findings import findings
from chiche.lab.matches import Match, bot_name


def page(winner_of):
    """The findings on made-up games, in which everyone ends with 10 beans."""

    def facts(match, number):
        winners, group = [winner_of(match, number) % match.players], match.seating(number)[0]
        return Facts(number, 1, winners, [], 0, None, [10] * match.players, group=bot_name(group))

    def play(matches, games):
        return [[facts(match, number) for number in range(games)] for match in matches]

    return findings(play, 600, 0)


def test_the_answers_follow_the_games():
    def winner_of(match, number):
        name = bot_name(match.seating(number)[0])
        rigged = {("babel", "casual"): 1, ("babel", "strong"): 1, ("circle", "strong"): 0}
        rigged |= {("knock-out", "normal"): 1, ("knock-out", "hard"): 0}
        even = number // 4 if name in ("casual", "strong") else number
        return rigged.get((match.game, name), even)

    text = page(winner_of)
    assert "The rules make the seats unequal in Tower of Babel (seat 2 ahead)." in text
    assert "or moves to another seat, in The Circle." in text
    assert "| Seat 1 ahead among strong players |" in text
    assert "from 100 points to 0 among `normal` bots, and from 100 to 0 among `hard`" in text
    assert "Yes. Against the best of the rest, it decides most games, winning 100%" in text
    assert "In beans it pays, and in wins it makes no clear difference" in text

    text = page(lambda match, number: number + (match.referee == "physics"))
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
