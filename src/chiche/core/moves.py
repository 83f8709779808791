"""Moves as values, and the notation in which they are written."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NamedTuple

from chiche.core.errors import IllegalMove, advice, quoted
from chiche.core.words import say

MAX_MOVE_LENGTH = 400


class ArgumentKind(NamedTuple):
    """A kind of argument that a move can have, such as a number or a piece.

    `read` parses one word, and raises ValueError if it is invalid. With `many`, the argument takes
    all the remaining words.
    """

    name: str
    read: Callable[[str], Any]
    write: Callable[[Any], int | str] = str
    many: bool = False


def _read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise ValueError(word)
    return int(word)


NUMBER = ArgumentKind("NUMBER", _read_number, int)
# An AMOUNT must be the last argument. Menus show it as a range, not as one choice for each value.
AMOUNT = ArgumentKind("AMOUNT", _read_number, int)
WORD = ArgumentKind("WORD", str)


class Verb:
    """The form of a move, such as `Verb("take", NUMBER, "on", NUMBER)`. Calling it makes a move."""

    __slots__ = ("kinds", "name", "parts", "shape")
    _instances: ClassVar[dict[tuple[str | ArgumentKind, ...], "Verb"]] = {}
    parts: tuple[str | ArgumentKind, ...]
    kinds: tuple[ArgumentKind, ...]
    name: str
    shape: str

    def __new__(cls, *parts: str | ArgumentKind) -> "Verb":
        # Equal verbs are one object, so that moves compare by identity even after pickling.
        if parts not in cls._instances:
            verb = cls._instances[parts] = super().__new__(cls)
            verb.parts = parts
            verb.kinds = tuple(part for part in parts if isinstance(part, ArgumentKind))
            verb.name = "_".join(part for part in parts if isinstance(part, str))
            verb.shape = " ".join(part if isinstance(part, str) else part.name for part in parts)
        return cls._instances[parts]

    def __reduce__(self) -> tuple[type["Verb"], tuple[str | ArgumentKind, ...]]:
        return Verb, self.parts

    def __call__(self, *args: Any) -> "Move":
        return Move(self, args)

    def __repr__(self) -> str:
        return self.shape

    def read(self, words: list[str]) -> "Move | None":
        """Return the move that `words` spell, or None if they do not fit this verb."""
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
    """A verb and its arguments. `str(move)` is its notation, without the seat."""

    verb: Verb
    args: tuple[Any, ...]

    def written_args(self) -> list[int | str]:
        """Return the arguments as they are written in the notation: numbers and words."""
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
    """Return the move in a text of any letter case and spacing. Raises IllegalMove."""
    if len(text) > MAX_MOVE_LENGTH:
        raise IllegalMove(say("error.long_move", limit=MAX_MOVE_LENGTH))
    words = text.lower().split()
    first = words[0] if words else ""
    verbs = list(verbs)
    candidates = [verb for verb in verbs if verb.parts[0] == first]
    for verb in candidates:
        if move := verb.read(words):
            return move
    if candidates:
        shapes = " / ".join(map(repr, candidates))
        raise IllegalMove(say("error.move_shape", move=quoted(text), shapes=shapes))
    known = dict.fromkeys(str(verb.parts[0]) for verb in verbs)
    raise IllegalMove(say("error.unknown_move", move=quoted(first), advice=advice(first, known)))
