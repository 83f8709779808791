"""Whether the variants that fans play reward thought. See README.md.

    python -m benchmarks.variants [NAME...] [--games N] [--seed N]

One bot plays against a table of another kind, and moves up a seat with each game. Each variant is
played by its usual number of players. Shares of the wins come with 95% intervals.
"""

import argparse

from benchmarks.markdown import heading, row
from chiche.lab.intervals import percent, share
from tests.bots.matches import wins
from tests.games.variants import FAN_VARIANTS, fan_variant

MATCHES = (("normal", "easy"), ("first", "normal"), ("last", "normal"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", default=FAN_VARIANTS)
    parser.add_argument("--games", type=int, default=450)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(FAN_VARIANTS):
        parser.error(f"there is no variant {min(unknown)}")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    heading("Variant", "Even share", *(f"`{one}` against `{others}`" for one, others in MATCHES))
    for name in arguments.names:
        rules = fan_variant(name)
        players = rules.ruleset.usual_players
        won = (wins(rules.game, players, *match, seeds, recipe=rules.recipe) for match in MATCHES)
        row(f"`{name}`", f"{1 / players:.0%}", *(percent(share(n, len(seeds))) for n in won))


if __name__ == "__main__":
    main()
