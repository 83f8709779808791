"""The real-wood version of a recipe, in which each part is replaced by its wooden form."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from chiche.core.errors import WordedError
from chiche.core.words import Words, say
from chiche.games.towers.part import Part
from chiche.games.towers.recipe import Recipe
from chiche.games.towers.roles import Bases
from chiche.games.towers.wood_forms import wooden_form
from chiche.games.wood.game import WoodGame
from chiche.games.wood.ledger import Ledger


class WoodenRecipe(Recipe):
    """A recipe as it is played with real wood. Records and pickles name the `plain` recipe."""

    played_by = WoodGame

    def __init__(self, recipe: Recipe) -> None:
        self.plain = recipe
        words = Words(*recipe.folders, Path(__file__).parent)
        parts = {role: _wooden(part, words) for role, part in recipe.parts.items()}
        parts[Ledger.role] = Ledger({})
        super().__init__(recipe.id, parts, recipe.player_counts)
        self.words = words

    def __reduce__(self) -> tuple[Any, ...]:
        return on_wood, (self.plain,)

    def recipe(self, options: Mapping[str, Any] | None = None) -> dict[str, Any]:
        return self.plain.recipe(options)


@lru_cache(maxsize=256)
def on_wood(recipe: Recipe) -> WoodenRecipe:
    """Return the real-wood version of `recipe`, or raise if a part has no wooden form."""
    return WoodenRecipe(recipe)


def _wooden(part: Part, words: Words) -> Part:
    """Return the part's wooden form, or the part itself if it does not handle pieces."""
    if form := wooden_form(type(part)):
        return form(part.values())
    if part.role in ("supply", "bases") and type(part) is not Bases:
        raise WordedError(say("error.no_wood", role=part.role, kind=part.kind), words)
    return part
