"""A variant: a game with some of its options or parts changed."""

from typing import Any

from msgspec import Struct

from chiche.core.rulesets import Ruleset
from chiche.games import ruleset_of


# Links and profiles store this struct as JSON, so its fields cannot be renamed or made stricter.
class Variant(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """What a house-rules file says. `options` and `recipe` have only what the variant changes."""

    game: str
    players: int | None = None
    options: dict[str, Any] = {}
    recipe: dict[str, Any] | None = None
    name: str | None = None
    author: str | None = None
    about: str | None = None

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_of(self.game, self.recipe)

    @property
    def seat_count(self) -> int:
        """`players`, or the game's usual number if the variant does not say."""
        return self.ruleset.usual_players if self.players is None else self.players

    @property
    def label(self) -> str:
        """`name`, or the game's id if the variant has no name."""
        return self.name or self.game
