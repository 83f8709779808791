import pytest

from chiche import new_game
from chiche.lab.facts import Facts, Watcher
from chiche.lab.measures import measure
from chiche.lab.variants import Variant
from chiche.lab.verdicts import comparison, fairness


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
    assert watcher.facts(7, game) == Facts(7, 23, [1], [21, 23], 2, 0, [0, 28, 0])


def test_games_add_up():
    even = [
        facts(moves=10, winners=[0], exits=[2, 10], lead_changes=1, halfway_leader=0),
        facts(moves=20, winners=[0, 1], exits=[12, 20], lead_changes=4, halfway_leader=1),
        facts(moves=30, winners=[2], exits=[30], lead_changes=1),
    ]
    uneven = [facts(number, winners=[1]) for number in range(4)]
    measures = measure(Variant("", "market", 3, {}), even, uneven)
    assert {name: estimate.value for name, estimate in measures.by_name().items()} == pytest.approx(
        {
            "win_share_seat_0": 1 / 2,
            "win_share_seat_1": 1 / 6,
            "win_share_seat_2": 1 / 3,
            "moves": 20,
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
        ((500, 510), "Fair", "within 5 points of 50%"),
        ((5, 5), "Unsettled", "More games"),
        ((7, 13), "Unsettled", "Seat 1 does best"),
        ((150, 100, 50), "Unfair", "Seat 0 wins 50% (44–56) and seat 2 wins only 17%"),
    ],
)
def test_a_verdict_claims_only_what_the_games_show(wins, verdict, reason):
    found = fairness(won(*wins), len(wins))
    assert found.verdict == verdict
    assert reason in found.reason


def test_a_comparison_tells_only_clear_differences():
    def measured(games):
        return measure(Variant("Base", "duel", 2, {}), games, won(5, 5))

    base = measured(won(50, 50))
    assert comparison(measured(won(55, 45)), base) == "Beside Base, nothing differs beyond luck."
    assert comparison(measured([facts(moves=15)] * 100), base) == (
        "Beside Base, games are 50% longer; seat 0 wins more often; seat 1 wins less often."
    )
