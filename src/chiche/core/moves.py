"""Moves as values, and their one text form."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NamedTuple

from chiche.core.errors import IllegalMove, advice, quoted
from chiche.core.words import say

MAX_MOVE_LENGTH = 400
# Twice as fast as a named tuple's own constructor.
new_tuple: Callable[..., Any] = tuple.__new__
new_move: Callable[..., "Move"] = new_tuple


class Kind(NamedTuple):
    """A sort of argument. `read` raises ValueError. With `many`, it takes all remaining words."""

    name: str
    read: Callable[[str], Any]
    write: Callable[[Any], int | str] = str
    many: bool = False


def _read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise ValueError(word)
    return int(word)


NUMBER = Kind("NUMBER", _read_number, int)
# An amount comes last, and is offered to players as a range rather than one choice a value.
AMOUNT = Kind("AMOUNT", _read_number, int)
WORD = Kind("WORD", str)


class Verb:
    """The shape of a move, such as `Verb("take", NUMBER, "on", NUMBER)`. Call it for a move."""

    __slots__ = ("kinds", "name", "parts", "shape")
    _made: ClassVar[dict[tuple[str | Kind, ...], "Verb"]] = {}
    parts: tuple[str | Kind, ...]
    kinds: tuple[Kind, ...]
    name: str
    shape: str

    def __new__(cls, *parts: str | Kind) -> "Verb":
        # Equal verbs are one object, so that moves compare by identity even after pickling.
        if parts not in cls._made:
            verb = cls._made[parts] = super().__new__(cls)
            verb.parts = parts
            verb.kinds = tuple(part for part in parts if isinstance(part, Kind))
            verb.name = "_".join(part for part in parts if isinstance(part, str))
            verb.shape = " ".join(part if isinstance(part, str) else part.name for part in parts)
        return cls._made[parts]

    def __reduce__(self) -> tuple[type["Verb"], tuple[str | Kind, ...]]:
        return Verb, self.parts

    def __call__(self, *args: Any) -> "Move":
        return new_move(Move, (self, args))

    def __repr__(self) -> str:
        return self.shape

    def read(self, words: list[str]) -> "Move | None":
        rest = iter(words)
        args = []
        try:
            for part in self.parts:
                if isinstance(part, str):
                    if next(rest) != part:
                        return None
                elif part.many:
                    args.append(tuple(sorted(map(part.read, rest))))
                else:
                    args.append(part.read(next(rest)))
        except (StopIteration, ValueError):
            return None
        return None if any(rest) else self(*args)


class Move(NamedTuple):
    """What a seat does. `str(move)` is its notation, without the seat."""

    verb: Verb
    args: tuple[Any, ...]

    def written_args(self) -> list[int | str]:
        """The arguments as the notation has them: numbers and words."""
        if not self.verb.kinds:
            return []
        return [
            kind.write(item)
            for kind, arg in zip(self.verb.kinds, self.args, strict=True)
            for item in (arg if kind.many else (arg,))
        ]

    def __str__(self) -> str:
        if not self.verb.kinds:
            return self.verb.shape
        args = iter(self.written_args())
        words: list[int | str] = []
        for part in self.verb.parts:
            words += [part] if isinstance(part, str) else args if part.many else [next(args)]
        return " ".join(map(str, words))

    def __repr__(self) -> str:
        return f"<{self}>"


def parse_move(text: str, verbs: Iterable[Verb]) -> Move:
    """Read a move in any letter case and spacing."""
    if len(text) > MAX_MOVE_LENGTH:
        raise IllegalMove(say("error.long_move", limit=MAX_MOVE_LENGTH))
    words = text.lower().split()
    first = words[0] if words else ""
    verbs = list(verbs)
    alike = [verb for verb in verbs if verb.parts[0] == first]
    for verb in alike:
        if move := verb.read(words):
            return move
    if alike:
        shapes = " / ".join(map(repr, alike))
        raise IllegalMove(say("error.move_shape", move=quoted(text), shapes=shapes))
    known = dict.fromkeys(str(verb.parts[0]) for verb in verbs)
    raise IllegalMove(say("error.unknown_move", move=quoted(first), advice=advice(first, known)))
