"""Random recipes."""

from random import Random

from chiche import ChicheError
from chiche.games import TOWER_GAMES, ruleset_of
from chiche.games.towers.parts import NONE, OUR_ROLES, REQUIRED_ROLES


def random_recipe(rng):
    """A game to start from and some parts, with settings near the edges. They may not fit."""
    tables = {}
    for role in rng.sample(list(OUR_ROLES), rng.randint(1, 4)):
        kind = rng.choice([*OUR_ROLES[role], *([] if role in REQUIRED_ROLES else [NONE])])
        tables[role] = {"kind": kind}
        for setting in () if kind == NONE else OUR_ROLES[role][kind].settings:
            if rng.random() < 0.5:
                numbers = setting.kind == "number" and range(setting.low, setting.high + 1)[:3]
                tables[role][setting.name] = rng.choice(numbers or setting.values or (True, False))
    return rng.choice(TOWER_GAMES).id, tables


def fitting_recipe(seed):
    """The first random recipe that fits, as its game, its tables and a number of players."""
    rng = Random(seed)
    while True:
        game, tables = random_recipe(rng)
        try:
            return game, tables, rng.choice(ruleset_of(game, tables).player_counts)
        except ChicheError:
            continue
