"""A table as one reader may see it. Only what a game's `view` and `events` give goes in."""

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
from chiche.server.tables.questions import Questions
from chiche.server.tables.secret_choices import is_choosing_in_secret
from chiche.server.tables.table import Table
from chiche.server.tables.undo import events_since

# Several times an ordinary game. It bounds the work of a hello.
MAX_EVENTS_RETOLD = 2000


def family_of(game: Ruleset) -> Family:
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
    """One change, for each of its readers. What they have in common is worked out once."""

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
        has_bodies = build or (reset and table.setup.referee == "physics")
        self._bodies = table.bodies if has_bodies else None
        self._undo = _undo_info(table)
        self._public_view: Raw | None = None
        self._told: dict[Language, list[EventInfo]] = {}

    def state(self, seats: Sequence[int], language: Language, seconds_left: float | None) -> State:
        game = self._game
        if language not in self._told:
            self._told[language] = event_infos(game, self._events, language)
        # Someone alone at their device comes back by playing, unless they have conceded.
        borrowed = [
            seat
            for seat in self._borrowed_seats
            if seats and (list(seats) != [seat] or self._table.player(seat).conceded)
        ]
        sights = [self._seat_view(seat, language, seat in borrowed) for seat in seats]
        sights += [self._seat_view(seat, language, True) for seat in borrowed if seat not in seats]
        frame = Frame(
            len(game.history),
            self._to_move,
            self._winners,
            self._table.is_over,
            self._told[language],
            sights or [spectator_view(game)],
            self._build,
            self._bodies,
            instructions=instruction_infos(game, language),
        )
        if self._reset:
            frame.last_collapse = cast(Collapse | None, self._table.last_collapse)
        if len(seats) > 1:
            self._mark_secrets(frame)
        undo = self._undo if seats else None
        awaits_verdict = self._table.released is not None
        unseen = self._unseen(seats) if self._reset else 0
        return State(
            frame, self._reset, seconds_left, undo is not None, undo, awaits_verdict, unseen
        )

    def _unseen(self, seats: Sequence[int]) -> int:
        table = self._table
        if not (table.setup.clock_days and seats and self._game.history):
            return 0
        counts = (events_since(table.log, table.log_at_last_move.get(seat)) for seat in seats)
        return min(*counts, len(self._events))

    def _mark_secrets(self, frame: Frame) -> None:
        """Tell a device that several people share what it must cover."""
        public = self._view(None)
        public_json = encode(public)
        for sight in frame.sights:
            if sight.seat is None or sight.on_behalf:
                continue
            if encode(sight.view) != public_json:
                sight.is_secret, frame.public_view = True, public
            else:
                sight.is_secret = is_choosing_in_secret(self._table, sight.seat)

    def _view(self, seat: int | None) -> dict[str, Any]:
        if seat is not None and not self._game.knows_no_secret(seat):
            return dict(self._game.view(seat))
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
