"""The `hard` Basari player."""

from random import Random

from chiche.bots.basari.choosing import choose, guess
from chiche.bots.basari.haggling import haggle
from chiche.bots.basari.prizes import Prizes
from chiche.bots.basari.telling import exchange, standing
from chiche.bots.basari.worth import Outlook
from chiche.bots.reasons import Advice, reason
from chiche.core.moves import Move
from chiche.games.basari.events import DRAW, SWAP, VISIBLE
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import spell
from chiche.games.basari.haggling import OFFER
from chiche.games.basari.turns import GUESS


def advise(game: Basari, seat: int, rng: Random) -> Advice:
    prizes, verbs = Prizes(game), game.asked[seat]
    if verbs == game.actions:
        return choose(prizes, seat, rng)
    if GUESS in verbs:
        return guess(prizes, seat, rng)
    if OFFER in verbs:
        return haggle(prizes, seat)
    if VISIBLE in verbs:
        return _take_or_draw(prizes, seat)
    return _best_exchange(prizes, seat)


def _take_or_draw(prizes: Prizes, seat: int) -> Advice:
    card = prizes.game.event_card
    assert card
    seen = prizes.merit(seat, prizes.event_gain(seat, card))
    unseen = prizes.merit(seat, prizes.draw_gain(seat))
    verb = VISIBLE if seen >= unseen else DRAW
    key = verb.name if round(seen) != round(unseen) else f"{verb.name}_narrowly"
    return Advice(verb(), reason(key, event=card.name, seen=round(seen), unseen=round(unseen)))


def _best_exchange(prizes: Prizes, seat: int) -> Advice:
    """A swap, a trade or a free gem: each is played, and the position after it judged."""
    game = prizes.game

    def merit(move: Move) -> float:
        twin = game.copy()
        twin.apply(seat, move)
        return prizes.merit(seat, Outlook(twin).fortunes)

    move = max(game.legal_moves(seat), key=merit)
    if not move.args:
        return Advice(move, reason("keep_gems"))
    given, taken = exchange(move)
    effect = standing(prizes, seat, taken, move.args[1] if move.verb is SWAP else None, given)
    return Advice(move, reason("exchange", gems=spell(taken), effect=effect))
