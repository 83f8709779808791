"""Whether parts go together. A refusal names both parts, and what would mend it."""

from collections.abc import Mapping

from chiche.core.options import OptionError
from chiche.core.words import Message, Words, say
from chiche.games.towers.part import Part
from chiche.games.towers.parts import NONE, installed_roles


def check_fit(parts: Mapping[str, Part], changed: list[str], words: Words) -> None:
    """`changed` are the roles that the writer chose, one of which the error points at."""
    giver = {thing: role for role, part in parts.items() for thing in part.gives}
    for role, part in parts.items():
        for thing in part.needs:
            if thing not in giver:
                other, message = _unmet(parts, role, thing, words)
                raise OptionError(role if role in changed else other, message, words)
        for thing in part.clashes:
            if other := giver.get(thing, ""):
                names = {"part": _named(parts, role, words), "other": _named(parts, other, words)}
                why = _text(f"{role}.{part.kind}.clash", "fit.clash", words)
                message = say("fit.clashes", why=why, role=role, other_role=other, **names)
                raise OptionError(role if role in changed else other, message, words)


def _unmet(parts: Mapping[str, Part], role: str, thing: str, words: Words) -> tuple[str, Message]:
    """The role that could give what is needed, and the refusal."""
    need = _text(f"fit.need.{thing}", thing, words)
    for other, kinds in installed_roles().items():
        if mends := [kind for kind, part in kinds.items() if thing in part.gives]:
            names = {"part": _named(parts, role, words), "other": _named(parts, other, words)}
            return other, say(
                "fit.needs", need=need, kinds=mends, role=role, other_role=other, **names
            )
    return role, say("fit.needs_unknown", part=_named(parts, role, words), need=need)


def part_name(role: str, kind: str, words: Words) -> Message:
    return _text(f"{role}.{kind}.name", kind, words)


def _named(parts: Mapping[str, Part], role: str, words: Words) -> Message:
    kind = parts[role].kind if role in parts else NONE
    return say("fit.part", name=part_name(role, kind, words), role=role, kind=kind)


def _text(key: str, fallback: str, words: Words) -> Message:
    """Another package's part may have no catalog."""
    known = next((key for key in (key, fallback) if words.has(key)), None)
    return say(known) if known else say("{text}", text=fallback)
