"""`chiche findings`: measure each game's balance."""

from functools import partial
from typing import Annotated

import typer

from chiche.cli._batches import Jobs, Seed, progress_bar
from chiche.lab import findings as page
from chiche.lab.matches import check_count
from chiche.lab.notebook import open_notebook
from chiche.lab.series import MAX_GAMES, play_matches
from chiche.lab.workers import local_workers


def findings(
    games: Annotated[
        int, typer.Option(help="Games of each rivalry. Other figures use fewer.")
    ] = 800,
    seed: Seed = 0,
    jobs: Jobs = None,
) -> None:
    """Measure the balance of each game, and print a page of Markdown. It takes minutes."""
    check_count("games", games, MAX_GAMES, least=2)
    with progress_bar() as progress, local_workers(jobs) as workers, open_notebook(None) as book:
        play = partial(play_matches, workers=workers, notebook=book, progress=progress)
        text = page.findings(play, games, seed)
    # Writing bytes keeps the page in UTF-8, whatever the encoding of the output.
    typer.echo(text.encode(), nl=False)
