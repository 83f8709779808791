"""The workers' jobs for physics and bots. Imports are local, so that the server loads neither."""

from collections.abc import Generator
from dataclasses import replace
from typing import TYPE_CHECKING

from chiche.core.game import Game
from chiche.core.words import Language
from chiche.physics.availability import require_engine
from chiche.physics.types import (
    Body,
    Build,
    Landing,
    MotionChunk,
    Placement,
    PlacementError,
    Refusal,
)
from chiche.server.protocol import Hint, Level
from chiche.server.tables.physics_state import PhysicsState

if TYPE_CHECKING:
    from chiche.physics.referee import Referee


def load_physics() -> None:
    """Load the physics in this worker, so that the first placement need not wait for that."""
    _referee(PhysicsState(False, "off", None, []))


def first_bodies(state: PhysicsState, first_base: str | None) -> list[Body]:
    """Return the bodies that stand on the table before the first move."""
    return _referee(state, first_base).bodies


def preview(
    state: PhysicsState, piece: str, tower: int, placement: Placement
) -> tuple[Landing | None, Refusal | None]:
    """Return where a piece would land, or else why it cannot be placed there."""
    from chiche.physics.aiming import aim

    try:
        return aim(_referee(state), piece, tower, placement, state.aids), None
    except PlacementError as error:
        return None, error.code


def let_go(
    state: PhysicsState, piece: str, tower: int, placement: Placement, seed: int
) -> Generator[MotionChunk | Build]:
    """Simulate a placement. Yield its motion as it is computed, and then its outcome."""
    yield from _referee(state).stream(piece, tower, placement, seed)


def decide(
    level: Level, game: Game, seat: int, seed: int, state: PhysicsState | None
) -> str | Placement:
    """Return a bot's move in notation, or its placement if it has a piece to build."""
    from chiche import bots

    decision = bots.decide(level, game, seat, seed, _referee(state) if state else None)
    return decision if isinstance(decision, Placement) else str(decision)


def hint(game: Game, seat: int, seed: int, state: PhysicsState | None, language: Language) -> Hint:
    from chiche import bots

    advice = bots.hint(game, seat, seed, _referee(state) if state else None)
    move = advice.move
    return Hint(
        seat=seat,
        move=str(move) if move else None,
        label=game.words.phrase(game.label(seat, move), language) if move else None,
        placement=advice.placement,
        reason=bots.WORDS.phrase(advice.reason, language),
    )


def _referee(state: PhysicsState, first_base: str | None = None) -> "Referee":
    require_engine()
    from chiche.physics.referee import Referee

    referee = Referee.start(state.shared, first_base, state.tremor, state.pieces)
    return referee if first_base else replace(referee, bodies=state.bodies)
