"""`chiche restore`: bring tables back from a backup."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from chiche.cli.serve import Database


def restore(
    file: Annotated[Path, Argument(help="A file written by `chiche backup`.")],
    db: Database = None,
) -> None:
    """Add a backup's tables to a database, overwriting nothing. The server may be running."""
    from chiche.server.storage import archive
    from chiche.server.storage.database import open_database

    archive.verify(file)
    engine = open_database(db)
    try:
        outcomes = archive.restore(engine, file)
    finally:
        engine.dispose()
    print(f"Tables restored: {outcomes['restored']}. Already there: {outcomes['present']}.")
    if outcomes["different"]:
        print(f"Left as they are, having been played on differently: {outcomes['different']}.")
