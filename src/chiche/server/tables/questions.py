"""A seat's prompt and choices, in its language."""

from functools import lru_cache
from typing import cast

from msgspec import Raw

from chiche.core.game import Choice, Game
from chiche.core.moves import Move
from chiche.core.words import Language, Phrase
from chiche.server.protocol import ChoiceInfo, encode
from chiche.server.tables.table import Table
from chiche.server.tables.undo import Log

Question = tuple[Phrase | None, list[ChoiceInfo]]


class Questions:
    """Those of one table. Each is worded once, however many others choose in secret meanwhile."""

    def __init__(self) -> None:
        self._log: Log | None = None
        self._worded: dict[tuple[int, int, Language], Question] = {}

    def of(self, table: Table, seat: int, language: Language) -> Question:
        # A move with no events shows nothing, so it cannot change what another seat is asked.
        if table.log is not self._log:
            self._log, self._worded = table.log, {}
        key = (seat, table.tickets[seat], language)
        if key not in self._worded:
            prompt, choices = _worded(table, seat, language)
            # Kept as JSON, it is encoded once, and the garbage collector has nothing to scan.
            self._worded[key] = cast(Question, (Raw(encode(prompt)), Raw(encode(choices))))
        return self._worded[key]


def _worded(table: Table, seat: int, language: Language) -> Question:
    game = table.started_game()
    prompt = game.prompt(seat)
    is_placing = table.setup.referee == "physics" and seat == table.builder
    return (
        game.words.phrase(prompt, language) if prompt else None,
        [] if is_placing else [_choice(game, each, language) for each in game.menu(seat)],
    )


@lru_cache(maxsize=4096)
def _notation(move: Move) -> tuple[str, str, list[int | str]]:
    return str(move), move.verb.name, move.written_args()


def _choice(game: Game, choice: Choice, language: Language) -> ChoiceInfo:
    move, label, refusal, up_to = choice
    return ChoiceInfo(
        *_notation(move),
        game.words.phrase(label, language),
        game.words.phrase(refusal, language) if refusal else None,
        up_to,
    )
