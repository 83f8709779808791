"""The devices that asked to be told of their turn, and the key that signs what they are sent."""

from collections.abc import Collection

import msgspec
from sqlalchemy import Connection, delete, select

from chiche.server import wall_clock
from chiche.server.protocol.push import SubscriptionKeys
from chiche.server.refusals import Refused
from chiche.server.storage import profiles
from chiche.server.storage.schema import changes, insert, site_secrets, subscriptions

MAX_DEVICES = 10
_KEY_NAME = "vapid"
_KEY = select(site_secrets.c.value).where(site_secrets.c.name == _KEY_NAME)


class Device(msgspec.Struct, frozen=True):
    """`site` is the server's address as the device knows it."""

    endpoint: str
    keys: SubscriptionKeys
    language: str
    site: str


def signing_key(connection: Connection) -> str | None:
    key: str | None = connection.scalar(_KEY)
    return key


def keep_signing_key(connection: Connection, key: str) -> str:
    """Gives the one that counts, as another process may have been first."""
    row = insert(connection, site_secrets).values(name=_KEY_NAME, value=key)
    connection.execute(row.on_conflict_do_nothing())
    return str(signing_key(connection))


def add(connection: Connection, profile_key: str, device: Device) -> None:
    """It leaves any other profile, and takes the place of this one's least recently seen."""
    # Subscribers take turns, or two profiles could each get the same endpoint.
    connection.execute(_KEY.with_for_update())
    profile = profiles.find(connection, profile_key)
    if profiles.lock(connection, profile) != profile_key:
        raise Refused("revoked")
    remove(connection, device.endpoint)
    mine = subscriptions.c.profile_id == profile
    listed = select(subscriptions.c.endpoint).where(mine).order_by(subscriptions.c.touched.desc())
    oldest = list(connection.scalars(listed.offset(MAX_DEVICES - 1)))
    connection.execute(delete(subscriptions).where(mine, subscriptions.c.endpoint.in_(oldest)))
    details = msgspec.to_builtins(device)
    row = {"endpoint": details.pop("endpoint"), "details": details, "touched": wall_clock.now()}
    connection.execute(subscriptions.insert().values(profile_id=profile, **row))


def remove(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.endpoint == endpoint))


def devices_of(connection: Connection, owners: Collection[str]) -> list[tuple[str, Device]]:
    """Each with its profile, the most recently seen first."""
    query = select(subscriptions).where(subscriptions.c.profile_id.in_(owners))
    return [
        (row.profile_id, msgspec.convert({**row.details, "endpoint": row.endpoint}, Device))
        for row in connection.execute(query.order_by(subscriptions.c.touched.desc()))
    ]


def changes_since(connection: Connection, table_id: str, version: int) -> list[str]:
    newer = (changes.c.table_id == table_id) & (changes.c.number > version)
    query = select(changes.c.facts).where(newer).order_by(changes.c.number)
    return list(connection.scalars(query))
