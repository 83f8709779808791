"""The options and the progress bar of the commands that play many games."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich import progress
from rich.console import Console

from chiche.lab.workers import Progress

Players = Annotated[
    int | None, typer.Option(help="Seats at the table.", show_default="the game's usual number")
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Referee = Annotated[str, typer.Option(help="Who judges towers: model (fast) or physics.")]
Jobs = Annotated[int | None, typer.Option(help="Processes to play in.", show_default="one a core")]


@contextmanager
def progress_bar(if_stopped: str = "Stopped.") -> Iterator[Progress]:
    """Yield a callback that draws a progress bar on stderr. Ctrl-C prints `if_stopped`."""
    bar = progress.Progress(
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.completed:,}/{task.total:,} games"),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        # Automatic refreshing starts a thread, which is unsafe when the workers are forked.
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("")

    def show(played: int, games: int) -> None:
        bar.update(task, completed=played, total=games, refresh=True)
        bar.start()

    try:
        try:
            yield show
        finally:
            if bar.live.is_started:
                bar.stop()
    except KeyboardInterrupt:
        typer.echo(if_stopped, err=True)
        raise typer.Exit(130) from None
