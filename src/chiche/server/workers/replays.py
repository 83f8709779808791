"""A record as the frames of a `Replay`."""

from collections.abc import Iterator
from math import ceil

import msgspec

from chiche.core.records import Record
from chiche.core.words import Language
from chiche.games.replay import positions
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import FALLS
from chiche.physics.types import Body, Build
from chiche.server.protocol import Frame, TableInfo
from chiche.server.refusals import Refused
from chiche.server.tables import frames

MAX_REPLAY_BYTES = 64_000_000
MAX_REPLAY_STEPS = 20_000


def encoded_replay(
    info: TableInfo, record: Record, bodies: list[Body], language: Language
) -> bytes:
    """A game that is too long to send move by move goes in steps of several moves."""
    standing = bodies if info.referee == "physics" else None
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
    """The last position and every `step`th, each with the events of the move that led to it."""
    try:
        builds = iter(msgspec.convert(record.builds or [], list[Build]))
    except ValueError as error:
        raise Refused("bad_builds", cause=str(error)[:200]) from error
    told, building = 0, None
    for number, game in enumerate(positions(record)):
        build = None
        if bodies is not None and building and isinstance(game, TowerGame):
            build = next(builds, None)
            if not (build and _tells(build, building.piece, building.tower, game)):
                raise Refused("build_mismatch", number=number)
            bodies = build.standing(bodies)
        events = game.events or []
        if number % step == 0 or number == len(record.moves):
            yield Frame(
                number,
                game.to_move,
                game.winners,
                game.over,
                frames.event_infos(game, events[told:], language),
                [frames.spectator_view(game)],
                # A build is animated from the frame just before it.
                build if step == 1 else None,
                bodies if build or step > 1 or not number else None,
                instructions=frames.instruction_infos(game, language),
            )
        told = len(events)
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
    return outcome and (build.piece, build.tower) == (piece, tower) and shown <= set(game.box)
