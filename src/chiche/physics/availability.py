"""Checks whether the rigid-body engine is installed. Some computers have no build of it.

The pieces' shapes and pictures need no engine, so Basari and real wood work without one.
"""

from functools import cache
from importlib import import_module

from chiche.core.errors import problem


@cache
def has_engine() -> bool:
    try:
        import_module("rapier3d")
    except ImportError:
        return False
    return True


def require_engine() -> None:
    if not has_engine():
        raise problem("no_physics")
