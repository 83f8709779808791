"""Tests whether a view shows a game's whole state, for a plug-in that does not say if
it has secrets.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any


def shows_all(game: object, names: Iterable[str], view: Callable[[], Mapping[str, Any]]) -> bool:
    """Return whether each named attribute of `game` is an entry of the view, under any key.

    Equal values could be a coincidence, so each attribute is also changed for a moment, and the
    entry must change with it. Pass a copy of the game.
    """
    shown = _as_json(view())
    for name in names:
        value = getattr(game, name)
        keys = [key for key, entry in shown.items() if entry == _as_json(value)]
        if not keys:
            return False
        setattr(game, name, altered := _altered(value))
        try:
            shown_now = _as_json(view())
        except Exception:
            # The game was not written for such a value, so nothing is proved.
            return False
        setattr(game, name, value)
        if not any(shown_now.get(key) == _as_json(altered) for key in keys):
            return False
    return True


def _as_json(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_json(item) for key, item in value.items()}
    return list(map(_as_json, value)) if isinstance(value, list | tuple) else value


def _altered(value: Any) -> Any:
    """Return a value of the same shape in which every item is different."""
    if isinstance(value, Mapping):
        return {key: _altered(item) for key, item in value.items()} or {0: 0}
    if isinstance(value, list | tuple):
        return list(map(_altered, value)) or [0]
    if isinstance(value, str):
        return f"{value}?"
    return value ^ 1 if isinstance(value, int) else int(not value)
