"""Plays games with bets: bettors guess the builder's piece, and the builder guesses
their guesses.
"""

from collections.abc import Collection, Sequence
from math import fsum
from operator import mul
from random import Random

from chiche.bots.odds import drawn, log_odds, normalised, softmax
from chiche.bots.towers.piles import TROUBLE_OF_A_BEAN, pile, trouble
from chiche.bots.towers.search import Search
from chiche.bots.towers.shortlist import unjudged
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.bets import BET, BET_FALL, COLLAPSE, Bet, Bets
from chiche.games.towers.pile import Pile

# A piece with this much more trouble is taken e times less often, when little is at stake.
PICKINESS = 0.04
# When this share of a builder's beans is at stake, they are half as particular about pieces.
DODGING = 0.5
USUAL_STAKE = 2
# The prior chances that a player prefers steady pieces, picks at random, or avoids the obvious.
KINDS_OF_PLAYER = (0.85, 0.1, 0.05)
TURNS_REMEMBERED = 16
# The odds that a player always picks one number, before any pick is seen.
HABIT = 0.02
# The chance that a stake which is large enough for it is on a collapse.
COLLAPSE_BET_CHANCE = 0.3
SURE = 0.85
UNLIKELY = 0.04
# A move that is worse by this much, in log-odds of winning, is played e times less often.
MIXING = 0.1

# The chance that each piece is chosen, by the piece's number.
Chances = dict[int, float]
Offer = Sequence[tuple[int, str]]


def likely_takes(game: TowerGame, stakes: int = 0, offer: Offer = ()) -> Chances:
    """Return how likely a typical builder is to take each piece. High stakes even the
    chances out.
    """
    beans, price = game.beans[game.turn], game.supply.price
    priced = [(number, piece, price(number)) for number, piece in offer or game.part(Bets).offer]
    priced = priced if offer else [each for each in priced if each[2] <= beans] or priced
    return _picky(pile(game, game.turn), tuple(priced), 1 + stakes / (DODGING * (beans + 3)))


def _picky(tower: Pile, offer: tuple[tuple[int, str, int], ...], fear: float) -> Chances:
    scores = [-trouble(tower, piece) - TROUBLE_OF_A_BEAN * price for _, piece, price in offer]
    return dict(zip([each[0] for each in offer], softmax(scores, PICKINESS * fear), strict=True))


def predicted_picks(game: TowerGame, seats: Collection[int], stakes: int = 0) -> Chances:
    """Return how likely `seats` are to take or bet on each piece, given their past picks."""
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
    """Adjust the chances for a builder who keeps taking and betting on the same number."""
    seat, habit, odds = game.turn, None, HABIT
    for builder, offer, taken, placed in reversed(game.part(Bets).shown[-TURNS_REMEMBERED:]):
        number = taken if builder == seat else dict(placed).get(seat, (COLLAPSE,))[0]
        if number and number != (habit := habit or number):
            break
        odds *= len(offer) if number else 1
    sure = odds / (1 + odds) if habit in likely else 0
    return {n: (1 - sure) * chance + sure * (n == habit) for n, chance in likely.items()}


def _kinds(likely: Chances) -> list[Chances]:
    """Return the chances of each piece for each of the three `KINDS_OF_PLAYER`."""
    contrary = normalised([1.0001 - chance for chance in likely.values()])
    return [
        likely,
        dict.fromkeys(likely, 1 / len(likely)),
        dict(zip(likely, contrary, strict=True)),
    ]


def simple_bet(game: TowerGame, seat: int, rng: Random, *, is_naive: bool) -> Move:
    """Bet on a steady piece without searching, and much only when sure. A naive bot
    bets at random.
    """
    beans, offer = game.beans[seat], dict(game.part(Bets).offer)
    if is_naive:
        return BET(rng.choice(list(offer)), min(beans, rng.randint(1, USUAL_STAKE)))
    risks, threshold = map(pile(game, game.turn).risk, offer.values()), rng.uniform(0.35, 0.7)
    if beans >= len(game.alive) and all(risk > threshold for risk in risks):
        return BET_FALL(len(game.alive))
    likely = _with_habit(game, likely_takes(game, USUAL_STAKE))
    number = drawn(list(likely), [chance**2 for chance in likely.values()], rng)
    # A builder who cannot pay the right bets takes them.
    most = (game.beans[game.turn] - game.supply.price(number)) // len(game.part(Bets).bettors)
    stake = most if likely[number] > SURE else min(most, USUAL_STAKE * (likely[number] > 0.6))
    return BET(number, max(1, min(beans, stake)))


def simple_take(search: Search, game: TowerGame, rng: Random, *, is_naive: bool) -> Move:
    """Take a steady piece without searching. A naive bot ignores the stakes."""
    stakes = 0 if is_naive else sum(bet.stake for bet in game.part(Bets).placed.values())
    likely = likely_takes(game, stakes)
    return _taking(search, game, drawn(list(likely), list(likely.values()), rng))


def _taking(search: Search, game: TowerGame, number: int) -> Move:
    """Return the builder's best move that takes the piece with this number."""
    seat = game.turn
    legal = list(game.legal_moves(seat))
    moves = [move for move in legal if move.args[:1] == (number,)] or legal
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=lambda move: search.after(game, seat, move, 1)[seat])


def takes(search: Search, game: TowerGame, seat: int) -> dict[Move, float]:
    """Return the builder's chance of winning with each piece, averaged over the possible bets."""
    stakes = {bettor: bet.stake for bettor, bet in game.part(Bets).placed.items()}
    likely = predicted_picks(game, stakes)
    worlds = [
        (chance, {bettor: Bet(number, stake) for bettor, stake in stakes.items()})
        for number, chance in _plausible(likely).items()
    ]
    if on_collapse := {b: Bet(COLLAPSE, s) for b, s in stakes.items() if s >= len(game.alive)}:
        worlds.append(
            (COLLAPSE_BET_CHANCE, max(worlds, key=lambda world: world[0])[1] | on_collapse)
        )
    whole = fsum(chance for chance, _ in worlds)
    return {
        _taking(search, game, number): fsum(
            chance * _odds(search, game, seat, placed, number) for chance, placed in worlds
        )
        / whole
        for number in likely
    }


def bets(search: Search, game: TowerGame, seat: int) -> dict[Move, float]:
    """Return a bettor's chance of winning with a few stakes on likely pieces, or on a collapse."""
    likely, beans = predicted_picks(game, [game.turn]), game.beans[seat]
    first, *rest = sorted(likely, key=lambda number: -likely[number])
    most = max(1, min(beans, game.beans[game.turn] // len(game.part(Bets).bettors)))
    choices = [Bet(number, 1) for number in (first, *rest[:1])]
    choices += [Bet(first, max(1, most // 2)), Bet(first, most)]
    if beans >= len(game.alive):
        choices.append(Bet(COLLAPSE, len(game.alive)))
    return {
        BET(*bet) if bet.on else BET_FALL(bet.stake): bet_chance(search, game, seat, bet)
        for bet in dict.fromkeys(choices)
    }


def bet_chance(search: Search, game: TowerGame, seat: int, bet: Bet) -> float:
    """Return a bettor's chance of winning with `bet`, if the others bet on the likeliest piece."""
    likely = predicted_picks(game, [game.turn])
    others = {
        other: Bet(max(likely, key=likely.__getitem__), min(USUAL_STAKE, game.beans[other]))
        for other in game.part(Bets).bettors
        if other != seat
    }
    weights = _plausible(predicted_picks(game, [game.turn], bet.stake + USUAL_STAKE * len(others)))
    placed = others | {seat: bet}
    odds = fsum(w * _odds(search, game, seat, placed, number) for number, w in weights.items())
    return odds / fsum(weights.values())


def _plausible(chances: Chances) -> Chances:
    least = min(UNLIKELY, max(chances.values()))
    return {number: chance for number, chance in chances.items() if chance >= least}


def mixed(chances: dict[Move, float], rng: Random) -> Move:
    """Return one of the good moves at random, so that rivals cannot predict it."""
    return drawn(list(chances), softmax(list(map(log_odds, chances.values())), MIXING), rng)


def _odds(search: Search, game: TowerGame, seat: int, placed: dict[int, Bet], number: int) -> float:
    twin = unjudged(game)
    twin.part(Bets).placed = placed
    twin.asked.clear()
    twin.offer_pieces()
    twin.apply(game.turn, _taking(search, twin, number))
    return search.odds(twin, 0)[seat]
