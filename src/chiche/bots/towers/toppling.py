"""Where towers belong to nobody: each seat's chance of being the next to topple one."""

from functools import lru_cache
from operator import itemgetter

from chiche.bots.towers.piles import Pile, ordinary_piece, pile
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.supplies.groups import Groups

Group = tuple[str, ...]
# The chances of toppling the tower of the one to build, and of the other.
Falls = tuple[float, float]


def groups_held(game: TowerGame) -> list[Group]:
    """By seat, if each has a group of pieces to build."""
    if isinstance(supply := game.supply, Groups) and game.has_begun and supply.are_owned:
        return supply.groups
    return []


def topplers(game: TowerGame) -> list[float]:
    """By seat, over one round, in which each builds as safely as they can."""
    seat, falls = game.turn, [0.0] * game.players
    if held := groups_held(game):
        mine, theirs = (tuple(sorted(held[each])) for each in (seat, 1 - seat))
        falls[seat], falls[1 - seat] = _solved(pile(game, seat), game.care[1 - seat], mine, theirs)
        return falls
    towers = [pile(game, seat, number) for number in game.towers] or [pile(game, seat)]
    ordinary = ordinary_piece(towers[0].model)
    heads = (game.has_begun and game.supply.numbered().values()) or [ordinary]
    builds = [(tower.risk(head), tower, head) for tower in towers for head in heads]
    risk, tower, piece = min(builds, key=itemgetter(0))
    falls[seat], stands = risk, 1 - risk
    risk = min([t.risk_after(piece) if t is tower else t.risk(ordinary) for t in towers])
    for _ in game.builders[1:]:
        seat = game.next_builder(seat)
        falls[seat], stands = stands * risk, stands * (1 - risk)
    return falls


@lru_cache(maxsize=256)
def _solved(tower: Pile, their_care: int, mine: Group, theirs: Group) -> Falls:
    """Two groups built in turns, each in the best order."""
    pieces, height, care, model = tower
    risk_of = model.risk
    rises = {piece: round(model.rise(piece, pieces, height, care)) for piece in mine + theirs}

    def best(
        pieces: Group,
        height: int,
        mine: Group,
        theirs: Group,
        care: int,
        next_care: int,
        enough: float,
    ) -> Falls:
        """It stops at a lead of `enough`, which the other would not allow."""
        if len(mine) == 1 >= len(theirs):
            # The last piece of each leaves no choice, and most positions are such.
            (piece,) = mine
            risk = risk_of(piece, pieces, height, care)
            if not theirs:
                return risk, 0.0
            other = risk_of(theirs[0], (*pieces, piece), height + rises[piece], next_care)
            return risk, (1 - risk) * other
        found, lead = (0.0, 0.0), -2.0
        for index, piece in enumerate(mine):
            risk, rest = risk_of(piece, pieces, height, care), mine[:index] + mine[index + 1 :]
            most, taller = (-risk - lead) / (1 - risk), height + rises[piece]
            other, later = best((*pieces, piece), taller, theirs, rest, next_care, care, most)
            own, other = risk + (1 - risk) * later, (1 - risk) * other
            if other - own > lead:
                found, lead = (own, other), other - own
                if lead >= enough:
                    break
        return found

    return best(pieces, height, mine, theirs, care, their_care, enough=2.0)
