"""Records, replays, house rules and piece sets. Workers make them, and return them gzipped."""

import gzip
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import msgspec

from chiche.core.reading import parse_json
from chiche.core.records import Record
from chiche.core.words import Language, say
from chiche.games.house_rules import parse_house_rules
from chiche.games.replay import positions, replay
from chiche.games.towers.game import FALLS, TowerGame
from chiche.games.towers.pieces import ALL_PIECES
from chiche.physics.types import Body, Build
from chiche.server.protocol import Frame, HouseRulesInfo, SeatInfo, TableInfo
from chiche.server.refusals import WORDS, Refused
from chiche.server.tables import facts, frames
from chiche.server.tables.physics_state import PhysicsState
from chiche.server.tables.table import Table
from chiche.server.workers import jobs

if TYPE_CHECKING:
    from chiche.physics.pieces.sets import PieceSet

MAX_REPLAY_BYTES = 64_000_000


def stored_record(table_id: str, stored: list[str]) -> bytes:
    _, record = _finished(table_id, stored)
    return _zipped(record.to_json().encode())


def stored_replay(table_id: str, stored: list[str], language: Language) -> bytes:
    table, record = _finished(table_id, stored)
    info = frames.table_info(table, present=frozenset())
    return _replay(info, record, table.setup.bodies, language)


def uploaded_replay(data: bytes, language: Language) -> bytes:
    record = Record.parse(data)
    game = replay(record)
    numbered = (say("numbered_seat", number=seat) for seat in range(game.players))
    names = record.names or [WORDS.text(name, language) for name in numbered]
    bodies: list[Body] = []
    is_physical = record.builds is not None
    if isinstance(game, TowerGame) and is_physical and game.first_base:
        bodies = jobs.first_bodies(PhysicsState.of(game, []), game.first_base)
    info = TableInfo(
        id="",
        game=game.id,
        family=frames.family_of(type(game)),
        options=game.options,
        referee=("physics" if is_physical else "reported") if isinstance(game, TowerGame) else None,
        status="over" if game.over else "playing",
        seats=[SeatInfo(name, None, False, False, False) for name in names],
        host=None,
        winners=game.winners,
        clock_seconds=None,
        rematch=None,
    )
    return _replay(info, record, bodies, language)


def house_rules(data: bytes) -> bytes:
    rules = parse_house_rules(data)
    if own_pieces := rules.options.get("pieces"):
        _piece_set(own_pieces)
    info = HouseRulesInfo(rules.game, rules.players, rules.options, rules.name)
    return _zipped(msgspec.json.encode(info))


def pieces(overrides: dict[str, Any] | None) -> bytes:
    return _zipped(msgspec.json.encode(_piece_set(overrides).catalogue()))


def uploaded_pieces(data: bytes) -> bytes:
    return pieces(parse_json(data))


def _piece_set(overrides: dict[str, Any] | None) -> "PieceSet":
    from chiche.physics.pieces.sets import piece_set

    return piece_set(overrides)


def _finished(table_id: str, stored: list[str]) -> tuple[Table, Record]:
    changes = list(map(facts.decode_facts, stored))
    table = Table.load(table_id, changes)
    if not table.is_over:
        raise Refused("not_over")
    builds = [
        f.build for change in changes for f in change if isinstance(f, facts.Moved) and f.build
    ]
    record = Record.of(
        table.started_game(),
        names=[player.name for _, player in table.seated()],
        builds=msgspec.to_builtins(builds) if table.setup.referee == "physics" else None,
    )
    if table.absences:
        bots = sorted(table.attendance.bots) or None
        record = replace(record, absences=list(table.absences), bots=bots)
    return table, record


def _replay(info: TableInfo, record: Record, bodies: list[Body], language: Language) -> bytes:
    """A `Replay`, encoded frame by frame so that an outsized one is refused early."""
    encoded, size = [], 0
    for frame in _frames(record, bodies if info.referee == "physics" else None, language):
        encoded.append(msgspec.Raw(msgspec.json.encode(frame)))
        size += len(encoded[-1])
        if size > MAX_REPLAY_BYTES:
            raise Refused("long_replay", limit=MAX_REPLAY_BYTES)
    return _zipped(msgspec.json.encode({"table": info, "frames": encoded}))


def _frames(record: Record, bodies: list[Body] | None, language: Language) -> Iterator[Frame]:
    try:
        builds = iter(msgspec.convert(record.builds or [], list[Build]))
    except ValueError as error:
        raise Refused("bad_builds", cause=str(error)[:200]) from error
    events, building = 0, None
    for number, game in enumerate(positions(record)):
        build = None
        if bodies is not None and building and isinstance(game, TowerGame):
            build = next(builds, None)
            if not (build and _tells(build, building.piece, building.tower, game)):
                raise Refused("build_mismatch", number=number)
            bodies = build.standing(bodies)
        told = frames.event_infos(game, (game.events or [])[events:], language)
        events += len(told)
        standing = bodies if build or not number else None
        sights = [frames.spectator_view(game)]
        yield Frame(number, game.to_move, game.winners, game.over, told, sights, build, standing)
        building = game.building if isinstance(game, TowerGame) else None


def _tells(build: Build, piece: str, tower: int, game: TowerGame) -> bool:
    """Whether a build is that of the move just made."""
    move = game.history[-1][1]
    outcome = (
        bool(build.fallen)
        if move.verb is FALLS
        else move == game.verdict(build.height, build.fallen)
    )
    shown = {body.piece for body in build.bodies}.union(build.motion.pieces)
    return outcome and (build.piece, build.tower) == (piece, tower) and shown <= set(ALL_PIECES)


def _zipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=5, mtime=0)
