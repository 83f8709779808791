"""The registry of parts by role and kind: the built-in ones, and plug-ins found by entry point."""

from functools import cache
from importlib.metadata import entry_points

from chiche.core.errors import problem, quoted
from chiche.games.towers.part import Part
from chiche.games.towers.parts import (
    bases,
    bets,
    collapse,
    earnings,
    length,
    passing,
    payments,
    points,
    teams,
    towers,
    winners,
)
from chiche.games.towers.parts.supplies import (
    auctions,
    groups,
    hands,
    hidden,
    lines,
    loose,
    ring,
    rows,
)
from chiche.games.towers.roles import Bank, Bases, Passing, Payments, Supply, Towers, Winner

ENTRY_POINT_GROUP = "chiche.parts"
# Parts act in the order of their roles. Other packages' own roles come just before the winner.
OURS: tuple[type[Part], ...] = (
    Bank,
    *(Bases, bases.ChosenBases, bases.BigCuboid),
    *(towers.OwnTowers, towers.RisingTowers, towers.SharedTower, towers.SeveralTowers),
    earnings.Relief,
    *(rows.PricedRow, rows.FreeRow, rows.Few, ring.Ring),
    *(loose.FreeChoice, loose.BlindBag, groups.Groups),
    *(lines.DealtLines, lines.DraftedRows, hidden.OpenOrHidden),
    *(auctions.Auction, auctions.HaveOrRefuse, auctions.BuildOrGive),
    hands.Hands,
    passing.PaidPassing,
    *(payments.ToOthers, payments.ToNext, payments.OnPiece),
    bets.Bets,
    *(collapse.Out, collapse.Loses, collapse.Restart, collapse.Fine),
    earnings.HeightIncome,
    earnings.LastTowerPrize,
    teams.Teams,
    length.Rounds,
    *(winners.MostBeans, winners.Tallest, winners.Survivors),
    *(points.Points, points.MostPoints, winners.Reds, winners.EmptyHand),
    *(winners.Target, winners.Height),
)
# Every game has these roles. Any other role may have the kind `NONE`.
REQUIRED_ROLES = ("bases", "towers", "supply", "collapse", "winner")
NONE = "none"
# The game calls methods that are specific to these roles, so a plug-in must extend the class.
_BASE_CLASSES = {
    base.role: base for base in (Bank, Bases, Towers, Supply, Passing, Payments, Winner)
}

Kinds = dict[str, type[Part]]


def _by_role(parts: tuple[type[Part], ...]) -> dict[str, Kinds]:
    roles: dict[str, Kinds] = {}
    for part in parts:
        roles.setdefault(part.role, {}).setdefault(part.kind, part)
    roles["winner"] = roles.pop("winner")
    return roles


OUR_ROLES = _by_role(OURS)


@cache
def _plugins() -> tuple[tuple[type[Part], ...], dict[str, str]]:
    """Load the plug-in parts. Return those that load, and the error of each that does not."""
    parts, broken = [], {}
    for point in entry_points(group=ENTRY_POINT_GROUP):
        try:
            part = point.load()
            if not (issubclass(part, Part) and part.role and part.kind == point.name):
                raise TypeError(f"it is not a Part whose kind is {point.name!r}")
            if not issubclass(part, base := _BASE_CLASSES.get(part.role, Part)):
                raise TypeError(f"a part in the role {part.role!r} must extend {base.__name__}")
        except Exception as error:
            broken[point.name] = repr(error)
        else:
            parts.append(part)
    return tuple(parts), broken


@cache
def installed_roles() -> dict[str, Kinds]:
    return _by_role(OURS + _plugins()[0])


def check_loads(kind: str) -> None:
    if cause := _plugins()[1].get(kind):
        raise problem("broken_part", kind=quoted(kind), cause=cause)
