"""The devices that asked to be told of their turn, and the key that signs what they are sent."""

from collections.abc import Collection

import msgspec
from sqlalchemy import Connection, delete, select

from chiche.server import wall_clock
from chiche.server.protocol.push import SubscriptionKeys
from chiche.server.storage.devices import Caller
from chiche.server.storage.schema import insert, site_secrets, subscriptions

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
    """Store a key unless another process has stored one first, and return the stored key."""
    row = insert(connection, site_secrets).values(name=_KEY_NAME, value=key)
    connection.execute(row.on_conflict_do_nothing())
    return str(signing_key(connection))


def add(connection: Connection, caller: Caller, device: Device) -> None:
    """Subscribe an endpoint for the caller, who is locked, and for no other player.

    Past `MAX_DEVICES`, it takes the place of the least recently seen.
    """
    # Subscribers take turns, or two profiles could each get the same endpoint.
    connection.execute(_KEY.with_for_update())
    profile = caller.player
    remove(connection, device.endpoint)
    if caller.device:
        # A browser has one subscription, so a new one means that its last one has ended.
        connection.execute(delete(subscriptions).where(subscriptions.c.device_id == caller.device))
    mine = subscriptions.c.profile_id == profile
    listed = select(subscriptions.c.endpoint).where(mine).order_by(subscriptions.c.touched.desc())
    oldest = list(connection.scalars(listed.offset(MAX_DEVICES - 1)))
    connection.execute(delete(subscriptions).where(mine, subscriptions.c.endpoint.in_(oldest)))
    details = msgspec.to_builtins(device)
    row = {"endpoint": details.pop("endpoint"), "details": details, "touched": wall_clock.now()}
    connection.execute(
        subscriptions.insert().values(profile_id=profile, device_id=caller.device, **row)
    )


def remove(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.endpoint == endpoint))


def devices_of(connection: Connection, owners: Collection[str]) -> list[tuple[str, Device]]:
    """Return these players' devices, each with its player, the most recently seen first."""
    query = select(subscriptions).where(subscriptions.c.profile_id.in_(owners))
    return [
        (row.profile_id, msgspec.convert({**row.details, "endpoint": row.endpoint}, Device))
        for row in connection.execute(query.order_by(subscriptions.c.touched.desc()))
    ]
