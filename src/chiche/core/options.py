"""Options: the settings of a game that house rules can change, and how values are checked."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from chiche.core.errors import WordedError, advice, quoted
from chiche.core.reading import tidy, whole_number
from chiche.core.words import CORE_WORDS, Message, Words, say

OptionKind = Literal["number", "numbers", "choice", "switch", "text", "data"]


class OptionError(WordedError):
    """A mistake in the option called `name`."""

    def __init__(self, name: str, message: Message, words: Words = CORE_WORDS) -> None:
        super().__init__(message, words)
        self.name = name
        self.args = (name, message, words)


class Options(dict[str, Any]):
    """A JSON-ready value for every option of a game, checked for one number of players."""

    checked_for: tuple[object, int]


@dataclass(frozen=True)
class Option:
    """A setting of a game. Make one with `number`, `numbers`, `choice` or `switch`.

    A callable `default` is given the number of players and the options before this one. `read`
    returns a written value in its standard form, or raises WordedError. With `per_seat`, a list
    with a value for each seat is also allowed.
    """

    name: str
    kind: OptionKind
    default: Any
    read: Callable[[Any], Any]
    low: int | None = None
    high: int | None = None
    values: tuple[str, ...] = ()
    per_seat: bool = False
    in_records: bool = True

    @classmethod
    def number(
        cls, name: str, default: Any, low: int, high: int, *, per_seat: bool = False
    ) -> "Option":
        return cls(name, "number", default, _number_reader(low, high), low, high, per_seat=per_seat)

    @classmethod
    def numbers(cls, name: str, default: list[int], low: int, high: int) -> "Option":
        def read(value: object) -> list[int]:
            if not isinstance(value, list | tuple) or len(value) != len(default):
                raise expected("numbers", value, count=len(default))
            return list(map(_number_reader(low, high), value))

        return cls(name, "numbers", default, read, low, high)

    @classmethod
    def choice(cls, name: str, default: str, values: Iterable[str]) -> "Option":
        known = tuple(values)

        def read(value: object) -> object:
            if tidy(value) not in known:
                raise expected("choice", value, advice=advice(value, known))
            return tidy(value)

        return cls(name, "choice", default, read, values=known)

    @classmethod
    def switch(cls, name: str, default: bool) -> "Option":
        def read(value: object) -> bool:
            if not isinstance(value, bool) and tidy(value) not in ("true", "false"):
                raise expected("switch", value)
            return tidy(value) in (True, "true")

        return cls(name, "switch", default, read)

    def value_from(self, written: object, players: int) -> Any:
        """Return a written value in its standard form. Raises OptionError if it is invalid."""
        try:
            if not (self.per_seat and isinstance(written, list | tuple)):
                return self.read(written)
            if len(written) != players:
                raise expected("per_seat", written, players=players)
            return list(map(self.read, written))
        except WordedError as error:
            message = say("error.option", name=self.name, cause=error.message)
            raise OptionError(self.name, message, error.words) from error


def expected(what: str, value: object, **data: Any) -> WordedError:
    """Return the error `expected-WHAT`, which says that `value` is not of the right kind."""
    return WordedError(say(f"expected.{what}", value=quoted(value), **data))


def _number_reader(low: int, high: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        number = whole_number(value)
        if number is None or not low <= number <= high:
            raise expected("number", value, low=low, high=high)
        return number

    return read


def option_name(written: object) -> str:
    """Return a key in its standard spelling: "Keep-Certificates" becomes "keep_certificates"."""
    return str(tidy(written)).replace("-", "_")


def by_standard_key(
    written: Mapping[str, Any], spell: Callable[[object], str] = option_name
) -> dict[str, Any]:
    """Return a table with its keys in their standard spelling, and refuse a key given twice."""
    table: dict[str, Any] = {}
    for key, value in written.items():
        if (name := spell(key)) in table:
            raise OptionError(str(key), say("error.key_twice", key=quoted(key)))
        table[name] = value
    return table


def resolve(house_rules: Iterable[Option], written: Mapping[str, Any], players: int) -> Options:
    """Return every option's checked value: the one in `written`, or else its default."""
    by_name = {option.name: option for option in house_rules}
    given = by_standard_key(written)
    for name in given:
        if name not in by_name:
            message = say("error.unknown_option", name=quoted(name), advice=advice(name, by_name))
            raise OptionError(name, message)
    options = Options()
    for name, option in by_name.items():
        default = option.default(players, options) if callable(option.default) else option.default
        options[name] = option.value_from(given.get(name, default), players)
    return options


def by_seat(value: Any, players: int) -> list[Any]:
    """Return the value of a `per_seat` option for each seat."""
    return list(value) if isinstance(value, list) else [value] * players
