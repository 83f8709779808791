"""Opening a practice table, which goes on from a position of a finished game."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from msgspec.structs import replace

from chiche.core.game import BlindGame, Game
from chiche.core.records import Record, split_move
from chiche.games.replay import positions
from chiche.games.towers.verdicts import referee_traits
from chiche.names import lookalike
from chiche.physics.types import Body, Build
from chiche.server.protocol import SeatInfo, TableInfo
from chiche.server.protocol.review import Retry
from chiche.server.refusals import Refused
from chiche.server.tables import commands, facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import new_seed

# The earlier moves are stored as one change, which the server applies without a pause.
MOST_EARLIER_MOVES = 2000


def opening(
    original: TableInfo,
    record: Record,
    bodies: list[Body],
    builds: Iterable[Build | None],
    wanted: Retry,
    key: str,
) -> list[Fact]:
    """Return the facts that open a practice table, with the person who has `key` in one seat.

    `bodies` stand at the start of the game, and `builds` has an item for each move of the record.
    The new table holds only the moves and draws that came before the position, and nothing that
    names the original table or its people.
    """
    if referee_traits(original.referee).has_real_wood:
        raise Refused("no_retry_with_wood")
    if wanted.seat >= record.players:
        raise Refused("no_such_seat", last=record.players - 1)
    if wanted.move > (last := min(len(record.moves), MOST_EARLIER_MOVES)):
        raise Refused("no_such_move", last=last)
    game = _last_without_secrets(record, wanted.move)
    if game and game.over:
        raise Refused("over")
    setup = facts.Opened(
        original.game,
        record.players,
        dict(original.options),
        original.referee,
        new_seed(),
        bodies=bodies,
        recipe=original.recipe,
        variant=original.variant,
    )
    lines = record.moves[: len(game.history)] if game else []
    moves = [
        facts.Moved(*split_move(line), build) for line, build in zip(lines, builds, strict=False)
    ]
    return [
        setup.without_author(),
        *_arrivals(original.seats, wanted, key),
        facts.Started(list(range(record.players)), Record.of(game).deal if game else None),
        *moves,
        facts.Practice(seed=new_seed()),
    ]


def _last_without_secrets(record: Record, move: int) -> Game | None:
    """Return the last position up to `move` in which every seat sees what a spectator does.

    The replay has given away the secrets of any later one. Returns None if the game must be dealt
    again, because it has secrets from the start or hides state that its views leave out.
    """
    found = None
    # Every seat is played again, even if its player had left or conceded.
    for game in islice(positions(replace(record, absences=None)), move + 1):
        public = game.view(None)
        if all(game.view(seat) == public for seat in range(game.players)):
            found = game.copy()
    return None if not found or isinstance(found.imagine(0, Random()), BlindGame) else found


def _arrivals(seats: Sequence[SeatInfo], wanted: Retry, key: str) -> list[facts.Sat]:
    """Seat the person and the bots. A bot of the original game keeps its name if it can."""
    names = {wanted.seat: commands.checked_name(wanted.name)}
    for seat, info in enumerate(seats):
        if info.bot and info.name and not lookalike(info.name, [names[wanted.seat]]):
            names.setdefault(seat, info.name)
    arrivals = [facts.Sat(wanted.seat, names[wanted.seat], key)]
    for seat, info in enumerate(seats):
        if seat != wanted.seat:
            name = names.setdefault(seat, commands.bot_name(list(names.values())))
            arrivals.append(facts.Sat(seat, name, bot=wanted.level or info.bot or "normal"))
    return arrivals
