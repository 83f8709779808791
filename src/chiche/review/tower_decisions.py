"""Judges a decision in a tower game, with the search of the `hard` bot."""

from operator import sub
from random import Random
from statistics import fmean

from chiche.bots.levels import CARE
from chiche.bots.odds import log_odds, logistic
from chiche.bots.towers import betting
from chiche.bots.towers.judging import bean_worth
from chiche.bots.towers.player import CROWD, Decision
from chiche.bots.towers.search import Search, bid, is_bidding
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.bets import BET, COLLAPSE, Bet, Bets
from chiche.review.analyst import Judgement
from chiche.review.tower_chances import bots_odds, stated_chance, stated_chances
from chiche.review.tower_reasons import Option, explain

# Two moves are compared in this many guesses at the secrets and at the pieces to come.
GUESSES = 2
# A record does not say how well the players build, so only what a move loses at both of these
# levels of care counts.
CARES = CARE["normal"], CARE["hard"]
# A move is clearly wrong if it loses this much in log odds: 5 points from an even chance.
CLEAR_GAP = 0.2
# Where height is the score, a move is clearly wrong if it loses this share of it.
CLEAR_SHARE = 0.08
# A secret choice within this many log odds of the best is a sound part of a mix.
SOUND_GAP = 3 * betting.MIXING


def judge(game: TowerGame, seat: int, move: Move) -> Judgement:
    decision = Decision("hard", game.imagine(seat, Random(0)), seat, Random(0))
    bets = game.parts.get(Bets.role)
    part = game.part_playing(move.verb)
    is_mixed = isinstance(bets, Bets) and (part is bets or (part is game.supply and bets.offer))
    if is_mixed and decision.chances:
        best = max(decision.chances, key=decision.chances.__getitem__)
        better, worse = decision.chances[best], _against_mix(decision, move)
        if log_odds(better) - log_odds(worse) < SOUND_GAP:
            return Judgement(move)
    elif (best := decision.move) == move:
        return Judgement(move)
    else:
        # The bot's own figures favour the move that was luckiest in its guess, so guess afresh.
        pairs = [[_chance(game, seat, each, care) for each in (best, move)] for care in CARES]
        better, worse = min(pairs, key=lambda pair: pair[0] - pair[1])
    if better <= worse:
        return Judgement(move)
    better, worse = stated_chance(game, better), stated_chance(game, worse)
    if game.ruleset.keeps_score:
        is_clear = better - worse >= CLEAR_SHARE * better
    else:
        is_clear = log_odds(better) - log_odds(worse) >= CLEAR_GAP
    # This search looks further than the graph's, but a seat cannot lose more than the graph shows.
    shown = stated_chances(game, bots_odds(game))[seat]
    if better > shown:
        better, worse = shown, worse * shown / better
    reason = explain(decision, Option(move, worse), Option(best, better)) if is_clear else None
    return Judgement(best, better - worse, reason)


def _chance(game: TowerGame, seat: int, move: Move, care: int) -> float:
    """Return the chance of winning after a move. Every move meets the same guesses."""
    is_shallow = is_bidding(game) or len(game.towers) > CROWD
    depth = 1 if is_shallow else game.supply.search_depth
    if game.part_playing(move.verb).is_plug_in:
        depth = max(depth, 2)
    rngs = [Random(1 + guess) for guess in range(GUESSES)]
    chances = []
    for rng in rngs:
        search, guess = Search(rng, {}), game.imagine(seat, rng)
        guess.care = [care] * game.players
        for after in search.outcomes(guess, seat, move):
            if is_bidding(game) or is_bidding(after):
                chances.append(_after_auction(search, game, after, seat))
            else:
                chances.append(search.odds(after, depth - 1)[seat])
    return fmean(chances)


def _after_auction(search: Search, before: TowerGame, game: TowerGame, seat: int) -> float:
    """Finish any bidding in `game`, and return the chance of winning.

    The beans spent since `before` are valued as the bidders value them. At any other rate, a seat
    would gain or lose by whoever happened to make the last bid.
    """
    if is_bidding(game):
        limits = search.limits(game, game.turn)
        while is_bidding(game):
            bidder = game.to_move[0]
            game.apply(bidder, bid(game, bidder, limits, haste=0.5))
    if game.sides == 1 or game.over:
        return search.odds(game, 0)[seat]
    spent = list(map(sub, before.beans, game.beans))
    game.beans[:] = before.beans
    rivals = [spent[other] for other in before.alive if other not in game.side_of(seat)]
    dearer = sum(spent[each] for each in game.side_of(seat)) - fmean(rivals or [0])
    return logistic(log_odds(search.odds(game, 0)[seat]) - bean_worth(before) * dearer)


def _against_mix(decision: Decision, move: Move) -> float:
    """Return the chance of winning with a bet, or with a piece that others have bet on."""
    game, seat, chances = decision.game, decision.seat, decision.chances
    if move in chances:
        return chances[move]
    if isinstance(game.part_playing(move.verb), Bets):
        bet = Bet(move.args[0] if move.verb is BET else COLLAPSE, move.args[-1])
        return betting.bet_chance(decision.search, game, seat, bet)
    # The bot weighs one move for each piece. Another way to take that piece counts the same.
    alike = [odds for other, odds in chances.items() if other.args[:1] == move.args[:1]]
    return max(alike or chances.values())
