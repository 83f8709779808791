"""Walks through a record, and chooses the analyst for its game."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from chiche.core.absences import CONCESSIONS
from chiche.core.errors import WordedError
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.records import Record, split_move
from chiche.games.basari.game import Basari
from chiche.games.replay import positions, replay
from chiche.games.towers.game import TowerGame
from chiche.review.analyst import Analyst
from chiche.review.basari import BasariAnalyst
from chiche.review.playouts import PlayoutAnalyst
from chiche.review.texts import WORDS, remark
from chiche.review.towers import TowerAnalyst, WoodAnalyst

# The longest Basari that the house rules allow has about 7,000 moves.
MOST_MOVES = 10_000


class Position(NamedTuple):
    """The game after `number` moves, the seats that have conceded, and the next move, if any."""

    number: int
    game: Game
    conceded: frozenset[int]
    next_move: tuple[int, Move] | None


def analyst_for(record: Record) -> Analyst[Any]:
    """Return a new analyst. Raises WordedError if the record is illegal, unfinished or too long."""
    if len(record.moves) > MOST_MOVES:
        raise WordedError(remark("error.too_long", limit=MOST_MOVES), WORDS)
    game = replay(record)
    if not game.over:
        raise WordedError(remark("error.unfinished"), WORDS)
    if isinstance(game, TowerGame):
        return TowerAnalyst(game) if game.referee_traits.knows_pieces else WoodAnalyst(game)
    # A subclass of Basari may have changed any rule.
    return BasariAnalyst() if type(game) is Basari else PlayoutAnalyst(len(record.moves))


def walk(record: Record) -> Iterator[Position]:
    """Yield each position of a legal record. The game is the same object each time."""
    concessions = [each for each in record.absences or () if each.kind in CONCESSIONS]
    for number, game in enumerate(positions(record)):
        next_move = None
        if number < len(record.moves):
            seat, text = split_move(record.moves[number])
            next_move = seat, game.parse(text)
        conceded = frozenset(each.seat for each in concessions if each.after <= number)
        yield Position(number, game, conceded, next_move)
