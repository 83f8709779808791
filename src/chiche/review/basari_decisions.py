"""Judges a Basari decision with the valuations of the `hard` bot, in millions."""

from typing import NamedTuple

from chiche.bots.basari.actions import ActionValues, exchange
from chiche.bots.basari.choosing import SecretChoice, secret_moves, solve, success_chance
from chiche.bots.basari.haggling import Haggle
from chiche.bots.basari.hard import exchange_utility
from chiche.bots.odds import log_odds, logistic
from chiche.bots.reasons import percent
from chiche.core.moves import Move
from chiche.core.words import Message
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import COLOURS, NO_GEMS, Gems, spell
from chiche.games.basari.moves import ACCEPT, DRAW, GUESS, OFFER, VISIBLE
from chiche.games.basari.scoring import majority
from chiche.review.analyst import Judgement
from chiche.review.basari_chances import spread, win_chances
from chiche.review.texts import remark

# A move is clearly wrong if it is worse than the best by this many millions.
CLEAR_GAP = 2.0
# A secret choice is sound if the equilibrium makes it at least this often.
SOUND_SHARE = 0.05
# A secret choice is also judged against rivals who choose at random this often, since people are
# less predictable than the equilibrium. Only what it loses against both kinds of rival counts.
ERRATIC_SHARE = 0.4
# A reason quotes two chances only if they differ by this much.
TELLING_DIFFERENCE = 0.2


class Comparison(NamedTuple):
    """The best move, how many millions better it is than the move played, and why."""

    best: Move
    gap: float
    reason: Message


def judge(game: Basari, seat: int, move: Move) -> Judgement:
    values, verbs = ActionValues(game), game.asked[seat]
    if not game.contests:
        best, gap, reason = _secret_choice(values, seat, move)
    elif OFFER in verbs:
        haggle = Haggle(values, seat, also=move.args[0] if move.verb is OFFER else NO_GEMS)
        best, gap, reason = _haggle(haggle, game, seat, move)
    elif VISIBLE in verbs:
        best, gap, reason = _event(values, seat, move)
    else:
        best, gap, reason = _exchange(values, seat, move)
    # The loss starts from the chance that the graph shows, so that it is never larger than that.
    odds = log_odds(win_chances(values)[seat])
    loss = logistic(odds) - logistic(odds - gap / spread(values))
    return Judgement(best, loss, reason if gap >= CLEAR_GAP else None)


def _secret_choice(values: ActionValues, seat: int, move: Move) -> Comparison:
    game, choice = values.game, SecretChoice.of(values)
    moves, (mixes, expected) = secret_moves(game, seat), solve(choice)
    played = moves.index(move)
    erratic = [[p + ERRATIC_SHARE * (1 / len(mix) - p) for p in mix] for mix in expected]
    payoffs = [choice.payoffs(seat, rivals) for rivals in (expected, erratic)]
    gaps = [min(row[index] - row[played] for row in payoffs) for index in range(len(moves))]
    best = played if mixes[seat][played] >= SOUND_SHARE else gaps.index(max(gaps))
    gap = gaps[best]
    data = {"seat": seat, "gap": round(gap)}
    if move.verb is GUESS:
        first, second = moves[best].args
        why = remark("guess", other=game.active, first=first, second=second, **data)
        return Comparison(moves[best], gap, why)
    # The mix with erratic rivals gives figures that claim no more than a player could know.
    worse, better = (success_chance(game, seat, index, erratic) for index in (played, best))
    key = "choice"
    if better - worse >= TELLING_DIFFERENCE and game.actions[played] != "free":
        key = "choice_contested" if game.active is None else "choice_guessed"
    why = remark(
        key,
        played=game.actions[played],
        best=game.actions[best],
        risk=percent(1 - worse),
        other_risk=percent(1 - better),
        **data,
    )
    return Comparison(moves[best], gap, why)


def _haggle(haggle: Haggle, game: Basari, seat: int, move: Move) -> Comparison:
    best = haggle.best_move()
    gap = haggle.utility(best) - haggle.utility(move)
    offered, better = (each.args[0] if each.args else game.offer for each in (move, best))
    value, cost = round(haggle.worth()), round(haggle.cost(offered))
    colour = None
    if move.verb is ACCEPT:
        key = "sold_cheaply"
    elif cost > value >= 0:
        key = "overpaid"
    elif best.verb is ACCEPT:
        key = "should_accept"
    elif haggle.cost(better) >= haggle.cost(offered):
        key = "bid_too_low"
    elif colour := _lead_given_up(game, seat, offered, better):
        key = "gave_up_lead"
    else:
        key = "bid_too_dear"
    why = remark(
        key,
        seat=seat,
        other=game.rival,
        action=game.settling,
        gems=spell(offered),
        better=spell(better),
        value=value,
        cost=cost,
        gap=round(gap),
        colour=colour,
    )
    return Comparison(best, gap, why)


def _lead_given_up(game: Basari, seat: int, offered: Gems, better: Gems) -> str | None:
    """Return a colour in which `seat` leads after paying `better`, but not after `offered`."""

    def leads(paid: Gems, colour: str) -> bool:
        after = game.copy()
        after.hand_over(seat, game.rival, paid)
        return seat in majority(after.hands, game.options["payouts"], colour).seats

    return next((c for c in COLOURS if leads(better, c) and not leads(offered, c)), None)


def _event(values: ActionValues, seat: int, move: Move) -> Comparison:
    card = values.game.event_card
    assert card
    utilities = {
        VISIBLE(): values.utility(seat, values.event_gain(seat, card)),
        DRAW(): values.utility(seat, values.draw_gain(seat)),
    }
    best = max(utilities, key=utilities.__getitem__)
    gap = utilities[best] - utilities[move]
    why = remark(f"event_{best.verb.name}", seat=seat, event=card.name, gap=round(gap))
    return Comparison(best, gap, why)


def _exchange(values: ActionValues, seat: int, move: Move) -> Comparison:
    utilities = {m: exchange_utility(values, seat, m) for m in values.game.legal_moves(seat)}
    best = max(utilities, key=utilities.__getitem__)
    gap, (given, taken) = utilities[best] - utilities[move], exchange(best)
    key = "exchange" if given else "take" if taken else "keep"
    why = remark(key, seat=seat, given=spell(given), taken=spell(taken), gap=round(gap))
    return Comparison(best, gap, why)
