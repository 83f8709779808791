"""Every puzzle, played through the real physics."""

from itertools import groupby

import pytest

from chiche.core.words import say
from chiche.physics.simulation.settling import finish, simulate
from chiche.puzzles.attempts import first_stage
from chiche.puzzles.catalog import WORDS, puzzles
from chiche.puzzles.referee import set_up
from chiche.puzzles.types import CeilingMark
from tests.puzzles.playing import as_they_come, clumsily, solves, summit
from tests.sampling import sample

CLUMSY_TRIES = 6
each_puzzle = pytest.mark.parametrize("puzzle", puzzles().values(), ids=list(puzzles()))


def test_there_are_thirty_in_six_chapters_and_the_first_three_teach_the_hand():
    chapters = [name for name, _ in groupby(each.chapter for each in puzzles().values())]
    assert chapters == ["hand", "footing", "bridges", "counterweights", "round", "overhang"]
    assert [each.lesson for each in puzzles().values()] == ["move", "turn", "look", *[None] * 27]


@each_puzzle
def test_its_solution_solves_it(puzzle):
    assert solves(puzzle, puzzle.solution)


@pytest.mark.parametrize("name", sample(puzzles(), *list(puzzles())[::5]))
def test_its_solution_bears_the_error_of_a_finger(name):
    puzzle = puzzles()[name]
    tries = range(CLUMSY_TRIES)
    assert [seed for seed in tries if not solves(puzzle, clumsily(puzzle.solution, seed))] == []


@each_puzzle
def test_it_is_not_solved_by_dropping_the_pieces_as_they_come(puzzle):
    assert not solves(puzzle, as_they_come(puzzle, summit))
    assert not solves(puzzle, as_they_come(puzzle, lambda _: (0, 0)))


@each_puzzle
def test_its_solution_needs_only_whole_steps_of_the_buttons(puzzle):
    for pose in puzzle.solution:
        assert (pose.turn % 15, pose.tilt % 5) == (0, 0)
        assert all(length % 0.5 == 0 for length in (*pose.at, *(pose.nudge or ())))


@each_puzzle
def test_it_starts_at_rest_with_its_goal_still_to_reach(puzzle):
    blocks = set_up(puzzle).tabletop().blocks
    assert finish(simulate(blocks, aftermath=False)).blocks == blocks
    assert first_stage(puzzle).met == [isinstance(mark, CeilingMark) for mark in puzzle.goal]
    used = [*(pose.piece for pose in puzzle.given), *puzzle.pieces]
    assert len(set(used)) == len(used)


@each_puzzle
def test_it_has_its_words_in_both_languages(puzzle):
    keys = [f"{puzzle.id}.{text}" for text in ("title", "goal", "tip")]
    for key in (f"chapter.{puzzle.chapter}", *keys):
        assert len({key, WORDS.text(say(key), "en"), WORDS.text(say(key), "fr")}) == 3
