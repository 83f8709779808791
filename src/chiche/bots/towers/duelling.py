"""Two groups on one tower: once each has a group, the best order of building is solved exactly."""

from functools import lru_cache
from typing import NamedTuple

from chiche.bots.towers.piles import Pile, ordinary_piece, pile
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.supplies.groups import Groups

Group = tuple[str, ...]


class Round(NamedTuple):
    """The chances of making the tower fall in this round, and of winning the game."""

    falls: tuple[float, float]
    shares: tuple[float, float]

    def swapped(self) -> "Round":
        return Round(self.falls[::-1], self.shares[::-1])


def outlook(game: TowerGame) -> Round:
    """By seat, when a piece is to be picked or a round begins."""
    seat, supply = game.turn, game.part(Groups)
    mine, theirs = (supply.groups[s] if supply.are_owned else () for s in (seat, 1 - seat))
    splits_next = (seat == supply.splitter) != supply.are_owned
    groups = tuple(sorted(mine)), tuple(sorted(theirs))
    solved = _solved(pile(game, seat), game.care[1 - seat], *groups, splits_next)
    return solved.swapped() if seat else solved


@lru_cache(maxsize=4096)
def _solved(tower: Pile, their_care: int, mine: Group, theirs: Group, splits_next: bool) -> Round:
    """For the one to build, then the other."""
    if not mine:
        # Whoever splits next chooses who builds first, and so gains from a bad top.
        gap = tower.next_risk() - tower.plus(ordinary_piece(tower.model)).next_risk()
        edge = abs(gap) / (3 if splits_next else -3)
        return Round((0.0, 0.0), (0.5 + edge, 0.5 - edge))
    rounds = []
    for index, piece in enumerate(mine):
        pieces, height, care, model = tower.plus(piece)
        rest = mine[:index] + mine[index + 1 :]
        after = Pile(pieces, height, their_care, model)
        (other, own), (loss, _) = _solved(after, care, theirs, rest, not splits_next)
        stands = 1 - tower.risk(piece)
        wins = stands * (1 - loss)
        rounds.append(Round((1 - stands * (1 - own), stands * other), (wins, 1 - wins)))
    return max(rounds, key=lambda solved: solved.shares[0])
