"""`Game`, the base class and interface of every game."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import lru_cache
from itertools import islice, product
from math import floor
from random import Random
from typing import Any, ClassVar, NamedTuple, Self, cast

from chiche.core.chance import Chance
from chiche.core.deals import DIE, DealList, read_deal
from chiche.core.errors import IllegalMove, WordedError, problem
from chiche.core.moves import AMOUNT, Move, Verb, parse_move
from chiche.core.options import Option, Options
from chiche.core.rules import Ranges, collect_rules, source_folders
from chiche.core.rulesets import ClassRuleset, Ruleset
from chiche.core.visibility import shows_all
from chiche.core.words import Message, Words, say

# A bot that cannot look ahead chooses among at most this many legal moves.
MOST_BLIND_MOVES = 10_000


class Choice(NamedTuple):
    """A move in a menu. With `up_to`, the last argument can be anything from its value to that."""

    move: Move
    label: Message
    refusal: Message | None = None
    up_to: int | None = None


class Game:
    """A game in progress. A subclass writes `setup`, `view` and a decorated method for each verb.

    The game waits for a move from each seat that it has `ask`ed. Asking several at once makes a
    simultaneous choice. Every event is public, so secrets belong only in `view`.
    """

    id: str
    player_counts: ClassVar[Sequence[int]] = (2,)
    usual_players: ClassVar[int | None] = None
    house_rules: ClassVar[Sequence[Option]] = ()
    deal_lists: ClassVar[Mapping[str, DealList]] = {"dice": DIE}
    family: ClassVar[str] = "other"
    # Set this if the state's lists and dicts hold only immutable values. Copying is then faster.
    has_flat_state: ClassVar[bool] = False
    # False promises that every seat sees the whole state. None means that the game does not say.
    has_secrets: ClassVar[bool | None] = None
    # The moves that others must not watch a player make. None means that the game does not say.
    secret_verbs: ClassVar[Collection[Verb] | None] = None
    words: Words
    ruleset: Ruleset
    # Set by `Attendance`.
    _conceded: frozenset[int] = frozenset()

    def __init_subclass__(cls) -> None:
        cls.words = Words(*source_folders(cls.__mro__[::-1]))
        has_secrets = cls.has_secrets is not False or cls.redraw_secrets is not Game.redraw_secrets
        cls.ruleset = ClassRuleset(cls, collect_rules(cls), has_secrets)

    def __init__(
        self,
        players: int,
        options: Mapping[str, Any] | None = None,
        *,
        seed: int | None = None,
        deal: Mapping[str, Any] | None = None,
        events: bool = True,
    ) -> None:
        self.options = self.ruleset.resolve_options(players, options)
        self.players = players
        dealt = {} if deal is None else read_deal(deal, self.deal_lists, seed is not None)
        self.chance = Chance(Random(0 if seed is None and deal is not None else seed), dealt)
        self.asked: dict[int, tuple[Verb, ...]] = {}
        self.history: list[tuple[int, Move]] = []
        self.events: list[Message] | None = [] if events else None
        self.winners: list[int] = []
        self.over = False
        self.setup()

    # Methods that a game overrides

    def setup(self) -> None:
        """Lay out the table and ask for the first move."""
        raise NotImplementedError

    def view(self, seat: int | None) -> Mapping[str, Any]:
        """Return what `seat` may see, as JSON data that must not be changed.

        If `seat` is None, return what a spectator may see.
        """
        raise NotImplementedError

    def knows_no_secret(self, seat: int) -> bool:
        """Return True if `seat` is sure to see the same as a spectator, so one view serves."""
        return False

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        """Replace all that `seat` cannot see with a guess.

        Without this method, bots look ahead only where the game is known to hide nothing.
        """

    @classmethod
    def check_options(cls, players: int, options: Options) -> None:
        """Raise OptionError if the options do not go together."""

    def summary(self) -> dict[str, Any]:
        """Return the position, as `chiche replay --json` prints it."""
        return {"over": self.over, "winners": self.winners, "to_move": self.to_move}

    def standings(self) -> Sequence[float]:
        """Return a number for each seat, which is higher the better the seat is placed."""
        return [seat in self.winners for seat in range(self.players)]

    def best_placed(self, seats: Sequence[int]) -> list[int]:
        """Return the best placed of `seats`. They win if all the others have conceded."""
        standings = self.standings()
        best = max((standings[seat] for seat in seats), default=0)
        return [seat for seat in seats if standings[seat] == best]

    def go_on_without(self, seat: int) -> None:
        """Handle a seat that concedes. By default it stays in, and a bot plays it to the end."""

    def draws_as_deal(self) -> Mapping[str, Sequence[Any]]:
        """Return the draws so far, as a `deal` that would repeat them."""
        return self.chance.drawn

    def context(self, seat: int) -> dict[str, Any]:
        """Return the values that the texts of prompts and labels may quote."""
        return {}

    # Methods that a game calls

    def ask(self, seat: int, *verbs: Verb) -> None:
        """Wait for `seat` to make a move with one of `verbs`."""
        self.asked[seat] = verbs

    def tell(self, kind: str, /, **data: Any) -> None:
        """Add a public event to the log, if the game keeps one."""
        if self.events is not None:
            self.events.append(Message(kind, data))

    def finish(self, winners: Sequence[int]) -> None:
        """End the game with these winners.

        A seat that conceded cannot win. If that leaves no winner, the best placed of the others
        win.
        """
        if self._conceded and (forfeited := sorted(self._conceded.intersection(winners))):
            self.tell("win_forfeited", seats=forfeited)
            winners = [seat for seat in winners if seat not in forfeited]
            winners = winners or self.best_placed(self._contenders())
        self.over = True
        self.winners = sorted(winners)
        self.asked.clear()
        self.tell_result()

    def tell_result(self) -> None:
        ending = "shared_win" if len(self.winners) > 1 else "won" if self.winners else "no_winner"
        self.tell(ending, seats=self.winners)

    # Methods that players, bots and tables call

    @property
    def to_move(self) -> list[int]:
        return sorted(self.asked)

    def parse(self, text: str) -> Move:
        return _parsed(self.ruleset, text)

    def play(self, seat: int, move: Move | str) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        if isinstance(move, str):
            move = self.parse(move)
        if refusal := self.refusal(seat, move):
            raise IllegalMove(refusal, self.words)
        self.apply(seat, move)

    def apply(self, seat: int, move: Move) -> None:
        """Make a move that is known to be legal."""
        del self.asked[seat]
        self.history.append((seat, move))
        self.ruleset.rules[move.verb].plays(self, seat, *move.args)

    def refusal(self, seat: int, move: Move) -> Message | None:
        """Return the reason why `seat` may not make this move, or None if the move is legal."""
        if self.over:
            return say("refusal.over")
        if seat not in self.asked:
            if not 0 <= seat < self.players:
                return say("refusal.no_seat", seat=seat, last=self.players - 1)
            return say("refusal.not_your_turn", seats=self.to_move)
        if move.verb not in self.asked[seat]:
            return say("refusal.not_now", move=str(move), prompt=self.prompt(seat))
        for arg, values in zip(move.args, self._ranges(seat, move.verb), strict=True):
            if arg not in values:
                return self._out_of_range(seat, move)
        check = self.ruleset.rules[move.verb].checks
        reason = check(self, seat, *move.args) if check else None
        return say("{text}", text=reason) if isinstance(reason, str) else reason

    def legal_moves(self, seat: int) -> Iterator[Move]:
        """Yield every legal move of `seat`. There can be thousands, as in a Basari haggle."""
        for verb in self.asked.get(seat, ()):
            ranges = self._ranges(seat, verb)
            check = self.ruleset.rules[verb].checks
            for args in _combinations(ranges):
                if not (check and check(self, seat, *args)):
                    yield verb(*args)

    def random_move(self, seat: int, rng: Random) -> Move:
        """Return a random legal move without listing them all, by drawing a verb first."""
        verbs, rules = self.asked[seat], self.ruleset.rules
        while True:
            verb = verbs[floor(rng.random() * len(verbs))]
            check = rules[verb].checks
            args = []
            for values in self._ranges(seat, verb):
                if not (count := len(values)):
                    break
                args.append(values[floor(rng.random() * count)])
            else:
                if not (check and check(self, seat, *args)):
                    return verb(*args)

    def forced_move(self, seat: int) -> Move | None:
        """Return the only legal move of `seat`, or None if it has several or none."""
        moves = list(islice(self.legal_moves(seat), 2))
        return moves[0] if len(moves) == 1 else None

    def prompt(self, seat: int) -> Message | None:
        """Return the text that tells `seat` what to do now, or None if it is not to move."""
        if seat not in self.asked:
            return None
        verb = self.asked[seat][0]
        prompt = self._verb_text("prompt", verb, self.context(seat))
        if prompt.key == "prompt.any" and (docstring := self.ruleset.rules[verb].plays.__doc__):
            return say("{text}", text=docstring.strip().partition("\n")[0])
        return prompt

    def label(self, seat: int, move: Move) -> Message:
        """Return the text that names a move in a menu."""
        return self._verb_text("label", move.verb, self.quoting(seat, move))

    def verb_name(self, verb: Verb) -> str:
        """Return the name by which a client chooses the control for a verb."""
        return verb.name

    def menu(self, seat: int) -> list[Choice]:
        """Return the moves to show `seat`, including refused ones with their reason."""
        verbs = self.asked.get(seat, ())
        return [choice for verb in verbs for choice in self._choices_with(seat, verb)]

    def _choices_with(self, seat: int, verb: Verb) -> list[Choice]:
        ranges, up_to = self._ranges(seat, verb), None
        if verb.kinds[-1:] == (AMOUNT,) and isinstance(amounts := ranges[-1], range):
            ranges, up_to = (*ranges[:-1], [amounts.start]), max(amounts.start, amounts.stop - 1)
        return [self.choice(seat, verb(*args), up_to) for args in product(*ranges)]

    def choice(self, seat: int, move: Move, up_to: int | None = None) -> Choice:
        return Choice(move, self.label(seat, move), self.refusal(seat, move), up_to)

    def copy(self) -> Self:
        """Return an independent copy, which will make the same random draws."""
        if not self.has_flat_state:
            return deepcopy(self, {id(self.options): self.options})
        clone = object.__new__(type(self))
        clone.__dict__ = {
            name: value.copy() if type(value) in _MUTABLE else value
            for name, value in self.__dict__.items()
        }
        return clone

    def imagine(self, seat: int, rng: Random) -> Self:
        """Return a game that looks the same from `seat`, with its secrets and future from `rng`.

        Bots get only this copy. Its history is empty, and it records no events. If the game may
        have secrets that it cannot redraw, the copy is a `BlindGame`.
        """
        if not (self._can_redraw_secrets() or self._shows_all_to(seat)):
            return cast(Self, BlindGame(self, seat))
        clone = self._copy_without_past()
        clone.chance = Chance(rng, {}, is_borrowed=True)
        clone.redraw_secrets(seat, rng)
        return clone

    def is_choice_secret(self, seat: int) -> bool:
        """Return whether the others must look away while `seat` makes its move."""
        if self.secret_verbs is None:
            return self._can_redraw_secrets() or not self._shows_all_to(None)
        return any(verb in self.secret_verbs for verb in self.asked.get(seat, ()))

    def _can_redraw_secrets(self) -> bool:
        return type(self).redraw_secrets is not Game.redraw_secrets

    def _shows_all_to(self, seat: int | None) -> bool:
        if self.has_secrets is not None:
            return not self.has_secrets
        if not _has_view(self):
            return False
        clone = self._copy_without_past()
        return shows_all(clone, vars(clone).keys() - _ENGINE_STATE, lambda: clone.view(seat))

    def _copy_without_past(self) -> Self:
        clone = object.__new__(type(self))
        clone.__dict__ = self.__dict__ | {"chance": None, "history": [], "events": None}
        return clone.copy()

    def _contenders(self) -> list[int]:
        return [seat for seat in range(self.players) if seat not in self._conceded]

    def _ranges(self, seat: int, verb: Verb) -> Ranges:
        lists = self.ruleset.rules[verb].lists
        return lists(self, seat) if lists else ()

    def _out_of_range(self, seat: int, move: Move) -> Message:
        data = self.quoting(seat, move)
        if isinstance(numbers := self._ranges(seat, move.verb)[-1], range):
            data.update(low=numbers.start, high=numbers.stop - 1)
        return self._verb_text("cannot", move.verb, data)

    def quoting(self, seat: int, move: Move) -> dict[str, Any]:
        """Return the values that the label or refusal of `move` may quote."""
        return self.context(seat) | _quoted(move)

    def _text_owners(self) -> Sequence[str]:
        return (self.id,)

    def _verb_text(self, purpose: str, verb: Verb, data: dict[str, Any]) -> Message:
        """Return the "prompt", "label" or "cannot" text of a verb."""
        words = self.ruleset.rules[verb].own_words
        return self._worded(f"{purpose}.{verb.name}", f"{purpose}.any", data, words)

    def _worded(
        self, key: str, fallback: str, data: dict[str, Any], words: Words | None = None
    ) -> Message:
        """Return this game's own text for `key`, or else the common one, or else `fallback`."""
        found = _text_key(words or self.words, tuple(self._text_owners()), key)
        return Message(found or fallback, data)


class BlindGame(Game):
    """What a bot is given of a game whose secrets cannot be redrawn: a view and the legal moves.

    None of the game's state is kept, so no move can be tried.
    """

    def __init__(self, game: Game, seat: int) -> None:
        self.id, self.ruleset, self.words = game.id, game.ruleset, game.words
        self.players, self.options = game.players, game.options
        self.asked, self.over, self.winners = game.asked.copy(), game.over, game.winners.copy()
        self.history, self.events = [], None
        self._seat = seat
        view = game.view if _has_view(game) else lambda _: {}
        self._views = deepcopy({viewer: view(viewer) for viewer in (seat, None)})
        self._moves = list(islice(game.legal_moves(seat), MOST_BLIND_MOVES))

    def error(self) -> WordedError:
        """Return the error that explains why nobody can look ahead in this game."""
        return problem("cannot_look_ahead", game=self.id)

    def view(self, seat: int | None) -> Mapping[str, Any]:
        return self._views.get(seat, self._views[None])

    def legal_moves(self, seat: int) -> Iterator[Move]:
        return iter(self._moves if seat == self._seat else ())

    def random_move(self, seat: int, rng: Random) -> Move:
        return rng.choice(self._moves)

    def refusal(self, seat: int, move: Move) -> Message | None:
        return None if move in self.legal_moves(seat) else say("cannot.any", move=str(move))

    def apply(self, seat: int, move: Move) -> None:
        raise self.error()

    def imagine(self, seat: int, rng: Random) -> Self:
        return self


# A table parses each move twice, and words a menu after it. Without the next three caches, a live
# move takes the engine 24% longer.


@lru_cache(maxsize=4096)
def _parsed(ruleset: Ruleset, text: str) -> Move:
    return parse_move(text, ruleset.rules)


@lru_cache(maxsize=4096)
def _text_key(words: Words, owners: tuple[str, ...], key: str) -> str | None:
    return next(filter(words.has, (*(f"{owner}.{key}" for owner in owners), key)), None)


@lru_cache(maxsize=4096)
def _quoted(move: Move) -> dict[str, Any]:
    args = move.written_args()
    return {str(index): arg for index, arg in enumerate(args)} | {"args": args, "move": str(move)}


def _has_view(game: Game) -> bool:
    """Return whether a game has written `view`. One that is only simulated need not."""
    return type(game).view is not Game.view


def _combinations(ranges: Ranges) -> Iterable[tuple[Any, ...]]:
    # `product` would first list a single range, which may be very long.
    return zip(*ranges, strict=True) if len(ranges) == 1 else product(*ranges)


_MUTABLE = frozenset((list, dict, Chance))
# The attributes that every game has. The others are its own state.
_ENGINE_STATE = frozenset(
    ("options", "players", "chance", "asked", "history", "events", "winners", "over", "_conceded")
)
