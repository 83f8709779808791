"""`chiche simulate`: play many games between bots, and count the wins."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from chiche.cli._batches import Jobs, Players, Referee, Seed, progress_bar
from chiche.core.errors import ChicheError
from chiche.games import game_ids, ruleset_of
from chiche.lab import simulation
from chiche.lab.intervals import percent, share
from chiche.lab.variants import read_rules


def simulate(
    game: Annotated[
        str | None, typer.Argument(help="A game, unless --rules names it.", show_default=False)
    ] = None,
    players: Players = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    bots: Annotated[
        str, typer.Option(help="easy, normal, hard or module:function: one, or a,b,… by seat.")
    ] = "normal",
    seed: Seed = 0,
    referee: Referee = "model",
    rules: Annotated[Path | None, typer.Option(help="A house-rules file.")] = None,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    records: Annotated[Path | None, typer.Option(help="A folder to keep the games in.")] = None,
) -> None:
    """Play many games between bots, who move up one seat with each game."""
    options = recipe = None
    if rules:
        house = read_rules(rules)
        if game is not None and ruleset_of(game).id != house.game:
            raise ChicheError(f"{rules} has house rules for {house.game}, not for {game}.")
        game, options, recipe = house.game, house.options, house.recipe
        players = house.players if players is None else players
    if game is None:
        raise ChicheError(f"Name a game: {', '.join(game_ids())}.")
    with progress_bar() as progress:
        result = simulation.simulate(
            game,
            players,
            options,
            games=games,
            bots=bots,
            seed=seed,
            referee=referee,
            jobs=jobs,
            records=records,
            progress=progress,
            recipe=recipe,
        )
    print(json.dumps(asdict(result)) if as_json else "\n".join(_lines(result)))


def _lines(result: simulation.Simulation) -> Iterator[str]:
    yield (
        f"{result.game}, {result.players} players: {result.games:,} games, {result.moves:,} moves "
        f"in {result.seconds:.1f} s ({result.moves / result.seconds:,.0f} a second)"
    )
    if result.mean_score is not None:
        yield f"Mean score: {result.mean_score:,.0f}"
    by_bot = {
        name if (seats := result.bots.count(name)) == 1 else f"{name} × {seats}": wins
        for name, wins in result.wins_by_bot.items()
    }
    by_seat = {f"seat {seat}": wins for seat, wins in enumerate(result.wins_by_seat)}
    yield f"\n{'':20}{'wins':>10}  share (95% interval)"
    for name, wins in (*(by_bot.items() if len(by_bot) > 1 else ()), *by_seat.items()):
        yield f"{name:20}{wins:>10,.1f}  {percent(share(wins, result.games))}"
