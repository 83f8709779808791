from collections import Counter
from itertools import islice

import pytest

from chiche import IllegalMove, new_game
from chiche.adapters._actions import PartialMove, actions_of
from chiche.games import BUILT_IN
from tests.adapters.walks import positions


def reachable(pending):
    if pending.move:
        return [pending.move]
    assert pending.legal
    return [move for action in pending.legal for move in reachable(pending.after(action))]


def assert_reaches_each_legal_move_once(game):
    pending = PartialMove(game)
    assert Counter(reachable(pending)) == Counter(game.legal_moves(pending.seat))


@pytest.mark.parametrize("game", BUILT_IN.values(), ids=BUILT_IN)
def test_the_masks_lead_to_each_legal_move_once(game):
    for players in {game.player_counts[0], game.player_counts[-1]}:
        for position in islice(positions(game.id, players, seed=players), 50):
            assert_reaches_each_legal_move_once(position)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("basari", {"offer_order": "value"}),
        ("dare", {"beans": 45}),
        ("knock-out", {"beans": 61}),
        ("market", {"slots": 20, "beans": 99}),
    ],
)
def test_house_rules_do_not_outgrow_the_actions(game, options):
    for position in islice(positions(game, 3, 1, options), 20):
        assert_reaches_each_legal_move_once(position)


def haggle():
    game = new_game("basari", 3, seed=1)
    for seat, move in enumerate(["money", "money", "gems"]):
        game.play(seat, move)
    return game


def test_an_offer_is_given_gem_by_gem():
    game = haggle()
    names = actions_of(game.ruleset).names
    actions = PartialMove(game).actions_for("offer BRR")
    assert [names[action] for action in actions] == ["offer R", "offer R", "offer B", "offer end"]


def test_an_action_without_an_alternative_takes_itself():
    assert len(PartialMove(haggle()).actions_for("offer BBB")) == 3


def test_a_large_amount_goes_by_twenties():
    game = new_game("three-reds", 2, {"beans": 99}, seed=1)
    game.play(0, "auction w01")
    names = actions_of(game.ruleset).names
    assert [names[a] for a in PartialMove(game).actions_for("bid 47")] == [
        "bid +20",
        "bid +20",
        "bid 7",
    ]


def test_moves_and_actions_that_are_not_legal_are_refused():
    pending = PartialMove(haggle())
    with pytest.raises(IllegalMove, match="Action 999 is not legal now"):
        pending.after(999)
    with pytest.raises(IllegalMove):
        pending.actions_for("offer RRRR")
    with pytest.raises(IllegalMove, match="has been begun"):
        pending.after(pending.actions_for("offer Y")[0]).actions_for("offer R")
