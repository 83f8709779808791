"""Which moves show players something that they could not have known before."""

from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.supplies.hidden import OpenOrHidden

_DISCLOSING = frozenset(
    ("drew", "auctions_hidden", "colour_shows", "staked", "bet_on_slot", "bet_on_fall")
)
_REPORTS = frozenset(("stands", "falls", "level", "reaches", "height", "colour"))


def discloses(before: Game, after: Game) -> bool:
    """Whether a die was rolled, a builder's piece drawn blind, or a secret shown.

    A piece that only comes to lie on the table does not count, as another can be drawn instead.
    """
    if len(after.chance.drawn.get("dice", ())) > len(before.chance.drawn.get("dice", ())):
        return True
    supply = before.supply if isinstance(before, TowerGame) else None
    was_hidden = isinstance(supply, OpenOrHidden) and supply.is_hidden
    told = {event.key for event in (after.events or [])[len(before.events or ()) :]}
    return bool(told & _DISCLOSING) or (was_hidden and "sold" in told)


def is_report(move: Move) -> bool:
    """Whether a move tells what the wood did, and so decides nothing."""
    return move.verb.name in _REPORTS
