"""Replaying a game record."""

from collections import deque
from collections.abc import Iterator

from chiche.core.absences import Attendance
from chiche.core.errors import WordedError
from chiche.core.game import Game
from chiche.core.records import Record, split_move
from chiche.core.words import say
from chiche.games import new_game
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import read_referee, referee_traits


class ReplayError(WordedError):
    """An illegal move in a record. `number` counts from 1."""

    def __init__(self, number: int, cause: WordedError) -> None:
        super().__init__(say("error.in_move", number=number, cause=cause.message), cause.words)
        self.number = number
        self.cause = cause
        self.args = (number, cause)


def positions(record: Record) -> Iterator[Game]:
    """Yield the game before the first move and after each move. It is the same object each time.

    The absences that follow a move have been applied when the game is yielded. Raises ReplayError
    at an illegal move.
    """
    deal = {} if record.deal is None and record.seed is None else record.deal
    referee = read_referee(record.referee or "reported")
    # The verdicts are among the moves, so the model referee must not give its own.
    game = new_game(
        record.game,
        record.players,
        record.options,
        seed=record.seed,
        deal=deal,
        referee="reported" if referee_traits(referee).uses_model else referee,
        recipe=record.recipe,
    )
    if isinstance(game, TowerGame):
        game.referee = referee
    attendance, absences = Attendance(frozenset(record.bots or ())), deque(record.absences or ())
    for number in range(len(record.moves) + 1):
        try:
            if number:
                attendance.play(game, *split_move(record.moves[number - 1]))
        except WordedError as error:
            raise ReplayError(number, error) from error
        while absences and absences[0].after == number:
            absence = absences.popleft()
            attendance = attendance.note(game, absence.seat, absence.kind)
        yield game


def replay(record: Record) -> Game:
    """Return the game after the record's last move."""
    *_, game = positions(record)
    return game
