"""Stores the games played so far, keyed by their settings and by the code that played them."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec

from chiche.bots.own import NamedBot
from chiche.core.errors import ChicheError
from chiche.games import ruleset_of
from chiche.lab.facts import Facts
from chiche.lab.matches import Match

FORMAT = 1
_PACKAGE = Path(__file__).parent.parent
# The code on which the stored figures of a game depend.
_DECISIVE = ("core", "games", "physics", "bots", "lab/matches.py", "lab/facts.py", "lab/pace.py")


@cache
def code_digest(sources: tuple[Path, ...]) -> str:
    """Return a hash of the code of the rules, bots and physics, and of other `sources`."""
    places = [_PACKAGE / name for name in _DECISIVE]
    for source in sources:
        places.append(source.parent if source.with_name("__init__.py").exists() else source)
    digest = blake2b(digest_size=8)
    for place in places:
        for path in sorted(place.rglob("*")) or [place]:
            if path.suffix in (".py", ".toml", ".json") and path.is_file():
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def key_of(match: Match) -> str:
    sources = ruleset_of(match.game, match.recipe).sources()
    files = (bot.source() for bot in match.bots if isinstance(bot, NamedBot))
    sources += dict.fromkeys(filter(None, files))
    others = tuple(source for source in sources if _PACKAGE not in source.parents)
    return f"{match.digest()}-{code_digest(others)}"


class Notebook:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def read(self, key: str, games: int) -> dict[int, Facts]:
        query = "SELECT number, facts FROM games WHERE match = ? AND number < ?"
        rows = self._database.execute(query, (key, games))
        return {number: msgspec.json.decode(facts, type=Facts) for number, facts in rows}

    def write(self, games: Iterable[tuple[str, Facts]]) -> None:
        rows = [(key, facts.number, msgspec.json.encode(facts)) for key, facts in games]
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", rows)


@contextmanager
def open_notebook(path: Path | None) -> Iterator[Notebook]:
    """Open the store at `path`, or one in memory if there is no path."""
    try:
        with closing(sqlite3.connect(path or ":memory:", timeout=30)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise ChicheError(f"{path} is from a later Chiche. Choose another folder.")
            database.executescript(f"""
                CREATE TABLE IF NOT EXISTS games (
                    match TEXT, number INTEGER, facts BLOB, PRIMARY KEY (match, number)
                ) WITHOUT ROWID;
                PRAGMA user_version = {FORMAT};
            """)
            yield Notebook(database)
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise ChicheError(f"Cannot keep games in {path}: {error}.") from error
