"""Bets: bettors guess the builder's piece, and the builder guesses their guesses."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import fsum
from operator import mul
from random import Random

from chiche.bots.odds import drawn, log_odds, normalised, softmax
from chiche.bots.towers.piles import TROUBLE_OF_A_BEAN, Pile, pile, trouble
from chiche.bots.towers.search import Search
from chiche.bots.towers.shortlist import unjudged
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.bets import BET, BET_FALL, COLLAPSE, Bet, Bets

# A piece with this much more trouble is taken e times less often, when little is at stake.
PICKINESS = 0.04
# How much of a builder's whole purse must be at stake for them to care e times less.
DODGING = 0.5
USUAL_STAKE = 2
# How common picky, whimsical and contrary players are.
KINDS_OF_PLAYER = (0.85, 0.1, 0.05)
TURNS_REMEMBERED = 16
# The odds that a player always picks one number, before any pick is seen.
HABIT = 0.02
# The chance that a stake which is large enough for it is on a collapse.
DOOM = 0.3
SURE = 0.85
UNLIKELY = 0.04
# A move that is worse by this much, in log-odds of winning, is played e times less often.
MIXING = 0.1

# By a piece's number, its chance of being chosen.
Chances = dict[int, float]
Offer = Sequence[tuple[int, str]]


def likely_takes(game: TowerGame, stakes: int = 0, offer: Offer = ()) -> Chances:
    """How likely most builders are to take each piece. High stakes scare them off the obvious."""
    beans, price = game.beans[game.turn], game.supply.price
    priced = [(number, piece, price(number)) for number, piece in offer or game.part(Bets).offer]
    priced = priced if offer else [each for each in priced if each[2] <= beans] or priced
    return _picky(pile(game, game.turn), tuple(priced), 1 + stakes / (DODGING * (beans + 3)))


@lru_cache(maxsize=256)
def _picky(tower: Pile, offer: tuple[tuple[int, str, int], ...], fear: float) -> Chances:
    scores = [-trouble(tower, piece) - TROUBLE_OF_A_BEAN * price for _, piece, price in offer]
    return dict(zip([each[0] for each in offer], softmax(scores, PICKINESS * fear), strict=True))


def foreseen(game: TowerGame, seats: Collection[int], stakes: int = 0) -> Chances:
    """The pieces that `seats` will take or bet on, given how they have picked so far."""
    beliefs = list(KINDS_OF_PLAYER)
    for builder, offer, taken, placed in game.part(Bets).shown[-TURNS_REMEMBERED:]:
        picks = [(builder, taken), *((bettor, on) for bettor, (on, _) in placed if on)]
        # How a seat builds says little of how it bets.
        picks = picks[:1] if game.turn in seats else picks[1:]
        for number in (number for seat, number in picks if seat in seats):
            pairs = zip(beliefs, _kinds(likely_takes(game, USUAL_STAKE, offer)), strict=True)
            beliefs = normalised([belief * (kind.get(number, 0) + 0.05) for belief, kind in pairs])
    kinds = _kinds(likely_takes(game, stakes))
    likely = {n: fsum(map(mul, beliefs, (kind[n] for kind in kinds))) for n in kinds[0]}
    return _with_habit(game, likely) if game.turn in seats else likely


def _with_habit(game: TowerGame, likely: Chances) -> Chances:
    """Allow for a builder who has taken and bet on the same number, time after time."""
    seat, habit, odds = game.turn, None, HABIT
    for builder, offer, taken, placed in reversed(game.part(Bets).shown[-TURNS_REMEMBERED:]):
        number = taken if builder == seat else dict(placed).get(seat, (COLLAPSE,))[0]
        if number and number != (habit := habit or number):
            break
        odds *= len(offer) if number else 1
    sure = odds / (1 + odds) if habit in likely else 0
    return {n: (1 - sure) * chance + sure * (n == habit) for n, chance in likely.items()}


def _kinds(likely: Chances) -> list[Chances]:
    """How a picky, a whimsical and a contrary player choose."""
    contrary = normalised([1.0001 - chance for chance in likely.values()])
    return [
        likely,
        dict.fromkeys(likely, 1 / len(likely)),
        dict(zip(likely, contrary, strict=True)),
    ]


def bet_by_eye(game: TowerGame, seat: int, rng: Random, *, is_naive: bool) -> Move:
    """Bet on a steady piece, and much only when sure of it. The naive bet on a whim."""
    beans, offer = game.beans[seat], dict(game.part(Bets).offer)
    if is_naive:
        return BET(rng.choice(list(offer)), min(beans, rng.randint(1, USUAL_STAKE)))
    risks, doom = map(pile(game, game.turn).risk, offer.values()), rng.uniform(0.35, 0.7)
    if beans >= len(game.alive) and all(risk > doom for risk in risks):
        return BET_FALL(len(game.alive))
    likely = _with_habit(game, likely_takes(game, USUAL_STAKE))
    number = drawn(list(likely), [chance**2 for chance in likely.values()], rng)
    # A builder who cannot pay the right bets takes them.
    most = (game.beans[game.turn] - game.supply.price(number)) // len(game.part(Bets).bettors)
    stake = most if likely[number] > SURE else min(most, USUAL_STAKE * (likely[number] > 0.6))
    return BET(number, max(1, min(beans, stake)))


def take_by_eye(search: Search, game: TowerGame, rng: Random, *, is_naive: bool) -> Move:
    """Take a steady piece. The naive ignore the stakes."""
    stakes = 0 if is_naive else sum(bet.stake for bet in game.part(Bets).placed.values())
    likely = likely_takes(game, stakes)
    return _taking(search, game, drawn(list(likely), list(likely.values()), rng))


def _taking(search: Search, game: TowerGame, number: int) -> Move:
    """The builder's best move that takes the piece with this number."""
    seat = game.turn
    legal = list(game.legal_moves(seat))
    moves = [move for move in legal if move.args[:1] == (number,)] or legal
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=lambda move: search.after(game, seat, move, 1)[seat])


def takes(search: Search, game: TowerGame, seat: int) -> dict[Move, float]:
    """The builder's chance of winning with each piece, over what the bets may be on."""
    stakes = {bettor: bet.stake for bettor, bet in game.part(Bets).placed.items()}
    likely = foreseen(game, stakes)
    worlds = [
        (chance, {bettor: Bet(number, stake) for bettor, stake in stakes.items()})
        for number, chance in _plausible(likely).items()
    ]
    if doomsayers := {b: Bet(COLLAPSE, s) for b, s in stakes.items() if s >= len(game.alive)}:
        worlds.append((DOOM, max(worlds, key=lambda world: world[0])[1] | doomsayers))
    whole = fsum(chance for chance, _ in worlds)
    return {
        _taking(search, game, number): fsum(
            chance * _odds(search, game, seat, placed, number) for chance, placed in worlds
        )
        / whole
        for number in likely
    }


def bets(search: Search, game: TowerGame, seat: int) -> dict[Move, float]:
    """A bettor's chance of winning with a few stakes on the likeliest pieces, or on a collapse."""
    likely, beans = foreseen(game, [game.turn]), game.beans[seat]
    first, *rest = sorted(likely, key=lambda number: -likely[number])
    others = {
        other: Bet(first, min(USUAL_STAKE, game.beans[other]))
        for other in game.part(Bets).bettors
        if other != seat
    }
    most = max(1, min(beans, game.beans[game.turn] // len(game.part(Bets).bettors)))
    choices = [Bet(number, 1) for number in (first, *rest[:1])]
    choices += [Bet(first, max(1, most // 2)), Bet(first, most)]
    if beans >= len(game.alive):
        choices.append(Bet(COLLAPSE, len(game.alive)))
    chances = {}
    for bet in dict.fromkeys(choices):
        weights = _plausible(foreseen(game, [game.turn], bet.stake + USUAL_STAKE * len(others)))
        placed = others | {seat: bet}
        odds = fsum(w * _odds(search, game, seat, placed, number) for number, w in weights.items())
        chances[BET(*bet) if bet.on else BET_FALL(bet.stake)] = odds / fsum(weights.values())
    return chances


def _plausible(chances: Chances) -> Chances:
    least = min(UNLIKELY, max(chances.values()))
    return {number: chance for number, chance in chances.items() if chance >= least}


def mixed(chances: dict[Move, float], rng: Random) -> Move:
    """One of the good moves, by chance, so that it cannot be read."""
    return drawn(list(chances), softmax(list(map(log_odds, chances.values())), MIXING), rng)


def _odds(search: Search, game: TowerGame, seat: int, placed: dict[int, Bet], number: int) -> float:
    twin = unjudged(game)
    twin.part(Bets).placed = placed
    twin.asked.clear()
    twin.offer_pieces()
    twin.apply(game.turn, _taking(search, twin, number))
    return search.odds(twin, 0)[seat]
