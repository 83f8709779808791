"""Random recipes, for tests and benchmarks."""

from random import Random
from typing import Any

from chiche import ChicheError
from chiche.games import TOWER_GAMES, ruleset_of
from chiche.games.towers.parts import NONE, OUR_ROLES, REQUIRED_ROLES
from tests.games.variants import FAN_VARIANTS, fan_variant

Tables = dict[str, dict[str, Any]]


def random_recipe(rng: Random, *, at_edges: bool = True) -> tuple[str, Tables]:
    """A game to start from and some parts, which may not fit.

    `at_edges` gives some settings their least values, such as a target of 1 mm.
    """
    tables: Tables = {}
    for role in rng.sample(list(OUR_ROLES), rng.randint(1, 4)):
        kind = rng.choice([*OUR_ROLES[role], *([] if role in REQUIRED_ROLES else [NONE])])
        tables[role] = _random_table(rng, role, kind, at_edges)
    return rng.choice(TOWER_GAMES).id, tables


def _random_table(rng: Random, role: str, kind: str, at_edges: bool) -> dict[str, Any]:
    table: dict[str, Any] = {"kind": kind}
    for setting in OUR_ROLES[role][kind].settings if at_edges and kind != NONE else ():
        if rng.random() < 0.5:
            continue
        numbers = range(setting.low or 0, (setting.high or 0) + 1)[:3]
        if setting.kind == "numbers":
            table[setting.name] = rng.choices(numbers, k=len(setting.default))
        else:
            values = numbers if setting.kind == "number" else setting.values
            table[setting.name] = rng.choice(values or (True, False))
    return table


def crossed_variants(rng: Random) -> tuple[str, Tables]:
    """Two or three of the variants that fans play laid over each other, with random changes.

    Their parts seldom meet in `random_recipe`, because most of them need one another.
    """
    variants = [fan_variant(name) for name in rng.sample(FAN_VARIANTS, rng.randint(2, 3))]
    tables = {role: table for each in variants for role, table in (each.recipe or {}).items()}
    tables.pop("player_counts", None)
    for role in list(tables):
        if rng.random() < 0.5:
            tables[role] = _random_table(rng, role, tables[role]["kind"], at_edges=True)
    changes = list(random_recipe(rng)[1].items())[: rng.randint(0, 2)]
    return rng.choice(variants).game, tables | dict(changes)


def fitting_recipe(seed: int, *, at_edges: bool = True) -> tuple[str, Tables, int]:
    """The first random recipe that fits, as its game, its tables and a number of players.

    With `at_edges`, every third seed crosses the variants that fans play.
    """
    rng = Random(seed)
    while True:
        is_crossed = at_edges and seed % 3 == 2
        game, tables = (
            crossed_variants(rng) if is_crossed else random_recipe(rng, at_edges=at_edges)
        )
        try:
            return game, tables, rng.choice(ruleset_of(game, tables).player_counts)
        except ChicheError:
            continue
