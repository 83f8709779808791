"""Writes a variant as a house-rules file."""

import tomli_w

from chiche.games.house_rules import FORMAT, parse_house_rules
from chiche.games.towers.recipe import PLAYER_COUNTS
from chiche.games.variants import Variant
from chiche.server.refusals import Refused


def toml_of(rules: Variant) -> str:
    """Return the file's text, after parsing it once to make sure that it will load."""
    recipe, options = dict(rules.recipe or {}), dict(rules.options)
    table = {
        "format": FORMAT,
        "name": rules.name,
        "author": rules.author,
        "about": rules.about,
        "game": rules.game,
        "players": rules.players,
        PLAYER_COUNTS: recipe.pop(PLAYER_COUNTS, None),
        **recipe,
        "options": options,
    }
    try:
        text = tomli_w.dumps({key: value for key, value in table.items() if value})
    except TypeError as error:
        # TOML has no null.
        raise Refused("malformed", cause=str(error)) from error
    parse_house_rules(text.encode())
    return text
