"""`./play` on a machine that lacks what it needs."""

import shutil
import subprocess

import pytest

from tests.manual import ROOT

GOOD_PYTHON = "exit 0"
OLD_PYTHON = '[ "$1" = --version ] && echo Python 3.9.2 || exit 1'


@pytest.mark.parametrize(
    ("programs", "complaint"),
    [
        ({}, "needs Python 3.11 or newer, and found none"),
        ({"python3": OLD_PYTHON}, "needs Python 3.11 or newer, and found Python 3.9.2"),
        (
            {"python3": GOOD_PYTHON},
            "needs Node.js 20.19 or newer to build its page, and found none",
        ),
        ({"python3": GOOD_PYTHON, "node": "echo v20.9.0"}, "and found v20.9.0"),
        ({"python3": GOOD_PYTHON, "node": "echo v22.1.0"}, "needs npm"),
    ],
)
def test_it_says_what_is_missing(tmp_path, programs, complaint):
    shutil.copy(ROOT / "play", tmp_path)
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    path = tmp_path / "bin"
    path.mkdir()
    for name in ("bash", "cat", "dirname", "find"):
        (path / name).symlink_to(shutil.which(name))
    for name, script in programs.items():
        (path / name).write_text(f"#!/bin/sh\n{script}\n")
        (path / name).chmod(0o755)
    result = subprocess.run(
        [path / "bash", tmp_path / "play"], env={"PATH": str(path)}, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert complaint in result.stderr
    assert len(result.stderr.splitlines()) == 1
