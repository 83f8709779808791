import json

import pytest

from chiche import ChicheError
from chiche.core.reading import parse_json
from chiche.games.house_rules import parse_house_rules


def in_toml(piece):
    text = f'game = "market"\n[pieces]\nw07 = {{ {piece} }}'
    return parse_house_rules(text.encode()).options["pieces"]["w07"]


def outline_in_toml(outline):
    return in_toml(f"outline = {outline}")["outline"]


def outline_in_json(outline):
    return parse_json(f'{{\n\n"Outline": {outline}}}'.encode())["Outline"]


@pytest.mark.parametrize("read", [outline_in_toml, outline_in_json])
@pytest.mark.parametrize(
    ("outline", "number"),
    [
        ("[[0, 0], [12,5, 0], [12,5, 20], [0, 20]]", "12,5"),
        ("[[0, 0], [20, 0], [0, 12,5]]", "12,5"),
        ("[[0, 0], [20, 0], [-7,25 , 12]]", "-7,25"),
        ("[[0, 0], [20, 0], [12,5, 20,5]]", "12,5"),
        ("[[0, 0], [20, 0], [12,5,20]]", "12,5"),
        ("[[0,0],[12,5,0],[12,5,20],[0,20]]", "12,5"),
        ("[[0, 0], [20, 0], [12,05, 20]]", "12,05"),
        ("[[12,5; 0], [20; 0], [0; 20]]", "12,5"),
    ],
)
def test_a_decimal_comma_in_an_outline_is_named(read, outline, number):
    with pytest.raises(ChicheError, match=f"Line 3: '{number}'.* decimal comma") as refusal:
        read(outline)
    assert "virgule" in refusal.value.text("fr")


@pytest.mark.parametrize("read", [outline_in_toml, outline_in_json])
@pytest.mark.parametrize(
    "outline",
    [
        "[[0, 0], [12, 5, 0], [12, 25, 20], [0, 20]]",
        "[[0,0], [12,5,20], [0,20]]",
        "[[0,0,0],[12,5,0],[0,20,90]]",
        "[[0,0], [12.5,3, 90], [0, 20]]",
    ],
)
def test_an_outline_with_one_reading_is_read(read, outline):
    assert read(outline) == json.loads(outline)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("name = ‘Mine’", "‘ is a curly quotation mark"),
        ("name = « Mine »", "« is a curly quotation mark"),
        ("name = „Mine“", "„ is a curly quotation mark"),
        ('name = "Mine»', "» is a curly quotation mark"),
        ("beans\u202f= 3", r"no-break space.*U\+202F"),
        ("\u200bbeans = 3", r"invisible.*U\+200B"),
        ("beans = −3", r"− \(U\+2212\)"),
        ("```", "``` marks"),
        ("pieces.w07 = { depth = 1, }", "comma after the last item"),
        ("beans = 12,5", "decimal comma. Write 12.5"),
        ("pieces.w07 = { depth = 12,5 }", "decimal comma"),
        ("pieces.w07 = { depth = 12,5, lean = 0 }", "decimal comma"),
    ],
)
def test_a_typo_in_toml_is_named(line, cause):
    with pytest.raises(ChicheError, match=f"Line 2: .*{cause}"):
        parse_house_rules(f'game = "market"\n{line}\n'.encode())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("“format”: 1", "“ is a curly quotation mark"),
        ('"game": ‘market’', "‘ is a curly quotation mark"),
        ('"game”: "market"', "” is a curly quotation mark"),
        ('"game": "market”,', "” is a curly quotation mark"),
        ('\u00a0 "format": 1', r"no-break space.*U\+00A0"),
        ('"format"\u00a0: 1', "no-break space"),
        ('"at": [1, 2, ]', "comma after the last item"),
        ("// mine", "comment"),
        ('"depth": 12,5, "lean": 0', "decimal comma"),
    ],
)
def test_a_typo_in_json_is_named(line, cause):
    with pytest.raises(ChicheError, match=f"Line 2: .*{cause}"):
        parse_json(f"{{\n{line}\n}}".encode())


@pytest.mark.parametrize("text", ['{"at": [1,2}', '{"title": "“a”" "b": 1}'])
def test_another_mistake_is_not_blamed_on_a_typo(text):
    with pytest.raises(ChicheError, match="not valid JSON"):
        parse_json(text.encode())
