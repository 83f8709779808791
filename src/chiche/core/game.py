"""The one interface of every game."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import lru_cache
from itertools import islice, product
from math import floor
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from chiche.core.chance import Chance
from chiche.core.deals import DIE, DealList, read_deal
from chiche.core.errors import IllegalMove
from chiche.core.moves import AMOUNT, Move, Verb, new_move, parse_move
from chiche.core.options import Option, Options
from chiche.core.rules import Ranges, collect_rules
from chiche.core.rulesets import ClassRuleset, Ruleset
from chiche.core.words import Message, Words, say


class Choice(NamedTuple):
    """A move to show a player. With `up_to`, its last argument is the least of a range."""

    move: Move
    label: Message
    refusal: Message | None = None
    up_to: int | None = None


class Game:
    """A game in progress. A subclass says what happens in `setup` and in its marked methods.

    The game waits for the seats that it has `ask`ed, several at once for secret choices. A move
    answers its seat's question. `events` are public; a secret belongs in `view` alone.
    """

    id: str
    player_counts: ClassVar[Sequence[int]] = (2,)
    usual_players: ClassVar[int | None] = None
    house_rules: ClassVar[Sequence[Option]] = ()
    deal_lists: ClassVar[Mapping[str, DealList]] = {"dice": DIE}
    family: ClassVar[str] = "other"
    # Whether the lists and dicts of the state hold only immutable values, which copies faster.
    has_flat_state: ClassVar[bool] = False
    words: Words
    ruleset: Ruleset
    # Set by `Attendance`.
    _conceded: frozenset[int] = frozenset()

    def __init_subclass__(cls) -> None:
        files = (getattr(inspect.getmodule(base), "__file__", None) for base in cls.__mro__[::-1])
        cls.words = Words(*dict.fromkeys(Path(file).parent for file in files if file))
        has_secrets = cls.redraw_secrets is not Game.redraw_secrets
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

    # What a game writes

    def setup(self) -> None:
        """Lay out the table and ask for the first move."""
        raise NotImplementedError

    def view(self, seat: int | None) -> Mapping[str, Any]:
        """What `seat` may see, as JSON to read and not to change. None is a spectator."""
        raise NotImplementedError

    def knows_no_secret(self, seat: int) -> bool:
        """Whether the view of `seat` is surely a spectator's, which a table makes only once."""
        return False

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        """Replace all that `seat` cannot see with a guess. A game with secrets must write this."""

    @classmethod
    def check_options(cls, players: int, options: Options) -> None:
        """Raise OptionError if the options do not go together."""

    def summary(self) -> dict[str, Any]:
        """The position, as `chiche replay --json` prints it."""
        return {"over": self.over, "winners": self.winners, "to_move": self.to_move}

    def standings(self) -> Sequence[float]:
        """By seat, the number that tells who is ahead."""
        return [seat in self.winners for seat in range(self.players)]

    def best_placed(self, seats: Sequence[int]) -> list[int]:
        """Those of `seats` who win when the others have conceded."""
        standings = self.standings()
        best = max((standings[seat] for seat in seats), default=0)
        return [seat for seat in seats if standings[seat] == best]

    def go_on_without(self, seat: int) -> None:
        """`seat` has conceded. Unless the game takes it out, a bot plays it to the end."""

    def draws_as_deal(self) -> Mapping[str, Sequence[Any]]:
        """The lists that, as a deal, give the same draws again."""
        return self.chance.drawn

    def context(self, seat: int) -> dict[str, Any]:
        """Values that the templates of prompts and labels may quote."""
        return {}

    # What a game calls

    def ask(self, seat: int, *verbs: Verb) -> None:
        self.asked[seat] = verbs

    def tell(self, kind: str, /, **data: Any) -> None:
        if self.events is not None:
            self.events.append(Message(kind, data))

    def finish(self, winners: Sequence[int]) -> None:
        """A seat that conceded cannot win. If no winner is left, the best of the others win."""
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

    # What players, bots and tables call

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
        verb, args = move
        plays = self.ruleset.rules[verb].plays
        # Python is much quicker at a call whose arguments are spelt out.
        if len(args) == 1:
            plays(self, seat, args[0])
        else:
            plays(self, seat, *args)

    def refusal(self, seat: int, move: Move) -> Message | None:
        """Why `seat` may not make this move, if it may not."""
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
        """Every legal move, lazily: a Basari offer is one of thousands."""
        for verb in self.asked.get(seat, ()):
            ranges = self._ranges(seat, verb)
            check = self.ruleset.rules[verb].checks
            for args in zip(*ranges, strict=True) if len(ranges) == 1 else product(*ranges):
                if not (check and check(self, seat, *args)):
                    yield verb(*args)

    def random_move(self, seat: int, rng: Random) -> Move:
        """A legal move, without listing them: any verb, then any arguments."""
        verbs, rules = self.asked[seat], self.ruleset.rules
        while True:
            verb = verbs[floor(rng.random() * len(verbs))]
            rule = rules[verb]
            lists, checks = rule.lists, rule.checks
            if not lists:
                if not (checks and checks(self, seat)):
                    return rule.bare_move
                continue
            args: tuple[Any, ...] = ()
            for values in lists(self, seat):
                if not (count := len(values)):
                    break
                args += (values[floor(rng.random() * count)],)
            else:
                if not (checks and checks(self, seat, *args)):
                    return new_move(Move, (verb, args))

    def forced_move(self, seat: int) -> Move | None:
        """The only legal move, if there is just one."""
        moves = list(islice(self.legal_moves(seat), 2))
        return moves[0] if len(moves) == 1 else None

    def prompt(self, seat: int) -> Message | None:
        """What `seat` must do now, if anything."""
        if seat not in self.asked:
            return None
        verb = self.asked[seat][0]
        prompt = self._worded(f"prompt.{verb.name}", "prompt.any", self.context(seat))
        if prompt.key == "prompt.any" and (docstring := self.ruleset.rules[verb].plays.__doc__):
            return say("{text}", text=docstring.strip().partition("\n")[0])
        return prompt

    def label(self, seat: int, move: Move) -> Message:
        """A move in a player's words."""
        return self._worded(f"label.{move.verb.name}", "label.any", self.quoting(seat, move))

    def menu(self, seat: int) -> list[Choice]:
        """The moves to show `seat`, with the reason beside each that is out of reach."""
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
        if not self.has_flat_state:
            return deepcopy(self, {id(self.options): self.options})
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: value.copy() if type(value) in _MUTABLE else value
            for name, value in self.__dict__.items()
        }
        return twin

    def imagine(self, seat: int, rng: Random) -> Self:
        """A game that looks the same from `seat`, with its secrets and its future from `rng`.

        It is all that a bot is given. It has no past and tells no events.
        """
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"chance": None, "history": [], "events": None}
        twin = twin.copy()
        twin.chance = Chance(rng, {}, is_borrowed=True)
        twin.redraw_secrets(seat, rng)
        return twin

    def _contenders(self) -> list[int]:
        return [seat for seat in range(self.players) if seat not in self._conceded]

    def _ranges(self, seat: int, verb: Verb) -> Ranges:
        lists = self.ruleset.rules[verb].lists
        return lists(self, seat) if lists else ()

    def _out_of_range(self, seat: int, move: Move) -> Message:
        data = self.quoting(seat, move)
        if isinstance(numbers := self._ranges(seat, move.verb)[-1], range):
            data.update(low=numbers.start, high=numbers.stop - 1)
        return self._worded(f"cannot.{move.verb.name}", "cannot.any", data)

    def quoting(self, seat: int, move: Move) -> dict[str, Any]:
        return self.context(seat) | _quoted(move)

    def _text_owners(self) -> Sequence[str]:
        return (self.id,)

    def _worded(self, key: str, fallback: str, data: dict[str, Any]) -> Message:
        """The text that is this game's own, or else the common one, or else the fallback."""
        return Message(_text_key(self.words, tuple(self._text_owners()), key) or fallback, data)


@lru_cache(maxsize=4096)
def _text_key(words: Words, owners: tuple[str, ...], key: str) -> str | None:
    return next(filter(words.has, (*(f"{owner}.{key}" for owner in owners), key)), None)


@lru_cache(maxsize=4096)
def _quoted(move: Move) -> dict[str, Any]:
    args = move.written_args()
    return {str(index): arg for index, arg in enumerate(args)} | {"args": args, "move": str(move)}


@lru_cache(maxsize=4096)
def _parsed(ruleset: Ruleset, text: str) -> Move:
    return parse_move(text, ruleset.rules)


_MUTABLE = frozenset((list, dict, Chance))
