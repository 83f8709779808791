import pyspiel
import pytest
from open_spiel.python.observation import make_observation

from tests.manual import ROOT, code_blocks


@pytest.mark.parametrize("example", code_blocks("docs/adapters.md", "python"), ids=lambda _: "")
def test_the_examples_run(example):
    exec(example, {})


@pytest.mark.parametrize("game", ["basari", "market"])
def test_the_observations_have_the_parts_that_the_manual_lists(game):
    import chiche.adapters.openspiel  # noqa: F401

    manual = (ROOT / "docs/adapters.md").read_text("utf-8")
    parts = make_observation(pyspiel.load_game(f"chiche_{game}")).dict
    for name, part in parts.items():
        row = next(line for line in manual.splitlines() if line[:1] == "|" and f"`{name}`" in line)
        assert name in ("seat", "begun") or f" {part.shape[-1]}" in row
