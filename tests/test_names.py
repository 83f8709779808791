import sys
import unicodedata

import pytest

from chiche.names import is_blank, lookalike, tidied, told_apart

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
PERSIAN = "علی\u200cرضا"


@pytest.mark.parametrize(
    "name",
    ["", "\u3164", "\uffa0 \u115f\u1160", "\u2800", "\u200d\ufe0f", "\u0301", "\u17b4", "\ue000"],
)
def test_a_name_that_shows_nothing_is_blank(name):
    assert is_blank(name)


@pytest.mark.parametrize(
    "name", [FAMILY, SCOTLAND, "❤\ufe0f", PERSIAN, "क्\u200dष", "Zoé B", "李", "שרה", "?", "Nguyễn"]
)
def test_a_real_name_is_kept_whole(name):
    assert tidied(name) == name
    assert not is_blank(name)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        *(("Max", f"Max{extra}") for extra in "\u200b\u200c\u200d\u2060\ufe0f\u3164\u2800\u034f"),
        ("Max", "M\u00adax \u200d"),
        ("Max", "ＭＡＸ"),
        ("Max", "𝐌𝐚𝐱"),
        ("Max", "Мах"),
        ("Max", "mаX"),
        ("Bop", "Вор"),
        ("Al", "AI"),
        ("Zoé", "Zoe\u200d\u0301"),
        ("Strauß", "STRAUSS"),
        ("علی", "علي"),
        ("Ann Lee", "Ann\u2003 Lee"),
    ],
)
def test_names_that_look_alike_are_found(name, other):
    assert lookalike(other, ["Someone", name]) == name
    assert lookalike(name, [other]) == other


def test_names_that_differ_to_the_eye_are_not():
    names = ["Ian", "Lan", "José", "Jose", "Anna", "Ann a", "Max", "Макс", "👨", FAMILY, "李", "王"]
    assert [name for at, name in enumerate(names) if lookalike(name, names[:at])] == []


def test_nothing_is_left_that_reorders_text():
    reordering = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B"}
    chars = map(chr, range(sys.maxunicode + 1))
    controls = [char for char in chars if unicodedata.bidirectional(char) in reordering]
    assert tidied("".join(["Max", *controls, "\u200e\u200f\u061c"])) == "Max"


def test_a_pile_of_marks_is_cut_before_it_is_normalised():
    assert len(tidied("x" + "\u0301\u200b\u0316" * 30_000)) == 9


def test_the_names_of_a_record_are_told_apart():
    names = ["Max", "Max\u200b", "\u3164", "\u202eAnn"]
    assert told_apart(names, "abcd") == ["Max", "Max (b)", "c", "Ann"]
