"""`chiche stack`: simulate scene files, and say whether each tower stands."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from chiche.core.errors import ChicheError
from chiche.core.reading import read_json
from chiche.physics.availability import require_engine


def stack(
    scenes: Annotated[list[Path], typer.Argument(metavar="SCENE...", help="Scene files.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a file.")] = False,
) -> None:
    """Stack the pieces of each scene, and say whether the tower stands."""
    require_engine()
    from chiche.physics.scenes import judge, read_scene

    failed = False
    for path in scenes:
        try:
            steps = read_scene(read_json(path))
        except ChicheError as error:
            failed = True
            if as_json:
                print(json.dumps({"error": str(error)}), flush=True)
            else:
                print(f"{path}: {error}", file=sys.stderr)
            continue
        verdict = judge(steps)
        if as_json:
            line = json.dumps(verdict._asdict())
        elif verdict.stands:
            line = f"{path}: stands, {verdict.height:g} mm tall."
        else:
            line = f"{path}: falls at piece {verdict.fell_at} of {len(steps)}."
        print(line, flush=True)
    if failed:
        raise typer.Exit(1)
