"""Writes result files atomically, so that an interrupted run leaves no partial file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chiche.core.errors import ChicheError


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ChicheError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    return folder


@contextmanager
def tidy_folder(folder: Path, stem: str) -> Iterator[Path]:
    """Make a folder for files named `stem…`, and afterwards delete their unfinished drafts."""
    make_folder(folder)
    try:
        yield folder
    finally:
        for draft in folder.glob(f".{stem}*"):
            draft.unlink(missing_ok=True)


def write_file(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        try:
            draft.write_bytes(text.encode(errors="replace"))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ChicheError(f"Cannot write {path}: {error.strerror}.") from error
