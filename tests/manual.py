"""The manual's examples, for the tests that run them."""

import os
import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def code_blocks(page, language):
    text = (ROOT / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def install_example_game(folder):
    """Lay out the manual's new game as pip would, and return an environment that has it."""
    (source,) = code_blocks("docs/variants.md", "python")
    project = tomllib.loads(code_blocks("docs/variants.md", "toml")[-1])["project"]
    (folder / "lone_bid.py").write_text(source)
    metadata = folder / "lone_bid-1.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: lone-bid\nVersion: 1\n")
    lines = [
        line
        for group, points in project["entry-points"].items()
        for line in (f"[{group}]", *(f"{name} = {target}" for name, target in points.items()))
    ]
    (metadata / "entry_points.txt").write_text("\n".join(lines))
    return os.environ | {"PYTHONPATH": str(folder)}
