"""The table, its log, its replay and its record tell the same story of who left and who won."""

import gzip
import json
from itertools import count
from random import Random

import pytest

from chiche import Record, replay
from chiche.games import BUILT_IN
from chiche.server.tables import facts
from chiche.server.tables.table import Table
from chiche.server.workers import files
from tests.server.tables import opening, split


class Story:
    def __init__(self, game, players, **more):
        self.changes = [opening(game, players, **more)]
        self.table = Table.load("table", self.changes)

    def add(self, *added):
        self.changes += [[fact] for fact in added]
        self.table = self.table.after(*self.changes[-len(added) :])

    def play(self, rng, moves=100_000):
        while moves and not self.table.is_over:
            seat, moves = self.table.to_move[0], moves - 1
            self.add(facts.Moved(seat, str(self.table.game.random_move(seat, rng))))

    def agreed_winners(self):
        stored, table = list(map(facts.encode_facts, self.changes)), self.table
        record = gzip.decompress(files.stored_record("table", stored))
        game, log = replay(Record.parse(record)), table.all_events()
        assert (game.over, game.winners, game.events) == (True, table.winners, log)
        assert [e.data["seats"] for e in log if e.key in ("won", "shared_win")] == [table.winners]
        for made in files.stored_replay("table", stored, "en"), files.uploaded_replay(record, "fr"):
            shown = json.loads(gzip.decompress(made))
            last, frames = shown["frames"][-1], shown["frames"]
            assert last["over"]
            assert shown["table"]["winners"] == last["winners"] == table.winners
            assert [e["kind"] for frame in frames for e in frame["events"]] == [e.key for e in log]
        return table.winners

    def lines(self):
        return [self.table.game.words.text(event) for event in self.table.all_events()]


@pytest.mark.parametrize("game", [name for name, game in BUILT_IN.items() if not game.keeps_score])
def test_a_concession_can_end_any_game_at_any_move(game):
    story, rng = Story(game, players := BUILT_IN[game].player_counts[0]), Random(1)
    concessions = [facts.Left(seat, concede=True) for seat in range(1, players)]
    while not story.table.is_over and story.table.steps < 60:
        ended = story.table.after(concessions)
        assert (ended.is_over, ended.winners, ended.to_move) == (True, [0], [])
        assert json.dumps([ended.game.summary(), *map(ended.game.view, [None, *range(players)])])
        story.play(rng, 1)
    story = Story(game, players)
    story.play(rng, 2)
    story.add(*concessions)
    assert story.agreed_winners() == [0]


@pytest.mark.parametrize("game", ["basari", "market", "last-one"])
def test_a_win_earned_by_the_stand_in_of_a_seat_that_conceded_goes_to_another(game):
    for seed in count():
        plain, conceded = Story(game, 3), Story(game, 3)
        plain.play(Random(seed))
        if len(plain.agreed_winners()) == 1:
            break
    [ahead] = plain.agreed_winners()
    conceded.add(facts.Left(ahead, concede=True))
    conceded.play(Random(seed))
    winners = conceded.agreed_winners()
    assert winners
    assert ahead not in winners
    assert f"Having conceded, seat {ahead} cannot win." in conceded.lines()


def test_conceding_to_bots_ends_the_record_too():
    story = Story("basari", 4, bots=[1, 2, 3])
    story.play(Random(0), 30)
    story.add(facts.Left(0, concede=True))
    assert 0 not in story.agreed_winners()


def test_comings_and_goings_are_logged_and_a_stand_ins_moves_are_marked():
    story = Story("basari", 3)
    told = len(story.lines())
    story.add(facts.Left(0), facts.Moved(0, "money"), facts.Returned(0))
    story.add(facts.Left(1, why="timed_out"), facts.Returned(1), facts.Moved(1, "gems"))
    story.add(facts.Left(2, why="offline"), facts.Left(2, True), facts.Left(1, True))
    assert story.lines()[told:] == [
        "Seat 0 leaves, and a bot takes over.",
        "A bot plays for seat 0.",
        "Seat 0 is back.",
        "Seat 1 runs out of time.",
        "Seat 1 is back.",
        "Seat 2 is offline, and a bot takes over.",
        "Seat 2 concedes.",
        "Seat 1 concedes.",
        "Seat 0 wins.",
    ]
    assert story.agreed_winners() == [0]


def test_an_undo_takes_back_moves_and_not_a_concession():
    story = Story("market", 3)
    story.add(*(facts.Moved(*move) for move in split("2 base w02, 2 stands 20, 1 base w03")))
    story.add(facts.Left(0, concede=True), facts.Undone(1))
    assert story.lines()[-1] == "Seat 0 concedes."
    story.play(Random(0))
    assert 0 not in story.agreed_winners()
