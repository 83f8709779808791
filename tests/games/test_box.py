"""Boxes with pieces added and taken out."""

from random import Random

import pytest

from chiche import ChicheError, Record, new_game, replay
from chiche.core.box import box_of, read_own_pieces
from chiche.core.pieces import ALL_PIECES
from chiche.games import TOWER_GAMES
from chiche.physics.pieces.sets import piece_set

MARBLE = {"shape": "ball", "size": [16]}
OWN = {"W7": {"Colour": " Red"}, "w08": False, "w52": MARBLE, "Marble": {"color": "green"} | MARBLE}


def test_pieces_are_added_removed_and_given_a_colour():
    own = read_own_pieces(OWN)
    assert set(box_of(own)) ^ set(ALL_PIECES) == {"w07", "w08", "w52", "r17", "g04"}
    assert read_own_pieces(own) == own
    pieces = piece_set(own)
    assert tuple(pieces) == box_of(own)
    assert (pieces["r17"].colour, pieces["r17"].name) == ("red", piece_set(None)["w07"].name)
    assert pieces["g04"].name.fr == "Marble"


@pytest.mark.parametrize("ruleset", TOWER_GAMES, ids=lambda ruleset: ruleset.id)
def test_a_game_is_played_with_the_smallest_box_that_it_accepts(ruleset):
    rng, own, players = Random(0), {"w52": MARBLE}, ruleset.player_counts[-1]
    for piece in rng.sample(ALL_PIECES, len(ALL_PIECES)):
        try:
            ruleset.resolve_options(players, {"pieces": own | {piece: False}})
        except ChicheError:
            continue
        own[piece] = False
    game = new_game(ruleset.id, players, {"pieces": own}, seed=1)
    assert len(game.box) < 40
    while not game.over:
        seat = game.to_move[0]
        game.play(seat, "stands 30" if game.building else game.random_move(seat, rng))
    assert {piece for tower in game.towers.values() for piece in tower} <= set(game.box)
    assert replay(Record.of(game)).summary() == game.summary()


@pytest.mark.parametrize(
    ("game", "pieces", "cause"),
    [
        ("duel", {"w01": False}, "starts on the big cuboid"),
        ("circle", {f"r{n}": False for n in range(1, 10)}, "too few red pieces.* needs 8 .* has 7"),
        ("duel", {"marble": MARBLE}, "give its colour"),
        ("duel", {"w60": False}, "no w60"),
        ("duel", {"w07": {"colour": "redd"}}, "Did you mean 'red'"),
        ("duel", {"w7": MARBLE, "w07": MARBLE}, "written twice"),
        ("duel", {f"r{n}": MARBLE for n in range(17, 68)}, "at most 120"),
    ],
)
def test_a_mistake_in_a_box_is_named(game, pieces, cause):
    with pytest.raises(ChicheError, match=cause):
        new_game(game, 2, {"pieces": pieces})
