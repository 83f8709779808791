"""A clear error for an adapter whose optional dependency is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Add the command that installs `extra` to a ModuleNotFoundError raised in the block."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"This adapter needs the {extra} extra: pip install 'chiche[{extra}]'"
        raise ModuleNotFoundError(f"{error}. {advice}", name=error.name) from error
