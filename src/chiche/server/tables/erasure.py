"""Finding one person in a table's facts, and taking them out."""

from collections.abc import Iterator
from itertools import chain, count

from msgspec.structs import replace

from chiche.server.tables import facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import key_of, new_token

Changes = list[list[Fact]]


def has_other_people(changes: Changes, keys: frozenset[str]) -> bool:
    own = _every_key(changes, keys)
    return any(
        isinstance(fact, facts.Sat) and fact.key and fact.key not in own for fact in chain(*changes)
    )


def lines_said(changes: Changes, keys: frozenset[str]) -> list[str]:
    return [fact.text for fact, _ in _own_facts(changes, keys) if isinstance(fact, facts.Said)]


def erased(changes: Changes, keys: frozenset[str]) -> tuple[Changes, list[Fact]]:
    """The changes without the person's names and chat, and one more, which gives up their seats."""
    taken = {fact.name for fact in chain(*changes) if isinstance(fact, facts.Sat)}
    free = (name for number in count(1) if (name := f"Anon {number}") not in taken)
    names: dict[str, str] = {}
    replacements: dict[int, Fact] = {}
    for fact, key in _own_facts(changes, keys):
        if isinstance(fact, facts.Sat):
            names[key] = next(free)
            replacements[id(fact)] = replace(fact, name=names[key])
        else:
            replacements[id(fact)] = facts.Said(names[key], facts.ERASED_LINE)
    last: list[Fact] = [facts.Forgotten(key, name) for key, name in names.items()]
    last += [facts.Rekeyed(key, key_of(new_token())) for key in names]
    return [[replacements.get(id(fact), fact) for fact in change] for change in changes], last


def _every_key(changes: Changes, keys: frozenset[str]) -> dict[str, str]:
    """For each key that the person has had here, the one that it has become."""
    latest = {key: key for key in keys}
    for fact in reversed(list(chain(*changes))):
        if isinstance(fact, facts.Rekeyed) and fact.new in latest:
            latest[fact.old] = latest[fact.new]
    return latest


def _own_facts(changes: Changes, keys: frozenset[str]) -> Iterator[tuple[Fact, str]]:
    """Their arrivals and chat lines, each with the key that they hold now."""
    own = _every_key(changes, keys)
    # A name is one player's at a time, but may pass to another before the start.
    bearers: dict[str, str | None] = {}
    for fact in chain(*changes):
        if isinstance(fact, facts.Sat):
            bearers[fact.name] = own.get(fact.key or "")
        if isinstance(fact, facts.Sat | facts.Said) and (key := bearers.get(fact.name)):
            yield fact, key
