"""Wording what a seat is asked: its prompt and its choices."""

from typing import cast

from msgspec import Raw

from chiche.core.game import Choice, Game
from chiche.core.words import Language, Phrase
from chiche.server.protocol import ChoiceInfo, encode
from chiche.server.tables.table import Table
from chiche.server.tables.undo import Log

Question = tuple[Phrase | None, list[ChoiceInfo]]


class Questions:
    """A cache of one table's open questions, as JSON.

    While several seats choose at once, each is sent its question again after every other seat's
    move. Wording it only once saves about 5% of the server's CPU time for a move of Basari.
    """

    def __init__(self) -> None:
        self._log: Log | None = None
        self._worded: dict[tuple[int, int, Language], Question] = {}

    def of(self, table: Table, seat: int, language: Language) -> Question:
        # A move without events reveals nothing, so it cannot change what another seat is asked.
        if table.log is not self._log:
            self._log, self._worded = table.log, {}
        key = (seat, table.tickets[seat], language)
        if key not in self._worded:
            prompt, choices = _worded(table, seat, language)
            self._worded[key] = cast(Question, (Raw(encode(prompt)), Raw(encode(choices))))
        return self._worded[key]


def _worded(table: Table, seat: int, language: Language) -> Question:
    game = table.started_game()
    prompt = game.prompt(seat)
    is_placing = table.referee.has_physics and seat == table.builder
    return (
        game.words.phrase(prompt, language) if prompt else None,
        [] if is_placing else [choice_info(game, each, language) for each in game.menu(seat)],
    )


def choice_info(game: Game, choice: Choice, language: Language) -> ChoiceInfo:
    move, label, refusal, up_to = choice
    return ChoiceInfo(
        str(move),
        game.verb_name(move.verb),
        move.written_args(),
        game.words.phrase(label, language),
        game.words.phrase(refusal, language) if refusal else None,
        up_to,
    )
