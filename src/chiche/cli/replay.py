"""`chiche replay`: check game records, and tell them."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from chiche.core.errors import ChicheError, WordedError
from chiche.core.game import Game
from chiche.core.records import Record
from chiche.core.words import Language, say
from chiche.games import replay as replaying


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
    for game in replaying.positions(record):
        events = game.events or []
        for event in events[told:]:
            yield game.words.text(event, language, record.names or ())
        told = len(events)
    assert game
    if not game.over:
        yield game.words.text(say("waiting", seats=game.to_move), language, record.names or ())
    summary = game.summary()
    for seat in range(game.players):
        holdings = [
            say(f"holding.{key}", value=summary[key][seat])
            for key in summary
            if game.words.has(f"holding.{key}")
        ]
        if holdings:
            name = game.words.text(say("{seat:seat}", seat=seat), language, record.names or ())
            yield f"  {name}: {', '.join(game.words.text(item, language) for item in holdings)}"


def _printable(text: str) -> str:
    """Names come from the file, and must not drive the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)
