"""Converting parsed JSON or TOML to the msgspec struct that declares its format.

msgspec checks the types and ranges. This module adds what people who write files by hand need: keys
in any letter case, "did you mean", and errors that can be translated.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from chiche.core.errors import WordedError, advice, problem, quoted
from chiche.core.options import OptionError, by_standard_key
from chiche.core.reading import tidy, whole_number
from chiche.core.words import Message, say

T = TypeVar("T", bound=msgspec.Struct)
# The keys and list indexes that lead to a value, such as ("pieces", 1, "at").
KeyPath = tuple[str | int, ...]

# msgspec gives the place of an error only as the end of its message: " - at `$.pieces[1].at`".
_PLACE = re.compile(r" - at `\$([\w.\[\]]*)`$")


def convert(written: object, model: type[T]) -> T:
    """Return `written` as a `model`, or raise a WordedError that names the key at fault.

    A key whose value is null counts as left out, and a number may be in quotes.
    """
    kind = inspect.type_info(model)
    normalized = _normalized(written, kind, ())
    try:
        return msgspec.convert(normalized, model, strict=False)
    except msgspec.ValidationError as error:
        place = _PLACE.search(str(error))
        steps = re.findall(r"\w+", place[1]) if place else []
        path = tuple(int(step) if step.isdigit() else step for step in steps)
        raise _explained(normalized, kind, path) from error


def check_format(written: object, known: int, *, is_required: bool = True) -> None:
    """Raise WordedError if a file's `format` is not the `known` one.

    Call this before `convert`, which would take the new keys of a later format for mistakes.
    """
    if not isinstance(written, Mapping):
        return
    found = [value for key, value in written.items() if tidy(key) == "format"]
    if is_required and not found:
        raise problem("no_format", format=known)
    if found and whole_number(found[0]) != known:
        raise OptionError("format", say("error.format", value=quoted(found[0]), known=known))


def refuse_unknown_keys(keys: Collection[str], known: Collection[str]) -> None:
    """Raise OptionError for the first of `keys` that is not `known`, suggesting the nearest."""
    for key in keys:
        if key not in known:
            message = say("error.unknown_key", key=quoted(key), advice=advice(key, known))
            raise OptionError(key, message)


def _normalized(value: Any, kind: inspect.Type, path: KeyPath) -> Any:
    """Return `value` with keys, fixed words and whole numbers in standard form, and no nulls."""
    match kind := _without_none(kind):
        case inspect.StructType() if isinstance(value, Mapping):
            fields = {field.name: field.type for field in kind.fields}
            try:
                table = by_standard_key(value)
                if kind.forbid_unknown_fields:
                    refuse_unknown_keys(table, fields)
            except OptionError as error:
                raise _error_at(path, error.name, error.message) from error
            return {
                key: _normalized(item, fields[key], (*path, key))
                for key, item in table.items()
                if key in fields and item is not None
            }
        case inspect.ListType(item_type=inspect.StructType() | inspect.IntType()) if isinstance(
            value, list | tuple
        ):
            if kind.max_length is not None and len(value) > kind.max_length:
                return value  # msgspec refuses a list that is too long without reading it.
            return [_normalized(item, kind.item_type, (*path, n)) for n, item in enumerate(value)]
        case inspect.LiteralType():
            return tidy(value)
        case inspect.IntType() if (number := whole_number(value)) is not None:
            return number
    return value


def _explained(value: Any, kind: inspect.Type, path: KeyPath) -> WordedError:
    """Return the error for the value at `path`, which msgspec has refused."""
    for step in path:
        value = value[step]
        if isinstance(kind, inspect.StructType):
            kind = _without_none(next(field.type for field in kind.fields if field.name == step))
        elif isinstance(kind, inspect.ListType):
            kind = kind.item_type
    if isinstance(kind, inspect.StructType) and isinstance(value, Mapping):
        key = next(each.name for each in kind.fields if each.required and each.name not in value)
        return _error_at(path, key, say("error.missing_key", key=key))
    if isinstance(kind, inspect.LiteralType):
        hint = advice(value, map(str, kind.values))
        return _error_at(path, "", say("expected.choice", value=quoted(value), advice=hint))
    return _error_at(path, "", say("expected.kind", value=quoted(value), kind=_described(kind)))


def _error_at(path: KeyPath, key: str, message: Message) -> OptionError:
    """Return an error that starts with its place, as in "In 'pieces', item 2, 'at': …".

    The error is named after the first key of `path`, or else `key`, so that its line can be found.
    """
    if not path:
        return OptionError(key, message)
    place = say("place.key", key=path[0])
    for step in path[1:]:
        if isinstance(step, str):
            place = say("place.inner_key", outer=place, key=step)
        else:
            place = say("place.item", outer=place, number=step + 1)
    return OptionError(str(path[0]), say("error.in_place", place=place, cause=message))


def _described(kind: inspect.Type) -> Message:
    """Return the words for a type, such as "a list of 2 numbers"."""
    match kind:
        case inspect.IntType():
            return say("kind.whole_number")
        case inspect.FloatType():
            return say("kind.number", low=f"{kind.ge:g}", high=f"{kind.le:g}")
        case inspect.StrType():
            return say("kind.text")
        case inspect.ListType(max_length=None):
            return say("kind.list")
        case inspect.ListType(item_type=inspect.FloatType()) if kind.min_length == kind.max_length:
            return say("kind.numbers", count=kind.max_length)
        case inspect.ListType():
            return say("kind.limited_list", low=kind.min_length or 0, high=kind.max_length)
    return say("kind.table")


def _without_none(kind: inspect.Type) -> inspect.Type:
    """Return X for the type `X | None`. The formats use no other unions."""
    if isinstance(kind, inspect.UnionType):
        return next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    return kind
