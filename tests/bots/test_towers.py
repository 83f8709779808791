from collections import Counter
from pathlib import Path
from random import Random

import pytest

from chiche.bots import WORDS, decide, hint
from chiche.bots.playing import play_game
from chiche.bots.towers.judging import chances
from chiche.bots.towers.player import TRIALS, Decision
from chiche.core.pieces import WHITES
from chiche.games import BUILT_IN, new_game
from chiche.games.house_rules import read_house_rules
from chiche.games.towers.model import CAREFUL
from chiche.games.towers.part import Building
from chiche.games.towers.parts.supplies.bidding import BID
from chiche.lab.intervals import share
from tests.bots.matches import side_wins, wins
from tests.bots.positions import position, seen

BASES = "2 base w02, 2 stands 30, 1 base w03, 1 stands 30, 0 base w01, 0 stands 30"
FRAIL = ("w01", "w11", "w12", "w13", "r15", "r08")
THINKERS = ("normal", "hard")


def moves(level, game, seat, times=12):
    return Counter(str(decide(level, seen(game, seat), seat, seed)) for seed in range(times))


def stackers(mine, theirs):
    """Seat 0 is to move on a frail tower. One rival has stopped, and the other is far behind."""
    game = position("high-stacker", 3)
    game.towers = {1: FRAIL, 2: ("w04", "w05", "w06"), 3: ("w07", "r01")}
    game.heights, game.builders = {1: mine, 2: theirs, 3: 40}, (0, 2)
    game.supply.offered = game.unbuilt_pieces()
    return game


@pytest.mark.parametrize("level", THINKERS)
def test_a_high_stacker_stops_when_well_ahead_and_never_when_behind(level):
    assert moves(level, stackers(400, 200), 0)["stop"] >= 9
    assert "stop" not in moves(level, stackers(190, 200), 0)


def test_the_hint_to_stop_gives_the_height():
    advice = hint(seen(stackers(400, 200), 0), 0, 1)
    assert WORDS.text(advice.reason).startswith("Stopping at 400 mm wins about")


@pytest.mark.parametrize("level", THINKERS)
def test_the_last_red_is_fought_for_and_built(level):
    game = position("three-reds", 2, "0 auction r16, 0 bid 3", {"reds": 1})
    assert "pass" not in moves(level, game, 1)
    game.play(1, "pass")
    assert set(moves(level, game, 0)) == {"build"}


@pytest.mark.parametrize("game", ["auction", "high-stacker", "three-reds", "knock-out"])
@pytest.mark.parametrize("beans", [10, 999])
def test_auctions_do_not_drag(game, beans):
    played = play_game(game, 2, {"beans": beans}, ["normal"] * 2, 1).game
    verbs = Counter(move.verb.name for _, move in played.history)
    assert verbs[BID.name] <= 5 * (verbs["stands"] + verbs["falls"])


def test_hard_believes_the_physics_over_the_model():
    drafts = ", ".join(f"{number % 2} draft w{number:02}" for number in range(4, 28))
    game = position("baukette", 2, drafts)
    game.towers, game.heights = {1: ("w01",), 2: ("w02",)}, {1: 30, 2: 30}
    for doomed, row in (("w04", 2), ("w05", 1)):
        tried = []

        def trial(piece, tower, doomed=doomed, tried=tried):
            tried.append(tower)
            return float(piece == doomed)

        assert Decision("hard", seen(game, 0), 0, Random(1), trial).move.args == (row,)
        assert 0 < len(tried) == tried.count(1) <= TRIALS


def test_hard_mixes_its_takes_in_dare_you():
    bag = {"bag": ["w04", "w05", "w06"]}
    game = position("dare", 3, f"{BASES}, 1 bet 1 2, 2 bet 1 2", deal=bag)
    assert max(moves("hard", game, 0, 40).values()) < 34


def test_hard_learns_that_a_builder_shuns_the_obvious_piece():
    row = ("w04", "r01", "r04")
    game = position("dare", 3, BASES, deal={"bag": list(row)})

    def on_the_obvious(slot_taken):
        game.parts["bets"].shown = ((0, tuple(enumerate(row, 1)), slot_taken, ()),) * 6
        return sum(n for move, n in moves("hard", game, 1).items() if move.startswith("bet 1 "))

    assert on_the_obvious(1) >= 10
    assert on_the_obvious(2) <= 2


def test_thinking_leaves_the_imagined_game_as_it_was():
    game = seen(position("market", 3, BASES), 0)
    before = game.view(0)
    decide("hard", game, 0, 1)
    assert game.view(0) == before


def is_clearly_stronger(one, others, game, games, care):
    """An equal bot would seem so, by luck, once in 400 times."""
    players = BUILT_IN[game].player_counts[0]
    won = wins(game, players, one, others, range(games), care=care)
    return share(won, games, among=10).side_of(1 / players) > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("one", "others", "game", "care"),
    [
        ("easy", "random", "knock-out", CAREFUL),
        ("normal", "easy", "dare", CAREFUL),
        ("hard", "normal", "three-reds", None),
    ],
)
def test_a_level_beats_the_one_below(one, others, game, care):
    assert is_clearly_stronger(one, others, game, 40, care)


def test_an_equal_bot_does_not():
    assert not is_clearly_stronger("normal", "normal", "dare", 40, CAREFUL)


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("game", ["market", "auction", "knock-out", "babel", "baukette"])
def test_the_big_cuboid_is_the_first_choice_of_base(game, level):
    start = position(game, 3, deal={"bag": list(WHITES)})
    assert {move.split()[1] for move in moves(level, start, start.to_move[0], 3)} == {"w01"}


@pytest.mark.parametrize("level", THINKERS)
def test_a_hopeless_base_is_laid_only_in_answer_to_one(level):
    def bases_after(first):
        built = f"0 pick {first}, 0 stands 30, 1 pick w20, 1 falls"
        return {move.split()[1] for move in moves(level, position("babel", 2, built), 1, 3)}

    assert bases_after("w02") == {"w01"}
    assert not bases_after("g03") & set(WHITES[:30])


@pytest.mark.parametrize("level", THINKERS)
def test_a_builder_who_always_takes_one_slot_is_bet_on_heavily(level):
    row = ("w04", "w05", "w06")
    game = position("dare", 3, BASES, deal={"bag": list(row)})
    game.parts["bets"].shown = ((0, tuple(enumerate(row, 1)), 3, ()),) * 7
    assert moves(level, game, 1).most_common(1)[0][0] == "bet 3 5"


def test_the_awkward_piece_of_a_split_is_in_either_group():
    game = position("duel", 2, deal={"bag": ["g03", "w02", "w03", "w04", "w05", "w06"]})
    assert {"g03" in move for move in moves("normal", game, 1)} == {True, False}


def red_must_rise(mine):
    """Seat 0 is to move with the tower `mine`. Its rival has stopped with no reds."""
    variant = read_house_rules(Path(__file__).parents[1] / "faults" / "red-must-rise.toml")
    game = new_game(variant.game, 2, seed=0, recipe=variant.recipe)
    game.towers, game.heights, game.builders = {1: mine, 2: ("w20",)}, {1: 84, 2: 60}, (0,)
    game.supply.offered = game.unbuilt_pieces()
    return game


@pytest.mark.parametrize("level", THINKERS)
def test_a_builder_whose_rival_has_stopped_takes_a_red_and_then_stops(level):
    game = red_must_rise(("w01", "w02"))
    chosen = moves(level, game, 0)
    assert sum(n for move, n in chosen.items() if move.startswith("auction r")) >= 10
    game.winner.counts[0] = 1
    assert set(moves(level, game, 0)) == {"stop"}


def test_only_a_winning_red_may_go_on_a_low_ledge():
    game = red_must_rise(("w01", "g03"))
    assert game.can_stay_low(Building(0, "r09", 1))
    assert not game.can_stay_low(Building(0, "w09", 1))
    game.builders = (0, 1)
    assert not game.can_stay_low(Building(0, "r09", 1))


def test_a_race_to_one_red_is_run_at_once():
    game = new_game("three-reds", 2, {"reds": 1}, seed=0, recipe={"supply": {"kind": "free"}})
    assert all(move.startswith("pick r") for move in moves("normal", game, 0))


def test_a_builder_who_is_paid_for_height_builds_for_it():
    recipe = {"supply": {"kind": "free"}}
    assert side_wins("market", recipe, 3, "first", "normal", range(30)) < 0.8 * 30 / 3


@pytest.mark.parametrize(
    "recipe",
    [{}, {"towers": {"kind": "rising"}, "collapse": {"kind": "out", "forfeit": True}}],
    ids=["plain", "stopping and forfeits"],
)
def test_beans_that_are_the_score_and_cannot_be_earned_are_not_spent(recipe):
    recipe = recipe | {"winner": {"kind": "most-beans"}}
    # `last` never pays to refuse a piece, and used to win every game alone.
    assert side_wins("knock-out", recipe, 3, "last", "normal", range(6)) < 3


def test_points_are_worth_less_to_a_player_whom_one_fine_would_put_out():
    game = new_game("last-one", 3, seed=0, recipe={"winner": {"kind": "points"}})
    game.beans[:] = 0, 3, 3
    broke, *others = chances(game)
    assert broke < min(others) / 3


@pytest.mark.slow
def test_traps_in_babel_are_set_for_a_rival_who_may_answer_with_any_piece():
    assert wins("babel", 3, "first", "normal", range(40)) < 0.8 * 40 / 3
