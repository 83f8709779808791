"""`./play` and its set-up, among stand-ins for the programs that they need."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.manual import ROOT

GOOD_PYTHON = f'exec "{sys.executable}" "$@"'
OLD_PYTHON = '[ "$1" = --version ] && echo Python 3.9.2 || exit 1'
PAGE = "src/chiche/server/client/index.html"
CATALOG = "src/chiche/locales/fr/table.ftl"
EXAMPLE = "examples/solo-tower.toml"
# In the order in which a set-up leaves them.
SET_UP = (
    *("pyproject.toml", "web/package-lock.json", "web/src/main.ts", CATALOG, EXAMPLE),
    *("web/node_modules/.package-lock.json", PAGE, ".venv/.installed-play"),
)


def write_program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def play(folder, programs, *flags):
    shutil.copy(ROOT / "play", folder)
    shutil.copytree(ROOT / "tools", folder / "tools", dirs_exist_ok=True)
    dirname = f'exec "{shutil.which("dirname")}" "$@"'
    for name, script in {"dirname": dirname, **programs}.items():
        write_program(folder / "bin" / name, script)
    command = [shutil.which("bash"), folder / "play", *flags]
    env = {"PATH": str(folder / "bin")}
    return subprocess.run(command, env=env, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("programs", "complaint"),
    [
        ({}, "needs Python 3.11 or newer, and found none"),
        ({"python3": OLD_PYTHON}, "needs Python 3.11 or newer, and found Python 3.9.2"),
        ({"python3": GOOD_PYTHON}, "to build its page, and found none"),
        ({"python3": OLD_PYTHON, "python3.14": GOOD_PYTHON}, "needs Node.js"),
        ({"python3.20-config": "exit 0", "python3.21": GOOD_PYTHON}, "needs Node.js"),
        *(
            ({"python3": GOOD_PYTHON, "node": f"echo {version}"}, f"and found {version}")
            for version in ("v20.9.0", "v21.7.3", "v22.5.1")
        ),
        *(
            ({"python3": GOOD_PYTHON, "node": f"echo {version}"}, "needs npm")
            for version in ("v20.19.0", "v22.12.0", "v24.0.0")
        ),
    ],
)
def test_it_says_what_is_missing(tmp_path, programs, complaint):
    result = play(tmp_path, programs)
    assert result.returncode == 1
    assert complaint in result.stderr
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("change", "steps"),
    [
        (lambda folder: None, []),
        (lambda folder: (folder / CATALOG).touch(), ["Building the page..."]),
        (lambda folder: (folder / EXAMPLE).touch(), ["Building the page..."]),
        (lambda folder: (folder / "web/src/main.ts").unlink(), ["Building the page..."]),
        (lambda folder: (folder / "pyproject.toml").touch(), ["Installing Python packages..."]),
    ],
)
def test_it_does_again_only_what_has_changed(tmp_path, change, steps):
    for name in SET_UP:
        write_program(tmp_path / name, "")
    for path in tmp_path.rglob("*"):
        os.utime(path, (0, 0))
    (tmp_path / ".venv/.home").write_text(f"{tmp_path}\n")
    write_program(tmp_path / ".venv/bin/python", '[ "$2" != chiche ] || echo "$@"')
    change(tmp_path)
    result = play(tmp_path, {"python3": GOOD_PYTHON, "node": "echo v24.0.0", "npm": ""}, "--lan")
    assert result.stdout.splitlines() == [*steps, "-m chiche serve --reuse --lan"]
