import pickle

import pytest

from chiche.core.errors import WordedError
from chiche.core.reading import parse_json
from chiche.core.toml_files import load_toml
from chiche.physics.pieces.sets import piece_set
from chiche.physics.scenes import read_scene
from chiche.physics.types import PlacementError


@pytest.mark.parametrize(
    ("read", "given", "french"),
    [
        (
            parse_json,
            b'{"a": 1\n "b": 2}',
            "une virgule ou un crochet fermant à la ligne 2, colonne 2",
        ),
        (parse_json, b'{"a": tru}', "une valeur manque"),
        (parse_json, b'{"a": "b', "un guillemet fermant"),
        (parse_json, b'{"a": "\\q"}', "une barre oblique"),
        (load_toml, "a = 1\nb 2", "le signe égal après la clé à la ligne 2, colonne 3"),
        (load_toml, "a = 1\na = 2", "écrite deux fois"),
        (load_toml, 'a = "b\n', "un guillemet fermant"),
        (piece_set, {"w01": {"shape": "bx"}}, "Pièce w01 : Il n’y a pas de forme 'bx'. Vouliez"),
        (piece_set, {"w01": {"shape": "ball", "size": [0]}}, "La taille de la forme « ball »"),
        (read_scene, {"format": 1, "pieces": [3]}, "Pièce 1 : Une pose doit être une table"),
    ],
)
def test_the_cause_is_told_in_french_too(read, given, french):
    with pytest.raises(WordedError) as caught:
        read(given)
    assert french in caught.value.text("fr")


def test_a_refused_placement_keeps_its_words_on_its_way_from_a_worker():
    error = pickle.loads(pickle.dumps(PlacementError("misses-tower")))
    assert (error.code, error.text("fr")) == ("misses-tower", "La pièce manquerait la tour.")
