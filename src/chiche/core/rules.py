"""How a game ties its methods to its verbs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from chiche.core.moves import Move, Verb
from chiche.core.words import Message

Method = TypeVar("Method", bound=Callable[..., Any])
# For each argument of a verb, the values that it may take.
Ranges = tuple[Sequence[Any], ...]


@dataclass(frozen=True, slots=True)
class Rule:
    plays: Callable[..., None]
    lists: Callable[[Any, int], Ranges] | None
    checks: Callable[..., Message | str | None] | None
    bare_move: Move


def _marker(role: str, verbs: tuple[Verb, ...]) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        vars(method).setdefault("roles", []).extend((role, verb) for verb in verbs)
        return method

    return mark


def plays(*verbs: Verb) -> Callable[[Method], Method]:
    """Mark the method `(seat, *arguments)` that carries out a legal move."""
    return _marker("plays", verbs)


def lists(*verbs: Verb) -> Callable[[Method], Method]:
    """Mark the method `(seat)` that returns, for each argument, the values it may take."""
    return _marker("lists", verbs)


def checks(*verbs: Verb) -> Callable[[Method], Method]:
    """Mark the method `(seat, *arguments)` that says why a listed move is refused, if it is."""
    return _marker("checks", verbs)


def collect_rules(game_class: type) -> dict[Verb, Rule]:
    """The marked methods of a class and its bases. An override keeps its method's roles."""
    methods: dict[tuple[str, Verb], Any] = {}
    for base in reversed(game_class.__mro__):
        for name, member in vars(base).items():
            for role_and_verb in getattr(member, "roles", ()):
                methods[role_and_verb] = getattr(game_class, name)
    return {
        verb: Rule(method, methods.get(("lists", verb)), methods.get(("checks", verb)), verb())
        for (role, verb), method in methods.items()
        if role == "plays"
    }
