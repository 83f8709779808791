"""Profiles and all that they own, deadlines, and the tower of the day."""

from typing import Any

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("chiche_tables", Column("due", Double))
    op.create_index("ix_chiche_tables_due", "chiche_tables", ["due"])
    op.create_table(
        "chiche_profiles",
        Column("id", Text, primary_key=True),
        Column("key", Text, nullable=False, unique=True),
        Column("name", Text, nullable=False),
        Column("touched", Double, nullable=False),
    )
    _create_of_profile(
        "chiche_seats",
        Column("table_id", Text, primary_key=True, index=True),
        Column("seat_keys", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("summary", Text),
        Column("touched", Double, nullable=False),
    )
    _create_of_profile(
        "chiche_variants",
        Column("id", Text, primary_key=True),
        Column("at", Double, nullable=False),
        Column("variant", Text),
    )
    _create_of_profile(
        "chiche_bests",
        Column("challenge", Text, primary_key=True),
        Column("score", Integer, nullable=False),
        Column("table_id", Text),
    )
    _create_of_profile(
        "chiche_tries",
        Column("day", Text, primary_key=True, index=True),
        Column("local_day", Text, nullable=False),
        Column("table_id", Text, nullable=False),
        Column("height", Integer),
        Column("started", Double, nullable=False),
    )
    _create_of_profile(
        "chiche_subscriptions",
        Column("endpoint", Text, primary_key=True, index=True),
        Column("details", Text, nullable=False),
        Column("touched", Double, nullable=False),
    )
    op.create_table(
        "chiche_revoked",
        Column("key", Text, primary_key=True),
        Column("touched", Double, nullable=False),
    )
    op.create_table(
        "chiche_days",
        Column("day", Text, primary_key=True),
        Column("seed", Text, nullable=False),
        Column("bot_table_id", Text),
        Column("bot_height", Integer),
    )
    op.create_table(
        "chiche_secrets",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )


def _create_of_profile(name: str, *columns: Column[Any]) -> None:
    owner = ForeignKey("chiche_profiles.id", ondelete="CASCADE")
    op.create_table(name, Column("profile_id", Text, owner, primary_key=True), *columns)
