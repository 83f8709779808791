"""Finding one person in a table's facts, and taking them out."""

from collections.abc import Collection, Iterator
from itertools import chain, count
from typing import NamedTuple

from msgspec.structs import replace

from chiche.server.tables import facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import new_key
from chiche.server.tables.seating import Changes, Seating


class Erased(NamedTuple):
    """The `changes` without a person, the `last` one to add, and what replaces each of `names`."""

    changes: Changes
    last: list[Fact]
    names: dict[str, str]
    has_other_people: bool


def lines_said(changes: Changes, keys: Collection[str]) -> list[str]:
    own = _own_facts(changes, Seating(changes), keys)
    return [fact.text for fact, _ in own if isinstance(fact, facts.Said)]


def erased(
    changes: Changes, keys: frozenset[str], former: frozenset[str], names: Collection[str]
) -> Erased:
    """Remove the names and the chat of the seats with `keys`, and give those seats up.

    A name under which the person called while watching is removed too.

    A seat that once had one of the `former` keys is someone else's now. If it bears one of the
    person's `names`, it loses that and its chat too, but stays with its owner.
    """
    seating = Seating(changes)
    own = seating.names.keys() & keys
    passed_on = {seating.latest[key] for key in seating.latest.keys() & former} - own
    passed_on = {key for key in passed_on if seating.names[key] in names}
    arrivals = [fact for fact in chain(*changes) if isinstance(fact, facts.Sat | facts.Watched)]
    taken = {fact.name for fact in arrivals}
    watching = {f.key: f for f in arrivals if isinstance(f, facts.Watched) and f.key in keys}
    chosen = [*(key for key in seating.names if key in own | passed_on), *watching]
    anonymous = dict(zip(chosen, free_names(taken), strict=False))
    replacements: dict[int, Fact] = {
        id(fact): replace(fact, name=anonymous[key])
        if isinstance(fact, facts.Sat)
        else facts.Said(anonymous[key], facts.ERASED_LINE)
        for fact, key in _own_facts(changes, seating, chosen)
    }
    replacements |= {id(fact): replace(fact, name=anonymous[key]) for key, fact in watching.items()}
    last: list[Fact] = [facts.Forgotten(key, anonymous[key], key in passed_on) for key in chosen]
    last += [facts.Rekeyed(key, new_key()) for key in chosen if key in own]
    gone = {
        seating.latest.get(fact.key)
        for fact in chain(*changes)
        if isinstance(fact, facts.Forgotten) and not fact.stays_seated
    }
    return Erased(
        [[replacements.get(id(fact), fact) for fact in change] for change in changes],
        last,
        {seating.names[key]: anonymous[key] for key in chosen if key not in watching},
        has_other_people=not own or bool(seating.names.keys() - own - gone),
    )


def without_author(changes: Changes) -> tuple[Changes, list[Fact]]:
    """Return the changes without the author of the table's variant, and the last one to add."""
    (setup, *opening), *later = changes
    assert isinstance(setup, facts.Opened)
    return [[setup.without_author(), *opening], *later], [facts.AuthorErased()]


def free_names(taken: Collection[str]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"Anon {number}") not in taken)


def _own_facts(
    changes: Changes, seating: Seating, keys: Collection[str]
) -> Iterator[tuple[facts.Sat | facts.Said, str]]:
    """Yield the arrivals and chat lines of the seats with these keys, each with its key."""
    # A name is one player's at a time, but may pass to another before the start.
    bearers: dict[str, str | None] = {}
    for fact in chain(*changes):
        if isinstance(fact, facts.Sat):
            bearers[fact.name] = seating.latest.get(fact.key or "")
        if isinstance(fact, facts.Sat | facts.Said):
            key = bearers.get(fact.name)
            if key and key in keys:
                yield fact, key
