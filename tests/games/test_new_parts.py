"""Parts from other packages: the manual's, and a supply and a winner."""

import pickle
import sys
from random import Random

import pytest

import chiche
from chiche.games import recipe_of
from chiche.games.house_rules import parse_house_rules
from chiche.games.towers import parts
from chiche.games.towers.rulebook import rulebook
from tests.manual import code_blocks, install_examples, install_package

MORE = '''
from chiche import Part, Supply, Verb, Winner, plays

DIP = Verb("dip")


class LuckyDip(Supply):
    """Draw one of twenty pieces."""

    kind, verbs = "lucky-dip", (DIP,)

    def lay_out(self, game, pieces):
        self.bag = pieces[:20]

    def is_empty(self):
        return not self.bag

    def show_pieces(self, game, seat, view):
        view["bag"] = len(self.bag)

    @plays(DIP)
    def dip(self, game, seat):
        game.hand_over(seat, game.draw(self.bag))


class Lowest(Winner):
    """Have the lowest tower that stands."""

    kind, needs = "lowest", ("own-towers",)

    def scores(self, game):
        return [-game.height_of(seat) for seat in range(game.players)]


class NoWinner(Part):
    role, kind = "winner", "unfit"
'''
INSURED = {"insurance": {"kind": "premium", "payout": 8}}


@pytest.fixture(scope="module", autouse=True)
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parts")
    install_examples(folder)
    points = {"lucky-dip": "more:LuckyDip", "lowest": "more:Lowest", "unfit": "more:NoWinner"}
    install_package(folder, "more", MORE, {"chiche.parts": points})
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        forget_parts()
        yield
    for name in ("insurance", "more"):
        sys.modules.pop(name, None)
    forget_parts()


def forget_parts():
    parts._plugins.cache_clear()
    parts.installed_roles.cache_clear()


def test_the_manuals_part_is_short_and_does_what_it_says():
    assert len(code_blocks("docs/variants.md", "python")[0].splitlines()) < 40
    (text,) = [text for text in code_blocks("docs/variants.md", "toml") if "[insurance]" in text]
    rules = parse_house_rules(text.encode())
    game = chiche.new_game(rules.game, 3, recipe=rules.recipe, seed=1)
    for seat in (2, 1, 0):
        game.play(seat, f"base w0{seat + 1}")
        game.play(seat, "stands 20")
    assert game.words.text(game.prompt(0)) == "Insure your tower for a bean, or take the risk."
    game.play(0, "insure")
    assert game.view(1)["notes"] == [{"label": "Insured for", "value": 8, "seat": 0}]
    game.play(0, "take 1")
    game.play(0, "falls")
    assert game.summary()["beans"] == [10 - 1 - 2 + 8, 11, 11]
    assert "Seat 0 claims 8 beans." in map(game.words.text, game.events)


@pytest.mark.parametrize("seed", range(6))
def test_it_asks_alongside_the_bets_and_the_record_replays(seed):
    game, rng = chiche.new_game("dare", 3, recipe=INSURED, seed=seed), Random(seed)
    while not game.over:
        assert not (
            "take" in [move.verb.name for move in game.legal_moves(game.turn)] and game.to_move[1:]
        )
        seat = rng.choice(game.to_move)
        game.play(seat, game.random_move(seat, rng))
    assert {"insure", "risk"} & {move.verb.name for _, move in game.history}
    record = chiche.Record.parse(chiche.Record.of(game).to_json())
    assert chiche.replay(record).summary() == pickle.loads(pickle.dumps(game)).summary()


@pytest.mark.slow
@pytest.mark.parametrize(
    "recipe", [INSURED, INSURED | {"bets": "dare"}, {"supply": "lucky-dip", "winner": "lowest"}]
)
def test_bots_play_with_them(recipe):
    bots = ["easy", "normal", "random"]
    assert chiche.simulate("market", 3, recipe=recipe, games=2, bots=bots).games == 2


def test_a_docstring_stands_in_for_a_catalog():
    recipe = recipe_of("market", INSURED | {"supply": "lucky-dip", "winner": "lowest"})
    book = rulebook(recipe, language="fr")
    assert book["goal"].startswith("Have the lowest tower that stands. Vous avez 10 haricots")
    first, *_, last = book["steps"]
    assert (first["title"], first["text"]) == ("Lucky dip", "Draw one of twenty pieces.")
    assert "to get 8 beans if your tower falls" in last["text"]


def test_a_part_that_cannot_serve_is_refused_with_the_reason():
    with pytest.raises(chiche.ChicheError, match="needs beans"):
        recipe_of("baukette", INSURED)
    with pytest.raises(chiche.ChicheError, match="must extend Winner"):
        recipe_of("market", {"winner": "unfit"})
