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
