"""The `deal` of a record: lists that fix chance."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from chiche.core.errors import WordedError, problem
from chiche.core.options import expected
from chiche.core.reading import table_of, whole_number
from chiche.core.words import say

# As many as a record may have moves: a long game draws less than once a move.
MAX_DEAL_LENGTH = 250_000


class DealList(NamedTuple):
    """How one list's items are read and written. An order may be empty; a cycle may not."""

    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = str
    is_order: bool = False


def die(sides: int) -> DealList:
    def read(value: object) -> int:
        number = whole_number(value)
        if number is None or not 1 <= number <= sides:
            raise expected("number", value, low=1, high=sides)
        return number

    return DealList(read, int)


DIE = die(1_000_000)


def read_deal(written: object, lists: Mapping[str, DealList], has_seed: bool) -> dict[str, Any]:
    """The lists, item by item. With no seed either, an order left out is the plain one."""
    table = table_of(written, lists, "deal")
    deal: dict[str, Any] = {n: [] for n, kind in lists.items() if kind.is_order and not has_seed}
    for name, items in table.items():
        if not isinstance(items, list | tuple) or len(items) > MAX_DEAL_LENGTH:
            raise problem("deal_list", name=name, limit=MAX_DEAL_LENGTH)
        try:
            if items or lists[name].is_order:
                deal[name] = list(map(lists[name].read, items))
        except WordedError as error:
            message = say("error.deal", name=name, cause=error.message)
            raise WordedError(message, error.words) from error
    return deal
