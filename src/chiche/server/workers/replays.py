"""Turns a record into the frames of a `Replay`."""

from collections.abc import Iterator
from math import ceil

import msgspec

from chiche.core.game import Game
from chiche.core.records import Record
from chiche.core.words import Language
from chiche.games.replay import positions
from chiche.games.towers.bodies import bodies_after
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import FALLS, referee_traits
from chiche.physics.types import Body, Build
from chiche.server.protocol import Frame, TableInfo
from chiche.server.refusals import Refused
from chiche.server.tables import frames

MAX_REPLAY_BYTES = 64_000_000
MAX_REPLAY_STEPS = 20_000


def encoded_replay(
    info: TableInfo, record: Record, bodies: list[Body], language: Language
) -> bytes:
    """Return a `Replay` as JSON. In a game that is too long, each frame covers several moves."""
    standing = bodies if referee_traits(info.referee).has_physics else None
    step = ceil(len(record.moves) / MAX_REPLAY_STEPS) or 1
    while not (encoded := _within_limit(_frames(record, standing, language, step))):
        if step >= len(record.moves):
            raise Refused("long_replay", limit=MAX_REPLAY_BYTES)
        step *= 2
    return msgspec.json.encode({"table": info, "frames": encoded})


def _within_limit(made: Iterator[Frame]) -> list[msgspec.Raw] | None:
    encoded, size = [], 0
    for frame in made:
        encoded.append(msgspec.Raw(msgspec.json.encode(frame)))
        size += len(encoded[-1])
        if size > MAX_REPLAY_BYTES:
            return None
    return encoded


def _frames(
    record: Record, bodies: list[Body] | None, language: Language, step: int
) -> Iterator[Frame]:
    """Yield every `step`th position and the last, each with the events of the move before it."""
    events_seen = 0
    for number, (game, build) in enumerate(positions_and_builds(record, bodies is not None)):
        if build and bodies is not None and isinstance(game, TowerGame):
            bodies = bodies_after(game, build, bodies)
        events = game.events or []
        if number % step == 0 or number == len(record.moves):
            yield Frame(
                number,
                game.to_move,
                game.winners,
                game.over,
                frames.event_infos(game, events[events_seen:], language),
                [frames.spectator_view(game)],
                # A build is animated from the frame just before it.
                build if step == 1 else None,
                bodies if build or step > 1 or not number else None,
                instructions=frames.instruction_infos(game, language),
            )
        events_seen = len(events)


def positions_and_builds(record: Record, has_physics: bool) -> Iterator[tuple[Game, Build | None]]:
    """Yield each position with the build that led to it. Raises Refused if they do not match."""
    try:
        builds = iter(msgspec.convert(record.builds or [], list[Build]))
    except ValueError as error:
        raise Refused("bad_builds", cause=str(error)[:200]) from error
    building = None
    for number, game in enumerate(positions(record)):
        build = None
        if has_physics and building and isinstance(game, TowerGame):
            build = next(builds, None)
            if not (build and _matches_last_move(build, building.piece, building.tower, game)):
                raise Refused("build_mismatch", number=number)
        yield game, build
        building = game.building if isinstance(game, TowerGame) else None


def _matches_last_move(build: Build, piece: str, tower: int, game: TowerGame) -> bool:
    """Return whether a build agrees with the move that was just made."""
    move = game.history[-1][1]
    outcome = (
        bool(build.fallen)
        if move.verb is FALLS
        else move == game.verdict(build.height, build.fallen)
    )
    shown = {body.piece for body in build.bodies}.union(build.motion.pieces)
    return outcome and (build.piece, build.tower) == (piece, tower) and shown <= set(game.box)
