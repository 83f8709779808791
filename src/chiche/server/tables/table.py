"""The state of a table, built by applying its facts in order.

Restarts, undo and other processes all rebuild a table in this one way.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self, cast

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from chiche.core.absences import CONCESSIONS, Absence, Attendance, Kind
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.words import Message, say
from chiche.games import new_game
from chiche.games.towers.bodies import bodies_after
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import RefereeTraits, referee_traits
from chiche.games.wood.game import WoodGame
from chiche.server.protocol import ChatLine, Collapse, Level, PracticeInfo, Status
from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.calls import Calls
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import derived_seed
from chiche.server.tables.physics_state import PhysicsState
from chiche.server.tables.undo import Entry, Log, UndoState

CHAT_LINES_SHOWN = 100
DAY_SECONDS = 86_400


class Player(Struct, frozen=True):
    """Whoever has a seat. `since` orders arrivals. A bot plays for a player with an `absence`."""

    name: str
    key: str | None
    bot: Level | None
    since: int
    absence: Kind | None = None
    is_deleted: bool = False

    @property
    def away(self) -> bool:
        return self.absence is not None

    @property
    def conceded(self) -> bool:
        return self.absence in CONCESSIONS

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.absence is not None


class Deadline(NamedTuple):
    """The time by which the decision with this `ticket` must be made."""

    ticket: int
    at: float
    is_reminded: bool = False


class Table:
    """One version of a table, which never changes: `after` gives the next, with a game of its own.

    A seat's ticket is the step at which its present decision began. It changes when that seat moves
    or is newly called on, and not when another seat chooses at the same time.
    """

    def __init__(self, table_id: str, setup: facts.Opened) -> None:
        self.id = table_id
        self.setup = setup
        self.version = 0
        self.players: tuple[Player | None, ...] = (None,) * setup.players
        self.game: Game | None = None
        self.is_over = False
        self.to_move: list[int] = []
        self.bodies = setup.bodies
        # The released piece that awaits its verdict. No other move is played meanwhile.
        self.released: facts.Released | None = None
        self.steps = 0
        self.tickets: tuple[int, ...] = (0,) * setup.players
        self.bid_limits: Mapping[int, int] = {}
        self.attendance = Attendance()
        self.absences: tuple[Absence, ...] = ()
        self.chat: tuple[ChatLine, ...] = ()
        self.lines_said = 0
        self.line_ids: frozenset[str] = frozenset()
        self.rematch: str | None = None
        self.practice: PracticeInfo | None = None
        # This is kept as JSON, which takes a fraction of the memory of the motion's lists.
        self.last_collapse: Raw | None = None
        # The events of the last change, and of all the changes.
        self.last_events: list[Message] = []
        self.log: Log | None = None
        self.undo = UndoState()
        self.calls = Calls()
        # The rest is kept only with a clock of days. Times are in seconds since 1970.
        self.changed_at = 0.0
        self.deadlines: Mapping[int, Deadline] = {}
        self.log_at_last_move: Mapping[int, Log | None] = {}
        self._counts: Mapping[tuple[type[Fact], int | None], int] = {}
        self._is_game_shared = False

    @classmethod
    def load(cls, table_id: str, changes: Iterable[list[Fact]]) -> Self:
        changes = list(changes)
        if not changes:
            raise Refused("no_table")
        setup = changes[0][0]
        assert isinstance(setup, facts.Opened)
        return cls(table_id, setup).after(*changes)

    def after(self, *changes: list[Fact]) -> Self:
        """Return the version that follows these changes. This version is left as it is.

        The game is copied at most once, and only if a change affects it.
        """
        table = object.__new__(type(self))
        table.__dict__ = self.__dict__.copy()
        table._is_game_shared = True
        for change in changes:
            table._apply(change)
        return table

    def all_events(self) -> list[Message]:
        parts, link = [], self.log
        while link:
            events, link = link
            parts.append(events)
        return [event for events in reversed(parts) for event in events]

    def count(self, kind: type[Fact], seat: int | None = None) -> int:
        """Return how many facts of a kind a seat has caused, for the kinds that have limits."""
        return self._counts.get((kind, seat), 0)

    @property
    def winners(self) -> list[int]:
        return self.game.winners if self.game else []

    @property
    def status(self) -> Status:
        return "over" if self.is_over else "playing" if self.game else "waiting"

    @property
    def host(self) -> int | None:
        people = [(player.since, seat) for seat, player in self.seated() if player.key]
        return min(people)[1] if people else None

    @property
    def is_paused(self) -> bool:
        """Whether the bots wait for a person to return, so that the game does not end unseen.

        Without a clock of days they play only while someone watches, so only a time-out pauses.
        """
        if not self.attendance.away or self.is_over:
            return False
        absences = {player.absence for _, player in self.seated() if not player.bot}
        has_left = bool(self.setup.clock_days) and "left" in absences
        return (has_left or "timed_out" in absences) and None not in absences

    @property
    def referee(self) -> RefereeTraits:
        return referee_traits(self.setup.referee)

    @property
    def has_real_wood(self) -> bool:
        return self.referee.has_real_wood

    @property
    def last_entry(self) -> Entry | None:
        """The entry that players may take back, if any."""
        if not (entry := self.undo.last) or self.rematch:
            return None
        if entry.is_concession:
            return entry
        # Undoing an earlier entry would not take back a concession stored by release 0.2.
        if (
            isinstance(self.game, WoodGame)
            and entry.attendance.conceded != self.attendance.conceded
        ):
            return None
        keeps_score = entry.game.ruleset.keeps_score
        return None if self.attendance.is_decided(len(self.players), keeps_score) else entry

    def undo_deciders(self, entry: Entry) -> list[int]:
        """Return who must agree to an undo: the entry's player and, after the end, the winners."""
        seats = sorted({entry.seat, *self.winners})
        return [seat for seat in seats if not self.player(seat).is_automatic]

    @property
    def builder(self) -> int | None:
        """The seat that must put a piece on now."""
        game = self.game
        if isinstance(game, TowerGame) and game.building and not game.over:
            return game.building.seat
        return None

    @property
    def borrowed_seats(self) -> list[int]:
        """The awaited seats for which the people at a real table must play.

        People build a bot's piece for it. With a real bag no bot can stand in, so they make every
        move of a player who has gone.
        """
        if not self.has_real_wood:
            return []
        seats = self.to_move if not self.referee.knows_pieces else [self.builder]
        gone = [seat for seat in seats if seat is not None and self.player(seat).is_automatic]
        return [seat for seat in gone if not self.automatic_move(seat)]

    def automatic_move(self, seat: int) -> Move | None:
        """Return the move that real wood calls for because a player has gone, such as no bet."""
        if not isinstance(self.game, WoodGame):
            return None
        return self.game.automatic_move(seat, is_absent=self.player(seat).away)

    def is_choosing_in_secret(self, seat: int) -> bool:
        """Return whether the others must not watch `seat` make its move."""
        if seat not in self.to_move or seat == self.builder:
            return False
        # An older ticket means that others, asked at the same time, have already chosen.
        is_simultaneous = len(self.to_move) > 1 or self.tickets[seat] < self.steps
        return is_simultaneous or self.started_game().is_choice_secret(seat)

    @property
    def physics_state(self) -> PhysicsState | None:
        """What the physics needs to know, at a table that has physics."""
        if isinstance(self.game, TowerGame) and self.referee.has_physics:
            return PhysicsState.of(self.game, self.bodies)
        return None

    @property
    def tremor_seed(self) -> int:
        """The seed of the tremor for the piece in hand, the same in every process and run."""
        return derived_seed(self.setup.tremor_seed or self.setup.seed, "tremor", self.steps)

    def in_hand(self) -> tuple[PhysicsState, str, int]:
        """Return the physics' state, the piece in hand and its tower. Raises Refused if none."""
        state = self.physics_state
        if not (state and isinstance(self.game, TowerGame) and self.game.building):
            raise Refused("not_building")
        return state, self.game.building.piece, self.game.building.tower

    def seated(self) -> list[tuple[int, Player]]:
        return [(seat, player) for seat, player in enumerate(self.players) if player]

    def player(self, seat: int) -> Player:
        player = self.players[seat]
        assert player
        return player

    def seats_of(self, keys: frozenset[str]) -> tuple[int, ...]:
        return tuple([seat for seat, who in enumerate(self.players) if who and who.key in keys])

    def started_game(self) -> Game:
        if self.game is None:
            raise Refused("not_started")
        return self.game

    # The methods below run only inside `after`, on a version that nothing else refers to yet. They
    # replace values and never mutate them, because the previous version shares them.

    def _apply(self, change: list[Fact]) -> None:
        self.version += 1
        self.last_events = []
        for fact in change:
            match fact:
                case facts.Moved() | facts.Released() | facts.Withdrawn():
                    self._play(fact)
                case facts.Undone() | facts.UndoWanted() | facts.UndoDeclined():
                    self._note_undo(fact)
                case facts.Left():
                    self._note_leaving(fact)
                case facts.Returned():
                    self._note_absence(fact.seat, "returned")
                case facts.Limited():
                    self._limit_bids(fact)
                case facts.Called():
                    self._tally(facts.Called)
                case _:
                    self._note_other(fact)
            self.calls = self.calls.after(fact, self.game)
        if self.setup.clock_days:
            self._set_deadlines(self.setup.clock_days * DAY_SECONDS)

    def _note_other(self, fact: Fact) -> None:
        match fact:
            case facts.Said():
                self._say(fact)
            case facts.Rematched():
                self.rematch = fact.table
            case facts.Dated():
                self.changed_at = fact.at
            case facts.Postponed() | facts.Extended() | facts.Reminded():
                self._note_deadline(fact)
            case facts.AuthorErased():
                self.setup = self.setup.without_author()
            case facts.Rekeyed():
                for seat in self.seats_of(frozenset([fact.old])):
                    self._seat(seat, replace(self.player(seat), key=fact.new))
                self._tally(facts.Rekeyed)
            case facts.Forgotten():
                for seat in self.seats_of(frozenset([fact.key])):
                    self._forget(seat, fact)
            case _:
                self._set_up(fact)

    def _start_practice(self, fact: facts.Practice) -> None:
        game = self._mutable_game()
        self.practice = PracticeInfo(len(game.history), fact.day)
        if fact.seed:
            game.chance = game.chance.reseeded(int(fact.seed, 16))

    def _set_deadlines(self, seconds: int) -> None:
        """Give each new decision a deadline. Leaving and returning does not change it."""
        before, deadlines = self.deadlines, {}
        for seat in () if self.is_paused else self.to_move:
            is_running = seat in before and before[seat].ticket == self.tickets[seat]
            fresh = Deadline(self.tickets[seat], self.changed_at + seconds)
            deadlines[seat] = before[seat] if is_running else fresh
        self.deadlines = deadlines

    def _note_deadline(self, fact: facts.Postponed | facts.Extended | facts.Reminded) -> None:
        deadlines = dict(self.deadlines)
        for seat, deadline in self.deadlines.items():
            match fact:
                case facts.Postponed() if deadline.at < fact.until:
                    deadlines[seat] = Deadline(deadline.ticket, fact.until)
                case facts.Extended() if seat == fact.seat:
                    deadlines[seat] = Deadline(deadline.ticket, deadline.at + DAY_SECONDS)
                case facts.Reminded() if seat in fact.seats:
                    deadlines[seat] = deadline._replace(is_reminded=True)
        self.deadlines = deadlines
        if isinstance(fact, facts.Extended):
            self._tally(facts.Extended, fact.by)
            self._mutable_game().tell("day_added", seat=fact.by, other=fact.seat)
            self._sync_with_game(self.started_game())

    def _forget(self, seat: int, fact: facts.Forgotten) -> None:
        player, erased = self.player(seat), ChatLine(fact.name, facts.ERASED_LINE)
        self.chat = tuple(erased if line.name == player.name else line for line in self.chat)
        self._seat(seat, replace(player, name=fact.name, is_deleted=not fact.stays_seated))

    def _mutable_game(self) -> Game:
        if self._is_game_shared:
            self.game, self._is_game_shared = self.started_game().copy(), False
        return self.started_game()

    def _sync_with_game(self, game: Game) -> None:
        events, game.events = game.events, []
        if events:
            self.last_events = self.last_events + events
            self.log = (events, self.log)
        self.is_over, self.to_move = game.over, game.to_move

    def _tally(self, kind: type[Fact], seat: int | None = None) -> None:
        self._counts = {**self._counts, (kind, seat): self.count(kind, seat) + 1}

    def _seat(self, seat: int, player: Player | None) -> None:
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])

    def _set_up(self, fact: Fact) -> None:
        match fact:
            case facts.Sat() if self.game:
                self._take_over(fact)
            case facts.Sat():
                self._tally(facts.Sat)
                self._seat(fact.seat, Player(fact.name, fact.key, fact.bot, self.count(facts.Sat)))
            case facts.Unseated():
                self._seat(fact.seat, None)
            case facts.Started():
                self.players, self._counts = tuple(self.players[seat] for seat in fact.lot), {}
                self.attendance = Attendance(frozenset(s for s, who in self.seated() if who.bot))
                self.game, self._is_game_shared = fresh_game(self.setup, fact.deal), False
                self._sync_with_game(self.game)
            case facts.Practice():
                self._start_practice(fact)

    def _take_over(self, fact: facts.Sat) -> None:
        self._seat(fact.seat, Player(fact.name, fact.key, None, self.player(fact.seat).since))
        self.attendance = self.attendance._replace(bots=self.attendance.bots - {fact.seat})
        self._tally(facts.Sat)
        self._mutable_game().tell("took_over", seat=fact.seat)
        self._sync_with_game(self.started_game())

    def _note_leaving(self, fact: facts.Left) -> None:
        if fact.by is not None:
            self._add_entry(fact.by, is_concession=True)
        concession: Kind = "conceded" if fact.by in (None, fact.seat) else "put_out"
        self._note_absence(fact.seat, concession if fact.concede else fact.why)
        if fact.why == "left":
            self._tally(facts.Left, fact.seat)

    def _note_absence(self, seat: int, kind: Kind) -> None:
        game = self._mutable_game()
        self.attendance = self.attendance.note(game, seat, kind)
        self.absences += (Absence(len(game.history), seat, kind),)
        self._seat(seat, replace(self.player(seat), absence=None if kind == "returned" else kind))
        self._sync_with_game(game)
        if kind in CONCESSIONS and not self.referee.knows_pieces:
            self._reset_tickets()

    def _reset_tickets(self) -> None:
        """Give every seat a new ticket, so that moves sent for the previous position are stale."""
        self.bid_limits = {}
        self.steps += 1
        self.tickets = (self.steps,) * len(self.players)

    def _limit_bids(self, fact: facts.Limited) -> None:
        limits = {**self.bid_limits, fact.seat: fact.limit}
        self.bid_limits = {seat: limit for seat, limit in limits.items() if limit is not None}
        self._tally(facts.Limited, fact.seat)

    def _say(self, fact: facts.Said) -> None:
        self.chat = (*self.chat, ChatLine(fact.name, fact.text, fact.id))[-CHAT_LINES_SHOWN:]
        self.lines_said += 1
        if fact.id:
            self.line_ids |= {fact.id}
        self._tally(facts.Said, next((s for s, p in self.seated() if p.name == fact.name), None))

    def _play(self, fact: facts.Moved | facts.Released | facts.Withdrawn) -> None:
        self.released = fact if isinstance(fact, facts.Released) else None
        if isinstance(fact, facts.Moved):
            self._move(fact)
        elif isinstance(fact, facts.Withdrawn):
            self._step(fact.seat, self.to_move)

    def _move(self, fact: facts.Moved) -> None:
        seat, build, before, asked_before = fact.seat, fact.build, self.started_game(), self.to_move
        if self.has_real_wood:
            self._note_entry(fact)
            # The move is played on a copy, so that `before` can be compared with the result.
            self._is_game_shared = True
        game = self._mutable_game()
        self.attendance.play(game, seat, fact.move)
        if self.has_real_wood and _has_revealed(before, game):
            self.undo = self.undo.disclosed(len(game.history))
        self._sync_with_game(game)
        if build and build.fallen:
            self.last_collapse = Raw(json.encode(Collapse(len(game.history), build, self.bodies)))
        if build:
            self.bodies = bodies_after(cast(TowerGame, game), build, self.bodies)
        if self.bid_limits and auction_in(game) is None:
            self.bid_limits = {}
        if self.setup.clock_days and not (fact.automatic or self.player(seat).away):
            self.log_at_last_move = {**self.log_at_last_move, seat: self.log}
        self._step(seat, asked_before)
        if isinstance(before, WoodGame) and before.is_correction(before.parse(fact.move)):
            # Any question may have changed, and another phone may be sending the same correction.
            self.tickets = (self.steps,) * len(self.players)
            self._tally(facts.Moved, seat)

    def _step(self, seat: int, asked_before: list[int]) -> None:
        self.steps += 1
        tickets = list(self.tickets)
        for other in (seat, *self.to_move):
            if other == seat or other not in asked_before:
                tickets[other] = self.steps
        self.tickets = tuple(tickets)

    def _note_entry(self, fact: facts.Moved) -> None:
        game = self.started_game()
        is_told = _is_report(game, game.parse(fact.move))
        # Release 0.1 did not mark the moves of bots.
        if is_told or not (fact.automatic or self.player(fact.seat).bot):
            self._add_entry(fact.seat, is_report=is_told)

    def _add_entry(self, seat: int, is_report: bool = False, is_concession: bool = False) -> None:
        game, self._is_game_shared = self.started_game(), True
        past = game, self.log, self.attendance, self.absences, len(self.undo.told)
        self.undo = self.undo.with_entry(Entry(seat, is_report, is_concession, *past))

    def _note_undo(self, fact: facts.Undone | facts.UndoWanted | facts.UndoDeclined) -> None:
        match fact:
            case facts.UndoWanted():
                self.undo = self.undo._replace(agreed=(*self.undo.agreed, *fact.seats))
                self._tally(facts.Undone, fact.seats[0])
            case facts.UndoDeclined():
                self.undo = self.undo._replace(agreed=())
                self._mutable_game().tell("undo_declined", seat=fact.seat)
                self._sync_with_game(self.started_game())
            case facts.Undone():
                self._undo(fact)

    def _undo(self, fact: facts.Undone) -> None:
        entry, self.undo = self.undo.back_to(fact.kept)
        if fact.seat is not None:
            key = "undone_own" if fact.seat == entry.seat else "undone"
            line = say(key, seat=fact.seat, other=entry.seat)
            self.undo = self.undo._replace(told=(*self.undo.told, line))
        undone, since = self.started_game(), self.absences[len(entry.absences) :]
        if entry.is_concession:
            seat, since = since[0].seat, since[1:]
            kinds = [None, *(each.kind for each in entry.absences if each.seat == seat)]
            absence = None if kinds[-1] == "returned" else kinds[-1]
            self._seat(seat, replace(self.player(seat), absence=absence))
        self.game, self.log = entry.game, entry.log
        # A bot that has been taken over since does not come back.
        self.attendance = entry.attendance._replace(bots=self.attendance.bots)
        self.absences = entry.absences
        self._is_game_shared = True
        game = self._mutable_game()
        if isinstance(game, WoodGame) and isinstance(undone, WoodGame):
            game.resume_after_undo(undone)
        if fact.seed:
            game.chance = game.chance.reseeded(int(fact.seed, 16))
        game.events = list(self.undo.told[entry.undos_told :])
        self._sync_with_game(game)
        # Moves are taken back, but whoever has left or come back since has still done so.
        for later in since:
            self._note_absence(later.seat, later.kind)
        self._reset_tickets()
        self._tally(facts.Undone, fact.seat)


def _has_revealed(before: Game, after: Game) -> bool:
    assert isinstance(before, TowerGame)
    assert isinstance(after, TowerGame)
    return after.has_revealed_since(before)


def _is_report(game: Game, move: Move) -> bool:
    return isinstance(game, TowerGame) and move.verb in game.report_verbs


def fresh_game(setup: facts.Opened, deal: dict[str, Any] | None = None) -> Game:
    return new_game(
        setup.game,
        setup.players,
        setup.options,
        seed=int(setup.seed, 16),
        deal=deal,
        referee=setup.referee or "reported",
        recipe=setup.recipe,
    )


def auction_in(game: Game) -> TowerGame | None:
    """The game, if it has a lot up for auction."""
    return game if isinstance(game, TowerGame) and game.lot is not None else None
