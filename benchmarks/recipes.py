"""Random recipes, for tests and benchmarks."""

from random import Random
from typing import Any

from chiche import ChicheError
from chiche.games import TOWER_GAMES, ruleset_of
from chiche.games.towers.parts import NONE, OUR_ROLES, REQUIRED_ROLES

Tables = dict[str, dict[str, Any]]


def random_recipe(rng: Random, *, at_edges: bool = True) -> tuple[str, Tables]:
    """A game to start from and some parts, which may not fit.

    `at_edges` gives some settings their least values, such as a target of 1 mm.
    """
    tables: Tables = {}
    for role in rng.sample(list(OUR_ROLES), rng.randint(1, 4)):
        kind = rng.choice([*OUR_ROLES[role], *([] if role in REQUIRED_ROLES else [NONE])])
        tables[role] = {"kind": kind}
        for setting in () if kind == NONE else OUR_ROLES[role][kind].settings:
            if at_edges and rng.random() < 0.5:
                low, high = setting.low or 0, setting.high or 0
                numbers = range(low, high + 1)[:3] if setting.kind == "number" else ()
                tables[role][setting.name] = rng.choice(numbers or setting.values or (True, False))
    return rng.choice(TOWER_GAMES).id, tables


def fitting_recipe(seed: int, *, at_edges: bool = True) -> tuple[str, Tables, int]:
    """The first random recipe that fits, as its game, its tables and a number of players."""
    rng = Random(seed)
    while True:
        game, tables = random_recipe(rng, at_edges=at_edges)
        try:
            return game, tables, rng.choice(ruleset_of(game, tables).player_counts)
        except ChicheError:
            continue
