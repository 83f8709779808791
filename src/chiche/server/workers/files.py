"""Records, replays, house rules and piece sets. Workers make them, and return them gzipped."""

import gzip
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import msgspec

from chiche.core.reading import parse_json
from chiche.core.records import Record
from chiche.core.words import Language, say
from chiche.games.house_rules import parse_house_rules
from chiche.games.replay import replay
from chiche.games.towers.game import TowerGame
from chiche.names import told_apart
from chiche.physics.types import Body
from chiche.server.protocol import HouseRulesInfo, SeatInfo, TableInfo, TableReferee, VariantTitle
from chiche.server.refusals import WORDS, Refused
from chiche.server.tables import facts, frames
from chiche.server.tables.physics_state import PhysicsState
from chiche.server.tables.table import Table
from chiche.server.tables.titles import shown_title
from chiche.server.workers import jobs
from chiche.server.workers.replays import encoded_replay

if TYPE_CHECKING:
    from chiche.physics.pieces.sets import PieceSet


def stored_record(table_id: str, stored: list[str]) -> bytes:
    _, record = _finished(table_id, stored)
    return _zipped(record.to_json().encode())


def stored_replay(table_id: str, stored: list[str], language: Language) -> bytes:
    table, record = _finished(table_id, stored)
    info = frames.table_info(table, present=frozenset())
    return _zipped(encoded_replay(info, record, table.setup.bodies, language))


def uploaded_replay(data: bytes, language: Language) -> bytes:
    record = Record.parse(data)
    game = replay(record)
    numbered = (say("numbered_seat", number=seat) for seat in range(game.players))
    unnamed = [WORDS.text(name, language) for name in numbered]
    names = told_apart(record.names or unnamed, unnamed)
    bodies: list[Body] = []
    referee: TableReferee | None = None
    if isinstance(game, TowerGame):
        is_physical = record.builds is not None
        referee = "wood" if game.referee == "wood" else "physics" if is_physical else "reported"
        if referee == "physics" and game.first_base:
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
        variant=shown_title(VariantTitle(**record.variant or {})),
    )
    return _zipped(encoded_replay(info, record, bodies, language))


def house_rules(data: bytes) -> bytes:
    rules = parse_house_rules(data)
    if own_pieces := rules.options.get("pieces"):
        _piece_set(own_pieces)
    info = HouseRulesInfo(
        rules.game,
        rules.players,
        rules.options,
        rules.name,
        rules.recipe,
        rules.author,
        rules.about,
    )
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
    record = replace(record, variant=msgspec.to_builtins(table.setup.variant))
    if table.absences:
        bots = sorted(table.attendance.bots) or None
        record = replace(record, absences=list(table.absences), bots=bots)
    return table, record


def _zipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=5, mtime=0)
