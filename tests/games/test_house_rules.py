import pytest

from chiche import ChicheError
from chiche.games.house_rules import MAX_BYTES, parse_house_rules
from chiche.games.variants import Variant
from tests.fuzzing import damaged

CLEAN = """# A comment
name = "Café"
game = "basari"

[options]
rounds = 2
keep_certificates = true
gem_cards = [
    "5:RY",
    "6:GG",
]
"""
OPTIONS = {"rounds": 2, "keep_certificates": True, "gem_cards": ["5:RY", "6:GG"]}


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.upper().replace("CAFÉ", "Café").replace("TRUE", "true").encode(),
        CLEAN.replace('"basari"', '" Basari "').encode(),
        CLEAN.replace("[options]", "").replace("keep_", "keep-").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert parse_house_rules(data) == Variant("basari", options=OPTIONS, name="Café")


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ("rounds", "runds", "Line 6: .*Did you mean 'rounds'"),
        ("basari", "bazari", "Line 3: .*Did you mean 'basari'"),
        ("game", "gane", "Line 3: .*Did you mean 'game'"),
        ("[options]", "[option]", "Line 5: .*Did you mean 'options'"),
        ("= 2", "= 200", "Line 6: .*from 1 to 20"),
        ("6:GG", "6:GX", "Line 10: .*not a gem card"),
        ("# A comment", "players = 9", "Line 1: .*2, 3, 4 or 5 players"),
        ("# A comment", "format = 2", "Line 1: .*reads format 1"),
        ("# A comment", "players = 2.5", "Line 1: In 'players': 2.5 is not a whole number"),
        ("# A comment", "about = 1979-05-27", "Line 1: In 'about': .* is not a text"),
        ("# A comment", "Rounds = 3", "Line 1: .*'rounds' is written twice"),
        ("= 2", "2", "not valid TOML.*line 6"),
        ('game = "basari"', "", "'game' is missing"),
    ],
)
def test_a_mistake_names_its_line(right, wrong, error):
    with pytest.raises(ChicheError, match=error):
        parse_house_rules(CLEAN.replace(right, wrong).encode())


def test_a_list_by_seat_says_how_many_play():
    assert parse_house_rules(b'game = "market"\nbeans = [1, 2, 3, 4]').players == 4


@pytest.mark.parametrize("data", [b" " * (MAX_BYTES + 1), b"a = " + b"[" * 50_000])
def test_input_past_a_limit_is_refused(data):
    with pytest.raises(ChicheError, match="limit"):
        parse_house_rules(data)


def test_damaged_files_are_read_or_refused():
    outcomes = set()
    for data in damaged(CLEAN.encode(), count=1500):
        try:
            outcomes.add(parse_house_rules(data).game)
        except ChicheError as error:
            outcomes.add(bool(error.text("fr")))
    assert outcomes == {"basari", True}
