"""What the physics needs to know of a table, small enough to send to a worker."""

from typing import Any, NamedTuple, Self

from chiche.games.towers.game import TowerGame
from chiche.physics.types import Body


class PhysicsState(NamedTuple):
    shared: bool
    tremor: str
    pieces: dict[str, Any] | None
    bodies: list[Body]
    aids: bool = True

    @classmethod
    def of(cls, game: TowerGame, bodies: list[Body]) -> Self:
        options = game.options
        return cls(
            game.shares_table, options["tremor"], options["pieces"] or None, bodies, options["aids"]
        )
