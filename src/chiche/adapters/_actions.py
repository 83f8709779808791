"""Encoding moves as numbered actions.

A move takes one action for each argument, or several if the argument is large. An amount is "+20"
any number of times and then 0 to 19. Gems, sets of pieces and unknown words are given one by one,
in order, and then "end". This keeps the number of actions small, and gives every move exactly one
encoding.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from chiche.core.errors import IllegalMove, WordedError, quoted
from chiche.core.game import Game
from chiche.core.moves import AMOUNT, NUMBER, ArgumentKind, Move, Verb
from chiche.core.pieces import ALL_PIECES
from chiche.core.rulesets import Ruleset
from chiche.core.words import say
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import COLOURS, read_gems, spell
from chiche.games.basari.moves import ACTION, COLOUR, CONTESTED, GEMS, OFFER
from chiche.games.towers.game import TowerGame
from chiche.games.towers.pieces import PIECE, PIECES, WORDS
from chiche.games.towers.verdicts import FALLS, STANDS

STEP = 20
MORE, END = f"+{STEP}", "end"
Spelling = tuple[int, ...]


class Alphabet(NamedTuple):
    """The symbols of one type of argument, and the function that writes a value with them."""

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


def _alphabet(kind: ArgumentKind) -> Alphabet:
    """Return the alphabet of a type of argument. An unknown type is written as UTF-8 bytes."""

    def spell_text(value: Any) -> list[str]:
        text = " ".join(str(kind.write(item)) for item in (value if kind.many else [value]))
        return [*(_BYTES[byte] for byte in text.encode()), END]

    return _ALPHABETS.get(kind) or Alphabet([*_BYTES, END], spell_text)


class Actions:
    """A game's numbered actions. They do not depend on the number of players or on the options."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.names: list[str] = []
        self._numbers: dict[tuple[Verb, int, str], int] = {}
        # Verdicts are not actions, because the model referee gives them.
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
        """Return the legal actions after `begun`, each with the move that it completes, or None."""
        if isinstance(game, Basari) and OFFER in game.asked[seat]:
            moves = self._representative_offers(game, seat, begun)
        else:
            moves = list(game.legal_moves(seat))
        length = len(begun)
        return {
            spelling[length]: move if len(spelling) == length + 1 else None
            for move in moves
            if (spelling := self.spell(move))[:length] == begun
        }

    def _representative_offers(self, game: Basari, seat: int, begun: Spelling) -> list[Move]:
        """Return a few moves that between them show every legal next action of a haggle.

        There can be thousands of offers, but if any offer that continues with a given gem is legal,
        so is the largest. It is enough to try those, the offer that ends here, and the other verbs.
        """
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


class PartialMove:
    """An immutable move in progress: the actions that a seat has taken towards it so far.

    `seat` defaults to the lowest seat that may move. `move` is set once the move is complete.
    """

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
        return PartialMove, (self.game, self.begun, self.move, self.seat)

    @property
    def legal(self) -> dict[int, Move | None]:
        if self._following is None:
            self._following = self._actions.following(self.game, self.seat, self.begun)
        return self._following

    def after(self, action: Any) -> "PartialMove":
        """Return the partial move after `action`, and after any forced actions that follow it."""
        if action not in self.legal:
            raise IllegalMove(say(_ILLEGAL, action=quoted(action), legal=sorted(self.legal)))
        pending = PartialMove(self.game, (*self.begun, int(action)), self.legal[action], self.seat)
        while not pending.move and len(pending.legal) == 1:
            ((forced, move),) = pending.legal.items()
            pending = PartialMove(self.game, (*pending.begun, forced), move, self.seat)
        return pending

    def actions_for(self, move: Move | str) -> list[int]:
        """Return the actions that remain to make `move`. Raises IllegalMove if it is illegal."""
        move = self.game.parse(move) if isinstance(move, str) else move
        if refusal := self.game.refusal(self.seat, move):
            raise IllegalMove(refusal, self.game.words)
        spelling, pending, actions = self._actions.spell(move), self, []
        if spelling[: len(self.begun)] != self.begun:
            raise IllegalMove(say("Another move than {move} has been begun.", move=str(move)))
        while not pending.move:
            actions.append(spelling[len(pending.begun)])
            pending = pending.after(actions[-1])
        return actions


_ILLEGAL = "Action {action} is not legal now. The legal actions are {legal:numbers}."
