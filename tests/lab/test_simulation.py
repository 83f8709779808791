import subprocess
import sys
from dataclasses import replace

import pytest

from chiche import ChicheError, Record, replay
from chiche.games import BUILT_IN
from chiche.lab.matches import Match
from chiche.lab.simulation import simulate


def first_legal(game, seat, rng):
    return next(game.legal_moves(seat))


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_records_replay_to_the_wins_counted(game, tmp_path):
    result = simulate(game, games=6, bots="random", records=tmp_path)
    games = [replay(Record.read(path)) for path in tmp_path.iterdir()]
    assert [game.over for game in games] == [True] * 6
    wins = [
        sum(1 / len(game.winners) for game in games if seat in game.winners)
        for seat in range(result.players)
    ]
    assert result.wins_by_seat == pytest.approx(wins)
    assert result.wins_by_bot == {"random": sum(bool(game.winners) for game in games)}
    moves = [move for game in games for _, move in game.history]
    assert result.moves == sum(move.verb.name not in ("stands", "falls") for move in moves)


def test_seats_rotate_and_wins_follow_the_bot(tmp_path):
    result = simulate("market", games=30, bots=[first_legal, "random", "random"], records=tmp_path)
    wins = 0
    for number, path in enumerate(sorted(tmp_path.iterdir())):
        record, seat = Record.read(path), number % 3
        assert record.names[seat] == f"first_legal {seat}"
        assert {move for move in record.moves if move.startswith(f"{seat} take")} <= {
            f"{seat} take 1"
        }
        winners = replay(record).winners
        wins += (seat in winners) / len(winners)
    assert result.wins_by_bot == pytest.approx({"first_legal": wins, "random": 30 - wins})


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    def result(seed, jobs):
        played = simulate(
            "dare", games=200, bots=[first_legal, "random", "random"], seed=seed, jobs=jobs
        )
        return replace(played, seconds=0, seed=0)

    assert result(1, jobs=1) == result(1, jobs=3) != result(-1, jobs=1)


def test_a_shared_win_is_split():
    result = simulate("market", 4, games=1, bots="random", recipe={"teams": {"size": 2}})
    assert sorted(result.wins_by_seat) == [0, 0, 0.5, 0.5]


def test_runs_with_other_settings_keep_each_others_records(tmp_path):
    for seed in (1, 2, 1):
        simulate("duel", games=2, bots="random", seed=seed, records=tmp_path)
    assert len(list(tmp_path.iterdir())) == 4


def test_a_physics_record_has_a_build_for_each_verdict(tmp_path):
    simulate("duel", games=1, bots="random", referee="physics", records=tmp_path)
    (record,) = map(Record.read, tmp_path.iterdir())
    verdicts = [move for move in record.moves if move.split()[1] in ("stands", "falls")]
    assert record.referee == "physics"
    assert len(record.builds) == len(verdicts) > 0


PEAKS = """
import tracemalloc
from chiche import simulate
from chiche.games.towers.model import Model

class ByLuck:
    def __init__(self, pieces, height, care):
        self.pieces, self.height = pieces, height

    def judge(self, piece, random):
        return 0 if self.pieces and random() < 0.3 else self.height + 20

# The model's caches are bounded, but take more games than these to fill.
Model.pile = ByLuck
for games in (200, 200, 2000):
    tracemalloc.start()
    simulate("duel", games=games, bots="random")
    print(tracemalloc.get_traced_memory()[1])
    tracemalloc.stop()
"""


def test_memory_does_not_grow_with_the_games():
    # In this process, the threads and garbage of earlier tests would be counted too.
    _warming_up, few, many = map(
        int, subprocess.check_output([sys.executable, "-c", PEAKS]).split()
    )
    assert many < few + 100_000


def test_every_setting_changes_the_digest():
    usual = {
        "game": "market",
        "players": 3,
        "options": {},
        "bots": "easy",
        "seed": 0,
        "referee": "model",
    }
    changes = [
        {},
        {"game": "circle"},
        {"players": 4},
        {"options": {"beans": 9}},
        {"bots": "easy,easy,random"},
        {"seed": 1},
        {"referee": "physics"},
    ]
    assert len({Match.of(**usual | change).digest() for change in changes}) == len(changes)
    assert Match.of(**usual | {"options": {"beans": 10}}).digest() == Match.of(**usual).digest()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 0}, "games must be from 1"),
        ({"jobs": 0}, "jobs must be from 1"),
        ({"jobs": 10**6}, "jobs must be from 1"),
        ({"bots": "hrad"}, "Did you mean 'hard'"),
        ({"bots": "easy,,easy"}, "No bot ''"),
        ({"bots": []}, "names or functions"),
        ({"bots": "always-gems"}, "plays market"),
        ({"bots": "easy,hard", "players": 3}, "2 bots for 3 seats"),
        ({"bots": lambda *_: None, "jobs": 2}, "module's top"),
        ({"players": 9}, "not 9"),
        ({"referee": "reported"}, "model or physics"),
        ({"referee": "physic"}, "Did you mean 'physics'"),
        ({"records": __file__}, "Cannot make the folder"),
    ],
)
def test_mistakes_are_named(arguments, cause):
    with pytest.raises(ChicheError, match=cause):
        simulate("market", **arguments)
