import socket

import pytest

from chiche import ChicheError
from chiche.lab import notebook, series, workers
from chiche.lab.facts import watch
from chiche.lab.matches import Match
from chiche.lab.notebook import open_notebook
from chiche.lab.series import FEWEST_GAMES, play_matches
from chiche.lab.workers import Workers, cluster_workers

DUEL, CIRCLE = (Match.of(game, 2, None, "random", 0, "model") for game in ("duel", "circle"))


def play(matches, games, path=None, **limit):
    """The games, and how many were there before."""
    counts = []
    with open_notebook(path) as book:
        played = play_matches(
            matches, games, Workers(), book, lambda n, _: counts.append(n), **limit
        )
    return played, counts[0]


def test_only_missing_games_are_played(tmp_path, monkeypatch):
    play([DUEL], 5, tmp_path / "book")
    watched = []
    monkeypatch.setattr(series, "watch", lambda *game: watched.append(game) or watch(*game))
    played, _ = play([DUEL, CIRCLE], 7, tmp_path / "book")
    assert [number for match, number in watched if match is DUEL] == [5, 6]
    assert played == [[watch(match, number) for number in range(7)] for match in (DUEL, CIRCLE)]
    assert play([DUEL], 3, tmp_path / "book") == ([played[0][:3]], 3)


def test_games_of_other_code_are_not_mixed_in(tmp_path, monkeypatch):
    play([DUEL], 5, tmp_path / "book")
    monkeypatch.setattr(notebook, "code_digest", lambda game: "another")
    assert play([DUEL], 5, tmp_path / "book")[1] == 0


def test_a_worker_with_other_code_refuses(monkeypatch):
    digests = iter(["ours", "theirs"])
    monkeypatch.setattr(notebook, "code_digest", lambda game: next(digests))
    with pytest.raises(ChicheError, match="another version"):
        play([DUEL], 5)


def test_when_time_is_up_each_match_has_as_many_games():
    (duels, circles), _ = play([DUEL, CIRCLE], 1000, seconds=1e-9)
    assert FEWEST_GAMES <= len(duels) == len(circles) < 1000
    assert [facts.number for facts in circles] == list(range(len(circles)))


def test_a_foreign_file_is_left_alone(tmp_path):
    (path := tmp_path / "book").write_text("Someone's notes. " * 100)
    with pytest.raises(ChicheError, match="Cannot keep games in"):
        play([DUEL], 5, path)
    assert path.read_text() == "Someone's notes. " * 100


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(workers, "SCHEDULER_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{deaf.getsockname()[1]}", ""):
            with pytest.raises(ChicheError, match="No Dask scheduler"), cluster_workers(address):
                pass
