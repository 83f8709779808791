"""How long people take to make a move. These are assumptions, not measurements."""

from chiche.core.moves import AMOUNT, Move
from chiche.games.towers.verdicts import FALLS, STANDS

SECONDS_TO_BUILD = 20
SECONDS_TO_CHOOSE = 10
# An answer is a bid, a pass or an acceptance.
SECONDS_TO_ANSWER = 5


def is_verdict(move: Move) -> bool:
    return move.verb in (STANDS, FALLS)


def seconds_for(move: Move) -> int:
    if is_verdict(move):
        return SECONDS_TO_BUILD
    return SECONDS_TO_ANSWER if move.verb.kinds in ((), (AMOUNT,)) else SECONDS_TO_CHOOSE
