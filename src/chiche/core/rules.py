"""The decorators that tie a game's methods to its verbs."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from chiche.core.moves import Verb
from chiche.core.words import Message, Words

Method = TypeVar("Method", bound=Callable[..., Any])
# For each argument of a verb, the values that it may take.
Ranges = tuple[Sequence[Any], ...]


@dataclass(frozen=True, slots=True)
class Rule:
    """The methods that define one verb."""

    plays: Callable[..., None]
    lists: Callable[[Any, int], Ranges] | None
    checks: Callable[..., Message | str | None] | None
    # For a verb that a plug-in adds, these are the plug-in's catalogs. Chiche's own text for a verb
    # of the same name would mean something else.
    own_words: Words | None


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
    """Return the rule of each verb of a class and its bases. An override keeps the base's marks."""
    methods: dict[tuple[str, Verb], Any] = {}
    built_in_verbs = set()
    for base in reversed(game_class.__mro__):
        for name, member in vars(base).items():
            for role_and_verb in getattr(member, "roles", ()):
                methods[role_and_verb] = getattr(game_class, name)
                if not is_plug_in(base):
                    built_in_verbs.add(role_and_verb[1])
    own_words = Words(*source_folders(filter(is_plug_in, game_class.__mro__[::-1])))
    return {
        verb: Rule(
            method,
            methods.get(("lists", verb)),
            methods.get(("checks", verb)),
            None if verb in built_in_verbs else own_words,
        )
        for (role, verb), method in methods.items()
        if role == "plays"
    }


def is_plug_in(cls: type) -> bool:
    """Return whether a class comes from another package than Chiche."""
    return not cls.__module__.startswith("chiche.")


def source_folders(classes: Iterable[type]) -> list[Path]:
    """Return the folders of the modules that define `classes`, each once."""
    files = (getattr(inspect.getmodule(cls), "__file__", None) for cls in classes)
    return list(dict.fromkeys(Path(file).parent for file in files if file))
