"""Building the messages that show a table. They reveal only a game's `view` and `events`."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from msgspec import Raw

from chiche.core.game import Game
from chiche.core.rulesets import Ruleset
from chiche.core.words import Language, Message
from chiche.games import ruleset_of
from chiche.games.wood.game import WoodGame
from chiche.physics.types import Build
from chiche.server.protocol import (
    ChoiceInfo,
    Collapse,
    EventInfo,
    Family,
    Frame,
    SeatInfo,
    SeatView,
    State,
    TableInfo,
    UndoInfo,
    encode,
)
from chiche.server.tables.questions import Questions, choice_info
from chiche.server.tables.table import Table
from chiche.server.tables.undo import events_since

# This is several times the log of an ordinary game. It bounds the cost of answering a hello.
MAX_EVENTS_RETOLD = 2000


def family_of(game: Ruleset) -> Family:
    return cast(Family, game.family if game.family in ("basari", "towers") else "other")


def table_info(table: Table, present: frozenset[str]) -> TableInfo:
    """Describe a table and its seats. `present` has the keys of the players who are connected."""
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
        family=family_of(ruleset_of(setup.game)),
        recipe=setup.recipe,
        variant=setup.variant,
        options=setup.options,
        referee=setup.referee,
        status=table.status,
        seats=seats,
        host=table.host,
        winners=table.winners,
        clock_seconds=setup.clock_seconds,
        rematch=table.rematch,
        paused=table.is_paused,
        clock_days=setup.clock_days,
        day=setup.day,
        practice=table.practice,
    )


def event_infos(game: Game, events: Iterable[Message], language: Language) -> list[EventInfo]:
    return [
        EventInfo(
            event.key,
            {key: value for key, value in event.data.items() if not isinstance(value, Message)},
            game.words.phrase(event, language),
        )
        for event in events
    ]


def instruction_infos(game: Game, language: Language) -> list[EventInfo] | None:
    return event_infos(game, game.instructions, language) if isinstance(game, WoodGame) else None


def spectator_view(game: Game) -> SeatView:
    return SeatView(None, dict(game.view(None)), None, [], 0)


def _undo_info(table: Table) -> UndoInfo | None:
    if not (entry := table.last_entry):
        return None
    agreed = table.undo.agreed
    awaited = [seat for seat in table.undo_deciders(entry) if seat not in agreed]
    return UndoInfo(
        entry.seat, events_since(table.log, entry.log), next(iter(agreed), None), awaited
    )


class StateBuilder:
    """Builds each reader's `State` for one change, computing what they share only once."""

    def __init__(
        self,
        table: Table,
        questions: Questions,
        events: list[Message],
        build: Build | None = None,
        reset: bool = False,
    ) -> None:
        self._table = table
        self._game = table.started_game()
        self._to_move = table.to_move
        self._winners = table.winners
        self._borrowed_seats = table.borrowed_seats
        self._questions = questions
        self._events = events
        self._build = build
        self._reset = reset
        has_bodies = build or (reset and table.referee.has_physics)
        self._bodies = table.bodies if has_bodies else None
        self._undo = _undo_info(table)
        self._public_view: Raw | None = None
        self._worded_events: dict[Language, list[EventInfo]] = {}

    def state(self, seats: Sequence[int], language: Language, seconds_left: float | None) -> State:
        game = self._game
        if language not in self._worded_events:
            self._worded_events[language] = event_infos(game, self._events, language)
        frame = Frame(
            len(game.history),
            self._to_move,
            self._winners,
            self._table.is_over,
            self._worded_events[language],
            self._sights(seats, language) if seats else [spectator_view(game)],
            self._build,
            self._bodies,
        )
        if isinstance(game, WoodGame):
            frame.instructions = instruction_infos(game, language)
            frame.earlier_instructions = event_infos(game, game.orders.earlier, language)
            frame.corrections = self._corrections(game, seats, language)
        if self._reset:
            frame.last_collapse = cast(Collapse | None, self._table.last_collapse)
        if len(seats) > 1:
            self._mark_secrets(frame)
        undo = self._undo if seats else None
        awaits_verdict = self._table.released is not None
        unseen = self._unseen(seats) if self._reset else 0
        return State(frame, self._reset, seconds_left, undo, awaits_verdict, unseen)

    def _sights(self, seats: Sequence[int], language: Language) -> list[SeatView]:
        """Return a sight for each seat held, and for each that people must play on behalf of."""
        on_behalf = dict.fromkeys(seats, False)
        for seat in self._borrowed_seats:
            # A player alone at their device returns by playing, unless they have conceded.
            on_behalf[seat] = list(seats) != [seat] or self._table.player(seat).conceded
        return [self._seat_view(seat, language, is_so) for seat, is_so in on_behalf.items()]

    def _corrections(
        self, game: WoodGame, seats: Sequence[int], language: Language
    ) -> list[ChoiceInfo]:
        contenders = [seat for seat in seats if not self._table.player(seat).conceded]
        if not contenders or self._table.rematch:
            return []
        return [choice_info(game, each, language) for each in game.corrections(contenders[0])]

    def _unseen(self, seats: Sequence[int]) -> int:
        table = self._table
        if not (table.setup.clock_days and seats and self._game.history):
            return 0
        counts = (events_since(table.log, table.log_at_last_move.get(seat)) for seat in seats)
        return min(*counts, len(self._events))

    def _mark_secrets(self, frame: Frame) -> None:
        """Mark the sights that a device shared by several people must hide from the others."""
        public = self._view(None)
        public_json = encode(public)
        for sight in frame.sights:
            if sight.seat is None or sight.on_behalf:
                continue
            if encode(sight.view) != public_json:
                sight.is_secret, frame.public_view = True, public
            else:
                sight.is_secret = self._table.is_choosing_in_secret(sight.seat)

    def _view(self, seat: int | None) -> dict[str, Any]:
        if seat is not None and not self._game.knows_no_secret(seat):
            return dict(self._game.view(seat))
        # Sharing one encoded view among the seats saves about 5% of the CPU time for a move.
        if self._public_view is None:
            self._public_view = Raw(encode(dict(self._game.view(None))))
        return cast(dict[str, Any], self._public_view)

    def _seat_view(self, seat: int, language: Language, on_behalf: bool = False) -> SeatView:
        table = self._table
        view = self._view(None if on_behalf else seat)
        limit = None if on_behalf else table.bid_limits.get(seat)
        prompt, choices = (
            self._questions.of(table, seat, language) if seat in self._to_move else (None, [])
        )
        return SeatView(seat, view, prompt, choices, table.tickets[seat], limit, on_behalf)
