import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from tests.bots.positions import SHORT
from tests.review.measuring import record_of

RECORD = record_of("basari", ["random", "hard", "hard"], 1, SHORT["basari"])


def review(path, record, *flags):
    path.write_text(record.to_json(), "utf-8")
    command = [sys.executable, "-m", "chiche", "review", str(path), *flags]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_json_is_one_line_of_chances_and_decisions(tmp_path):
    (line,) = review(tmp_path / "game.json", RECORD, "--json").stdout.splitlines()
    found = json.loads(line)
    assert [len(row) for row in found["chances"]] == [3] * len(RECORD.moves)
    assert list(found["decisions"][0]) == ["move", "seat", "played", "best", "loss"]
    assert found["decisions"][0]["move"] == 1


def test_a_review_is_told_in_words_with_the_names(tmp_path):
    record = replace(RECORD, names=["Ana\x1b[2J", "Bo", "Cy"])
    told = review(tmp_path / "game.json", record, "--language", "fr").stdout
    assert "Ana [2J a fait" in told
    assert "Majorités en rouge" in told
    assert "Aucune décision de Bo n’était clairement mauvaise." in told


@pytest.mark.exhaustive
def test_an_unfinished_game_is_refused(tmp_path):
    result = review(tmp_path / "game.json", replace(RECORD, moves=RECORD.moves[:4]), "--json")
    assert (result.returncode, result.stderr) == (1, "")
    assert "not over" in json.loads(result.stdout)["error"]
