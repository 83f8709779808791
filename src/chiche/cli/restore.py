"""`chiche restore`: bring tables and profiles back from a backup."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from chiche.cli.serve import Database
from chiche.core.errors import ChicheError


def restore(
    file: Annotated[Path, Argument(help="A file written by `chiche backup`.")],
    db: Database = None,
    salvage: Annotated[
        bool, Option("--salvage", help="Take what can be read of a file that is cut or altered.")
    ] = False,
) -> None:
    """Add what a backup has to a database, overwriting nothing. The server may be running."""
    from chiche.server.storage import archive, backups
    from chiche.server.storage.database import open_database

    problems = []
    try:
        archive.verify(file)
    except archive.DamagedArchive as error:
        if not salvage:
            advice = "Nothing was restored. Add --salvage to restore the tables that can be read."
            raise ChicheError(f"{error} {advice}") from error
        problems.append(f"{error} Tables may be missing.")
    engine = open_database(db, upgrade=False)
    try:
        ids = backups.restore(engine, file)
    finally:
        engine.dispose()
    print(f"Tables restored: {len(ids['restored'])}. Already there: {len(ids['present'])}.")
    if ids["profiles"]:
        print(f"Profiles restored: {len(ids['profiles'])}.")
    if ids["different"]:
        print(f"Left as they are, having been played on differently: {len(ids['different'])}.")
    if ids["erased"]:
        print(f"Not restored, as a player has since deleted their data: {len(ids['erased'])}.")
    if ids["damaged"]:
        problems.append(f"Damaged in the backup, and left out: {', '.join(ids['damaged'])}.")
    if problems:
        raise ChicheError(" ".join(problems))
