"""Keeps the bodies of the physics in step with the towers of the rules."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chiche.games.towers.game import TowerGame

if TYPE_CHECKING:
    from chiche.physics.types import Body, Build


def bodies_after(game: TowerGame, build: "Build", before: Sequence["Body"]) -> list["Body"]:
    """Return the bodies on the table, once `game` has been given the verdict on `build`.

    The rules may take down a tower that stands, or put the base of a fallen one back where it was.
    """
    standing = build.standing(before)
    if game.over:
        return standing
    fallen = [body for body in before if body.tower in build.fallen]
    return [body for body in (*standing, *fallen) if body.piece in game.towers.get(body.tower, ())]
