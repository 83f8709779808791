"""Tables and their changes."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "chiche_tables",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("is_over", Boolean, nullable=False),
        Column("touched", Double, nullable=False),
    )
    owner = ForeignKey("chiche_tables.id", ondelete="CASCADE")
    op.create_table(
        "chiche_changes",
        Column("table_id", Text, owner, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("facts", Text, nullable=False),
    )
