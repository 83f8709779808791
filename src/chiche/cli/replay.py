"""`chiche replay`: check game records, and tell them."""

import json
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from chiche.core.errors import ChicheError, WordedError
from chiche.core.game import Game
from chiche.core.records import Record
from chiche.core.words import Language, say
from chiche.games import replay as replaying
from chiche.names import told_apart


def replay(
    files: Annotated[list[Path], typer.Argument(help="Game records.", show_default=False)],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each last position as one line of JSON.")
    ] = False,
    language: Annotated[Language, typer.Option(help="The language of the telling.")] = "en",
) -> None:
    """Replay game records, and tell each game in words."""
    has_failed = False
    for path in files:
        try:
            if as_json:
                print(json.dumps(replaying.replay(Record.read(path)).summary()))
            else:
                print(f"== {path}")
                for line in _telling(Record.read(path), language):
                    print(_printable(line))
        except ChicheError as error:
            has_failed = True
            text = error.text(language) if isinstance(error, WordedError) else str(error)
            if as_json:
                print(json.dumps(_error_line(error)))
            else:
                typer.echo(f"{path}: {text}", err=True)
    if has_failed:
        raise typer.Exit(1)


def _error_line(error: ChicheError) -> dict[str, Any]:
    if isinstance(error, replaying.ReplayError):
        return {"error": str(error.cause), "move": error.number}
    return {"error": str(error)}


def _telling(record: Record, language: Language) -> Iterator[str]:
    game: Game | None = None
    told = 0
    names: list[str] = []
    for game in replaying.positions(record):
        if not names and record.names:
            names = _names(record, game, language)
        events = game.events or []
        for event in events[told:]:
            yield game.words.text(event, language, names)
        told = len(events)
    assert game
    if not game.over:
        yield game.words.text(say("waiting", seats=game.to_move), language, names)
    summary = game.summary()
    for seat in range(game.players):
        holdings = [
            say(f"holding.{key}", value=summary[key][seat])
            for key in summary
            if game.words.has(f"holding.{key}") and summary[key][seat] is not None
        ]
        if holdings:
            name = game.words.text(say("{seat:seat}", seat=seat), language, names)
            yield f"  {name}: {', '.join(game.words.text(item, language) for item in holdings)}"


def _names(record: Record, game: Game, language: Language) -> list[str]:
    seats = (say("{seat:seat}", seat=seat) for seat in range(game.players))
    unnamed = [game.words.text(seat, language) for seat in seats]
    return told_apart(record.names or [], unnamed)


def _printable(text: str) -> str:
    """The words of a move come from the file, and must not drive the terminal."""
    return "".join(" " if unicodedata.category(char) == "Cc" else char for char in text)
