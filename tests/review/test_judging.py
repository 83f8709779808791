"""Decisions are judged fairly and usefully. The benchmarks measure the same on many more games."""

from random import Random
from statistics import fmean

import pytest

from chiche import Record
from chiche.bots import decide
from chiche.bots.playing import move_of
from chiche.games import BUILT_IN
from chiche.review.basari_decisions import judge
from chiche.review.reviewing import review
from chiche.review.story import tell_story
from chiche.review.texts import WORDS
from tests.bots.positions import SHORT, haggle, position, seen
from tests.review import measuring
from tests.review.measuring import record_of
from tests.sampling import sample

ONE_ROUND = {"basari": {"rounds": 1}}


def finished(game, seed):
    game.chance, rng = game.chance.reseeded(seed), Random(seed)
    while not game.over:
        game.play(game.to_move[0], move_of("random", game, game.to_move[0], rng))
    return Record.of(game)


def judged(game, seat, move, seed):
    """Return the judgement of a move in a game that then goes on from `seed`."""
    game = game.copy()
    game.play(seat, move)
    number = len(game.history)
    (found,) = [each for each in review(finished(game, seed)).decisions if each.move == number]
    return found


def test_a_secret_choice_is_judged_the_same_whatever_the_others_chose():
    deal = {"cards": ["6:RY", "6:RY", "1:RRYY"], "events": ["money:5"]}
    games = [
        position("basari", 3, f"0 {one}, 1 {other}", {"rounds": 1, "turns": 2}, deal=deal)
        for one, other in [("gems", "gems"), ("money", "event"), ("event", "event")]
    ]
    (found,) = {judged(game, 2, "money", seed) for seed, game in enumerate(games)}
    assert found.loss > 0


def after_bases(name):
    game, rng = position(name, 3), Random(0)
    while not game.has_begun:
        game.play(game.to_move[0], move_of("normal", game, game.to_move[0], rng))
    return game


@pytest.mark.exhaustive
def test_a_builder_is_judged_the_same_whatever_the_others_bet_on():
    found = set()
    for slot in (1, 2, 3):
        game = after_bases("dare")
        for bettor in game.to_move:
            game.play(bettor, f"bet {slot} 4")
        found.add(tuple(judged(game, game.turn, f"take {taken}", slot) for taken in (1, 2, 3)))
    assert len(found) == 1
    assert any(each.loss for each in found.pop())


def test_a_bid_is_judged_the_same_whatever_the_hidden_piece_is():
    found, lots = set(), set()
    for seed in range(3):
        game = position("auction", 3, seed=1)
        game.chance = game.chance.reseeded(seed)
        game.play(0, "hidden")
        game.play(0, next(game.legal_moves(0)))
        lots.add(game.lot)
        found.add(judged(game, 1, "bid 9", seed))
    assert (len(lots), len(found)) == (3, 1)
    assert found.pop().loss > 0


@pytest.mark.parametrize("name", sample(BUILT_IN, "basari"))
def test_no_judgement_changes_when_the_secrets_are_redrawn(name):
    record = record_of(name, ["easy"] * measuring.usual_players(name), 1, SHORT.get(name))
    as_played, redrawn = zip(*measuring.judgements_with_other_secrets(record), strict=True)
    assert as_played == redrawn


def test_each_choice_that_hard_often_makes_is_sound():
    game = position("basari", 4, deal={"cards": ["6:RY"], "events": ["certificate"]})
    moves = [decide("hard", seen(game, 0), 0, seed) for seed in range(40)]
    usual = {move for move in moves if moves.count(move) >= 5}
    assert len(usual) > 1
    assert {judge(seen(game, 0), 0, move).loss for move in usual} == {0}


def test_an_overpayment_is_explained_with_its_figures():
    game = haggle("RRRYYYGGGBBB", card="4:GB", turns=3)
    best, loss, reason = judge(seen(game, 0), 0, game.parse("offer RRRYYY"))
    assert best.args[0].total == 1
    assert loss > 0.1
    assert reason.data["cost"] > reason.data["value"]
    assert WORDS.text(reason).startswith("Offering RRRYYY put about")


@pytest.mark.parametrize("name", sample(["basari", "market"], "basari"))
def test_a_better_bot_loses_less(name):
    def mean_loss(level):
        games = 2 if name == "basari" else 12
        records = (record_of(name, [level] * 4, seed, ONE_ROUND.get(name)) for seed in range(games))
        return fmean(loss for it in records for loss in measuring.mean_losses(review(it)).values())

    # It takes many more games to tell `easy` from `normal`.
    losses = list(map(mean_loss, ["random", "normal", "hard"]))
    assert losses == sorted(losses, reverse=True)


@pytest.mark.parametrize("name", sample(["basari", "knock-out"], "basari"))
def test_a_planted_blunder_is_shown(name):
    planted = [
        each
        for seed in range(4)
        if (each := measuring.with_blunder(name, seed, ONE_ROUND.get(name)))
    ]
    assert len(planted) >= 3
    assert all(measuring.is_shown(*each) for each in planted)


def test_the_better_move_wins_more():
    gains = [
        gain
        for seed in range(3)
        for _, gain in measuring.gains_of_advice(
            record_of("basari", ["random", "easy", "easy"], seed, {"rounds": 1, "turns": 3}),
            "normal",
            range(8),
        )
    ]
    assert fmean(gains) > 0.05


@pytest.mark.slow
@pytest.mark.parametrize("name", sample(["basari", "market"], "basari"))
def test_likelier_seats_win_more_often(name):
    records = (record_of(name, ["normal"] * 4, seed, ONE_ROUND.get(name)) for seed in range(40))
    found = measuring.tenths(map(tell_story, records))
    assert found[0].won.value < 0.1 < 0.8 < found[-1].won.value
