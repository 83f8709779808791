"""Dare You!: bettors guess the builder's piece, and the builder guesses their guesses."""

from collections.abc import Collection, Sequence
from operator import mul
from random import Random

from chiche.bots.odds import drawn, log_odds, normalised, softmax
from chiche.bots.towers.piles import pile
from chiche.bots.towers.search import Search
from chiche.bots.towers.shortlist import trouble
from chiche.core.moves import Move
from chiche.games.towers.dare import BET, BET_FALL, COLLAPSE, Dare
from chiche.games.towers.market import TAKE

# A piece with this much more trouble is taken e times less often, when little is at stake.
PICKINESS = 0.06
# How much of a builder's whole purse must be at stake for them to care e times less.
DODGING = 0.5
USUAL_STAKE = 2
# How common picky, whimsical and contrary players are.
KINDS_OF_PLAYER = (0.85, 0.1, 0.05)
TURNS_REMEMBERED = 16
# The chance that a stake which is large enough for it is on a collapse.
DOOM = 0.3
UNLIKELY = 0.04
# A move that is worse by this much, in log-odds of winning, is played e times less often.
MIXING = 0.1


def likely_slots(game: Dare, stakes: int = 0, row: Sequence[str] = ()) -> list[float]:
    """How likely most builders are to take each slot. High stakes scare them off the obvious."""
    tower = pile(game, game.turn)
    fear = 1 + stakes / (DODGING * (game.beans[game.turn] + 3))
    return softmax([-trouble(tower, piece) for piece in row or game.row], PICKINESS * fear)


def foreseen(game: Dare, seats: Collection[int], stakes: int = 0) -> list[float]:
    """The slots that `seats` will take or bet on, given how they have picked so far."""
    beliefs = list(KINDS_OF_PLAYER)
    for builder, row, taken, placed in game.past_turns[-TURNS_REMEMBERED:]:
        picks = [(builder, taken), *((bettor, on) for bettor, (on, _) in placed if on)]
        # How a seat builds says little of how it bets.
        picks = picks[:1] if game.turn in seats else picks[1:]
        for slot in (slot for seat, slot in picks if seat in seats):
            kinds = _kinds(likely_slots(game, USUAL_STAKE, row))
            pairs = zip(beliefs, kinds, strict=True)
            beliefs = normalised([belief * (kind[slot - 1] + 0.05) for belief, kind in pairs])
    by_slot = zip(*_kinds(likely_slots(game, stakes)), strict=True)
    return [sum(map(mul, beliefs, chances)) for chances in by_slot]


def _kinds(likely: list[float]) -> list[list[float]]:
    """How a picky, a whimsical and a contrary player choose."""
    return [likely, normalised([1] * len(likely)), normalised([1 - chance for chance in likely])]


def by_eye(game: Dare, seat: int, rng: Random, *, is_naive: bool) -> Move:
    """Take a steady piece, and bet a little on one. The naive ignore stakes, and bet on a whim."""
    slots, beans = range(1, len(game.row) + 1), game.beans[seat]
    if seat == game.turn:
        stakes = 0 if is_naive else sum(stake for _, stake in game.bets.values())
        return TAKE(drawn(slots, likely_slots(game, stakes), rng))
    if is_naive:
        return BET(rng.choice(slots), min(beans, rng.randint(1, USUAL_STAKE)))
    is_doomed = min(map(pile(game, game.turn).risk, game.row)) > rng.uniform(0.35, 0.7)
    if is_doomed and beans >= len(game.alive):
        return BET_FALL(len(game.alive))
    likely = likely_slots(game)
    slot = drawn(slots, [chance**2 for chance in likely], rng)
    return BET(slot, min(beans, USUAL_STAKE if likely[slot - 1] > 0.6 else 1))


def takes(search: Search, game: Dare, seat: int) -> dict[Move, float]:
    """The builder's chance of winning with each slot, over what the bets may be on."""
    likely = foreseen(game, game.bets)
    stakes = {bettor: stake for bettor, (_, stake) in game.bets.items()}
    worlds = [
        (chance, {bettor: (slot, stake) for bettor, stake in stakes.items()})
        for slot, chance in enumerate(likely, 1)
        if chance > UNLIKELY
    ]
    if doomsayers := {b: (COLLAPSE, s) for b, s in stakes.items() if s >= len(game.alive)}:
        worlds.append((DOOM, max(worlds, key=lambda world: world[0])[1] | doomsayers))
    whole = sum(chance for chance, _ in worlds)
    slots = range(1, len(game.row) + 1)
    return {
        TAKE(slot): sum(chance * _odds(search, game, seat, bets, slot) for chance, bets in worlds)
        / whole
        for slot in slots
    }


def bets(search: Search, game: Dare, seat: int) -> dict[Move, float]:
    """A bettor's chance of winning with a few stakes on the likeliest slots, or on a collapse."""
    likely, beans = foreseen(game, [game.turn]), game.beans[seat]
    first, second = sorted(range(1, len(likely) + 1), key=lambda slot: -likely[slot - 1])[:2]
    others = {
        other: (first, min(USUAL_STAKE, game.beans[other]))
        for other in game.bettors
        if other != seat
    }
    # A builder who cannot pay the right bets takes them.
    most = max(1, min(beans, game.beans[game.turn] - USUAL_STAKE * len(others)))
    choices = [(first, 1), (second, 1), (first, max(1, most // 2)), (first, most)]
    if beans >= len(game.alive):
        choices.append((COLLAPSE, len(game.alive)))
    chances = {}
    for on, stake in dict.fromkeys(choices):
        slots = foreseen(game, [game.turn], stake + USUAL_STAKE * len(others))
        weights = {slot: chance for slot, chance in enumerate(slots, 1) if chance > UNLIKELY}
        placed = others | {seat: (on, stake)}
        odds = sum(w * _odds(search, game, seat, placed, slot) for slot, w in weights.items())
        chances[BET(on, stake) if on else BET_FALL(stake)] = odds / sum(weights.values())
    return chances


def mixed(chances: dict[Move, float], rng: Random) -> Move:
    """One of the good moves, by chance, so that it cannot be read."""
    return drawn(list(chances), softmax(list(map(log_odds, chances.values())), MIXING), rng)


def _odds(
    search: Search, game: Dare, seat: int, placed: dict[int, tuple[int, int]], slot: int
) -> float:
    twin = game.copy()
    twin.bets, twin.asked = placed, {game.turn: (TAKE,)}
    twin.apply(game.turn, TAKE(slot))
    return search.odds(twin, 0)[seat]
