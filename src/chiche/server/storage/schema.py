"""The database as it is today. Every change to it needs a migration and a new `REVISION`.

Times are in seconds since 1970.
"""

import json
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Dialect,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)
from sqlalchemy.dialects import postgresql, sqlite

REVISION = "2"
REVISION_TABLE = "chiche_revision"


class Json(TypeDecorator[Any]):
    """As ASCII text, which a database of any encoding can hold."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else json.dumps(value, separators=(",", ":"))

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else json.loads(value)


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """One that can say what to do `on_conflict`."""
    return postgresql.insert(table) if connection.dialect.name != "sqlite" else sqlite.insert(table)


def as_dict(row: Any) -> dict[str, Any]:
    """With plain keys: SQLAlchemy's own kind of string cannot be encoded."""
    return {str(name): value for name, value in row._mapping.items()}


metadata = MetaData()

tables = Table(
    "chiche_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("touched", Double, nullable=False),
    Column("due", Double, index=True),
)

changes = Table(
    "chiche_changes",
    metadata,
    Column("table_id", Text, ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("facts", Text, nullable=False),
)

# `key` is the hash of the token in a player's private link.
profiles = Table(
    "chiche_profiles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("name", Json, nullable=False),
    Column("touched", Double, nullable=False),
)


def _of_profile(name: str, *columns: Column[Any]) -> Table:
    owner = ForeignKey(profiles.c.id, ondelete="CASCADE")
    return Table(name, metadata, Column("profile_id", Text, owner, primary_key=True), *columns)


# `summary` is that of the table's `version`, and outlives the table.
seats = _of_profile(
    "chiche_seats",
    Column("table_id", Text, primary_key=True, index=True),
    Column("seat_keys", Json, nullable=False),
    Column("version", Integer, nullable=False),
    Column("summary", Json),
    Column("touched", Double, nullable=False),
)

# A row with no `variant` tells other devices that it was deleted. `at` is by a device's own clock.
variants = _of_profile(
    "chiche_variants",
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("variant", Json),
)

bests = _of_profile(
    "chiche_bests",
    Column("challenge", Text, primary_key=True),
    Column("score", Integer, nullable=False),
    Column("table_id", Text),
)

# At the tower of the `day`, which was `local_day` where the player was. No `height` until it ends.
tries = _of_profile(
    "chiche_tries",
    Column("day", Text, primary_key=True, index=True),
    Column("local_day", Text, nullable=False),
    Column("table_id", Text, nullable=False),
    Column("height", Integer),
    Column("started", Double, nullable=False),
)

subscriptions = _of_profile(
    "chiche_subscriptions",
    Column("endpoint", Text, primary_key=True, index=True),
    Column("details", Json, nullable=False),
    Column("touched", Double, nullable=False),
)

# The keys of links that were revoked, so that a device that has one knows to forget its copy.
revoked = Table(
    "chiche_revoked",
    metadata,
    Column("key", Text, primary_key=True),
    Column("touched", Double, nullable=False),
)

# The tower of each day, and what `hard` made of it.
days = Table(
    "chiche_days",
    metadata,
    Column("day", Text, primary_key=True),
    Column("seed", Text, nullable=False),
    Column("bot_table_id", Text),
    Column("bot_height", Integer),
)

# What a server makes up once, such as the key that signs its notices.
site_secrets = Table(
    "chiche_secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

OF_PROFILE = (seats, variants, bests, tries, subscriptions)
OF_SITE = (revoked, days, site_secrets)
