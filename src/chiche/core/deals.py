"""The `deal` of a record: lists that fix the outcome of random draws."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from chiche.core.errors import WordedError, problem
from chiche.core.options import by_standard_key, expected
from chiche.core.reading import tidy, whole_number
from chiche.core.structs import refuse_unknown_keys
from chiche.core.words import say

# This is the limit on the moves of a record too. A long game draws less than once a move.
MAX_DEAL_LENGTH = 250_000


class DealList(NamedTuple):
    """How the items of one list in a deal are read and written.

    With `is_order`, the list is the order in which a bag is emptied, and may be empty. Otherwise it
    is repeated when used up, and an empty list counts as left out.
    """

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
    """Return the deal with every item checked, or raise WordedError.

    Without a seed, a bag that the deal leaves out is emptied in its standard order.
    """
    try:
        if not isinstance(written, Mapping):
            raise expected("table", written)
        table = by_standard_key(written, lambda key: str(tidy(key)))
        refuse_unknown_keys(table, lists)
    except WordedError as error:
        raise problem(
            "in_place", place=say("place.key", key="deal"), cause=error.message
        ) from error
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
