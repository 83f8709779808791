"""The `hard` Basari bot, which also gives the hints."""

from functools import partial
from random import Random

from chiche.bots.basari.actions import ActionValues, exchange
from chiche.bots.basari.choosing import choose
from chiche.bots.basari.explaining import majority_reason
from chiche.bots.basari.haggling import haggle
from chiche.bots.basari.valuation import Valuation
from chiche.bots.reasons import Advice, reason
from chiche.core.moves import Move
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import spell
from chiche.games.basari.moves import DRAW, OFFER, SWAP, VISIBLE


def advise(game: Basari, seat: int, rng: Random) -> Advice:
    """Return the move of `hard` for `seat`, with its reason."""
    values, verbs = ActionValues(game), game.asked[seat]
    if not game.contests:
        return choose(values, seat, rng)
    if OFFER in verbs:
        return haggle(values, seat)
    if VISIBLE in verbs:
        return _take_or_draw(values, seat)
    return _best_exchange(values, seat)


def _take_or_draw(values: ActionValues, seat: int) -> Advice:
    card = values.game.event_card
    assert card
    seen = values.utility(seat, values.event_gain(seat, card))
    unseen = values.utility(seat, values.draw_gain(seat))
    verb = VISIBLE if seen >= unseen else DRAW
    key = verb.name if round(seen) != round(unseen) else f"{verb.name}_narrowly"
    return Advice(verb(), reason(key, event=card.name, seen=round(seen), unseen=round(unseen)))


def exchange_utility(values: ActionValues, seat: int, move: Move) -> float:
    """Play a swap, a trade, a free gem or a pass on a copy, and value the position after it."""
    clone = values.game.copy()
    clone.apply(seat, move)
    return values.utility(seat, Valuation(clone).expected_money)


def _best_exchange(values: ActionValues, seat: int) -> Advice:
    move = max(values.game.legal_moves(seat), key=partial(exchange_utility, values, seat))
    if not move.args:
        return Advice(move, reason("keep_gems"))
    given, taken = exchange(move)
    effect = majority_reason(
        values, seat, taken, move.args[1] if move.verb is SWAP else None, given
    )
    return Advice(move, reason("exchange", gems=spell(taken), effect=effect))
