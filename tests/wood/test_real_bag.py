"""The `wood` referee, beside a bag that it cannot see."""

import pickle
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from chiche import ChicheError, Record, Supply, Verb, WoodenSupply, new_game, plays, replay
from chiche.bots import decide
from chiche.core.absences import Absence, Attendance
from chiche.core.words import LANGUAGES
from chiche.games import TOWER_GAMES, recipe_of
from chiche.games.towers.recipe import Recipe
from chiche.games.wood.recipe import on_wood
from tests.games.random_recipes import fitting_recipe
from tests.games.scripts import play_on
from tests.wood.room import Room


def check_words(game, messages):
    """Each is in both languages, and names no piece."""
    for message in messages:
        assert game.words.has(message.key)
        assert not message.key.endswith(".any")
        for language in LANGUAGES:
            phrase = game.words.phrase(message, language)
            assert not any(isinstance(part, dict) and "piece" in part for part in phrase), message


def played_out(game, room, concession=None):
    """`concession` is the number of the move after which a seat concedes."""
    said, absences = {}, []
    room.falls_unless_taller = game.layout.falls_unless_taller
    while not game.over:
        assert len(game.history) < 10_000
        room.obey(game.instructions)
        if len(game.history) == concession and not absences:
            absences = [Absence(concession, room.rng.choice(game.alive), "conceded")]
            is_builder = game.building and game.building.seat == absences[0].seat
            if is_builder and not room.hand and not room.is_missing:
                # They had built it, and not yet given its colour.
                room.hold(room.towers[game.building.tower], -1)
                room.towers = {n: pieces for n, pieces in room.towers.items() if pieces}
            Attendance().note(game, absences[0].seat, "conceded")
            continue
        seat = room.rng.choice(game.to_move)
        view, menu = game.view(seat), game.menu(seat)
        room.check(view)
        messages = [game.prompt(seat), *game.instructions, *(choice.label for choice in menu)]
        said |= {message.key: message for message in messages}
        game.play(seat, room.answer(view, menu))
    check_words(game, (said | {event.key: event for event in game.events}).values())
    record = replace(Record.of(game), absences=absences or None)
    again = replay(Record.parse(record.to_json()))
    assert (again.summary(), again.events) == (game.summary(), game.events)
    return game


@pytest.mark.parametrize("size", [70, 40])
@pytest.mark.parametrize("ruleset", TOWER_GAMES, ids=lambda ruleset: ruleset.id)
def test_people_who_only_obey_the_screen_reach_the_end_and_are_told_nothing_false(ruleset, size):
    for seed, risk in enumerate((0, 0.03, 0.2)):
        players = ruleset.player_counts[-(seed % 2)]
        game = new_game(ruleset.id, players, seed=seed, referee="wood")
        room = Room(size, Random(seed), risk)
        assert played_out(game, room).winners or (risk and game.score == 0)
        if ruleset.id in ("market", "babel", "last-one", "knock-out") and not risk:
            assert sum(map(len, room.towers.values())) == size


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 120, 40))
def test_so_they_do_with_any_recipe_and_when_someone_concedes(first):
    for seed in range(first, first + 40):
        name, tables, players = fitting_recipe(seed)
        game, rng = new_game(name, players, seed=seed, referee="wood", recipe=tables), Random(seed)
        played_out(game, Room(40, rng, rng.choice([0, 0.15])), rng.choice([None, *range(16)]))


def verbs_played(name, players, risk=0.1):
    game = played_out(new_game(name, players, seed=1, referee="wood"), Room(70, Random(1), risk))
    return [move.verb.name for _, move in game.history]


@pytest.mark.parametrize("name", ["dare", "last-one", "babel"])
def test_no_height_or_colour_is_asked_where_no_rule_reads_one(name):
    assert not {"height", "colour"} & set(verbs_played(name, 3))


def test_heights_are_asked_for_the_tallest_only_at_the_end():
    verbs = verbs_played("circle", 3, risk=0)
    assert verbs[-4:] == ["stands", "height", "height", "height"]
    assert Counter(verbs)["height"] == 3


def test_a_market_turn_is_two_taps_and_heights_are_asked_at_income():
    turns = ",".join(f"{seat} take 1, {seat} stands" for seat in range(3))
    game = play_on(new_game("market", 3, referee="wood"), f"0 ready, {turns}")
    assert game.view(None)["wood"]["measuring"] == {"tower": 1, "likely": [14, 200]}
    assert play_on(game, "0 height 99, 1 height 100, 2 height 250").beans == [11, 12, 13]
    assert game.words.text(*game.instructions).endswith("draw a new piece into slot 6.")


def test_income_is_given_back_if_the_game_had_ended_before_it():
    sales = "0 open, 0 bid 1, 1 pass, 0 stands, 1 open, 1 bid 1, 0 pass, 1 stands"
    game = play_on(new_game("auction", 2, referee="wood"), f"0 ready, {sales}")
    assert play_on(game, "0 height 30, 1 height 150").beans == [12, 13]
    assert (play_on(game, "0 empty").beans, game.winners) == ([11, 11], [1])


def test_who_concedes_is_out_at_once_and_their_auction_is_void():
    game = play_on(new_game("knock-out", 3, referee="wood"), "0 ready, 0 auction, 0 bid 4")
    Attendance().note(game, 0, "conceded")
    assert (game.alive, game.to_move, game.beans) == ((1, 2), [1], [10, 10, 10])
    assert [instruction.key for instruction in game.instructions][-1] == "do.put_back"


def test_a_wood_game_pickles_and_has_no_bots():
    game = play_on(new_game("market", 3, referee="wood"), "0 ready")
    assert play_on(pickle.loads(pickle.dumps(game)), "0 take 2, 0 stands").to_move == [1]
    with pytest.raises(ChicheError, match="cannot play with real wood"):
        decide("normal", game, 0, 1)


GRAB = Verb("grab")


class Heap(Supply):
    """A supply as another package would write it."""

    kind, verbs = "heap", (GRAB,)

    def lay_out(self, game, pieces):
        self.heap = pieces

    def is_empty(self):
        return not self.heap

    def show_pieces(self, game, seat, view):
        view["bag"] = len(self.heap)

    @plays(GRAB)
    def grab(self, game, seat):
        game.hand_over(seat, game.draw(self.heap))


class WoodenHeap(WoodenSupply, Heap):
    def grab(self, game, seat):
        self.instruct(game, "draw_blind", seat=seat)
        super().grab(game, seat)


def test_a_plug_in_supply_is_played_with_real_wood_if_it_brings_a_wooden_form():
    def with_supply(supply):
        return on_wood(Recipe("babel", recipe_of("babel").parts | {"supply": supply({})}, [2]))

    game = with_supply(Heap).start(2, None, seed=1, deal=None, referee="wood", events=True)
    play_on(game, "0 ready, 0 grab, 0 stands, 1 grab")
    assert "draws a piece from the bag" in game.words.text(*game.instructions)
    assert play_on(game, "0 empty").over
    with pytest.raises(ChicheError, match="no instructions for real wood"):
        with_supply(type("Pile", (Heap,), {"kind": "pile"}))
