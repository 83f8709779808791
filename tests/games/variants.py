"""The variants of examples/ that fans play, for tests and benchmarks."""

from functools import cache
from pathlib import Path

from chiche.games.house_rules import read_house_rules
from chiche.games.variants import Variant

FAN_VARIANTS = (
    *("pass-on", "bean-pot", "zero-sum", "direct-play"),
    *("rising-reds", "second-chance", "empty-hand", "offer-two"),
)


@cache
def fan_variant(name: str) -> Variant:
    return read_house_rules(Path(__file__).parents[2] / "examples" / f"{name}.toml")
