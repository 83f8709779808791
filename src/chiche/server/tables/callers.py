"""Who may call "stands" or "falls" at a table, and how each caller is doing."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from chiche.games.towers.game import TowerGame
from chiche.names import lookalike
from chiche.server import protocol
from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.commands import Keys
from chiche.server.tables.facts import Fact
from chiche.server.tables.table import Table

Caller = TypeVar("Caller")

MAX_WATCHERS = 100
MAX_CALLS = 5000


def names_of(table: Table) -> list[str]:
    """Return the name of each caller by number.

    One person has two numbers if they watched and then took over a seat.
    """
    seats = [player.name if player else "" for player in table.players]
    return [*seats, *(watcher.name for watcher in table.calls.watchers)]


def is_known(table: Table, keys: Keys, name: str) -> bool:
    """Return whether someone of this name has a seat, or has called, with one of these keys."""
    names = names_of(table)
    return any(names[number] == name for number in _numbers_of(table, keys))


def own_callers(table: Table, keys: Keys) -> dict[str, int]:
    """Return the numbers, by name, of those who may call from a device with these keys."""
    if not isinstance(game := table.game, TowerGame):
        return {}
    names = names_of(table)
    playing = {names[seat] for seat in game.builders if not table.player(seat).conceded}
    own = _numbers_of(table, keys)
    return {names[number]: number for number in own if names[number] not in playing}


def call(
    table: Table, keys: Keys, request: protocol.Call, newcomer: facts.Watched | None
) -> list[Fact]:
    """Return the facts for a call. A person's first call on a piece is the one that counts.

    `newcomer` introduces a watcher who has not called at this table before.
    """
    calls, names = table.calls, names_of(table)
    number = own_callers(table, keys).get(request.name)
    # Outside a party, nothing shows that a second person is using a player's device.
    is_second_name = newcomer and not newcomer.member and _numbers_of(table, keys)
    if number is None and (is_second_name or not newcomer):
        raise Refused("still_playing")
    if request.piece != calls.open_piece:
        raise Refused("call_closed")
    if table.count(facts.Called) >= MAX_CALLS:
        raise Refused("too_often", limit=MAX_CALLS)
    if number is None and newcomer:
        _need_place_for(table, newcomer)
    if any(names[caller] == request.name for caller in calls.pending):
        return []
    if number is not None:
        return [facts.Called(number, request.verdict)]
    assert newcomer
    return [newcomer, facts.Called(len(names), request.verdict)]


def points_of(table: Table, callers: Mapping[int, Caller]) -> Counter[Caller]:
    """Add up the points of these callers, who are given by number."""
    points = Counter[Caller]()
    for each in table.calls.rounds:
        for number in each.calls.keys() & callers.keys():
            points[callers[number]] += each.points_of(number)
    return points


def points_by_member(table: Table, seated: list[str | None]) -> dict[str, int]:
    """Return the points of a party's members. `seated` has the member in each seat."""
    members = [*seated, *(watcher.member for watcher in table.calls.watchers)]
    return dict(points_of(table, {number: each for number, each in enumerate(members) if each}))


def leaders(points: Mapping[Caller, int]) -> list[Caller]:
    """Return those who share the title: they have the most points, and at least one."""
    most = max(points.values(), default=0)
    return [caller for caller, each in points.items() if each == most > 0]


def caller_infos(table: Table) -> list[protocol.CallerInfo]:
    """Describe everyone who has made a call, the best first."""
    calls, names = table.calls, names_of(table)
    points = points_of(table, dict(enumerate(names)))
    pending = {names[number]: verdict for number, verdict in calls.pending.items()}
    last = {names[n]: each.points_of(n) for each in calls.rounds[-1:] for n in each.calls}
    oracles = leaders(points)
    return [
        protocol.CallerInfo(name, points[name], name in oracles, pending.get(name), last.get(name))
        for name in sorted({*points, *pending}, key=lambda name: (-points[name], name))
    ]


def _numbers_of(table: Table, keys: Keys) -> list[int]:
    watchers = enumerate(table.calls.watchers, len(table.players))
    return [*table.seats_of(keys), *(number for number, each in watchers if each.key in keys)]


def _need_place_for(table: Table, newcomer: facts.Watched) -> None:
    watchers = table.calls.watchers
    if len(watchers) >= MAX_WATCHERS:
        raise Refused("too_many_callers", limit=MAX_WATCHERS)
    # A member of a party may come back on another phone, under the same name.
    others = [each.name for each in watchers if not each.member or each.member != newcomer.member]
    if taken := lookalike(newcomer.name, [*(who.name for _, who in table.seated()), *others]):
        raise Refused("name_taken", name=taken)
