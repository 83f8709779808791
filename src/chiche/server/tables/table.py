"""A table as its facts leave it. Restarts, undo and other processes all rebuild it this one way."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from chiche.core.absences import Absence, Attendance, Kind
from chiche.core.game import Game
from chiche.core.words import Message, say
from chiche.games import new_game
from chiche.games.towers.disclosures import discloses, is_report
from chiche.games.towers.game import TowerGame
from chiche.server.protocol import ChatLine, Collapse, Level, Status
from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import derived_seed
from chiche.server.tables.physics_state import PhysicsState
from chiche.server.tables.undo import Entry, Log, UndoState

CHAT_LINES_SHOWN = 100
DAY_SECONDS = 86_400


class Player(Struct, frozen=True):
    """`since` orders players by arrival. A bot stands in for one who has an `absence`."""

    name: str
    key: str | None
    bot: Level | None
    since: int
    absence: Kind | None = None

    @property
    def away(self) -> bool:
        return self.absence is not None

    @property
    def conceded(self) -> bool:
        return self.absence == "conceded"

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.absence is not None


class Deadline(NamedTuple):
    """When the decision with this `ticket` must be made."""

    ticket: int
    at: float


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
        # The piece that has been let go, until its verdict. Nothing else moves meanwhile.
        self.released: facts.Released | None = None
        self.steps = 0
        self.tickets: tuple[int, ...] = (0,) * setup.players
        self.bid_limits: Mapping[int, int] = {}
        self.attendance = Attendance()
        self.absences: tuple[Absence, ...] = ()
        self.chat: tuple[ChatLine, ...] = ()
        self.line_ids: frozenset[str] = frozenset()
        self.rematch: str | None = None
        # As JSON, which takes a fraction of the memory of its motion's lists.
        self.last_collapse: Raw | None = None
        # The events of the last change, and of all the changes.
        self.last_events: list[Message] = []
        self.log: Log | None = None
        self.undo = UndoState()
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
        """The game is copied once however many changes there are, and only if one touches it."""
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
        """How many such facts a seat has caused. Only those that can be repeated at will count."""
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
        """Bots do not play on by themselves once the clock has put the last person out."""
        if not self.attendance.away or self.is_over:
            return False
        absences = {player.absence for _, player in self.seated() if not player.bot}
        return "timed_out" in absences and None not in absences

    @property
    def has_real_wood(self) -> bool:
        return self.setup.referee in ("reported", "wood")

    @property
    def last_entry(self) -> Entry | None:
        """What players may take back."""
        if not (entry := self.undo.last) or self.rematch:
            return None
        keeps_score = entry.game.ruleset.keeps_score
        return None if self.attendance.is_decided(len(self.players), keeps_score) else entry

    def undo_deciders(self, entry: Entry) -> list[int]:
        """Who must agree: whoever made the entry and, once the game is over, whoever won it."""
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
        """The awaited seats that the people present play for.

        A bot has no hands, so they build its piece. Beside wood that it cannot see either, they
        make every move of a player who has gone.
        """
        if not self.has_real_wood:
            return []
        seats = self.to_move if self.setup.referee == "wood" else [self.builder]
        return [seat for seat in seats if seat is not None and self.player(seat).is_automatic]

    @property
    def physics_state(self) -> PhysicsState | None:
        """What the physics needs to know, at a table that has physics."""
        if isinstance(self.game, TowerGame) and self.setup.referee == "physics":
            return PhysicsState.of(self.game, self.bodies)
        return None

    @property
    def tremor_seed(self) -> int:
        """For the piece in hand. It is the same after a restart, and in every process."""
        return derived_seed(self.setup.seed, "tremor", self.steps)

    def in_hand(self) -> tuple[PhysicsState, str, int]:
        """Where the builder's piece is to go, which it is, and on which tower."""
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

    # What follows runs only inside `after`, on a version that nobody else has yet. It replaces
    # values and never changes them, since the version before holds them too.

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
                    self._note_absence(fact.seat, "conceded" if fact.concede else fact.why)
                    if fact.why == "left":
                        self._tally(facts.Left, fact.seat)
                case facts.Returned():
                    self._note_absence(fact.seat, "returned")
                case facts.Limited():
                    self._limit_bids(fact)
                case _:
                    self._note_other(fact)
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
            case facts.Postponed():
                running = self.deadlines.items()
                self.deadlines = {s: d._replace(at=max(d.at, fact.until)) for s, d in running}
            case facts.Rekeyed():
                for seat in self.seats_of(frozenset([fact.old])):
                    self._seat(seat, replace(self.player(seat), key=fact.new))
                self._tally(facts.Rekeyed)
            case facts.Forgotten():
                for seat in self.seats_of(frozenset([fact.key])):
                    self._forget(seat, fact.name)
            case _:
                self._fill_seats(fact)

    def _set_deadlines(self, seconds: int) -> None:
        """Each decision has its own, which leaving and returning does not put off."""
        before, deadlines = self.deadlines, {}
        for seat in () if self.is_paused else self.to_move:
            is_running = seat in before and before[seat].ticket == self.tickets[seat]
            fresh = Deadline(self.tickets[seat], self.changed_at + seconds)
            deadlines[seat] = before[seat] if is_running else fresh
        self.deadlines = deadlines

    def _forget(self, seat: int, name: str) -> None:
        player, erased = self.player(seat), ChatLine(name, facts.ERASED_LINE)
        self.chat = tuple(erased if line.name == player.name else line for line in self.chat)
        self._seat(seat, replace(player, name=name))

    def _own_game(self) -> Game:
        if self._is_game_shared:
            self.game, self._is_game_shared = self.started_game().copy(), False
        return self.started_game()

    def _read_game(self, game: Game) -> None:
        events, game.events = game.events, []
        if events:
            self.last_events = self.last_events + events
            self.log = (events, self.log)
        self.is_over, self.to_move = game.over, game.to_move

    def _tally(self, kind: type[Fact], seat: int | None = None) -> None:
        self._counts = {**self._counts, (kind, seat): self.count(kind, seat) + 1}

    def _seat(self, seat: int, player: Player | None) -> None:
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])

    def _fill_seats(self, fact: Fact) -> None:
        match fact:
            case facts.Sat():
                self._tally(facts.Sat)
                self._seat(fact.seat, Player(fact.name, fact.key, fact.bot, self.count(facts.Sat)))
            case facts.Unseated():
                self._seat(fact.seat, None)
            case facts.Started():
                self.players, self._counts = tuple(self.players[seat] for seat in fact.lot), {}
                self.attendance = Attendance(frozenset(s for s, who in self.seated() if who.bot))
                self.game, self._is_game_shared = fresh_game(self.setup), False
                self._read_game(self.game)

    def _note_absence(self, seat: int, kind: Kind) -> None:
        game = self._own_game()
        self.attendance = self.attendance.note(game, seat, kind)
        self.absences += (Absence(len(game.history), seat, kind),)
        self._seat(seat, replace(self.player(seat), absence=None if kind == "returned" else kind))
        self._read_game(game)
        if kind == "conceded" and self.setup.referee == "wood":
            self._call_afresh()

    def _call_afresh(self) -> None:
        """The turn has started again, so nothing that was sent for it counts."""
        self.bid_limits = {}
        self.steps += 1
        self.tickets = (self.steps,) * len(self.players)

    def _limit_bids(self, fact: facts.Limited) -> None:
        limits = {**self.bid_limits, fact.seat: fact.limit}
        self.bid_limits = {seat: limit for seat, limit in limits.items() if limit is not None}
        self._tally(facts.Limited, fact.seat)

    def _say(self, fact: facts.Said) -> None:
        self.chat = (*self.chat, ChatLine(fact.name, fact.text, fact.id))[-CHAT_LINES_SHOWN:]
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
        game = self._own_game()
        self.attendance.play(game, seat, fact.move)
        if self.has_real_wood and discloses(before, game):
            self.undo = self.undo.disclosed(len(game.history))
        self._read_game(game)
        if build and build.fallen:
            self.last_collapse = Raw(json.encode(Collapse(len(game.history), build, self.bodies)))
        if build:
            self.bodies = build.standing(self.bodies)
        if self.bid_limits and auction_in(game) is None:
            self.bid_limits = {}
        if self.setup.clock_days and not (fact.automatic or self.player(seat).away):
            self.log_at_last_move = {**self.log_at_last_move, seat: self.log}
        self._step(seat, asked_before)

    def _step(self, seat: int, asked_before: list[int]) -> None:
        self.steps += 1
        tickets = list(self.tickets)
        for other in (seat, *self.to_move):
            if other == seat or other not in asked_before:
                tickets[other] = self.steps
        self.tickets = tuple(tickets)

    def _note_entry(self, fact: facts.Moved) -> None:
        game, self._is_game_shared = self.started_game(), True
        is_told = is_report(game.parse(fact.move))
        # Release 0.1 did not mark the moves of bots.
        if is_told or not (fact.automatic or self.player(fact.seat).bot):
            past = game, self.log, self.attendance, self.absences, len(self.undo.told)
            self.undo = self.undo.with_entry(Entry(fact.seat, is_told, *past))

    def _note_undo(self, fact: facts.Undone | facts.UndoWanted | facts.UndoDeclined) -> None:
        match fact:
            case facts.UndoWanted():
                self.undo = self.undo._replace(agreed=(*self.undo.agreed, *fact.seats))
                self._tally(facts.Undone, fact.seats[0])
            case facts.UndoDeclined():
                self.undo = self.undo._replace(agreed=())
                self._own_game().tell("undo_declined", seat=fact.seat)
                self._read_game(self.started_game())
            case facts.Undone():
                self._undo(fact)

    def _undo(self, fact: facts.Undone) -> None:
        entry, self.undo = self.undo.back_to(fact.kept)
        if fact.seat is not None:
            key = "undone_own" if fact.seat == entry.seat else "undone"
            line = say(key, seat=fact.seat, other=entry.seat)
            self.undo = self.undo._replace(told=(*self.undo.told, line))
        since = self.absences[len(entry.absences) :]
        self.game, self.log = entry.game, entry.log
        self.attendance, self.absences = entry.attendance, entry.absences
        self._is_game_shared = True
        game = self._own_game()
        if fact.seed:
            game.chance = game.chance.reseeded(int(fact.seed, 16))
        game.events = list(self.undo.told[entry.undos_told :])
        self._read_game(game)
        # Moves are taken back, but whoever has left or come back since has still done so.
        for _, seat, kind in since:
            self._note_absence(seat, kind)
        self._call_afresh()
        self._tally(facts.Undone, fact.seat)


def fresh_game(setup: facts.Opened) -> Game:
    seed, referee = int(setup.seed, 16), setup.referee or "reported"
    return new_game(
        setup.game, setup.players, setup.options, seed=seed, referee=referee, recipe=setup.recipe
    )


def auction_in(game: Game) -> TowerGame | None:
    """The game, if it has a lot up for auction."""
    return game if isinstance(game, TowerGame) and game.lot is not None else None
