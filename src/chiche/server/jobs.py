"""The physics and the thinking that workers do. Their heavy imports stay out of the server."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from chiche.core.game import Game
from chiche.core.words import Language
from chiche.games.towers.game import TowerGame
from chiche.physics.types import Body, Build, Landing, Placement, PlacementError, Refusal
from chiche.server.protocol import Hint, Level

if TYPE_CHECKING:
    from chiche.physics.referee import Referee


class Ground(NamedTuple):
    """A referee without its geometry."""

    shared: bool
    tremor: str
    pieces: dict[str, Any] | None
    bodies: list[Body]

    @classmethod
    def of(cls, game: TowerGame, bodies: list[Body]) -> Self:
        return cls(
            game.shares_table, game.options["tremor"], game.options["pieces"] or None, bodies
        )

    def referee(self, first_base: str | None = None) -> "Referee":
        from chiche.physics.referee import Referee

        referee = Referee.start(self.shared, first_base, self.tremor, self.pieces)
        return referee if first_base else replace(referee, bodies=self.bodies)


def first_bodies(ground: Ground, first_base: str | None) -> list[Body]:
    """What stands before the first move. It also finds any mistake in a table's own pieces."""
    return ground.referee(first_base).bodies


def preview(
    ground: Ground, piece: str, tower: int, placement: Placement
) -> tuple[Landing | None, Refusal | None]:
    try:
        return ground.referee().preview(piece, tower, placement), None
    except PlacementError as error:
        return None, error.code


def build(ground: Ground, piece: str, tower: int, placement: Placement, seed: int) -> Build:
    return ground.referee().build(piece, tower, placement, seed)


def decide(
    level: Level, game: Game, seat: int, seed: int, ground: Ground | None
) -> str | Placement:
    from chiche import bots

    decision = bots.decide(level, game, seat, seed, ground.referee() if ground else None)
    return decision if isinstance(decision, Placement) else str(decision)


def hint(game: Game, seat: int, seed: int, ground: Ground | None, language: Language) -> Hint:
    from chiche import bots

    advice = bots.hint(game, seat, seed, ground.referee() if ground else None)
    move = advice.move
    return Hint(
        seat=seat,
        move=str(move) if move else None,
        label=game.words.phrase(game.label(seat, move), language) if move else None,
        placement=advice.placement,
        reason=bots.WORDS.phrase(advice.reason, language),
    )
