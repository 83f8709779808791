"""Run the tests with the oldest version of each dependency that pyproject.toml allows.

    .venv/bin/python tools/check_floors.py [PYTEST FLAGS]

The packages go into a temporary virtual environment. Without flags, every test runs but those that
need a browser or build the package. The oldest Python that Chiche supports is the best one to run
this with, since old packages may have no build for a new Python.
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
DEFAULT_FLAGS = [
    "--full",
    "--numprocesses=auto",
    "--ignore=tests/browser",
    "--ignore=tests/test_package.py",
    "--ignore=tests/test_play.py",
]


def floors(requirements: list[str]) -> list[str]:
    """Turn each `name>=version` into `name==version`."""
    return [
        f"{requirement.name}=={clause.version}"
        for requirement in map(Requirement, requirements)
        for clause in requirement.specifier
        if clause.operator == ">="
    ]


def main(flags: list[str]) -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    requirements = [*project["dependencies"], *(each for own in extras.values() for each in own)]
    with tempfile.TemporaryDirectory() as folder:
        constraints = Path(folder, "floors.txt")
        constraints.write_text("\n".join(floors(requirements)))
        python = str(Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python"))
        install = [python, "-m", "pip", "install", "--quiet", "--prefer-binary", "--no-compile"]
        packages = ["--editable", f".[{','.join(extras)}]", "--group", "dev"]
        for command in (
            [sys.executable, "-m", "venv", folder],
            [*install, "pip>=25.1"],
            [*install, "--constraint", str(constraints), *packages],
            [python, "-m", "pytest", "--quiet", *(flags or DEFAULT_FLAGS)],
        ):
            if status := subprocess.run(command, cwd=ROOT).returncode:
                return status
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
