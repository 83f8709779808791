import pytest
from msgspec.structs import replace

from chiche import new_game
from chiche.core.words import say
from chiche.games.variants import Variant
from chiche.lab.answers import answers
from chiche.lab.comparisons import comparison
from chiche.lab.facts import Facts, Watcher, watch
from chiche.lab.matches import Match
from chiche.lab.measures import measure
from chiche.lab.study import Study
from chiche.lab.verdicts import WORDS, fairness


def facts(number=0, moves=10, winners=(0,), exits=(), lead_changes=0, halfway_leader=None):
    return Facts(number, moves, list(winners), list(exits), lead_changes, halfway_leader, [])


def won(*wins_by_seat):
    return [facts(winners=[seat]) for seat, wins in enumerate(wins_by_seat) for _ in range(wins)]


def test_a_game_is_watched_move_by_move():
    game, watcher = new_game("baukette", 3, {"row": 3}, seed=0), Watcher()
    moves = [f"draft w0{number}" for number in range(1, 10)]
    # Seat 0 leads, is caught, and is passed by seat 2, which then falls, as does seat 0.
    for row, verdict in enumerate(
        ["stands 20", "stands 20", "stands 30", "stands 25", "stands 28"]
    ):
        moves += [f"take {row % 3 + 1}", verdict]
    for move in [*moves, "take 3", "falls", "take 1", "falls"]:
        game.play(seat := game.to_move[0], move)
        watcher(game, seat, move)
    assert watcher.facts(7, game) == Facts(7, 23, [1], [21, 23], 2, 0, [0, 28, 0], 300, 30)


def test_games_add_up():
    even = [
        facts(moves=10, winners=[0], exits=[2, 10], lead_changes=1, halfway_leader=0),
        facts(moves=20, winners=[0, 1], exits=[12, 20], lead_changes=4, halfway_leader=1),
        facts(moves=30, winners=[2], exits=[30], lead_changes=1),
    ]
    uneven = [facts(number, winners=[1]) for number in range(4)]
    measures = measure(Variant("market", 3), even, uneven)
    assert {name: estimate.value for name, estimate in measures.by_name().items()} == pytest.approx(
        {
            "win_share_seat_0": 1 / 2,
            "win_share_seat_1": 1 / 6,
            "win_share_seat_2": 1 / 3,
            "moves": 20,
            "minutes": 0,
            "games_with_early_exit": 2 / 3,
            "first_exit_at": 0.4,
            "still_in_at_halfway": 8 / 9,
            "lead_changes": 2,
            "halfway_leader_wins": 0.75,
            "stronger_bot_wins": 0.25,
        }
    )
    assert all(low <= value <= high for value, low, high in measures.by_name().values())


@pytest.mark.parametrize(
    ("wins", "verdict", "reason"),
    [
        ((500, 510), "fair", "within 4 points of 50%"),
        ((5, 5), "unclear", "About 340 more games"),
        ((7, 13), "unclear", "The closest is seat 2"),
        ((150, 100, 50), "unfair", "it wins 50% (44–56), where 33% is an equal share"),
    ],
)
def test_a_verdict_claims_only_what_the_games_show(wins, verdict, reason):
    found = fairness(won(*wins), len(wins))
    assert found.verdict == verdict
    assert reason in WORDS.text(found.reason).replace("\xa0", " ")


def test_a_comparison_tells_only_clear_differences():
    def measured(games, seconds=600):
        timed = [replace(facts, seconds=seconds) for facts in games]
        return measure(Variant("duel", 2, name="Base"), timed, won(5, 5))

    base = measured(won(50, 50))
    assert comparison(measured(won(55, 45)), base) == "Beside Base, nothing differs beyond luck."
    assert comparison(measured([facts()] * 100, 900), base) == (
        "Beside Base, games are 50% longer (15 min against 10); "
        "seat 1 wins more often; seat 2 wins less often."
    )


@pytest.mark.parametrize(
    ("wins", "verdict", "reason"),
    [
        (50, "balanced", "either way"),
        (2, "too_hard", "too hard"),
        (98, "too_easy", "too easy"),
        (18, "open", "more games"),
    ],
)
def test_a_game_played_together_is_judged_by_how_often_it_is_won(wins, verdict, reason):
    games = [Facts(n, 9, [0, 1] * (n < wins), [], 0, None, [], team_size=2) for n in range(100)]
    found = fairness(games, 2)
    assert found.verdict == verdict
    assert reason in WORDS.text(found.reason)


def test_an_unclear_verdict_asks_for_as_many_games_as_would_settle_it():
    more = fairness(won(45, 55), 2).reason.data["more"].data["games"]
    times = (100 + more) // 100
    assert fairness(won(45 * (times + 1), 55 * (times + 1)), 2).verdict == "unfair"
    assert fairness(won(45 * (times - 1), 55 * (times - 1)), 2).verdict == "unclear"


def studied(*variants, games=6):
    study = Study.of(list(variants), "easy", 0, "model")
    return study.measure([[watch(match, n) for n in range(games)] for match in study.matches])


@pytest.mark.parametrize(
    ("players", "recipe", "sides"),
    [(3, None, 3), (4, {"teams": {}}, 2), (1, {"winner": {"kind": "target", "height": 100}}, 1)],
)
def test_every_answer_is_given_in_both_languages(players, recipe, sides):
    (measures,) = studied(Variant("market", players, {}, recipe))
    assert len(measures.sides) == sides
    found = answers(measures)
    assert [answer.topic for answer in found[:3]] == ["length", "waiting", "dumb"]
    assert all(WORDS.text(a.message, "en") != WORDS.text(a.message, "fr") for a in found)


def test_a_dumb_strategy_that_wins_is_named():
    always = [facts(number, winners=[number % 2]) for number in range(40)]
    never = [facts(number, winners=[1 - number % 2]) for number in range(40)]
    variant = Variant("duel", 2)
    for dumb, tone in (({"first": never, "last": always}, "bad"), ({"last": never}, "good")):
        answer = answers(measure(variant, won(20, 20), [], dumb))[2]
        assert (answer.tone, answer.message.data["strategy"]) == (tone, "last")


def test_a_comparison_across_kinds_of_bot_says_so():
    short = {"rounds": 1, "turns": 1}
    basari, duel = studied(
        Variant("basari", 2, short, name="B"), Variant("duel", 2, name="D"), games=2
    )
    assert "may lie in the bots" in comparison(duel, basari)
    assert "may lie in the bots" not in comparison(duel, duel)


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_game_seldom_differs_from_itself():
    variant = Variant("circle", 3, name="Base")

    def sample(seed):
        match = Match.of("circle", 3, None, "random", seed, "model")
        games = [watch(match, number) for number in range(40)]
        return measure(variant, games[:20], games[20:])

    told = [comparison(sample(2 * pair), sample(2 * pair + 1)) for pair in range(100)]
    assert sum("nothing differs" not in text for text in told) <= 10


def test_an_answer_has_no_empty_range_and_says_once():
    (measures,) = studied(Variant("basari", 3, {"rounds": 1, "turns": 1}))
    length = next(answer for answer in answers(measures) if answer.topic == "length")
    assert WORDS.text(length.message) == "A game should last about 1 minute."
    assert WORDS.text(say("lead", changes=1.0, wins=60)).startswith("The lead changes once a game")
