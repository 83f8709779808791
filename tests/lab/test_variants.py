import pytest

from chiche import ChicheError
from chiche.games.variants import Variant
from chiche.lab.study import MATCHES_A_VARIANT, Study
from chiche.lab.variants import read_variants


@pytest.fixture
def rules(tmp_path):
    path = tmp_path / "poor.toml"
    path.write_text('game = "market"\nplayers = 4\nbeans = 2')
    return str(path)


def test_a_file_alone_is_compared_with_the_standard_rules(rules):
    assert read_variants([rules], None, None) == [
        Variant("market", 4, name="The Market"),
        Variant("market", 4, {"beans": 2}, name="poor"),
    ]


def test_variants_of_one_name_are_told_apart(rules):
    variants = read_variants([rules, " Circle", rules], 5, None)
    assert [(v.name, v.players) for v in variants] == [
        ("poor (1)", 5),
        ("The Circle", 5),
        ("poor (3)", 5),
    ]


@pytest.mark.parametrize(
    ("sweep", "option", "values"),
    [
        ("slots=4,6", "slots", [4, 6]),
        (" Income-Step = 50 .. 52", "income_step", [50, 51, 52]),
        ("tremor=off, Shaky", "tremor", ["off", "shaky"]),
        ("beans=[1,2,3,4],7", "beans", [[1, 2, 3, 4], 7]),
    ],
)
def test_a_sweep_changes_one_option(rules, sweep, option, values):
    matches = Study.of(read_variants([rules], None, sweep), "easy", 0, "model").matches[
        ::MATCHES_A_VARIANT
    ]
    assert [match.options[option] for match in matches] == values
    assert option == "beans" or {match.options["beans"] for match in matches} == {2}


def test_players_can_be_swept():
    assert [variant.players for variant in read_variants(["basari"], None, "players=2..4")] == [
        2,
        3,
        4,
    ]


@pytest.mark.parametrize(
    ("written", "sweep", "cause"),
    [
        ("markt", None, "Did you mean 'market'"),
        ("missing.toml", None, "Cannot read"),
        ("market", "beans", "Write a sweep as"),
        ("market", "bean=1,2", "Did you mean 'beans'"),
        ("market", "beans=1..999999999", "up to 24"),
        ("market", "beans=5,many", "beans = many: .*whole number"),
        ("market", "players=3,9", "players = 9: "),
        ("market", "beans=" + "[" * 5000, "whole number"),
        ("market", "beans=#", "whole number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_mistakes_are_named(written, sweep, cause):
    with pytest.raises(ChicheError, match=cause):
        Study.of(read_variants([written], None, sweep), "easy", 0, "model")
