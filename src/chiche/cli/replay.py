"""`chiche replay`: check game records, and describe each game in words."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from chiche.cli._narration import error_line, names_in, printable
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
    language: Annotated[Language, typer.Option(help="The language of the output.")] = "en",
) -> None:
    """Replay game records, and describe each game in words."""
    has_failed = False
    for path in files:
        try:
            if as_json:
                print(json.dumps(replaying.replay(Record.read(path)).summary()))
            else:
                print(f"== {path}")
                for line in _narration(Record.read(path), language):
                    print(printable(line))
        except ChicheError as error:
            has_failed = True
            text = error.text(language) if isinstance(error, WordedError) else str(error)
            if as_json:
                print(json.dumps(error_line(error)))
            else:
                typer.echo(f"{path}: {text}", err=True)
    if has_failed:
        raise typer.Exit(1)


def _narration(record: Record, language: Language) -> Iterator[str]:
    game: Game | None = None
    shown = 0
    names = names_in(record, language)
    for game in replaying.positions(record):
        events = game.events or []
        for event in events[shown:]:
            yield game.words.text(event, language, names)
        shown = len(events)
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
