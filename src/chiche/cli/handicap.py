"""`chiche handicap`: find the starting beans or gems that make a game fair."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from chiche.cli._batches import Jobs, Players, Referee, Seed, progress_bar
from chiche.core.errors import ChicheError
from chiche.lab.calibration import calibrated
from chiche.lab.facts import Facts
from chiche.lab.files import write_file
from chiche.lab.handicaps import ROUNDS, TESTS, Search
from chiche.lab.matches import check_count
from chiche.lab.notebook import open_notebook
from chiche.lab.series import MAX_GAMES, play_matches
from chiche.lab.variants import read_variant
from chiche.lab.verdicts import WORDS
from chiche.lab.workers import local_workers
from chiche.server.workers.variant_files import toml_of


def handicap(
    variant: Annotated[
        str, typer.Argument(help="A game or a house-rules file.", show_default=False)
    ],
    players: Players = None,
    games: Annotated[
        int, typer.Option(help="Fresh games that confirm it. The search plays as many.")
    ] = 1200,
    seed: Seed = 0,
    referee: Referee = "model",
    jobs: Jobs = None,
    out: Annotated[
        Path | None, typer.Option(help="A new file for the rules with the handicap.")
    ] = None,
) -> None:
    """Search the starting beans or gems for a handicap that removes a seat's edge."""
    check_count("games", games, MAX_GAMES, least=2 * ROUNDS)
    if out and out.exists():
        raise ChicheError(f"{out} exists already. Name a new file.")
    search = Search.of(read_variant(variant, players), seed, referee)
    sizes = [games // ROUNDS] * ROUNDS + [games] * TESTS
    played: list[list[Facts]] = []
    with progress_bar() as progress, local_workers(jobs) as workers, open_notebook(None) as book:

        def show(done: int, _total: int) -> None:
            progress(sum(map(len, played)) + done, sum(sizes))

        (first,) = calibrated([search.match([])], workers)
        while not (outcome := search.result(played)):
            match = replace(search.match(played), fit=first.fit)
            played += play_matches([match], sizes[len(played)], workers, book, show)
    print(f"{search.variant.name}: {WORDS.text(outcome.headline)}.")
    for message in (outcome.message, outcome.reason):
        print(f"  {WORDS.text(message)}")
    if outcome.variant and out:
        write_file(out, toml_of(outcome.variant))
        print(f"The rules with this handicap are in {out}")
