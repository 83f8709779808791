import copy
import json
import pickle
from itertools import islice
from random import Random

import pytest

from chiche import IllegalMove, Record, new_game, replay
from chiche.core.words import LANGUAGES
from tests.games.walks import every_table, everything_shown, walk, whole_state
from tests.sampling import tables

ARGUMENTS = {
    "NUMBER": ["0", "1", "2", "3", "7", "99"],
    "AMOUNT": ["0", "1", "2", "4", "11", "99999"],
    "PIECE": ["w01", "w02", "w30", "r01", "g03"],
    "PIECES": ["", "w02 w03 w04", "w02 w02 w02"],
    "TOWERS": ["", "1", "1 1", "1 2", "2 3"],
    "GEMS": ["R", "B", "RY", "GGB", "RRRRRRRRRRRRRRRRRRRRRRRRRRRRRR"],
    "COLOUR": list("RYGB"),
    "ACTION": ["money", "gems", "event", "free"],
}


def any_move(game, rng):
    verb = rng.choice(list(game.ruleset.rules))
    words = [p if isinstance(p, str) else rng.choice(ARGUMENTS[p.name]) for p in verb.parts]
    return game.parse(" ".join(words))


def some_positions(name, players, count):
    rng = Random(0)
    for seed in range(4):
        games = [game.copy() for game in walk(name, players, seed)]
        yield from rng.sample(games, min(count, len(games)))


@every_table
def test_a_game_ends_with_winners_and_its_record_replays_the_same(name, players):
    for seed in range(6):
        *_, game = walk(name, players, seed)
        assert game.winners or game.score == 0
        assert game.to_move == []
        record = Record.parse(Record.of(game).to_json())
        assert record.seed is None
        again = replay(record)
        assert again.summary() == game.summary()
        assert again.events == game.events
        assert again.view(0) == game.view(0)


@every_table
def test_a_game_judged_by_the_model_replays_the_same(name, players):
    rng = Random(1)
    game = new_game(name, players, seed=5, referee="model")
    while not game.over:
        seat = game.to_move[0]
        game.play(seat, game.random_move(seat, rng))
    assert replay(Record.of(game)).summary() == game.summary()


@every_table
def test_every_legal_move_applies_and_reads_back(name, players):
    for game in some_positions(name, players, 5):
        for seat in game.to_move:
            moves = list(islice(game.legal_moves(seat), 40))
            assert moves
            assert len(set(moves)) == len(moves)
            assert game.forced_move(seat) == (moves[0] if len(moves) == 1 else None)
            for move in moves:
                assert game.parse(str(move)) == move
                twin = game.copy()
                twin.play(seat, move)
                assert twin.over or twin.to_move


@every_table
def test_any_other_move_is_refused_in_words_and_changes_nothing(name, players):
    rng = Random(2)
    for game in some_positions(name, players, 4):
        before = copy.deepcopy(whole_state(game))
        legal = {seat: set(game.legal_moves(seat)) for seat in game.to_move}
        for _ in range(30):
            seat = rng.choice([*game.to_move * 3, rng.randrange(-1, players + 1)])
            move = any_move(game, rng)
            if move not in legal.get(seat, ()):
                with pytest.raises(IllegalMove) as refused:
                    game.play(seat, move)
                assert all(" " in refused.value.text(language) for language in LANGUAGES)
        assert whole_state(game) == before


@every_table
def test_all_that_is_shown_has_words_in_both_languages(name, players):
    for seed in range(2):
        messages = []
        for game in walk(name, players, seed):
            for seat in game.to_move:
                json.dumps(game.view(seat))
                menu = game.menu(seat)
                assert any(choice.refusal is None for choice in menu)
                messages += [game.prompt(seat), *(choice.label for choice in menu[:8])]
                messages += [choice.refusal for choice in menu if choice.refusal]
        for message in messages + game.events:
            assert game.words.has(message.key)
            assert not message.key.endswith(".any")
            assert all(game.words.phrase(message, language) for language in LANGUAGES)


@every_table
def test_a_copy_has_the_same_future_and_shares_nothing(name, players):
    for game in some_positions(name, players, 1):
        before = copy.deepcopy(whole_state(game))
        endings = []
        for twin in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
            rng = Random(3)
            while not twin.over:
                twin.play(twin.to_move[0], twin.random_move(twin.to_move[0], rng))
            endings.append(twin.history)
        assert endings[0] == endings[1] == endings[2]
        assert whole_state(game) == before


@every_table
def test_an_imagined_game_looks_the_same_from_its_seat(name, players):
    rng = Random(4)
    for game in some_positions(name, players, 12):
        for seat in range(players):
            assert not game.knows_no_secret(seat) or game.view(seat) == game.view(None)
            assert everything_shown(game.imagine(seat, rng), seat) == everything_shown(game, seat)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_no_gem_or_card_is_lost_or_in_two_places_and_nobody_owes_any(players):
    for seed in range(10):
        for game in walk("basari", players, seed):
            for piles in zip(*game.hands, game.reserve, strict=True):
                assert sum(piles) == game.options["supply"]
                assert min(piles) >= 0
            cards = game.event_pile + game.event_discards + game.kept_events
            cards += [game.event_card.text] if game.event_card else []
            assert sorted(cards) == sorted(game.options["event_cards"])
            assert len(game.kept_events) == sum(game.certificates) + len("".join(game.dividends))


@pytest.mark.parametrize(("name", "players"), tables("basari"))
def test_no_piece_is_in_two_places_and_nobody_owes_beans(name, players):
    for seed in range(4):
        for game in walk(name, players, seed):
            view = game.view(None)
            places = [tower["pieces"] for tower in view["towers"]]
            places += [view.get("offered", []), *view.get("lines", [])]
            places += [group["pieces"] for group in view.get("groups", [])]
            places += [[stall["piece"] for stall in view.get("row", [])]]
            places += [view.get("ring", {}).get("pieces", [])]
            places += [[(view.get(key) or {}).get("piece")] for key in ("building", "auction")]
            pieces = [piece for place in places for piece in place if piece]
            assert len(pieces) == len(set(pieces))
            assert min(view.get("beans", [0])) >= 0
