"""Moves as numbered actions. A move takes one action for each argument, or several if it is large.

An amount is "+20" any number of times and then 0 to 19. Gems, sets of pieces and unknown words are
given one by one, in order, and then "end". So a few actions spell every move, each in one way.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from chiche.core.errors import IllegalMove, WordedError, quoted
from chiche.core.game import Game
from chiche.core.moves import AMOUNT, NUMBER, Kind, Move, Verb
from chiche.core.rulesets import Ruleset
from chiche.core.words import say
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import COLOURS, read_gems, spell
from chiche.games.basari.moves import ACTION, COLOUR, CONTESTED, GEMS, OFFER
from chiche.games.towers.game import TowerGame
from chiche.games.towers.pieces import ALL_PIECES, PIECE, PIECES, WORDS
from chiche.games.towers.verdicts import FALLS, STANDS

STEP = 20
MORE, END = f"+{STEP}", "end"
Spelling = tuple[int, ...]


class Alphabet(NamedTuple):
    letters: Sequence[str]
    spell: Callable[[Any], Sequence[str]]


_NUMBERS = Alphabet(
    [*map(str, range(STEP)), MORE], lambda n: [MORE] * (n // STEP) + [f"{n % STEP}"]
)
_ALPHABETS = {
    NUMBER: _NUMBERS,
    AMOUNT: _NUMBERS,
    COLOUR: Alphabet(COLOURS, list),
    GEMS: Alphabet([*COLOURS, END], lambda gems: [*spell(gems), END]),
    ACTION: Alphabet(CONTESTED, lambda action: [action]),
    PIECE: Alphabet(ALL_PIECES, lambda piece: [piece]),
    PIECES: Alphabet([*ALL_PIECES, END], lambda pieces: [*pieces, END]),
}
_BYTES = [repr(bytes([byte]))[1:] for byte in range(256)]


def _alphabet(kind: Kind) -> Alphabet:
    def spell_text(value: Any) -> list[str]:
        text = " ".join(str(kind.write(item)) for item in (value if kind.many else [value]))
        return [*(_BYTES[byte] for byte in text.encode()), END]

    return _ALPHABETS.get(kind) or Alphabet([*_BYTES, END], spell_text)


class Actions:
    """The actions of one game, which are the same whatever its players and options."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.names: list[str] = []
        self._numbers: dict[tuple[Verb, int, str], int] = {}
        # Verdicts are the model referee's.
        verbs = [verb for verb in ruleset.rules if verb not in (STANDS, FALLS)]
        for verb in sorted(verbs, key=repr):
            if not verb.kinds:
                self._add(verb, 0, "")
            for place, kind in enumerate(verb.kinds):
                for letter in _alphabet(kind).letters:
                    self._add(verb, place, letter)
        self.spell = lru_cache(maxsize=20_000)(self._spell)

    def _add(self, verb: Verb, place: int, letter: str) -> None:
        self._numbers[verb, place, letter] = len(self.names)
        blanks = iter([letter if at == place else "_" for at in range(len(verb.kinds))])
        self.names.append(" ".join(p if isinstance(p, str) else next(blanks) for p in verb.parts))

    def _spell(self, move: Move) -> Spelling:
        verb, args = move
        return tuple(
            self._numbers[verb, place, letter]
            for place, (kind, arg) in enumerate(zip(verb.kinds, args, strict=True))
            for letter in _alphabet(kind).spell(arg)
        ) or (self._numbers[verb, 0, ""],)

    def following(self, game: Game, seat: int, begun: Spelling) -> dict[int, Move | None]:
        """The legal next actions, each with the move that it completes, if it does."""
        if isinstance(game, Basari) and OFFER in game.asked[seat]:
            moves = self._telling_offers(game, seat, begun)
        else:
            moves = list(game.legal_moves(seat))
        length = len(begun)
        return {
            spelling[length]: move if len(spelling) == length + 1 else None
            for move in moves
            if (spelling := self.spell(move))[:length] == begun
        }

    def _telling_offers(self, game: Basari, seat: int, begun: Spelling) -> list[Move]:
        """Of thousands of offers, the largest that goes on with each gem, and the one that ends."""
        given = "".join(self.names[action][-1] for action in begun)
        rest = spell(game.hands[seat] - read_gems(given))
        offers = [given, *(given + rest[rest.index(gem) :] for gem in COLOURS if gem in rest)]
        moves = [OFFER(read_gems(offer)) for offer in offers]
        moves += [verb() for verb in game.asked[seat] if verb is not OFFER]
        return [move for move in moves if not game.refusal(seat, move)]


@lru_cache(maxsize=256)
def actions_of(ruleset: Ruleset) -> Actions:
    return Actions(ruleset)


def _refuse_added_pieces(box: Sequence[str]) -> None:
    if added := set(box).difference(ALL_PIECES):
        raise WordedError(say("box.no_actions", piece=min(added)), WORDS)


class Draft:
    """The move that a seat, by default the first waiting, is putting together. It never changes."""

    def __init__(
        self, game: Game, begun: Spelling = (), move: Move | None = None, seat: int | None = None
    ) -> None:
        if isinstance(game, TowerGame) and game.box is not ALL_PIECES:
            _refuse_added_pieces(game.box)
        self.game = game
        self.seat = min(game.asked) if seat is None else seat
        self.begun = begun
        self.move = move
        self._actions = actions_of(game.ruleset)
        self._following: dict[int, Move | None] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Draft, (self.game, self.begun, self.move, self.seat)

    @property
    def legal(self) -> dict[int, Move | None]:
        if self._following is None:
            self._following = self._actions.following(self.game, self.seat, self.begun)
        return self._following

    def after(self, action: Any) -> "Draft":
        """The draft with one more action, and with those that it then leaves no choice about."""
        if action not in self.legal:
            raise IllegalMove(say(_ILLEGAL, action=quoted(action), legal=sorted(self.legal)))
        draft = Draft(self.game, (*self.begun, int(action)), self.legal[action], self.seat)
        while not draft.move and len(draft.legal) == 1:
            ((forced, move),) = draft.legal.items()
            draft = Draft(self.game, (*draft.begun, forced), move, self.seat)
        return draft

    def actions_for(self, move: Move | str) -> list[int]:
        """The actions left to take for a legal move."""
        move = self.game.parse(move) if isinstance(move, str) else move
        if refusal := self.game.refusal(self.seat, move):
            raise IllegalMove(refusal, self.game.words)
        spelling, draft, actions = self._actions.spell(move), self, []
        if spelling[: len(self.begun)] != self.begun:
            raise IllegalMove(say("Another move than {move} has been begun.", move=str(move)))
        while not draft.move:
            actions.append(spelling[len(draft.begun)])
            draft = draft.after(actions[-1])
        return actions


_ILLEGAL = "Action {action} is not legal now. The legal actions are {legal:numbers}."
