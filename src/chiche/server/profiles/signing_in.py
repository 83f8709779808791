"""Signing browsers in and out. Each function runs in one transaction."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import Connection

from chiche.server.protocol.profiles import SignIn
from chiche.server.refusals import Refused
from chiche.server.storage import devices, joining, profiles, seats
from chiche.server.storage.devices import Browser, Caller, SignedIn
from chiche.server.tables.keys import key_of, new_token


class Outcome(NamedTuple):
    """Who the browser is now, and the players whose sockets must be told."""

    caller: Caller
    changed: set[str]


def sign_in(
    connection: Connection, cookies: Collection[str], wanted: SignIn, browser: Browser
) -> Outcome:
    """Make a browser a device of the player that a link opens, or without one, of some player."""
    held = [each.caller for each in devices.signed_in(connection, cookies)]
    current = held[0] if held else None
    if current and not wanted.link:
        return Outcome(current, set())
    link = wanted.link or new_token()
    player = (profiles.find if wanted.link else profiles.create)(connection, key_of(link))
    devices.lock(connection, Caller(player, link))
    changed = {player, *(each.player for each in held)}
    if current and (wanted.joins or current.player == player):
        devices.lock(connection, current)
        joining.join(connection, player, current.player)
        caller = current._replace(player=player)
        devices.keep_link(connection, caller, link)
        return Outcome(caller, changed)
    devices.sign_out(connection, player, [each.device for each in held if each.device])
    return Outcome(devices.add(connection, player, link, browser, hidden=current), changed)


def accidental_player(held: list[SignedIn]) -> tuple[Caller, Caller] | None:
    """Return the cookies of two players that one browser got without meaning to, the older first.

    That happens when two tabs sign in at the same moment, or when a browser comes to an empty
    database and its player is then restored from a backup.
    """
    for newer, older in pairwise(held):
        if not newer.is_visitor and newer.caller.player != older.caller.player:
            return older.caller, newer.caller
    return None


def note_visit(connection: Connection, cookies: Collection[str]) -> Outcome:
    """Note that a browser was seen, and join any two players that it got by accident."""
    changed = set()
    while pair := accidental_player(held := devices.signed_in(connection, cookies)):
        players = [caller.player for caller in pair]
        joining.join(connection, *players)
        changed.update(players)
    if not held:
        raise Refused("revoked")
    devices.note_visit(connection, held[0].caller)
    return Outcome(held[0].caller, changed)


def sign_out(
    connection: Connection, caller: Caller, device: str, cookies: Collection[str]
) -> list[str]:
    """Sign out one device. Returns the tables where a token, which it may know, was ended."""
    ended = [device]
    if device == caller.device:
        held = devices.signed_in(connection, cookies)
        ended += [each.caller.device for each in held if each.caller.device]
    has_ended = devices.sign_out(connection, caller.player, ended)
    return seats.end_tokens(connection, caller.player) if has_ended else []


def sign_out_others(connection: Connection, caller: Caller, link: str) -> list[str]:
    """End every other cookie, link and token of a player. Returns the tables that this changes."""
    devices.replace_link(connection, caller, link)
    return seats.end_tokens(connection, caller.player)
