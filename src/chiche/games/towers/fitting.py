"""Checks that parts go together. A refusal names both parts, and what would mend it."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from chiche.core.options import OptionError
from chiche.core.words import Message, Words, say
from chiche.games.towers.part import COOPERATION, MOST_PLAYERS, Part
from chiche.games.towers.parts import NONE, installed_roles


class Misfit(NamedTuple):
    """A conflict: the part in `role` lacks a `thing`, clashes with it, or allows no player count.

    `other_role` is the role that gives the thing, or could. It equals `role` if no installed part
    gives it.
    """

    how: Literal["needs", "clashes", "players"]
    role: str
    other_role: str
    thing: str = ""

    def givers(self) -> list[str]:
        """Return the kinds of the other role that give the thing."""
        kinds = installed_roles()[self.other_role]
        return [kind for kind, part in kinds.items() if self.thing in part.gives]

    def need(self, words: Words) -> Message:
        return _text(f"fit.need.{self.thing}", self.thing, words)

    def why(self, parts: Mapping[str, Part], words: Words) -> Message:
        key = f"{self.role}.{parts[self.role].kind}.clash"
        if words.has(about_thing := f"{key}.{self.thing}"):
            return say(about_thing)
        return _text(key, "fit.clash", words)


def misfits(parts: Mapping[str, Part]) -> Iterator[Misfit]:
    """Yield every conflict among `parts`."""
    giver = {thing: role for role, part in parts.items() for thing in part.gives}
    for role, part in parts.items():
        for thing in part.needs:
            if thing not in giver:
                able = [r for r in installed_roles() if Misfit("needs", role, r, thing).givers()]
                # Filling an empty role changes the game less than replacing a part.
                other = min(able, key=parts.__contains__, default=role)
                yield Misfit("needs", role, other, thing)
        for thing in part.clashes:
            if thing in giver:
                yield Misfit("clashes", role, giver[thing], thing)
    if not possible_counts(parts):
        limiting = [r for r, part in parts.items() if not all(map(part.allows, _counts(parts)))]
        yield Misfit("players", limiting[-1], limiting[0])


def possible_counts(parts: Mapping[str, Part]) -> list[int]:
    """Return the numbers of players that suit every part."""
    return [count for count in _counts(parts) if all(p.allows(count) for p in parts.values())]


def _counts(parts: Mapping[str, Part]) -> range:
    is_cooperative = any(COOPERATION in part.gives for part in parts.values())
    return range(1 if is_cooperative else 2, MOST_PLAYERS + 1)


def check_fit(parts: Mapping[str, Part], changed: list[str], words: Words) -> None:
    """Raise OptionError for the first conflict, pointing at a role that the user `changed`."""
    if misfit := next(misfits(parts), None):
        culprit = misfit.role if misfit.role in changed else misfit.other_role
        raise OptionError(culprit, _refusal(misfit, parts, words), words)


def _refusal(misfit: Misfit, parts: Mapping[str, Part], words: Words) -> Message:
    how, role, other, _ = misfit
    roles = {"role": role, "other_role": other}
    names = {"part": _named(parts, role, words), "other": _named(parts, other, words)}
    if how == "players":
        return say("fit.no_count", counts=possible_counts({other: parts[other]}), **roles)
    if how == "clashes":
        return say("fit.clashes", why=misfit.why(parts, words), **roles, **names)
    if kinds := misfit.givers():
        return say("fit.needs", need=misfit.need(words), kinds=kinds, **roles, **names)
    return say("fit.needs_unknown", part=names["part"], need=misfit.need(words))


def part_name(role: str, kind: str, words: Words) -> Message:
    return _text(f"{role}.{kind}.name", kind, words)


def _named(parts: Mapping[str, Part], role: str, words: Words) -> Message:
    kind = parts[role].kind if role in parts else NONE
    return say("fit.part", name=part_name(role, kind, words), role=role, kind=kind)


def _text(key: str, fallback: str, words: Words) -> Message:
    """Return the catalog's text for `key` or `fallback`. A plug-in may have neither."""
    known = next((key for key in (key, fallback) if words.has(key)), None)
    return say(known) if known else say("{text}", text=fallback)
