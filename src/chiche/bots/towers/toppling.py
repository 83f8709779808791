"""Estimates each seat's chance of being the next to topple a shared tower."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from chiche.bots.towers.piles import handy_piece, ordinary_piece, pile, risk_after
from chiche.games.towers.game import TowerGame
from chiche.games.towers.pile import Pile

Group = tuple[str, ...]
# Two chances of toppling the tower: that of the next builder, and that of the other player.
Falls = tuple[float, float]


def hands_held(game: TowerGame) -> Sequence[Sequence[str]]:
    """Return the pieces that each seat must build, by seat, or nothing if none are dealt."""
    return game.supply.hands() if game.has_begun else ()


def topplers(game: TowerGame) -> list[float]:
    """Return each seat's chance of a collapse in the next round, if all build as safely as they
    can.
    """
    seat, falls = game.turn, [0.0] * game.players
    if game.players == 2 and (held := hands_held(game)):
        mine, theirs = (tuple(sorted(held[each])) for each in (seat, 1 - seat))
        falls[seat], falls[1 - seat] = _solved(pile(game, seat), game.care[1 - seat], mine, theirs)
        return falls
    towers = [pile(game, seat, number) for number in game.towers] or [pile(game, seat)]
    usual = (handy_piece if game.supply.offers_any_piece else ordinary_piece)(towers[0].model)
    heads = (game.has_begun and game.supply.numbered().values()) or [usual]
    builds = [(tower.risk(head), tower, head) for tower in towers for head in heads]
    risk, tower, piece = min(builds, key=itemgetter(0))
    falls[seat], stands = risk, 1 - risk
    risk = min([risk_after(t, piece, usual) if t is tower else t.risk(usual) for t in towers])
    for _ in game.builders[1:]:
        seat = game.next_builder(seat)
        falls[seat], stands = stands * risk, stands * (1 - risk)
    return falls


# Without this cache, a game of Head to Head between `normal` bots takes 57% longer.
@lru_cache(maxsize=256)
def _solved(tower: Pile, their_care: int, mine: Group, theirs: Group) -> Falls:
    """Solve a round in which two players take turns to build their hands, each in the best order.

    This is an alpha-beta search for the lead: the rival's chance of a collapse less one's own.
    """
    rises = {piece: round(tower.rise(piece)) for piece in mine + theirs}
    next_care = {tower.care: their_care, their_care: tower.care}

    def best(tower: Pile, mine: Group, theirs: Group, least: float, enough: float) -> Falls:
        found, lead = (0.0, 0.0), -math.inf
        for index, piece in enumerate(mine):
            own, other = tower.risk(piece), 0.0
            if theirs:
                risk, taller = own, tower.plus(piece, rises[piece])
                taller = taller.with_care(next_care[tower.care]) if len(next_care) > 1 else taller
                window = (-risk - enough) / (1 - risk), (-risk - least) / (1 - risk)
                other, later = best(taller, theirs, mine[:index] + mine[index + 1 :], *window)
                own, other = risk + (1 - risk) * later, (1 - risk) * other
            if other - own > lead:
                found, lead = (own, other), other - own
                if lead >= enough:
                    break
                least = max(least, lead)
        return found

    return best(tower, mine, theirs, -math.inf, math.inf)
