import pickle
import subprocess
import sys
from itertools import product

import pytest

from chiche.bots import LEVELS, decide
from chiche.bots.levels import CARE
from chiche.bots.playing import BOT_NAMES, bots_for, play_game
from chiche.core.errors import ChicheError
from chiche.games import BUILT_IN
from chiche.games.basari.moves import ACCEPT
from chiche.physics.referee import Referee
from chiche.physics.types import Placement
from tests.bots.positions import SHORT, position, seen
from tests.sampling import tables


def checked(level):
    """`play_game` checks the moves of a bot that is a function."""
    return lambda game, seat, rng: decide(level, game, seat, rng.getrandbits(32))


@pytest.mark.parametrize(("game", "players"), tables())
def test_every_level_plays_legally_at_every_table(game, players):
    for first in range(0, len(LEVELS), players):
        bots = [checked(LEVELS[(first + seat) % len(LEVELS)]) for seat in range(players)]
        ended = play_game(game, players, SHORT.get(game), bots, players, care=0).game
        assert ended.winners or ended.score == 0


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("basari", 3, {"gems": "", "supply": 1}),
        ("basari", 5, {"gems": "R", "supply": 5, "shortage": "nothing"}),
        ("basari", 2, {"payouts": [0] * 4, "certificate_payouts": [0, 0], "gem_cards": ["0:B"]}),
        ("basari", 4, {"payouts": [999] * 4, "offer_order": "value", "keep_certificates": True}),
        ("basari", 3, {"gems": "RYGB" * 30, "supply": 99, "event_cards": ["swap", "score:all"]}),
        ("market", 3, {"beans": 0, "slots": 1, "income_step": 1}),
        ("market", 3, {"beans": [999, 0, 500], "slots": 20, "tremor": "off"}),
        ("dare", 4, {"beans": [999, 0, 1, 4]}),
        ("dare", 3, {"beans": 0}),
        ("circle", 2, {"beans": [999, 0], "red_bonus": 999}),
        ("auction", 3, {"beans": [0, 999, 999]}),
        ("last-one", 2, {"beans": [0, 2], "lines": 5, "out_at_zero": True}),
        ("knock-out", 3, {"refusal": "flat", "tremor": "shaky"}),
        ("knock-out", 2, {"beans": [0, 999]}),
        ("baukette", 2, {"row": 1}),
        ("high-stacker", 2, {"beans": 999}),
        ("three-reds", 2, {"beans": 0, "reds": 1}),
    ],
)
def test_odd_house_rules_are_played_legally(game, players, options):
    options = SHORT.get(game, {}) | options
    for levels in (["hard", "normal"], ["easy", "hard"]):
        bots = [checked(levels[seat % 2]) for seat in range(players)]
        assert play_game(game, players, options, bots, 3, care=1).game.winners


@pytest.mark.parametrize("game", ["basari", "dare", "auction"])
def test_a_game_depends_on_its_arguments_alone(game):
    def moves(seed):
        return play_game(game, 3, SHORT.get(game), ["hard", "normal", "easy"], seed).game.history

    first, other, again = moves(1), moves(2), moves(1)
    assert first == again != other


def test_an_observer_sees_every_decision():
    noted = []
    bots = ["random"] * 4
    watched = play_game("basari", 4, None, bots, 5, observer=lambda _, *move: noted.append(move))
    assert noted == watched.game.history
    assert watched.decisions == len(noted)


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_fast_loop_for_random_games_plays_as_the_plain_one(game):
    for players, seed in product(BUILT_IN[game].player_counts, range(10)):
        arguments = game, players, None, ["random"] * players, seed
        fast, plain = play_game(*arguments), play_game(*arguments, observer=lambda *_: None)
        assert fast.game.history == plain.game.history
        assert (fast.decisions, fast.game.winners) == (plain.decisions, plain.game.winners)


def test_levels_have_their_own_hands_unless_all_are_given_the_same():
    assert play_game("circle", 4, None, LEVELS, 1).game.care == [0, 1, 2, 3]
    assert play_game("circle", 4, None, LEVELS, 1, care=1).game.care == [1] * 4


def test_the_physics_gives_a_build_for_each_verdict():
    played = play_game("duel", 2, None, ["hard", "random"], 2, "physics")
    verdicts = [move for _, move in played.game.history if move.verb.name in ("stands", "falls")]
    assert verdicts
    assert verdicts == [played.game.verdict(build.height, build.fallen) for build in played.builds]


@pytest.mark.parametrize("level", LEVELS)
def test_a_builder_with_physics_answers_with_a_placement(level):
    game, physics = position("duel", 2, deal={"bag": []}), Referee.start(True, "w01")
    for line in ("1 split w02 w03 w04", "0 choose 1", "1 follow", "0 pick w02"):
        game.play(int(line[0]), line[2:])
    placement = decide(level, pickle.loads(pickle.dumps(seen(game, 0))), 0, 1, physics)
    assert isinstance(placement, Placement)
    assert physics.preview("w02", 1, placement).on_tower


@pytest.mark.parametrize("game", BUILT_IN)
def test_first_and_last_play_those_legal_moves_with_the_hands_of_normal(game):
    players = BUILT_IN[game].player_counts[0]

    def listed(index):
        return lambda game, seat, rng: list(game.legal_moves(seat))[index]

    named, written = (
        play_game(game, players, SHORT.get(game), (bots * players)[:players], 1).game
        for bots in (["first", "last"], [listed(0), listed(-1)])
    )
    assert named.history == written.history
    assert set(getattr(named, "care", [CARE["normal"]])) == {CARE["normal"]}


def test_habits_are_for_basari_alone():
    assert bots_for(BUILT_IN["basari"]) == BOT_NAMES
    with pytest.raises(ChicheError, match="No bot 'always-gems' plays duel"):
        play_game("duel", 2, None, ["hard", "always-gems"], 1)
    with pytest.raises(ChicheError, match="Did you mean 'hard'"):
        play_game("duel", 2, None, ["hard", "hart"], 1)
    with pytest.raises(ChicheError, match="1 bots for 2 seats"):
        play_game("duel", 2, None, ["hard"], 1)


def test_an_illegal_move_of_ones_own_bot_is_named():
    with pytest.raises(ChicheError, match="seat 0 played “accept”"):
        play_game("basari", 2, None, [lambda *_: ACCEPT(), "easy"], 1)


def test_bots_load_no_physics_until_they_have_a_referee():
    script = (
        "import sys; from chiche.bots.playing import play_game;"
        "play_game('duel', 2, None, ['hard', 'easy'], 1);"
        "sys.exit('numpy' in sys.modules or 'chiche.physics.referee' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
