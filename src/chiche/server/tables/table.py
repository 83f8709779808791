"""A table as its facts leave it. Restarts, undo and other processes all rebuild it this one way."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from chiche.core.game import Game
from chiche.core.words import Language, Message, Phrase
from chiche.games import BUILT_IN, new_game
from chiche.games.towers.bidding import Bidding
from chiche.games.towers.game import TowerGame
from chiche.physics.types import Build
from chiche.server.protocol import ChatLine, ChoiceInfo, Level
from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.physics_state import PhysicsState

CHAT_LINES_SHOWN = 100
# Stored tables may have undone this many verdicts in a row, so it can never be lowered.
UNDO_DEPTH = 20
# Past this many moves a game is copied for each version, as replaying it would take too long.
MOST_REPLAYED = 400

# A seat's prompt and choices, in one language.
Question = tuple[Phrase | None, list[ChoiceInfo]]
# Events, with all those before them. Versions share it, so a move does not copy the whole log.
Log = tuple[list[Message], "Log | None"]


class Player(Struct, frozen=True):
    """`since` orders players by arrival. A bot stands in for one who is `away`."""

    name: str
    key: str | None
    bot: Level | None
    since: int
    away: bool = False
    conceded: bool = False

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.away


class Table:
    """Never changed once shared: `after` gives the next version, to be used once it is stored.

    A seat's ticket is the step at which its present decision began. It changes when that seat moves
    or is newly called on, and not when another seat chooses at the same time.
    """

    def __init__(self, table_id: str, setup: facts.Opened) -> None:
        self.id = table_id
        self.setup = setup
        self.version = 0
        self.players: list[Player | None] = [None] * setup.players
        self.bodies = setup.bodies
        self.steps = 0
        self.tickets = [0] * setup.players
        self.bid_limits: dict[int, int] = {}
        self.chat: tuple[ChatLine, ...] = ()
        self.lines_said = 0
        self.rematch: str | None = None
        self.is_over = False
        self.to_move: list[int] = []
        # The events of the last move.
        self.last_events: list[Message] = []
        # A cache. Another seat's secret choice, which tells nothing, leaves a question as it was.
        self.questions: dict[tuple[int, Language], Question] = {}
        self._game: Game | None = None
        self._moves_played = 0
        self._log: Log | None = None
        self._before_verdicts: tuple[tuple[Game, Log | None], ...] = ()
        self._arrivals = 0

    @classmethod
    def load(cls, table_id: str, changes: Iterable[list[Fact]]) -> Self:
        table: Self | None = None
        for change in changes:
            if table is None:
                assert isinstance(change[0], facts.Opened)
                table = cls(table_id, change[0])
            table.apply(change)
        if table is None:
            raise Refused("no_table")
        return table

    def after(self, change: list[Fact]) -> Self:
        game, table = self.game, object.__new__(type(self))
        table.__dict__ = self.__dict__.copy()
        table.players, table.tickets = list(self.players), list(self.tickets)
        table.bid_limits = dict(self.bid_limits)
        # Another package's game may tell events that share lists with its state.
        may_share = self.setup.game in BUILT_IN and self._moves_played <= MOST_REPLAYED
        if game and not may_share and any(isinstance(fact, facts.Moved) for fact in change):
            table._game = game.copy()
        table.apply(change)
        return table

    @property
    def game(self) -> Game | None:
        """Later versions may play on in the same game, so ask again after any wait.

        Copying it at each move would take a fifth of a busy server's time. An earlier version is
        seldom looked at, and then replays its own.
        """
        if self._game and len(self._game.history) > self._moves_played:
            history, game = self._game.history, fresh_game(self.setup)
            for seat, move in history[: self._moves_played]:
                game.apply(seat, move)
            self._game, game.events = game, []
        return self._game

    def log(self) -> list[Message]:
        parts, link = [], self._log
        while link:
            events, link = link
            parts.append(events)
        return [event for events in reversed(parts) for event in events]

    @property
    def winners(self) -> list[int]:
        """A win that would have gone to a seat that conceded goes to the best of the others."""
        if not self.is_over or self.game is None:
            return []
        contenders = [seat for seat, player in self.seated() if not player.conceded]
        winners = [seat for seat in self.game.winners if seat in contenders]
        if winners or (self.game.over and not self.game.winners):
            return winners
        standings = self.game.standings()
        best = max((standings[seat] for seat in contenders), default=0)
        return [seat for seat in contenders if standings[seat] == best]

    @property
    def host(self) -> int | None:
        people = [(player.since, seat) for seat, player in self.seated() if player.key]
        return min(people)[1] if people else None

    @property
    def undo_point(self) -> int | None:
        """How many moves came before the last verdict that players reported and may take back."""
        if not self._before_verdicts or self.rematch or self._is_conceded:
            return None
        return len(self._before_verdicts[-1][0].history)

    @property
    def builder(self) -> int | None:
        """The seat that must put a piece on now."""
        game = self.game
        if isinstance(game, TowerGame) and game.building and not self.is_over:
            return game.building.seat
        return None

    @property
    def borrowed_seat(self) -> int | None:
        """A bot has no hands: with real wood, the people present build its piece and report."""
        seat = self.builder if self.setup.referee == "reported" else None
        return seat if seat is not None and self.player(seat).is_automatic else None

    @property
    def physics_state(self) -> PhysicsState | None:
        """What the physics needs to know, at a table that has physics."""
        if isinstance(self.game, TowerGame) and self.setup.referee == "physics":
            return PhysicsState.of(self.game, self.bodies)
        return None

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
        if (game := self.game) is None:
            raise Refused("not_started")
        return game

    @property
    def _is_conceded(self) -> bool:
        """Whether conceding has left a single contender, or none but bots."""
        contenders = [player for player in self.players if player and not player.conceded]
        if len(contenders) == len(self.players):
            return False
        return len(contenders) <= 1 or all(player.bot for player in contenders)

    def apply(self, change: list[Fact]) -> None:
        """In place, and so only for a table that is not shared yet."""
        self.version += 1
        for fact in change:
            match fact:
                case facts.Moved():
                    self._move(fact.seat, fact.move, fact.build)
                case facts.Undone():
                    self._undo(fact.kept)
                case facts.Started():
                    self.players = [self.players[seat] for seat in fact.lot]
                    self._take_events(fresh_game(self.setup))
                case facts.Limited(limit=int(limit)):
                    self.bid_limits[fact.seat] = limit
                case facts.Limited():
                    self.bid_limits.pop(fact.seat, None)
                case facts.Said():
                    self.chat = (*self.chat, ChatLine(fact.name, fact.text))[-CHAT_LINES_SHOWN:]
                    self.lines_said += 1
                case facts.Rematched():
                    self.rematch = fact.table
                case _:
                    self._reseat(fact)
        if game := self.game:
            self.is_over = game.over or self._is_conceded
            self.to_move = [] if self.is_over else game.to_move

    def _take_events(self, game: Game) -> None:
        self._game, self._moves_played = game, len(game.history)
        self.last_events, game.events = game.events or [], []
        if self.last_events:
            self._log = (self.last_events, self._log)

    def _reseat(self, fact: Fact) -> None:
        match fact:
            case facts.Sat():
                self._arrivals += 1
                self.players[fact.seat] = Player(fact.name, fact.key, fact.bot, self._arrivals)
            case facts.Unseated():
                self.players[fact.seat] = None
            case facts.Left():
                player = self.player(fact.seat)
                self.players[fact.seat] = replace(player, away=True, conceded=fact.concede)
            case facts.Returned():
                self.players[fact.seat] = replace(self.player(fact.seat), away=False)

    def _move(self, seat: int, text: str, build: Build | None) -> None:
        game = self.started_game()
        still_deciding = [other for other in game.to_move if other != seat]
        if self.setup.referee == "reported" and self.builder == seat:
            self._before_verdicts = (*self._before_verdicts, (game.copy(), self._log))[-UNDO_DEPTH:]
        game.play(seat, text)
        self._take_events(game)
        self.questions = {
            reader: question
            for reader, question in self.questions.items()
            if reader[0] in still_deciding and not self.last_events
        }
        if build:
            self.bodies = build.standing(self.bodies)
        if self.bid_limits and not is_auctioning(game):
            self.bid_limits = {}
        self.steps += 1
        for other in (seat, *game.to_move):
            if other not in still_deciding:
                self.tickets[other] = self.steps

    def _undo(self, kept: int) -> None:
        game, self._log = self._before_verdicts[-1]
        assert len(game.history) == kept
        self._game, self._moves_played = game.copy(), kept
        self._before_verdicts = self._before_verdicts[:-1]
        self.bid_limits, self.questions = {}, {}
        self.steps += 1
        self.tickets = [self.steps] * len(self.players)


def fresh_game(setup: facts.Opened) -> Game:
    seed, referee = int(setup.seed, 16), setup.referee or "reported"
    return new_game(setup.game, setup.players, setup.options, seed=seed, referee=referee)


def is_auctioning(game: Game) -> bool:
    return isinstance(game, Bidding) and game.lot is not None
