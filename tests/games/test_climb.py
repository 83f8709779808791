"""The Climb, and its two parts in other recipes."""

from random import Random

import pytest
from msgspec.structs import replace

from chiche import ChicheError, Record, new_game, replay
from chiche.core.absences import Absence, Attendance
from chiche.core.pieces import ALL_PIECES
from tests.games.scripts import play_on, played, refusal

BAG = {"bag": ["w02", "r01", "w20", "w21", "r08"]}


def climb(moves, players=1, **options):
    return played("climb", players, moves, BAG, **options)


def row(game):
    return [stall["piece"] for stall in game.view(None)["row"]]


def last_line(game):
    return game.words.text(game.events[-1])


def test_a_new_piece_takes_the_place_of_the_one_that_was_built():
    game = climb("0 take 2")
    assert (row(game), game.view(0)["bag"]) == (["w02", None, "w20"], 15)
    play_on(game, "0 stands 62")
    assert (row(game), game.view(0)["bag"], game.score) == (["w02", "w21", "w20"], 14, None)


def test_stopping_keeps_the_height_for_all():
    game = climb("0 take 1, 0 stands 84, 1 stop", players=3)
    assert (game.over, game.winners, game.score) == (True, [0, 1, 2], 84)
    assert game.view(None)["score"] == game.summary()["score"] == 84
    assert last_line(game) == "The climb ends at 84 mm."


def test_nobody_stops_on_the_bare_base_or_with_a_piece_in_hand():
    assert "Build a piece on the base" in refusal(climb(""), "0 stop")
    assert refusal(climb("0 take 1, 0 stands 84, 0 take 1"), "0 stop")


def test_a_piece_may_go_on_a_low_ledge():
    game = climb("0 take 1, 0 stands 84, 0 take 2, 0 stands 84")
    assert (game.over, game.view(0)["building"]) == (False, None)


def test_a_collapse_scores_nothing():
    game = climb("0 take 1, 0 stands 84, 1 take 2, 1 falls", players=2)
    assert (game.over, game.winners, game.score) == (True, [], 0)
    assert last_line(game) == "The climb ends with no score."


def test_the_row_shrinks_after_the_last_draw_and_the_height_is_then_kept():
    game = climb("0 take 1, 0 stands 50, 0 take 1, 0 stands 90", draws=4)
    assert (row(game), game.view(0)["bag"]) == (["r01", "w20"], 0)
    assert play_on(game, "0 take 2, 0 stands 150, 0 take 1, 0 stands 150").score == 150


def test_a_small_box_runs_out_sooner():
    game = new_game("climb", 1, {"pieces": dict.fromkeys(ALL_PIECES[3:], False)})
    assert (sorted(row(game)), game.view(0)["bag"]) == (["w02", "w03"], 0)


def test_other_games_keep_no_score():
    game = played("duel", 2, "1 split w02 w03 w04, 0 choose 1, 1 lead, 1 pick w05, 1 falls")
    assert (game.over, game.score) == (True, None)


@pytest.mark.parametrize("seed", range(3))
def test_a_seed_gives_the_same_pieces_in_the_same_order_whatever_is_taken(seed):
    def order(players, rng):
        game = new_game("climb", players, seed=seed, referee="physics")
        while not game.over:
            takes = f"take {rng.randint(1, len(row(game)))}"
            play_on(game, f"{game.turn} {takes}, {game.turn} stands {rng.randint(30, 900)}")
        assert game.towers[1][0] == "w01"
        return tuple(game.chance.drawn["bag"])

    (only,) = {order(1 + number % 4, Random(number)) for number in range(8)}
    assert len(set(only)) == 18


@pytest.mark.parametrize("moves", ["", "0 take 1, 0 stands 84", "0 take 1, 0 stands 84, 0 take 1"])
@pytest.mark.parametrize("bots", [(), (1,)])
def test_the_last_person_to_concede_ends_it_with_no_score(moves, bots):
    game = climb(moves.replace("84, 0", f"84, {len(bots)}"), players=1 + len(bots))
    Attendance(bots=frozenset(bots)).note(game, 0, "conceded")
    assert (game.over, game.winners, game.score) == (True, [], 0)


def test_a_partner_climbs_on_after_a_concession():
    game = climb("0 take 1, 0 stands 84", players=2)
    Attendance().note(game, 0, "conceded")
    assert (play_on(game, "1 stop").winners, game.score) == ([1], 84)
    record = replace(Record.of(game), absences=[Absence(2, 0, "conceded")])
    assert replay(Record.parse(record.to_json())).summary() == game.summary()


def test_with_real_wood_the_tower_is_measured_once_at_the_end():
    game = play_on(new_game("climb", 2, referee="wood"), "0 ready, 0 take 1, 0 stands")
    Attendance().note(game, 1, "conceded")
    play_on(game, "0 take 3, 0 stands, 0 stop")
    assert (game.score, game.view(0)["wood"]["measuring"]["tower"]) == (None, 1)
    assert play_on(game, "0 height 135").score == 135


def test_a_real_bag_may_run_out_before_the_last_draw():
    game = play_on(new_game("climb", 1, referee="wood"), "0 ready, 0 take 1, 0 stands, 0 empty")
    assert len(row(game)) == 2
    assert play_on(game, "0 take 2, 0 stands, 0 take 1, 0 stands, 0 height 99").score == 99


@pytest.mark.parametrize(
    ("game", "recipe", "words"),
    [
        ("market", {"winner": "height"}, "needs a single tower for all"),
        ("climb", {"bank": "beans", "bets": "dare"}, "could stop to dodge the bets"),
        ("duel", {"winner": "height"}, "cannot go with"),
        ("climb", {"teams": {}}, "cannot go with"),
    ],
)
def test_parts_that_do_not_fit_are_refused(game, recipe, words):
    with pytest.raises(ChicheError, match=words):
        new_game(game, 4, recipe=recipe)
