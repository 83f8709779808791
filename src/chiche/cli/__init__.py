"""The `chiche` command. Each subcommand is a function in the module of the same name."""

import io
import os
import sys
from importlib import import_module

import typer

from chiche import __version__
from chiche.core.errors import ChicheError

COMMANDS = (
    "serve",
    "replay",
    "review",
    "simulate",
    "sit",
    "lab",
    "handicap",
    "findings",
    "stack",
    "pieces",
    "backup",
    "restore",
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"chiche {__version__}")
        raise typer.Exit


def _chiche(
    version: bool = typer.Option(
        False, "--version", help="Print the version.", callback=_show_version, is_eager=True
    ),
) -> None:
    """A game table for Basari and Bausack."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that is not in UTF-8 may lack a letter of a name, or our own "×".
        sys.stdout.reconfigure(errors="replace")
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_chiche)
    # Importing only the command asked for keeps `replay` from loading a web server.
    for name in [name for name in COMMANDS if name in sys.argv[1:2]] or COMMANDS:
        app.command(name)(getattr(import_module(f"{__name__}.{name}"), name))
    try:
        app(prog_name="chiche")
    except ChicheError as error:
        print(f"chiche: {error}", file=sys.stderr)
        sys.exit(1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
