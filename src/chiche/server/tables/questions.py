"""A seat's prompt and choices in its language, worded as seldom as can be."""

from collections.abc import Hashable

from chiche.core.game import Choice, Game
from chiche.core.words import Language
from chiche.games.basari.game import Basari
from chiche.server.protocol import ChoiceInfo
from chiche.server.tables.table import Question, Table

MOST_USUAL = 5000

# Those that come up at every table.
_usual: dict[tuple[Hashable, Language], Question] = {}


def question(table: Table, seat: int, language: Language) -> Question:
    game = table.started_game()
    if type(game) is Basari and (key := game.question_key(seat)):
        if not (usual := _usual.get((key, language))):
            if len(_usual) >= MOST_USUAL:
                _usual.clear()
            usual = _usual[key, language] = _worded(table, seat, language)
        return usual
    if (seat, language) not in table.questions:
        table.questions[seat, language] = _worded(table, seat, language)
    return table.questions[seat, language]


def _worded(table: Table, seat: int, language: Language) -> Question:
    game = table.started_game()
    prompt = game.prompt(seat)
    is_placing = table.setup.referee == "physics" and seat == table.builder
    return (
        game.words.phrase(prompt, language) if prompt else None,
        [] if is_placing else [_choice(game, each, language) for each in game.menu(seat)],
    )


def _choice(game: Game, choice: Choice, language: Language) -> ChoiceInfo:
    move, label, refusal, up_to = choice
    return ChoiceInfo(
        str(move),
        move.verb.name,
        move.written_args(),
        game.words.phrase(label, language),
        game.words.phrase(refusal, language) if refusal else None,
        up_to,
    )
