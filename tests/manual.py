"""The manual's examples, for the tests that run them."""

import os
import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def code_blocks(page, language):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def install_package(folder, name, source, entry_points):
    """Lay out a module and its entry points as pip would."""
    (folder / f"{name}.py").write_text(source)
    metadata = folder / f"{name}-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    lines = [
        line
        for group, points in entry_points.items()
        for line in (f"[{group}]", *(f"{point} = {target}" for point, target in points.items()))
    ]
    (metadata / "entry_points.txt").write_text("\n".join(lines))


def install_examples(folder):
    """Install the manual's new part and new game, and return an environment that has them."""
    files = map(tomllib.loads, code_blocks("docs/variants.md", "toml"))
    projects = [file["project"] for file in files if "project" in file]
    for source, project in zip(code_blocks("docs/variants.md", "python"), projects, strict=True):
        install_package(folder, project["name"].replace("-", "_"), source, project["entry-points"])
    return os.environ | {"PYTHONPATH": str(folder)}
