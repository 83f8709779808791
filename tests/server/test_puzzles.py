"""Puzzles over the wire: the list, an attempt on its socket, and what the server refuses."""

import json
from contextlib import ExitStack

import httpx
import msgspec
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from chiche.puzzles.catalog import puzzles
from chiche.puzzles.types import MAX_PIECES
from tests.puzzles.playing import steps_of
from tests.server.guests import PATIENCE
from tests.server.players import Player
from tests.test_without_physics import without_engine

GONE = 4404


class Solver:
    def __init__(self, socket):
        self.socket, self.motion = socket, []

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def ask(self, kind, **fields):
        """The answer, after any motion."""
        self.send(kind, **fields)
        while (reply := json.loads(self.socket.recv(PATIENCE)))["type"] == "motion":
            self.motion.append(reply)
        return reply

    def place(self, after, step):
        return self.ask("place", number=7, after=after, step=step)

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.socket.recv(PATIENCE)
        return closed.value.rcvd.code


@pytest.fixture
def solver(any_server):
    with ExitStack() as sockets:

        def open_socket(puzzle, server=any_server, greets=True):
            url = f"ws{server.url.removeprefix('http')}api/puzzles/{puzzle}/socket"
            opened = Solver(sockets.enter_context(connect(url, proxy=None, open_timeout=PATIENCE)))
            assert not greets or opened.ask("hello")["type"] == "table"
            return opened

        yield open_socket


def solution(id_):
    return json.loads(msgspec.json.encode(steps_of(puzzles()[id_], puzzles()[id_].solution)))


def moved(step, x, y=0):
    return step | {"placement": step["placement"] | {"at": [x, y]}}


def test_a_fall_is_explained_on_request(solver):
    ada = solver("first-ledge")
    (step,) = solution("first-ledge")
    assert ada.ask("ask_why", number=7)["code"] == "no_fall"
    x = step["placement"]["at"][0]
    assert ada.place(0, moved(step, x + 12))["stage"] is None
    why = ada.ask("ask_why", number=7)
    fall = why["fall"]
    assert (fall["cause"], fall["joint"]["piece"]) == ("spot", step["piece"])
    assert {"length": round(fall["joint"]["overhang"])} in why["phrase"]
    assert ada.place(0, step | {"placement": fall["rescue"]["placement"]})["stage"]


def test_the_list_has_the_words_and_the_goals_and_no_solution(http):
    chapters = http.get("api/puzzles?language=fr").json()
    listed = [puzzle for chapter in chapters for puzzle in chapter["puzzles"]]
    assert [puzzle["id"] for puzzle in listed] == list(puzzles())
    assert (chapters[0]["title"], listed[0].pop("tip")[:15]) == ("La main", "Une pièce tient")
    assert listed[0] == {
        "id": "first-ledge",
        "number": 1,
        "title": "Un premier rebord",
        "goal": "Posez la brique pour qu’elle dépasse la ligne dorée.",
        "pieces": ["w02"],
        "in_order": False,
        "marks": [{"kind": "reach", "x": 45, "piece": None}],
        "lesson": "move",
    }


def test_an_aim_says_what_would_be_met(solver):
    attempt, [brick] = solver("first-ledge"), solution("first-ledge")
    hands = [attempt.ask("aim", after=0, step=moved(brick, x)) for x in (17, 19, 80)]
    assert [hand["met"] for hand in hands] == [[False], [True], [False]]
    assert [hand["landing"]["on_tower"] for hand in hands] == [True, True, False]
    assert hands[1]["landing"]["aids"]["tremor"] == 0


def test_a_fall_is_streamed_and_costs_nothing_and_any_stage_can_be_gone_on_from(solver):
    attempt, (plank, weight, cube) = solver("diving-board"), solution("diving-board")
    assert attempt.place(0, plank)["stage"]["offered"] == ["w08", "w07"]
    fall = attempt.place(1, cube)
    assert (fall["number"], fall["stage"], fall["build"]["fallen"]) == (7, None, [1])
    assert {part["number"] for part in attempt.motion} == {7}

    assert attempt.place(1, moved(cube, 0))["stage"]["offered"] == ["w07"]
    assert attempt.place(1, weight)["stage"]["offered"] == ["w08"]
    assert attempt.place(2, cube)["stage"]["is_solved"]


def test_another_socket_goes_on_from_the_steps_that_stand(solver):
    first, (plank, weight, cube) = solver("diving-board"), solution("diving-board")
    reached = [first.place(after, step)["stage"] for after, step in enumerate([plank, weight])]
    second = solver("diving-board", greets=False)
    assert second.ask("hello", steps=[plank, weight])["stages"][1:] == reached
    assert second.ask("hello", steps=[plank, cube, weight])["stages"][1:] == reached[:1]


def test_a_hint_gives_one_step(solver):
    attempt, (plank, weight, _) = solver("diving-board"), solution("diving-board")
    attempt.place(0, plank)
    hint = {"type": "hint", "number": 3, "kept": 1, "step": weight}
    assert attempt.ask("ask_hint", number=3, after=1) == hint


def test_only_a_puzzle_that_the_server_saw_solved_is_kept(solver, server):
    ada, [brick] = Player(server), solution("first-ledge")
    attempt = solver("first-ledge", server)
    assert not attempt.place(0, moved(brick, 0))["stage"]["is_solved"]
    assert attempt.ask("claim", profile=ada.token)["code"] == "not_solved"
    assert ada.get("profile")["bests"] == []

    attempt.place(0, brick)
    assert attempt.ask("claim", profile="x" * 32)["code"] == "no_profile"
    assert [attempt.ask("claim", profile=ada.token)["type"] for _ in range(2)] == ["claimed"] * 2
    best = {"challenge": "puzzle:first-ledge", "score": 1, "table": None}
    assert ada.get("profile")["bests"] == [best]


def test_bad_requests_are_refused_and_the_attempt_goes_on(solver):
    attempt, (plank, brick) = solver("quarter-turn", greets=False), solution("quarter-turn")
    assert attempt.place(0, plank)["code"] == "hello_first"
    assert attempt.ask("hello", steps=[plank] * (MAX_PIECES + 1))["code"] == "malformed"
    assert attempt.ask("hello", language="x" * 5000)["code"] == "too_large"
    attempt.ask("hello", language="fr")
    refused = [
        attempt.place(0, brick),
        attempt.place(0, plank | {"piece": "nothing"}),
        attempt.place(1, plank),
        attempt.place(-1, plank),
        attempt.place(0, moved(plank, 200)),
        attempt.place(0, moved(plank, 1e9)),
        attempt.ask("ask_hint", number=1, after=5),
    ]
    assert [each["code"] for each in refused] == [
        *("not_offered", "not_offered", "no_stage", "malformed"),
        *("misses_tower", "malformed", "no_stage"),
    ]
    assert refused[0]["phrase"] == ["Cette pièce ne peut pas être prise maintenant."]
    assert attempt.place(0, plank)["stage"]["offered"] == ["w05"]


def test_an_unknown_puzzle_is_refused_for_good(solver):
    attempt = solver("no-such", greets=False)
    assert (attempt.ask("hello")["code"], attempt.close_code()) == ("no_puzzle", GONE)


@pytest.mark.slow
def test_without_the_engine_the_server_says_why_puzzles_are_off(solver, host, tmp_path):
    server = host.serve(env=without_engine(tmp_path))
    refused = httpx.get(f"{server.url}api/puzzles", trust_env=False, timeout=PATIENCE)
    assert (refused.status_code, refused.json()["code"]) == (400, "puzzles_off")
    assert "rapier3d" in refused.json()["error"]
    attempt = solver("first-ledge", server, greets=False)
    assert (attempt.ask("hello")["code"], attempt.close_code()) == ("puzzles_off", GONE)
