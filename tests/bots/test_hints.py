from pathlib import Path
from random import Random

import pytest

from chiche import Record, replay
from chiche.bots import WORDS, hint
from chiche.bots.playing import play_game
from chiche.core.words import Message
from chiche.games import BUILT_IN, new_game
from chiche.physics.referee import Referee
from tests.bots.positions import SHORT, position, seen
from tests.sampling import sample

TABLES = [(game, rules.player_counts[0]) for game, rules in BUILT_IN.items()] + [("basari", 5)]
HINTS_OF_A_KIND = 6


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_every_kind_of_decision_gets_a_legal_hint_in_both_languages(game_id, players):
    hinted = []
    for seed in range(4):
        game, rng = new_game(game_id, players, seed=seed), Random(seed)
        while not game.over:
            seat = game.to_move[0]
            if hinted.count(game.asked[seat]) < HINTS_OF_A_KIND * (seed + 1) / 2:
                hinted.append(game.asked[seat])
                move, _, reason = hint(seen(game, seat), seat, seed)
                assert getattr(game, "building", None) or not game.refusal(seat, move)
                english, french = (WORDS.text(reason, language) for language in ("en", "fr"))
                assert english != french
                assert "hint." not in english + french
                assert english.endswith(".")
            game.play(seat, game.random_move(seat, rng))
    assert len(set(hinted)) > 1


def test_a_builder_is_shown_a_placement_with_the_physics_and_told_how_with_real_wood():
    game = seen(position("last-one", 2, "0 take 1 on 1", deal={"bag": ["w02"]}), 0)
    referee = Referee.start(True, "w01")
    placed = hint(game, 0, 1, referee)
    assert referee.preview("w02", 1, placed.placement).on_tower
    assert "touches 30 mm above the table" in WORDS.text(placed.reason)
    told = hint(game, 0, 1)
    assert told[:2] == (None, None)
    assert "w02" in WORDS.text(told.reason)


def test_small_raises_do_not_make_hard_stake_its_hand_on_another():
    game = replay(Record.read(Path(__file__).with_name("records") / "small-raises.json"))
    move, _, reason = hint(seen(game, 3), 3, 0)
    assert move.args[0].total <= 4
    assert reason.data["cost"] < reason.data["value"]


def figures(reason):
    """Yield the key and the values of a reason, and of each reason inside it."""
    yield reason.key.removeprefix("hint."), reason.data
    for value in reason.data.values():
        if isinstance(value, Message) and value.key.startswith("hint."):
            yield from figures(value)


# For each reason that compares two figures: the one that favours the move, and the other.
COMPARED = {
    "offer": ("value", "cost"),
    "visible": ("seen", "unseen"),
    "draw": ("unseen", "seen"),
    "stop": ("chance", "otherwise"),
    "keep": ("height", "otherwise"),
    "round": ("theirs", "risk"),
}


@pytest.mark.parametrize(
    ("game_id", "players"),
    sample(TABLES, ("basari", 5), ("climb", 1)),
)
def test_no_hint_contradicts_its_figures_or_rests_on_a_long_shot(game_id, players):
    reasons = []

    def ask_for_hint(game, seat, move):
        if game.asked and len(game.history) < 60:
            reasons.append(hint(seen(game, game.to_move[0]), game.to_move[0], 0).reason)

    for seed in range(2):
        bots = (["normal", "easy"] * 3)[:players]
        play_game(game_id, players, SHORT.get(game_id), bots, seed, observer=ask_for_hint)
    assert reasons
    for key, data in (each for reason in reasons for each in figures(reason)):
        if key in COMPARED:
            more, less = COMPARED[key]
            assert data[more] > data[less], (key, data)
        elif key in ("on.theirs", "bet_fall"):
            assert data["risk"] >= 10, (key, data)
        elif key != "answer.raises":
            assert data.get("chance", 100) >= 25, (key, data)
