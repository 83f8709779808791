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
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite

REVISION = "3"
REVISION_TABLE = "chiche_revision"


class Json(TypeDecorator[Any]):
    """JSON stored as ASCII text, which a database of any encoding can hold."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else json.dumps(value, separators=(",", ":"))

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else json.loads(value)


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """Return an INSERT in the connection's dialect, which has the `on_conflict` methods."""
    return postgresql.insert(table) if connection.dialect.name != "sqlite" else sqlite.insert(table)


def as_dict(row: Any) -> dict[str, Any]:
    """Return a row as a dict. Its keys are plain strings, as msgspec cannot encode SQLAlchemy's."""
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


# A browser that is signed in. `key` is the hash of its cookie, and `link` is the private link,
# encrypted with that cookie. A visitor's cookie hides an earlier player's in the same browser.
devices = _of_profile(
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

# The links of the players who were joined to this one.
joined_links = _of_profile("chiche_joined_links", Column("key", Text, primary_key=True, index=True))

# The names that a player has had before, so that deleting can erase those too.
former_names = _of_profile("chiche_former_names", Column("name", Json, primary_key=True))

# The keys that a player's seats have or have had. A row that is not `is_owner` is left from
# schema 2, where several players could hold a key. It only helps to find the player's name.
seat_keys = _of_profile(
    "chiche_seat_keys",
    Column("table_id", Text, primary_key=True, index=True),
    Column("key", Text, primary_key=True),
    Column("is_owner", Boolean, nullable=False),
    Column("has_token", Boolean, nullable=False),
)
Index(
    "ix_chiche_seat_keys_one_owner",
    seat_keys.c.table_id,
    seat_keys.c.key,
    unique=True,
    sqlite_where=text("is_owner"),
    postgresql_where=text("is_owner"),
)

# A player's tables. `summary` and `lines_said` are those of the table's `version`, and outlive it.
history = _of_profile(
    "chiche_history",
    Column("table_id", Text, primary_key=True, index=True),
    Column("version", Integer, nullable=False),
    Column("summary", Json),
    Column("lines_said", Integer, nullable=False),
    Column("lines_read", Integer, nullable=False),
    Column("touched", Double, nullable=False),
)

# `at` is the version. A deleted variant keeps its row, so that no backup brings it back.
variants = _of_profile(
    "chiche_variants",
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("variant", Json),
)

attempts = _of_profile(
    "chiche_attempts",
    Column("puzzle", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("steps", Json, nullable=False),
    Column("others", Json, nullable=False),
)

bests = _of_profile(
    "chiche_bests",
    Column("challenge", Text, primary_key=True),
    Column("score", Integer, nullable=False),
    Column("table_id", Text),
)

# A try at the tower of the `day`, which was `local_day` where the player was. Its `height` is null
# until it ends.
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
    Column("device_id", Text),
)

# `roster` has a party's members and chat. `version` counts the changes to it and to its games.
parties = Table(
    "chiche_parties",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("roster", Json, nullable=False),
    Column("touched", Double, nullable=False),
)

# A game of a party, which outlives its table. `tower` has the pieces of its tallest tower.
party_games = Table(
    "chiche_party_games",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("party_id", Text, ForeignKey(parties.c.id, ondelete="CASCADE"), nullable=False),
    Column("evening", Integer, nullable=False),
    Column("started", Double, nullable=False),
    Column("lineup", Json, nullable=False),
    Column("result", Json),
    Column("tower", Json, nullable=False),
    Index("ix_chiche_party_games_evening", "party_id", "evening"),
)

# A party's short code. A backup leaves it out.
party_codes = Table(
    "chiche_party_codes",
    metadata,
    Column("party_id", Text, ForeignKey(parties.c.id, ondelete="CASCADE"), primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("until", Double, nullable=False),
)

# The members of parties that are a player's, and when that player was last `seen` there.
# `party_id` is no foreign key, so that a player can be restored even if their party is damaged.
memberships = _of_profile(
    "chiche_memberships",
    Column("party_id", Text, primary_key=True),
    Column("member", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)
Index("ix_chiche_memberships_one_owner", memberships.c.party_id, memberships.c.member, unique=True)

# The players who were joined to their `heir`, or else deleted.
former_profiles = Table(
    "chiche_former_profiles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("heir", Text, index=True),
)

# The tables and parties from which a name was erased, by the hash of their id. A backup of one from
# before its `version` still has the name.
erased_tables = Table(
    "chiche_erased_tables",
    metadata,
    Column("key", Text, primary_key=True),
    Column("version", Integer, nullable=False),
)

# The keys of the links and cookies that have ended.
revoked = Table(
    "chiche_revoked",
    metadata,
    Column("key", Text, primary_key=True),
    Column("touched", Double, nullable=False),
)

# The seed of each day's tower, and the height that the `hard` bot reached.
days = Table(
    "chiche_days",
    metadata,
    Column("day", Text, primary_key=True),
    Column("seed", Text, nullable=False),
    Column("bot_table_id", Text),
    Column("bot_height", Integer),
)

# Values that the server generates once, such as the key that signs its notices.
site_secrets = Table(
    "chiche_secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# The periods in which a server was running. A backup leaves them out.
uptime = Table(
    "chiche_uptime",
    metadata,
    Column("since", Double, primary_key=True),
    Column("until", Double, nullable=False),
)

OF_PROFILE = (
    devices,
    joined_links,
    former_names,
    seat_keys,
    history,
    variants,
    attempts,
    bests,
    tries,
    subscriptions,
    memberships,
)
OF_SITE = (revoked, former_profiles, erased_tables, days, site_secrets)
