"""`chiche backup`: copy every table to a file."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from chiche.cli.serve import Database


def backup(
    file: Annotated[Path, Argument(help="The backup to write, such as tables.jsonl.gz.")],
    db: Database = None,
) -> None:
    """Copy every table to a file. The server may be running."""
    from chiche.server.storage.archive import back_up
    from chiche.server.storage.database import open_database

    engine = open_database(db, create=False)
    try:
        count = back_up(engine, file)
    finally:
        engine.dispose()
    print(f"Tables saved in {file}: {count}.")
