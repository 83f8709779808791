"""`chiche lab`: compare variants, and write a report."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from chiche.cli._batches import Jobs, Players, Referee, Seed, progress_bar
from chiche.core.errors import ChicheError
from chiche.lab.answers import answers
from chiche.lab.calibration import calibrated, needs_calibration
from chiche.lab.comparisons import comparison
from chiche.lab.files import make_folder, write_file
from chiche.lab.handicaps import stake_of
from chiche.lab.matches import check_count
from chiche.lab.notebook import open_notebook
from chiche.lab.report import report
from chiche.lab.series import MAX_GAMES, play_matches
from chiche.lab.sheets import games_sheet, summary_sheet
from chiche.lab.study import Study
from chiche.lab.variants import read_variants
from chiche.lab.verdicts import WORDS, fairness
from chiche.lab.workers import cluster_workers, local_workers

USUAL_GAMES, USUAL_SECONDS = 2000, 55


def lab(
    variants: Annotated[
        list[str], typer.Argument(help="Games or house-rules files.", show_default=False)
    ],
    sweep: Annotated[
        str | None, typer.Option(help="An option's values: beans=5,10,20 or players=3..5.")
    ] = None,
    players: Players = None,
    games: Annotated[
        int | None,
        typer.Option(
            help="Games for each variant.",
            show_default=f"as many as fit in a minute, up to {USUAL_GAMES}",
        ),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            help="A bot to play all seats, and a weaker one. Yours is module:function.",
            show_default="casual and strong players",
        ),
    ] = None,
    seed: Seed = 0,
    referee: Referee = "model",
    jobs: Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option(help="The address of a Dask cluster to play on.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder for the results.")] = Path("chiche-lab"),
) -> None:
    """Compare variants or sweep an option, and write a report. Run it again to resume."""
    study = Study.of(read_variants(variants, players, sweep), bots, seed, referee)
    games, seconds = (USUAL_GAMES, USUAL_SECONDS) if games is None else (games, math.inf)
    check_count("games", games, MAX_GAMES, least=2)
    if scheduler is not None and jobs is not None:
        raise ChicheError("Give --jobs or --scheduler, not both: a cluster has its own workers.")
    with (
        progress_bar("Stopped. The same command goes on from here.") as progress,
        local_workers(jobs) if scheduler is None else cluster_workers(scheduler) as workers,
        open_notebook(make_folder(out) / "played.sqlite") as notebook,
    ):
        if any(map(needs_calibration, study.matches)):
            typer.echo("Calibrating the model on these pieces, in the physics.", err=True)
            study = replace(study, matches=calibrated(study.matches, workers))
        played = play_matches(study.matches, games, workers, notebook, progress, seconds)
    results = study.measure(played)
    write_file(out / "summary.csv", summary_sheet(results))
    write_file(out / "games.csv", games_sheet(study, results))
    write_file(out / "report.html", report(study, results))
    for measures in results:
        verdict, headline, reason = fairness(measures.even, measures.variant.seat_count)
        print(f"{measures.variant.name}: {_lowered(WORDS.text(headline))}. {WORDS.text(reason)}")
        for answer in answers(measures)[:3]:
            print(f"  {WORDS.text(answer.message)}")
        if verdict == "unfair" and stake_of(measures.variant):
            print("  `chiche handicap` can look for a start that evens it out.")
        if measures is not results[0]:
            print(f"  {comparison(measures, results[0])}")
    print(f"The report on {len(played[0]):,} games of each is in {out / 'report.html'}")
    if len(played[0]) < games:
        print("Run the same command again for more games, and narrower intervals.")


def _lowered(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]
