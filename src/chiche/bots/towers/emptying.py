"""Estimates each seat's chance of being the first to build all the pieces of its hand."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import cycle, islice

from chiche.bots.towers.piles import easiest_first, pile, usual_pile
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL, Model
from chiche.games.towers.parts.supplies.hands import Hands
from chiche.games.towers.roles import Collapse

# The game is followed for this many rounds, and guessed from there.
ROUNDS_AHEAD = 2
# How many turns a collapse is taken to lose a player who cannot start again.
TURNS_LOST = 6
# A piece that is kept for later is expected to go on a tower of this many more pieces.
LATER_PIECES = 14
# The chance of a collapse for each piece in a hand, once the tower has started again.
RISK_ON_A_NEW_TOWER = 0.03


def chances_to_empty(game: TowerGame) -> list[float]:
    """Follow the next turns in which every piece stands, and weigh a collapse at each of them."""
    taken, model, count = game.part(Collapse).pieces_taken(), game.fitted_model, len(game.builders)
    lost = TURNS_LOST if taken is None else taken
    first = game.builders.index(game.next_builder(game.turn - 1))
    order = game.builders[first:] + game.builders[:first]
    later = _later_risks(model)
    hands = {seat: sorted(game.part(Hands).held[seat], key=later.__getitem__) for seat in order}
    # The time, in rounds, at which each seat would finish with no collapse.
    finish = {seat: len(hands[seat]) + waited / count for waited, seat in enumerate(order)}
    towers = {seat: pile(game, seat) for seat in order}
    chances, stands = [0.0] * game.players, 1.0

    def add(weight: float, times: Mapping[int, float], slips: Mapping[int, float]) -> None:
        for seat, share in _shares(times, slips, max(1, lost)).items():
            chances[seat] += weight * share

    for seat in islice(cycle(order), ROUNDS_AHEAD * count):
        tower, hand = towers[seat], hands[seat]
        if not all(hands.values()):
            break
        # A player builds the piece that is the least worse now than it would be later.
        piece = min(hand, key=lambda piece: tower.risk(piece) - later[piece])
        hand.remove(piece)
        risk, delay = tower.risk(piece), min(lost, len(tower.pieces))
        afresh = {other: RISK_ON_A_NEW_TOWER * len(hands[other]) for other in order}
        add(stands * risk, finish | {seat: finish[seat] + delay}, afresh)
        stands *= 1 - risk
        towers |= dict.fromkeys(order if game.shares_table else [seat], tower.plus(piece))
    is_over = not all(hands.values())
    add(stands, finish, {s: 0 if is_over else sum(map(later.__getitem__, hands[s])) for s in order})
    return chances


def _shares(finish: Mapping[int, float], slips: Mapping[int, float], lost: int) -> dict[int, float]:
    """Share out the win, which a seat gets only if all those ahead of it collapse often enough.

    `slips` has about how many collapses each seat should have, and each loses it `lost` rounds.
    """
    falls = {seat: 1 - math.exp(-slip) for seat, slip in slips.items()}
    weights = {
        seat: (1 - falls[seat])
        * math.prod(
            falls[other] ** math.ceil((time - theirs) / lost)
            for other, theirs in finish.items()
            if theirs < time
        )
        for seat, time in finish.items()
    }
    total = math.fsum(weights.values())
    return {seat: weight / total for seat, weight in weights.items()}


@lru_cache(maxsize=64)
def _later_risks(model: Model) -> dict[str, float]:
    """Return the risk of each piece of the box on a tower that is well under way."""
    tower = usual_pile(model, CAREFUL)
    ranked = easiest_first(model, model.box)
    # These pieces are spread evenly over the easier three quarters of the box.
    for step in range(LATER_PIECES):
        tower = tower.plus(ranked[step * len(ranked) * 3 // 4 // LATER_PIECES])
    return {piece: tower.risk(piece) for piece in model.box}
