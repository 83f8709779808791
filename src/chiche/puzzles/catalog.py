"""The puzzles' files, and their words in `locales/*/puzzles/`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from chiche.core.words import Words
from chiche.puzzles.types import Puzzle

FOLDER = Path(__file__).parent
WORDS = Words(FOLDER)


@cache
def puzzles() -> Mapping[str, Puzzle]:
    """Return the puzzles by id, in file order. The id of `01-first-ledge.toml` is `first-ledge`."""
    return {each.id: each for each in map(_read, sorted((FOLDER / "files").glob("*.toml")))}


def _read(path: Path) -> Puzzle:
    table = tomllib.loads(path.read_text("utf-8"))
    return msgspec.convert(table | {"id": path.stem.partition("-")[2]}, Puzzle)
