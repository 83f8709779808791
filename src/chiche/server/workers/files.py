"""The workers' jobs for records, replays, house rules and piece sets. Files are gzipped JSON."""

import gzip
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from chiche.core.reading import parse_json
from chiche.core.records import Record
from chiche.core.words import Language, say
from chiche.games.house_rules import parse_house_rules
from chiche.games.replay import replay
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import referee_traits
from chiche.names import told_apart
from chiche.physics.availability import require_engine
from chiche.physics.types import Body
from chiche.server.protocol import SeatInfo, TableInfo, TableReferee
from chiche.server.protocol.review import RecordRetry, Retry
from chiche.server.refusals import WORDS, Refused
from chiche.server.tables import facts, frames, practice
from chiche.server.tables.facts import Fact
from chiche.server.tables.physics_state import PhysicsState
from chiche.server.tables.table import Table
from chiche.server.tables.titles import shown_title
from chiche.server.workers import jobs
from chiche.server.workers.replays import encoded_replay, positions_and_builds

if TYPE_CHECKING:
    from chiche.physics.pieces.sets import PieceSet


def stored_record(table_id: str, stored: list[str]) -> bytes:
    _, record = _load_finished(table_id, stored)
    return _zipped(record.to_json().encode())


def stored_replay(table_id: str, stored: list[str], language: Language) -> bytes:
    table, record = _load_finished(table_id, stored)
    info = frames.table_info(table, present=frozenset())
    return _zipped(encoded_replay(info, record, table.setup.bodies, language))


def uploaded_replay(data: bytes, language: Language) -> bytes:
    record = Record.parse(data)
    info, bodies = _table_of(record, language)
    return _zipped(encoded_replay(info, record, bodies, language))


def stored_moves(table_id: str, stored: list[str]) -> bytes:
    return _nameless(_load_finished(table_id, stored)[1])


def uploaded_moves(data: bytes) -> bytes:
    return _nameless(Record.parse(data))


def stored_retry(table_id: str, stored: list[str], wanted: Retry, key: str) -> list[Fact]:
    table, record = _load_finished(table_id, stored)
    return _retry(frames.table_info(table, frozenset()), record, table.setup.bodies, wanted, key)


def uploaded_retry(data: bytes, key: str) -> list[Fact]:
    try:
        wanted = msgspec.json.decode(data, type=RecordRetry)
    except (ValueError, RecursionError) as error:
        raise Refused("malformed", cause=str(error)[:200]) from error
    record = Record.parse(wanted.record)
    info, bodies = _table_of(record, "en")
    if own_pieces := info.options.get("pieces"):
        _piece_set(own_pieces)
    return _retry(info, record, bodies, wanted, key)


def house_rules(data: bytes) -> bytes:
    rules = parse_house_rules(data)
    if own_pieces := rules.options.get("pieces"):
        _piece_set(own_pieces)
    return _zipped(msgspec.json.encode(rules))


def pieces(overrides: dict[str, Any] | None) -> bytes:
    return _zipped(msgspec.json.encode(_piece_set(overrides).catalogue()))


def uploaded_pieces(data: bytes) -> bytes:
    return pieces(parse_json(data))


def _piece_set(overrides: dict[str, Any] | None) -> "PieceSet":
    from chiche.physics.pieces.sets import piece_set

    return piece_set(overrides)


def _table_of(record: Record, language: Language) -> tuple[TableInfo, list[Body]]:
    """Describe the table of a record file, and return the bodies that stand on it at the start."""
    game = replay(record)
    numbered = (say("numbered_seat", number=seat) for seat in range(game.players))
    unnamed = [WORDS.text(name, language) for name in numbered]
    names = told_apart(record.names or unnamed, unnamed)
    bodies: list[Body] = []
    referee: TableReferee | None = None
    if isinstance(game, TowerGame):
        is_physical = record.builds is not None
        referee = "physics" if is_physical else "reported"
        if not game.referee_traits.knows_pieces:
            referee = "wood"
        if referee_traits(referee).has_physics and game.first_base:
            bodies = jobs.first_bodies(PhysicsState.of(game, []), game.first_base)
    info = TableInfo(
        id="",
        game=game.id,
        family=frames.family_of(game.ruleset),
        options=game.options,
        referee=referee,
        status="over" if game.over else "playing",
        seats=[SeatInfo(name, None, False, False, False) for name in names],
        host=None,
        winners=game.winners,
        clock_seconds=None,
        rematch=None,
        recipe=game.ruleset.recipe(game.options),
        variant=shown_title(record.variant),
    )
    return info, bodies


def _nameless(record: Record) -> bytes:
    """Return what a review needs of a record, which is the same for a table and for its file."""
    bare = replace(record, names=None, variant=None, title=None, expect=None)
    return _zipped(bare.to_json().encode())


def _retry(
    info: TableInfo, record: Record, bodies: list[Body], wanted: Retry, key: str
) -> list[Fact]:
    if has_physics := referee_traits(info.referee).has_physics:
        require_engine()
    _, *builds = (build for _, build in positions_and_builds(record, has_physics))
    return practice.opening(info, record, bodies, builds, wanted, key)


def _load_finished(table_id: str, stored: list[str]) -> tuple[Table, Record]:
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
        builds=msgspec.to_builtins(builds) if table.referee.has_physics else None,
    )
    record = replace(record, variant=table.setup.variant)
    if table.absences:
        bots = sorted(table.attendance.bots) or None
        record = replace(record, absences=list(table.absences), bots=bots)
    return table, record


def _zipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=5, mtime=0)
