"""Estimates each seat's chance of being the next to topple a shared tower."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from chiche.bots.towers.piles import Pile, handy_piece, ordinary_piece, pile
from chiche.games.towers.game import TowerGame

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
    risk = min([t.risk_after(piece, usual) if t is tower else t.risk(usual) for t in towers])
    for _ in game.builders[1:]:
        seat = game.next_builder(seat)
        falls[seat], stands = stands * risk, stands * (1 - risk)
    return falls


# Without this cache, a game of Head to Head between `normal` bots takes 61% longer.
@lru_cache(maxsize=256)
def _solved(tower: Pile, their_care: int, mine: Group, theirs: Group) -> Falls:
    """Solve a round in which two players take turns to build their hands, each in the
    best order.
    """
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
        """Search with pruning: stop at a lead of `enough`, which the other player would
        not allow.
        """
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
