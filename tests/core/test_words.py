from pathlib import Path
from string import Formatter

import pytest

import chiche
from chiche.core.words import read_catalog, say
from chiche.games.towers.pieces import WORDS

FOLDERS = sorted(path.parent for path in Path(chiche.__file__).parent.rglob("words.en.toml"))


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_french_says_all_that_english_says(folder):
    english, french = read_catalog(folder, "en"), read_catalog(folder, "fr")
    assert {k: fields(v) for k, v in french.items()} == {k: fields(v) for k, v in english.items()}


@pytest.mark.parametrize(
    ("language", "count", "text"),
    [("en", 0, "0 beans"), ("en", 1, "1 bean"), ("fr", 0, "0 haricot"), ("fr", 2, "2 haricots")],
)
def test_counts_agree(language, count, text):
    assert WORDS.text(say("{n:beans}", n=count), language) == text


def test_a_phrase_leaves_seats_for_the_client_to_name():
    message = say("shared_win", seats=[0, 2])
    assert WORDS.phrase(message) == [{"seat": 0}, " and ", {"seat": 2}, " share the win."]
    assert WORDS.text(message, "fr", ["{x}", "B", "C"]) == "{x} et C se partagent la victoire."


def test_a_seat_that_starts_a_sentence_has_a_capital():
    text = WORDS.text(say("{a:seat} and {b:seat} tie. {a:seat} opens.", a=0, b=1))
    assert text == "Seat 0 and seat 1 tie. Seat 0 opens."
