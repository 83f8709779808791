"""Importing what only an extra installs."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"This adapter needs the {extra} extra: pip install 'chiche[{extra}]'"
        raise ModuleNotFoundError(f"{error}. {advice}", name=error.name) from error
