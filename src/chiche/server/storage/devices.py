"""A player's devices, and finding out who sent a request.

A device is a browser that holds a cookie. Only the cookie's hash is stored. So that each device can
show the private link, its row holds the link encrypted with the cookie, which the database lacks.
"""

import secrets
from collections.abc import Collection
from hashlib import shake_256
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from chiche.server import wall_clock
from chiche.server.protocol.profiles import DeviceInfo, Devices
from chiche.server.refusals import Refused
from chiche.server.storage import profiles
from chiche.server.storage.schema import devices, joined_links, revoked, subscriptions
from chiche.server.tables.keys import key_of, new_token
from chiche.server.wall_clock import HOUR

MAX_DEVICES = 50


class Caller(NamedTuple):
    """The player behind a request, known by the cookie of a `device` or else by a private link."""

    player: str
    token: str
    device: str | None = None


class Browser(NamedTuple):
    """What tells a device from the others in its player's list. Either part may be empty."""

    name: str
    system: str


class SignedIn(NamedTuple):
    """A cookie that a browser holds. A visitor's hides the earlier ones until it is signed out."""

    caller: Caller
    is_visitor: bool
    seen: float


def signed_in(connection: Connection, cookies: Collection[str]) -> list[SignedIn]:
    """Return those of a browser's cookies that are valid on this server, the newest first."""
    tokens = {key_of(cookie): cookie for cookie in cookies}
    query = select(devices).where(devices.c.key.in_(tokens))
    return [
        SignedIn(Caller(row.profile_id, tokens[row.key], row.id), row.is_visitor, row.seen)
        for row in connection.execute(query.order_by(devices.c.since.desc(), devices.c.id))
    ]


def by_cookies(connection: Connection, cookies: Collection[str]) -> Caller | None:
    """Return the browser's player, or None if it has none. Refuse one that was signed out."""
    if found := signed_in(connection, cookies):
        return found[0].caller
    if profiles.revoked_among(connection, list(map(key_of, cookies))):
        raise Refused("revoked")
    return None


def by_link(connection: Connection, token: str) -> Caller:
    return Caller(profiles.find(connection, key_of(token)), token)


def look_up_again(connection: Connection, caller: Caller) -> Caller | None:
    """Return who the same cookie or link is now: None if it has ended, or a joined player."""
    if caller.device:
        return next((each.caller for each in signed_in(connection, [caller.token])), None)
    player = profiles.opened_by(connection, key_of(caller.token))
    return Caller(player, caller.token) if player else None


def lock(connection: Connection, caller: Caller) -> None:
    """Lock the caller's player, and refuse a caller who was signed out since the request began."""
    profiles.lock(connection, caller.player)
    if look_up_again(connection, caller) != caller:
        raise Refused("revoked")


def add(
    connection: Connection, player: str, link: str, browser: Browser, hidden: Caller | None
) -> Caller:
    """Sign in a new device, as a visitor if its browser has a cookie that is `hidden` from now on.

    Past `MAX_DEVICES`, the least recently seen is signed out.
    """
    earlier = connection.scalar(select(devices.c.since).where(_is(hidden))) if hidden else None
    caller = Caller(player, new_token(), secrets.token_hex(6))
    listed = select(devices.c.id).where(devices.c.profile_id == player)
    oldest = listed.order_by(devices.c.seen.desc()).offset(MAX_DEVICES - 1)
    remove(connection, player, devices.c.id.in_(list(connection.scalars(oldest))))
    connection.execute(
        devices.insert().values(
            profile_id=player,
            id=caller.device,
            key=key_of(caller.token),
            link=_encrypt(link, caller),
            browser=browser.name,
            system=browser.system,
            is_visitor=hidden is not None,
            # The newest cookie counts, even if the clock has been put back.
            since=max(wall_clock.now(), (earlier or 0) + 0.001),
            seen=wall_clock.now(),
        )
    )
    return caller


def remove(connection: Connection, player: str, *which: ColumnElement[bool]) -> bool:
    """Sign out the player's devices that meet the conditions. Returns whether there were any."""
    chosen = (devices.c.profile_id == player, *which)
    rows = connection.execute(select(devices.c.id, devices.c.key).where(*chosen)).all()
    profiles.revoke(connection, [row.key for row in rows])
    of_devices = subscriptions.c.device_id.in_([row.id for row in rows])
    connection.execute(
        delete(subscriptions).where(subscriptions.c.profile_id == player, of_devices)
    )
    connection.execute(delete(devices).where(*chosen))
    return bool(rows)


def remove_revoked(connection: Connection, player: str) -> None:
    """Remove the devices and links that a backup holds, but that have ended since."""
    ended = select(revoked.c.key)
    remove(connection, player, devices.c.key.in_(ended))
    of_player = joined_links.c.profile_id == player
    connection.execute(delete(joined_links).where(of_player, joined_links.c.key.in_(ended)))


def sign_out(connection: Connection, player: str, device_ids: Collection[str]) -> bool:
    return remove(connection, player, devices.c.id.in_(device_ids))


def replace_link(connection: Connection, caller: Caller, link: str) -> None:
    """Give a player a new private link, and sign out every device but the caller's."""
    profiles.replace_link(connection, caller.player, key_of(link))
    this = caller.device or ""
    remove(connection, caller.player, devices.c.id != this)
    others = subscriptions.c.device_id.is_(None)
    connection.execute(
        delete(subscriptions).where(subscriptions.c.profile_id == caller.player, others)
    )
    keep_link(connection, caller, link)


def keep_link(connection: Connection, caller: Caller, link: str) -> None:
    """Store the private link that the caller's device shows."""
    encrypted = _encrypt(link, caller)
    connection.execute(update(devices).where(_is(caller)).values(link=encrypted))


def is_visit_new(device: SignedIn) -> bool:
    """Visits are noted once an hour at most, so that reading a profile seldom writes."""
    return device.seen < wall_clock.now() - HOUR


def note_visit(connection: Connection, caller: Caller) -> None:
    profiles.note_visit(connection, caller.player)
    connection.execute(update(devices).where(_is(caller)).values(seen=wall_clock.now()))


def listed(connection: Connection, caller: Caller) -> Devices:
    """Return the caller's devices, the most recently seen first, and their private link."""
    told = select(subscriptions.c.device_id).where(subscriptions.c.profile_id == caller.player)
    with_notices = set(connection.scalars(told))
    query = select(devices).where(devices.c.profile_id == caller.player)
    link, infos = None if caller.device else caller.token, []
    for row in connection.execute(query.order_by(devices.c.seen.desc())):
        if is_this := row.id == caller.device:
            link = _decrypt(row.link, caller)
        kind, times = (row.browser, row.system), (row.since, row.seen)
        infos.append(DeviceInfo(row.id, *kind, *times, is_this, row.id in with_notices))
    if link is None:
        raise Refused("revoked")
    return Devices(link, infos)


def _is(caller: Caller) -> ColumnElement[bool]:
    return devices.c.key == key_of(caller.token)


def _encrypt(link: str, caller: Caller) -> str:
    salt = secrets.token_hex(16)
    return f"{salt} {_xor(link.encode(), salt, caller).hex()}"


def _decrypt(stored: str, caller: Caller) -> str:
    salt, encrypted = stored.split()
    return _xor(bytes.fromhex(encrypted), salt, caller).decode()


def _xor(data: bytes, salt: str, caller: Caller) -> bytes:
    stream = shake_256(f"{salt} {caller.token}".encode()).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))
