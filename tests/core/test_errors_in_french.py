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
        (parse_json, b'{"a": 1\n "b": 2}', "du JSON valide à la ligne 2, colonne 2"),
        (load_toml, "a = “b”", "ne tapez que des guillemets droits"),
        (piece_set, {"w01": {"shape": "bx"}}, "n’est pas une de ses valeurs. Vouliez"),
        (piece_set, {"w01": {"shape": "ball", "size": [9, 9]}}, "La taille de la forme « ball »"),
        (read_scene, {"format": 1, "pieces": [3]}, "3 n’est pas une table"),
    ],
)
def test_the_cause_is_told_in_french_too(read, given, french):
    with pytest.raises(WordedError) as caught:
        read(given)
    assert french in caught.value.text("fr")


def test_a_refused_placement_keeps_its_words_on_its_way_from_a_worker():
    error = pickle.loads(pickle.dumps(PlacementError("misses-tower")))
    assert (error.code, error.text("fr")) == ("misses-tower", "La pièce manquerait la tour.")
