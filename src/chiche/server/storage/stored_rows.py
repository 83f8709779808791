"""Reads the rows that a backup holds beside the tables: of the site, parties and profiles."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, MetaData, Table, select
from sqlalchemy.exc import DBAPIError

from chiche.server.storage import schema
from chiche.server.storage.archive import SavedRows

ROWS_A_LINE = 1000


class _Layout(NamedTuple):
    """The SQL tables of one schema. Each table `of_profile` has a column `profile_id`."""

    profiles: Table
    of_profile: Sequence[Table]
    of_site: Sequence[Table]


def stored_rows(connection: Connection, revision: str) -> Iterator[SavedRows]:
    """Yield the rows of a database of any released schema, in the form that schema has.

    The site's rows come first, as they say which links are revoked. An entry that cannot be read
    is yielded with no rows.
    """
    if revision == "1":
        return
    current = _Layout(schema.profiles, schema.OF_PROFILE, schema.OF_SITE)
    layout = _layout_2(connection) if revision == "2" else current
    for table in layout.of_site:
        name, rows = str(table.name), _rows(connection, table)
        if rows is None:
            yield SavedRows(name, {})
            continue
        for start in range(0, len(rows), ROWS_A_LINE):
            yield SavedRows(name, {name: rows[start : start + ROWS_A_LINE]})
    if layout is current:
        for party in connection.scalars(select(schema.parties.c.id).order_by("id")).all():
            games = _rows(connection, schema.party_games, party_id=party)
            own = _rows(connection, schema.parties, id=party)
            yield _entry(f"party {party}", {schema.parties: own, schema.party_games: games})
    for profile in connection.scalars(select(layout.profiles.c.id).order_by("id")).all():
        found = {t: _rows(connection, t, profile_id=profile) for t in layout.of_profile}
        found[layout.profiles] = _rows(connection, layout.profiles, id=profile)
        yield _entry(f"profile {profile}", found)


def _entry(name: str, found: dict[Table, list[dict[str, Any]] | None]) -> SavedRows:
    """Return the rows that are restored together, or no rows if any of them are damaged."""
    whole = {str(table.name): rows for table, rows in found.items() if rows is not None}
    return SavedRows(name, whole if len(whole) == len(found) else {})


def _layout_2(connection: Connection) -> _Layout:
    metadata = MetaData()

    def reflected(name: str, *json_columns: str) -> Table:
        overrides = [Column(column, schema.Json) for column in json_columns]
        return Table(f"chiche_{name}", metadata, *overrides, autoload_with=connection)

    return _Layout(
        reflected("profiles", "name"),
        [
            reflected("seats", "seat_keys", "summary"),
            reflected("variants", "variant"),
            reflected("bests"),
            reflected("tries"),
            reflected("subscriptions", "details"),
        ],
        [reflected("revoked"), reflected("days"), reflected("secrets")],
    )


def _rows(connection: Connection, table: Table, **wanted: str) -> list[dict[str, Any]] | None:
    """Return the rows whose columns have the `wanted` values, or None if they are damaged."""
    query = select(table).filter_by(**wanted).order_by(*table.primary_key)
    try:
        with connection.begin_nested():
            return [schema.as_dict(row) for row in connection.execute(query)]
    except DBAPIError as error:
        if error.connection_invalidated:
            raise
        return None
    except (TypeError, ValueError):
        return None
