"""`chiche backup`: copy every table and profile to a file."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from chiche.cli.serve import Database
from chiche.core.errors import ChicheError


def backup(
    file: Annotated[Path, Argument(help="The backup to write, such as tables.jsonl.gz.")],
    db: Database = None,
) -> None:
    """Copy every table and profile to a file. The database is only read, and may be in use."""
    from chiche.server.storage.backups import back_up
    from chiche.server.storage.database import open_read_only

    engine = open_read_only(db)
    try:
        path, saved, damaged, profiles = back_up(engine, file)
    finally:
        engine.dispose()
    if saved or profiles or not damaged:
        print(f"Tables saved in {path}: {saved}.")
    if profiles:
        print(f"Profiles saved: {profiles}.")
    if damaged:
        kept = f" The earlier backup, {file}, is as it was." if path != file else ""
        raise ChicheError(f"Damaged in the database, and left out: {', '.join(damaged)}.{kept}")
