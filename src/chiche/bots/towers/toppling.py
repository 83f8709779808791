"""Where towers belong to nobody: each seat's chance of being the next to topple one."""

from functools import lru_cache
from operator import itemgetter

from chiche.bots.towers.piles import Pile, ordinary_piece, pile
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.supplies.groups import Groups

Group = tuple[str, ...]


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
    heads = (game.has_begun and game.supply.numbered().values()) or [
        ordinary_piece(towers[0].model)
    ]
    builds = [(tower.risk(head), tower, head) for tower in towers for head in heads]
    risk, tower, piece = min(builds, key=itemgetter(0))
    falls[seat], stands = risk, 1 - risk
    risk = min([(t.plus(piece) if t is tower else t).next_risk() for t in towers])
    for _ in game.builders[1:]:
        seat = game.next_builder(seat)
        falls[seat], stands = stands * risk, stands * (1 - risk)
    return falls


def _best_order(tower: Pile, their_care: int, mine: Group, theirs: Group) -> tuple[float, float]:
    """Two groups built in turns: the chances of toppling of the one to build, then the other."""
    best = None
    for index, piece in enumerate(mine):
        other, own, risk = 0.0, 0.0, tower.risk(piece)
        if theirs:
            pieces, height, care, model = tower.plus(piece)
            rest = mine[:index] + mine[index + 1 :]
            other, own = _best_order(Pile(pieces, height, their_care, model), care, theirs, rest)
        own, other = risk + (1 - risk) * own, (1 - risk) * other
        if best is None or other - own > best[1] - best[0]:
            best = own, other
    return best or (0.0, 0.0)


_solved = lru_cache(maxsize=256)(_best_order)
