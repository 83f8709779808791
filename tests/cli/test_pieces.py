import base64
import struct
import zlib
from xml.etree import ElementTree

import numpy as np
import pytest

from chiche.cli.pieces import pieces
from chiche.core.errors import ChicheError


def test_the_list_has_a_line_for_each_piece(capsys):
    pieces()
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 70
    assert " ".join(lines[0].split()) == "w01 white Big cuboid Grand pavé 70 × 50 × 30 mm 73.5 g"


def test_the_sheet_shows_each_piece_in_its_colour(tmp_path):
    pieces(sheet=tmp_path / "set.svg")
    cells = ElementTree.parse(tmp_path / "set.svg").findall("{*}g")
    assert len(cells) == 70
    for cell, channel in ((cells[53], 0), (cells[69], 1)):
        png = base64.b64decode(cell.find("{*}image").get("href").split(",")[1])
        rows = np.frombuffer(zlib.decompress(png[41:-16]), np.uint8).reshape(300, -1)
        assert rows[:, 1:].reshape(-1, 4)[:, :3].sum(axis=0).argmax() == channel
    assert cells[53].find("{*}text").text == "r03 Egg cup"


def test_stl_files_lie_on_the_bed_at_true_size(tmp_path):
    pieces(folder=tmp_path / "new")
    assert len(list((tmp_path / "new").glob("*.stl"))) == 70
    data = (tmp_path / "new" / "w01.stl").read_bytes()
    corners = np.array([facet[3:12] for facet in struct.iter_unpack("<12fH", data[84:])])
    assert struct.unpack("<I", data[80:84]) == (len(corners),)
    assert np.linalg.det(corners.reshape(-1, 3, 3)).sum() / 6 == pytest.approx(70 * 50 * 30)
    assert corners[:, 2::3].min() == 0


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ChicheError, match=r"Cannot write .*w01\.stl"):
        pieces(folder=tmp_path / "file")
    with pytest.raises(ChicheError, match=r"name it set\.svg"):
        pieces(sheet=tmp_path / "set.png")


def test_a_box_of_ones_own_is_listed_and_exported(tmp_path, capsys):
    rules = tmp_path / "mine.toml"
    marble = 'Marble = { colour = "green", shape = "ball", size = [16] }'
    rules.write_text(f'game = "duel"\n[pieces]\nw02 = false\n{marble}')
    pieces(rules=rules)
    listed = capsys.readouterr().out
    assert "g04  green  Marble" in listed
    assert "w02" not in listed
    pieces(folder=tmp_path, rules=rules)
    assert [(tmp_path / f"{name}.stl").exists() for name in ("g04", "w02")] == [True, False]
