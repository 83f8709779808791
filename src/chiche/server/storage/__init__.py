"""Tables on disk: each is a numbered list of changes, in SQLite or PostgreSQL."""

from chiche.core.errors import ChicheError


class StorageError(ChicheError):
    """The database refused, or could not be reached."""
