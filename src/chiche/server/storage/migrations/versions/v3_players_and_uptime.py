"""Devices, one owner for each seat, parties, what deletions leave behind, and the uptime."""

from typing import Any

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    column,
    select,
    table,
    text,
)

from chiche.server.storage import old_seats
from chiche.server.storage.schema import Json, as_dict

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "chiche_uptime",
        Column("since", Double, primary_key=True),
        Column("until", Double, nullable=False),
    )
    _create_of_profile(
        "chiche_devices",
        Column("id", Text, primary_key=True),
        Column("key", Text, nullable=False, unique=True),
        Column("link", Text, nullable=False),
        Column("browser", Text, nullable=False),
        Column("system", Text, nullable=False),
        Column("is_visitor", Boolean, nullable=False),
        Column("since", Double, nullable=False),
        Column("seen", Double, nullable=False),
    )
    _create_of_profile("chiche_joined_links", Column("key", Text, primary_key=True, index=True))
    _create_of_profile("chiche_former_names", Column("name", Text, primary_key=True))
    _create_of_profile(
        "chiche_attempts",
        Column("puzzle", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("steps", Text, nullable=False),
        Column("others", Text, nullable=False),
    )
    op.add_column("chiche_subscriptions", Column("device_id", Text))
    op.create_table(
        "chiche_former_profiles",
        Column("id", Text, primary_key=True),
        Column("heir", Text, index=True),
    )
    op.create_table(
        "chiche_erased_tables",
        Column("key", Text, primary_key=True),
        Column("version", Integer, nullable=False),
    )
    _replace_seats()
    _create_parties()
    # A table is now due six hours before a deadline too, for its reminder.
    op.execute("UPDATE chiche_tables SET due = due - 21600 WHERE due > touched + 21600")


def _replace_seats() -> None:
    seat_keys = _create_of_profile(
        "chiche_seat_keys",
        Column("table_id", Text, primary_key=True, index=True),
        Column("key", Text, primary_key=True),
        Column("is_owner", Boolean, nullable=False),
        Column("has_token", Boolean, nullable=False),
    )
    op.create_index(
        "ix_chiche_seat_keys_one_owner",
        "chiche_seat_keys",
        ["table_id", "key"],
        unique=True,
        sqlite_where=text("is_owner"),
        postgresql_where=text("is_owner"),
    )
    history = _create_of_profile(
        "chiche_history",
        Column("table_id", Text, primary_key=True, index=True),
        Column("version", Integer, nullable=False),
        Column("summary", Json),
        Column("lines_said", Integer, nullable=False),
        Column("lines_read", Integer, nullable=False),
        Column("touched", Double, nullable=False),
    )
    connection = op.get_bind()
    profiles = table("chiche_profiles", column("id"), column("name", Json), column("touched"))
    by_id = {row.id: as_dict(row) for row in connection.execute(select(profiles))}
    held = [as_dict(row) for row in connection.execute(select(old_seats.seats))]
    converted = old_seats.convert(connection, held, by_id)
    op.bulk_insert(history, converted.history)
    op.bulk_insert(seat_keys, converted.seat_keys)
    op.drop_table("chiche_seats")


def _create_parties() -> None:
    def party() -> ForeignKey:
        return ForeignKey("chiche_parties.id", ondelete="CASCADE")

    op.create_table(
        "chiche_parties",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("roster", Text, nullable=False),
        Column("touched", Double, nullable=False),
    )
    op.create_table(
        "chiche_party_games",
        Column("table_id", Text, primary_key=True),
        Column("party_id", Text, party(), nullable=False),
        Column("evening", Integer, nullable=False),
        Column("started", Double, nullable=False),
        Column("lineup", Text, nullable=False),
        Column("result", Text),
        Column("tower", Text, nullable=False),
    )
    op.create_index("ix_chiche_party_games_evening", "chiche_party_games", ["party_id", "evening"])
    op.create_table(
        "chiche_party_codes",
        Column("party_id", Text, party(), primary_key=True),
        Column("code", Text, nullable=False, unique=True),
        Column("until", Double, nullable=False),
    )
    _create_of_profile(
        "chiche_memberships",
        Column("party_id", Text, primary_key=True),
        Column("member", Text, primary_key=True),
        Column("seen", Double, nullable=False),
    )
    op.create_index(
        "ix_chiche_memberships_one_owner", "chiche_memberships", ["party_id", "member"], unique=True
    )


def _create_of_profile(name: str, *columns: Column[Any]) -> Table:
    owner = ForeignKey("chiche_profiles.id", ondelete="CASCADE")
    return op.create_table(name, Column("profile_id", Text, owner, primary_key=True), *columns)
