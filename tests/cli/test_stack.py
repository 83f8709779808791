import json
import subprocess
import sys

import pytest

from tests.physics.exam import box


@pytest.fixture
def files(tmp_path):
    for name, x in (("stands", 29), ("falls", 31)):
        scene = {"format": 1, "pieces": [box([60, 60, 60]), box([20, 20, 22.5], x)]}
        (tmp_path / name).write_text(json.dumps(scene, indent=1), "utf-8-sig", newline="\r\n")
    (tmp_path / "broken").write_text('{"format": 1,')
    return tmp_path


def stack(folder, *args):
    command = [sys.executable, "-m", "chiche", "stack", *args]
    return subprocess.run(command, capture_output=True, text=True, cwd=folder)


def test_each_file_gets_a_line_whatever_happens_to_the_others(files):
    result = stack(files, "stands", "broken", "falls", "--json")
    stands, broken, falls = result.stdout.splitlines()
    assert (result.returncode, result.stderr) == (1, "")
    assert stands == '{"stands": true, "height": 82.5, "fell_at": null}'
    assert "not valid JSON" in json.loads(broken)["error"]
    assert json.loads(falls) == {"stands": False, "height": 0, "fell_at": 2}


def test_a_collapse_is_told_in_words_and_is_no_error(files):
    result = stack(files, "stands", "falls")
    assert result.returncode == 0
    assert result.stdout == "stands: stands, 82.5 mm tall.\nfalls: falls at piece 2 of 2.\n"
