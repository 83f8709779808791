"""Tower games put together from parts."""

import copy
import json
import pickle
import re
from pathlib import Path
from random import Random

import pytest

import chiche
from chiche import ChicheError, Record, new_game, replay
from chiche.core.words import LANGUAGES
from chiche.games import TOWER_GAMES, ruleset_of
from chiche.games.house_rules import parse_house_rules
from chiche.games.towers import recipe as recipe_module
from tests.games.random_recipes import fitting_recipe, random_recipe
from tests.games.scripts import bases, play_on
from tests.games.walks import everything_shown, whole_state


def started(game, players, recipe, moves="", **options):
    return play_on(new_game(game, players, options, deal={}, recipe=recipe), moves)


def refusal(text):
    with pytest.raises(ChicheError) as refused:
        parse_house_rules(text.encode())
    return str(refused.value)


def test_a_recipe_that_does_not_fit_is_refused_with_both_parts_named():
    rng, refusals = Random(0), []
    for _ in range(400):
        game, tables = random_recipe(rng)
        try:
            ruleset_of(game, tables)
        except ChicheError as error:
            refusals += map(error.text, LANGUAGES)
    assert len(refusals) > 200
    for text in refusals:
        assert sum(role in text for role in recipe_module.OUR_ROLES) >= 2, text


def _check_secrets(game, rng):
    """What a seat is shown, or imagines, is the same whatever is hidden from it."""
    seat = rng.randrange(game.players)
    other = game.imagine(seat, Random(rng.random()))
    assert everything_shown(other, seat) == everything_shown(game, seat)
    assert other.view(None) == game.view(None)
    guesses = [position.imagine(seat, Random(0)) for position in (game, other)]
    assert whole_state(guesses[0]) == whole_state(guesses[1])


def _check_no_piece_is_twice(view):
    places = [*(tower["pieces"] for tower in view["towers"]), *view.get("hands", ())]
    pieces = [piece for place in places for piece in place]
    pieces += filter(None, [view.get("in_hand"), view["building"] and view["building"]["piece"]])
    assert len(set(pieces)) == len(pieces)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 150, 30))
def test_a_recipe_that_fits_plays_to_an_end_keeps_its_secrets_and_replays(first):
    for seed in range(first, first + 30):
        name, tables, players = fitting_recipe(seed)
        game, rng, said = new_game(name, players, seed=seed, recipe=tables), Random(seed), {}
        risk = rng.choice([0, 0.1, 0.4])
        while not game.over:
            assert len(game.history) < 20_000, (name, tables)
            assert game.to_move
            assert all(next(game.legal_moves(seat), None) for seat in game.to_move), (name, tables)
            seat = rng.choice(game.to_move)
            move = game.random_move(seat, rng)
            if game.building:
                falls = game.building.tower in game.towers and rng.random() < risk
                height = game.heights.get(game.building.tower, 0) + rng.randint(0, 20)
                move = game.parse("falls" if falls else f"stands {height or 1}")
            if move.verb not in said:
                said[move.verb] = game.prompt(seat), game.label(seat, move)
            if game.ruleset.has_secrets and rng.random() < 0.1:
                _check_secrets(game, rng)
            game.play(seat, move)
            assert min(game.beans, default=0) >= 0
            _check_no_piece_is_twice(game.view(None))
        events = {event.key: event for event in game.events}.values()
        for message in [*events, *(message for pair in said.values() for message in pair)]:
            assert game.words.has(message.key)
            assert not message.key.endswith(".any")
            assert all(game.words.phrase(message, language) for language in LANGUAGES)
        assert game.winners or game.ruleset.is_cooperative
        again = replay(Record.parse(Record.of(game).to_json()))
        assert (again.summary(), again.events) == (game.summary(), game.events)
        for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
            assert json.dumps(twin.view(0)) == json.dumps(game.view(0))


@pytest.mark.parametrize("seed", range(25))
def test_bots_play_any_recipe(seed):
    name, tables, players = fitting_recipe(seed)
    bots = ["hard" if seed % 5 == 0 else "normal", *["easy"] * (players - 1)]
    assert chiche.simulate(name, players, games=1, bots=bots, seed=seed, recipe=tables).games == 1


@pytest.mark.parametrize("ruleset", TOWER_GAMES, ids=lambda ruleset: ruleset.id)
def test_a_recipe_that_spells_out_a_game_plays_the_same_games(ruleset):
    players, spelt_out = ruleset.usual_players, ruleset.recipe()
    elsewhere = "babel" if ruleset.id != "babel" else "market"
    one = chiche.simulate(ruleset.id, players, games=3, bots="easy")
    other = chiche.simulate(elsewhere, players, games=3, bots="easy", recipe=spelt_out)
    assert (one.moves, one.wins_by_seat) == (other.moves, other.wins_by_seat)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            'game = "circle"\n[bets]\nkind = "dare"',
            "Line 2.*bets.*numbered pieces.*ring.*choose row",
        ),
        ('game = "baukette"\n[income]\nkind = "height"', "income.*needs beans.*bank: none"),
        ('game = "last-one"\n[relief]', "fine.*relief.*could keep everyone in"),
        ('game = "duel"\n[teams]\nsize = 2', "teams and supply, which is for 2"),
        ('game = "market"\nplayers = 3\n[teams]\nsize = 2', "4 or 6 players, not 3"),
        ('game = "market"\n[bets]\nkind = "dares"', "Did you mean 'dare'"),
        ('game = "market"\n[bet]\nkind = "dare"', "Did you mean 'bets'"),
        ('game = "market"\n[supply]\nslot = 3', "Line 3.*Did you mean 'slots'"),
        ('game = "market"\n[supply]\nslots = 0', "Line 3.*from 1 to 20"),
        ('game = "market"\n[supply]\nkind = "none"', "no kind 'none'"),
        ('game = "market"\n[supply]\nslots = 3\n[options]\nslots = 4', "two values"),
        ('game = "market"\nsupply = 3', "must be a table"),
        ('game = "market"\n[relief]\nbeans = 1979-05-27', "not a whole number"),
        ('game = "basari"\n[bets]\nkind = "dare"', "Only tower games"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(text, words):
    assert re.search(words, refusal(text))


def test_a_recipe_file_reads_as_people_write_it():
    text = 'Game = " Market"\r\nAuthor = "Us"\r\n[Bets]\r\nKind = "Dare "\r\n[SUPPLY]\r\nslots="4"'
    rules = parse_house_rules(b"\xef\xbb\xbf" + text.encode())
    assert rules.author == "Us"
    assert rules.recipe == {"supply": {"kind": "row", "slots": 4}, "bets": {"kind": "dare"}}


def test_a_table_replaces_its_part_whole():
    moves = bases(3) + "0 take 1, 0 falls"
    assert started("market", 3, {"collapse": {"kind": "out"}}, moves).beans == [10, 10, 10]
    assert started("market", 3, {"collapse": {"pay_each": 3}}, moves).beans == [4, 13, 13]


def test_an_option_changes_a_setting_and_the_record_holds_the_whole_recipe():
    game = started("circle", 2, {"supply": {"kind": "row", "slots": 4}}, bases(2), slots=2)
    assert len(game.view(None)["row"]) == 2
    record = json.loads(Record.of(game).to_json())
    assert record["recipe"]["supply"] == {"kind": "row", "slots": 2}
    # As if the game that it started from had changed entirely.
    assert replay(Record.parse(json.dumps(record | {"game": "duel"}))).view(0) == game.view(0)


class TestTarget:
    def test_one_can_play_alone(self):
        target = {"winner": {"kind": "target", "height": 60}}
        game = started("market", 1, target, bases(1) + "0 take 1, 0 stands 59")
        assert (game.over, game.beans) == (False, [11])
        assert play_on(game, "0 take 1, 0 stands 60").winners == [0]

    def test_a_collapse_ends_the_game_with_no_winner(self):
        moves = bases(3) + "0 take 1, 0 falls"
        game = started("market", 3, {"winner": {"kind": "target"}}, moves)
        assert (game.over, game.winners) == (True, [])
        assert game.words.text(game.events[-1]) == "Nobody wins."

    def test_an_empty_supply_does_too(self):
        moves = "0 draft w01, 0 take 1, 0 stands 30"
        game = started("baukette", 1, {"winner": {"kind": "target"}}, moves, row=1)
        assert (game.over, game.winners) == (True, [])


def test_a_team_counts_the_sum_of_its_towers():
    drafts = ",".join(f"{seat} draft w0{seat + 1}" for seat in range(4))
    heights = enumerate([30, 50, 30, 5])
    builds = ",".join(f"{seat} take {seat + 1}, {seat} stands {height}" for seat, height in heights)
    assert started("baukette", 4, {"teams": {}}, f"{drafts}, {builds}", row=1).winners == [0, 2]


def test_among_several_towers_any_supply_asks_for_the_tower():
    game = started("last-one", 2, {"supply": {"kind": "bag"}}, "0 draw")
    assert game.view(1)["in_hand"] == "w02"
    assert list(map(str, game.legal_moves(0))) == ["on 1", "new"]
    assert (play_on(game, "0 new").building, game.beans) == ((0, "w02", 2), [2, 3])


def test_a_new_tower_game_is_one_file(tmp_path, monkeypatch):
    text = (recipe_module.RECIPES / "babel.toml").read_text().replace('"free"', '"bag"')
    (tmp_path / "blind-babel.toml").write_text(f'name = "Blind Babel"\n{text}')
    monkeypatch.setattr(recipe_module, "RECIPES", tmp_path)
    (ruleset,) = recipe_module.built_in_recipes()
    game = ruleset.start(2, None, seed=1, deal=None, referee="reported", events=True)
    assert (ruleset.name, game.id) == ("Blind Babel", "blind-babel")
    assert list(map(str, game.legal_moves(0))) == ["draw"]


def test_no_python_outside_the_recipes_names_a_tower_game():
    # "auction" and "dare" are also the binding names of a move and a part.
    ids = [ruleset.id for ruleset in TOWER_GAMES if ruleset.id not in ("auction", "dare")]
    named = re.compile("|".join(f'"{game_id}"' for game_id in ids))
    sources = Path(chiche.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if named.search(path.read_text("utf-8"))] == []
