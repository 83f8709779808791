"""The database as it is today. Every change to it needs a migration and a new `REVISION`."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text

REVISION = "1"
REVISION_TABLE = "chiche_revision"

metadata = MetaData()

tables = Table(
    "chiche_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("touched", Double, nullable=False),
)

changes = Table(
    "chiche_changes",
    metadata,
    Column("table_id", Text, ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("facts", Text, nullable=False),
)
