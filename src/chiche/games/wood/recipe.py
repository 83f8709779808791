"""A recipe with each part that handles pieces replaced by its wooden form."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from chiche.core.errors import WordedError
from chiche.core.words import Words, say
from chiche.games.towers.part import Part
from chiche.games.towers.parts import OURS
from chiche.games.towers.recipe import Recipe
from chiche.games.wood import auctions, bases, supplies
from chiche.games.wood.game import WoodGame

_WOODEN: tuple[type[Part], ...] = (
    *(bases.ChosenBases, bases.BigCuboid),
    *(supplies.PricedRow, supplies.FreeRow, supplies.Few, supplies.Ring, supplies.FreeChoice),
    *(supplies.BlindBag, supplies.Groups, supplies.DealtLines, supplies.DraftedRows),
    *(auctions.Auction, auctions.HaveOrRefuse, auctions.BuildOrGive, auctions.OpenOrHidden),
)
_BY_KIND = {(part.role, part.kind): part for part in _WOODEN}


class WoodenRecipe(Recipe):
    played_by = WoodGame

    def __init__(self, recipe: Recipe) -> None:
        self.plain = recipe
        words = Words(*recipe.folders, Path(__file__).parent)
        parts = {role: _wooden(part, words) for role, part in recipe.parts.items()}
        super().__init__(recipe.id, parts, recipe.player_counts)
        self.words = words

    def __reduce__(self) -> tuple[Any, ...]:
        return on_wood, (self.plain,)

    def recipe(self, options: Mapping[str, Any] | None = None) -> dict[str, Any]:
        return self.plain.recipe(options)


@lru_cache(maxsize=256)
def on_wood(recipe: Recipe) -> WoodenRecipe:
    return WoodenRecipe(recipe)


def _wooden(part: Part, words: Words) -> Part:
    if type(part) not in OURS and part.role in ("supply", "bases"):
        raise WordedError(say("error.no_wood", role=part.role, kind=part.kind), words)
    form = _BY_KIND.get((part.role, part.kind))
    return form(part.values()) if form else part
