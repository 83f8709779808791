"""A table as one reader may see it. Only what a game's `view` and `events` give goes in."""

from collections.abc import Iterable, Sequence
from typing import Self, cast

from chiche.core.game import Choice, Game
from chiche.core.words import Language, Message
from chiche.games import game_class
from chiche.physics.types import Build
from chiche.server.protocol import (
    ChoiceInfo,
    EventInfo,
    Family,
    Frame,
    SeatInfo,
    Sight,
    State,
    TableInfo,
)
from chiche.server.table import Question, Table

# Several times an ordinary game. It bounds the work of a hello.
MAX_EVENTS_RETOLD = 2000


def family_of(game: type[Game]) -> Family:
    return cast(Family, game.family if game.family in ("basari", "towers") else "other")


def table_info(table: Table, present: frozenset[str]) -> TableInfo:
    """`present` are the keys of those who are connected."""
    setup = table.setup
    seats = [
        SeatInfo(who.name, who.bot, bool(who.bot) or who.key in present, who.away, who.conceded)
        if who
        else SeatInfo(None, None, False, False, False)
        for who in table.players
    ]
    return TableInfo(
        id=table.id,
        game=setup.game,
        family=family_of(game_class(setup.game)),
        options=setup.options,
        referee=setup.referee,
        status="over" if table.is_over else "playing" if table.game else "waiting",
        seats=seats,
        host=table.host,
        winners=table.winners,
        clock_seconds=setup.clock_seconds,
        rematch=table.rematch,
    )


def told(game: Game, events: Iterable[Message], language: Language) -> list[EventInfo]:
    return [
        EventInfo(
            event.key,
            {key: value for key, value in event.data.items() if not isinstance(value, Message)},
            game.words.phrase(event, language),
        )
        for event in events
    ]


def onlooker(game: Game) -> Sight:
    return Sight(None, dict(game.view(None)), None, [], 0)


class Telling:
    """One change, for each of its readers. What they have in common is worked out once."""

    def __init__(
        self, table: Table, events: list[Message], build: Build | None = None, reset: bool = False
    ) -> None:
        self._table = table
        self._game = table.started_game()
        self._to_move = table.to_move
        self._winners = table.winners
        self._borrowed_seat = table.borrowed_seat
        self._events = events
        self._build = build
        self._reset = reset
        has_bodies = build or (reset and table.setup.referee == "physics")
        self._bodies = table.bodies if has_bodies else None
        self._told: dict[Language, list[EventInfo]] = {}

    @classmethod
    def whole(cls, table: Table) -> Self:
        return cls(table, table.log()[-MAX_EVENTS_RETOLD:], reset=True)

    def state(self, seats: Sequence[int], language: Language, seconds_left: float | None) -> State:
        game = self._game
        if language not in self._told:
            self._told[language] = told(game, self._events, language)
        sights = [self._sight(seat, language) for seat in seats] or [onlooker(game)]
        if seats and self._borrowed_seat is not None and self._borrowed_seat not in seats:
            sights.append(self._sight(self._borrowed_seat, language, on_behalf=True))
        frame = Frame(
            len(game.history),
            self._to_move,
            self._winners,
            self._table.is_over,
            self._told[language],
            sights,
            self._build,
            self._bodies,
        )
        can_undo = bool(seats) and self._table.undo_point is not None
        return State(frame, self._reset, seconds_left, can_undo)

    def _sight(self, seat: int, language: Language, on_behalf: bool = False) -> Sight:
        table = self._table
        view = dict(self._game.view(None if on_behalf else seat))
        limit = None if on_behalf else table.bid_limits.get(seat)
        prompt, choices = self._question(seat, language) if seat in self._to_move else (None, [])
        return Sight(seat, view, prompt, choices, table.tickets[seat], limit, on_behalf)

    def _question(self, seat: int, language: Language) -> Question:
        table, game = self._table, self._game
        if (seat, language) not in table.questions:
            prompt = game.prompt(seat)
            is_placing = table.setup.referee == "physics" and seat == table.builder
            table.questions[seat, language] = (
                game.words.phrase(prompt, language) if prompt else None,
                [] if is_placing else [_choice(game, each, language) for each in game.menu(seat)],
            )
        return table.questions[seat, language]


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
