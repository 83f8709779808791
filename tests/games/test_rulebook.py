"""The rules pages that are put together from a recipe's parts."""

import re

import pytest

from chiche import ChicheError
from chiche.core.moves import parse_move
from chiche.core.words import LANGUAGES
from chiche.games import TOWER_GAMES, recipe_of
from chiche.games.towers.parts import NONE, OUR_ROLES, OURS, REQUIRED_ROLES
from chiche.games.towers.pieces import WORDS
from chiche.games.towers.rulebook import COMMON, SECTIONS, STEPS, rulebook, setting_key
from tests.games.random_recipes import fitting_recipe
from tests.manual import ROOT

TOPICS = ("details", "common", "wood", "notation")
TARGET = {"winner": {"kind": "target", "height": 250}}


def texts_of(book):
    steps = [step[what] for step in book["steps"] for what in ("title", "text")]
    points = [point for topic in TOPICS for point in book[topic]["points"]]
    return [book["goal"], *steps, *points, *(tip["text"] for tip in book["tips"])]


def page(game, recipe=None, players=None, **options):
    return "\n".join(texts_of(rulebook(recipe_of(game, recipe), players, options)))


@pytest.fixture(scope="module")
def tables():
    found = [(recipe, None) for recipe in TOWER_GAMES]
    for game, changes, players in map(fitting_recipe, range(200)):
        found.append((recipe_of(game, changes), players))
    return found


@pytest.mark.slow
def test_every_language_gives_the_same_numbers_moves_and_rulings(tables):
    def facts(recipe, players, language):
        texts = texts_of(rulebook(recipe, players, language=language))
        assert not re.search(r"[{}$]|None| [,.]|\[\]", "\n".join(texts))
        return [sorted(re.findall(r"`.*?`|\d+|[][]|\*\*", text)) for text in texts]

    for recipe, players in tables:
        for language in set(LANGUAGES) - {"en"}:
            assert facts(recipe, players, language) == facts(recipe, players, "en")


def test_the_notation_shows_every_move_of_the_recipe_and_no_other(tables):
    for recipe, players in tables:
        text = " ".join(rulebook(recipe, players)["notation"]["points"])
        shown = {parse_move(move, recipe.rules).verb for move in re.findall("`(.*?)`", text)}
        assert shown == set(recipe.rules), recipe.recipe()


def test_a_page_speaks_only_of_what_its_game_has(tables):
    for recipe, players in tables:
        text = "\n".join(texts_of(rulebook(recipe, players))).lower()
        assert ("bean" in text) == ("bank" in recipe.parts), text
        assert ("team" in text) == ("teams" in recipe.parts), text
        assert ("own tower" in text) == ("own-towers" in recipe.given), text
        assert not (recipe.is_cooperative and re.search("rival|you are out|tied", text)), text


@pytest.mark.parametrize("recipe", TOWER_GAMES, ids=lambda recipe: recipe.id)
def test_a_game_can_be_started_on_after_a_minute_of_reading(recipe):
    book = rulebook(recipe)
    assert 3 <= len(book["steps"]) <= 4
    assert len(" ".join([book["goal"], *(s["text"] for s in book["steps"])]).split()) < 170


@pytest.mark.parametrize(
    ("game", "changes", "said", "unsaid"),
    [
        ("market", {"income_step": 70, "slots": 4}, "each full <70mm>", "<100mm>"),
        ("market", {"players": 3, "beans": [4, 5, 6]}, "with 4, 5 and 6 beans", "10 beans"),
        ("market", {"players": 3, "beans": [7, 7, 7]}, "with 7 beans", "seat order, you"),
        ("market", {"recipe": {"bets": "dare"}}, "pays for the piece first", "all are free"),
        ("market", {"recipe": {"teams": {}}}, "team with the most beans", "a single tower"),
        ("market", {"recipe": TARGET, "players": 1}, "Build a tower <250mm>", "you give 1 bean"),
        ("market", {}, "70 pieces: 51 white", "own box"),
        ("market", {"pieces": {"r01": False}}, "15 red and 3 green, 69 in all", "70 pieces"),
        ("auction", {"pieces": {"r01": False}}, "all the reds", "16 red"),
        ("circle", {"red_bonus": 0}, "as the die shows", "for your trouble"),
        ("circle", {"recipe": {"relief": {"beans": 4}}}, "the bank gives you 4", "whole game"),
        ("knock-out", {"refusal": "flat"}, "5 beans for the whole game", "1, 2, 3…"),
        ("knock-out", {"recipe": {"income": {}}}, "start with 10 beans", "whole game"),
        ("last-one", {"out_at_zero": True}, "last bean is out", "you play on"),
        ("last-one", {"recipe": {"supply": "ring"}}, "pieces leave the game", "go into the bag"),
        ("babel", {"recipe": {"supply": "bag"}}, "go into the bag", "Pick any piece"),
        ("dare", {"recipe": TARGET, "players": 1}, "**any piece** of the row", "Stake beans"),
        ("baukette", {"recipe": {"winner": "reds", "collapse": "loses"}}, "the most", "outlast"),
        ("three-reds", {"reds": 1}, "Get a red piece", "3 red"),
    ],
)
def test_a_page_follows_the_table(game, changes, said, unsaid):
    assert said in page(game, **changes)
    assert unsaid not in page(game, **changes)


def test_house_rules_that_cannot_be_played_have_no_page():
    with pytest.raises(ChicheError, match="slots"):
        page("market", slots=0)
    with pytest.raises(ChicheError, match="Only tower games"):
        page("basari")


def test_tips_keep_the_ids_that_browsers_remember():
    tips = rulebook(recipe_of("dare"))["tips"]
    assert [(tip["verb"], tip["id"]) for tip in tips][:3] == [
        ("base", "base"),
        ("bet", "dare-bet"),
        ("take", "dare-take"),
    ]


def test_every_kind_and_setting_has_its_words():
    def defaults(part):
        return {setting.name: setting.default for setting in part.settings}

    keys = [
        f"{role}.{kind}.{what}"
        for role, kinds in OUR_ROLES.items()
        for kind in (*kinds, *([] if role in REQUIRED_ROLES else [NONE]))
        for what in ("name", "about")
    ]
    keys += [
        setting_key(part(defaults(part)), setting.name, what)
        for part in OURS
        for setting in part.settings
        for what in ("label", "help", *setting.values)
    ]
    assert [key for key in keys if not WORDS.has(key)] == []


def test_every_text_of_a_section_has_a_part_and_every_step_a_title_and_a_figure():
    prefixes = [COMMON, *(f"{part.role}-{part.kind}" for part in OURS)]
    in_sections = {key for _, key in WORDS.keys("") if re.search(f"-({'|'.join(SECTIONS)})-", key)}
    placed = {key for p in prefixes for s in SECTIONS for _, key in WORDS.keys(f"{p}-{s}-")}
    assert in_sections == placed

    steps = {f"{p}-{name}" for p in prefixes for s in STEPS for name, _ in WORDS.keys(f"{p}-{s}-")}
    assert {f"{p}-{name}" for p in prefixes for name, _ in WORDS.keys(f"{p}-title-")} == steps
    drawn = "".join(path.read_text("utf-8") for path in (ROOT / "web/src/ui/figures").iterdir())
    assert set(re.findall(r'^  "([\w-]+)": \(', drawn, re.MULTILINE)) == steps
