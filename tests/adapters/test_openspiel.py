from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from chiche import ChicheError, new_game
from chiche.adapters.openspiel import state_of
from tests.adapters.walks import short
from tests.games.variants import FAN_VARIANTS, fan_variant
from tests.manual import ROOT
from tests.sampling import tables


def load(game, players, folder=None):
    params = {"players": players}
    if folder:
        options = [f"{name} = {value}" for name, value in short(game).items()]
        (rules := folder / "rules.toml").write_text("\n".join([f'game = "{game}"', *options]))
        params["rules"] = str(rules)
    return pyspiel.load_game(f"chiche_{game.replace('-', '_')}", params)


def after(state, *moves, outcome=0):
    state = state.clone()
    for move in moves:
        for action in state.actions_for(move):
            state.apply_action(action)
        if state.is_chance_node():
            state.apply_action(outcome)
    return state


def dealt(game, players, outcome=0):
    state = load(game, players).new_initial_state()
    while state.is_chance_node():
        state.apply_action(outcome)
    return state


@pytest.mark.parametrize(("game", "players"), tables())
def test_openspiels_own_test_passes(game, players, tmp_path):
    pyspiel.random_sim_test(load(game, players, tmp_path), 1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", FAN_VARIANTS)
def test_it_passes_in_the_variants_that_fans_play(name):
    game = f"chiche_{fan_variant(name).game.replace('-', '_')}"
    variant = pyspiel.load_game(game, {"rules": str(ROOT / f"examples/{name}.toml")})
    pyspiel.random_sim_test(variant, 1, serialize=False, verbose=False)


def test_a_secret_choice_shows_to_its_owner_alone():
    start = dealt("basari", 3)
    money, gems = after(start, "money"), after(start, "gems")
    for seen in ("information_state_string", "observation_string", "observation_tensor"):
        are_alike = [getattr(money, seen)(seat) == getattr(gems, seen)(seat) for seat in range(3)]
        assert are_alike == [False, True, True]


def test_an_information_state_remembers_what_the_view_has_forgotten():
    start = after(dealt("basari", 3), "money", "money", "gems")
    one, other = (after(start, f"offer {gem}", "offer RR") for gem in "GB")
    assert one.observation_string(2) == other.observation_string(2)
    assert one.information_state_string(2) != other.information_state_string(2)


def test_resampling_keeps_what_the_seat_knows_and_redraws_the_rest():
    start = dealt("basari", 3)

    def samples(move):
        state, sampler = after(start, move), Random(0).random
        guesses = [state.resample_from_infostate(1, sampler) for _ in range(30)]
        assert {g.information_state_string(1) for g in guesses} == {
            state.information_state_string()
        }
        assert {guess.game.choices[0] for guess in guesses} == {"money", "event", "gems"}
        return [guess.information_state_string(0) for guess in guesses]

    assert samples("money") == samples("gems")


def test_only_a_move_that_needs_chance_has_a_chance_node():
    start = after(dealt("circle", 2), "base w01", "base w02")
    assert start.child(*start.actions_for("roll")).is_chance_node()
    assert (
        len({after(start, "roll", outcome=n).game.view(0)["ring"]["roll"] for n in range(60)}) == 6
    )
    start = dealt("basari", 3)
    assert start.child(*start.actions_for("gems")).current_player() == 1


def test_the_history_decides_the_state():
    assert str(dealt("duel", 2, 7)) == str(dealt("duel", 2, 7)) != str(dealt("duel", 2, 8))


def test_ismcts_plays_a_move_of_a_chiche_game():
    game = new_game("basari", 3, {"rounds": 1, "turns": 1}, seed=5)
    for seat, move in enumerate(["money", "money", "gems"]):
        game.play(seat, move)
    state, random = state_of(game, seed=0), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(random_state=random)
    bot = ismcts.ISMCTSBot(state.get_game(), evaluator, 1.0, 30, random_state=random)
    while not state.last_move:
        state.apply_action(bot.step(state))
    game.play(0, state.last_move)
    assert game.to_move == [1]


def test_the_model_judges_a_piece_in_hand():
    game = new_game("circle", 2, seed=1)
    game.play(1, "base w01")
    assert state_of(game).current_player() == 0
    assert game.to_move == [1]


def test_house_rules_must_be_for_the_game(tmp_path):
    (rules := tmp_path / "rules.toml").write_text('game = "dare"')
    with pytest.raises(ChicheError, match="for dare, not duel"):
        pyspiel.load_game("chiche_duel", {"rules": str(rules)})
