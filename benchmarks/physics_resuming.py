"""Keeping each result of a long run in a file, so that an interrupted run can resume."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

Case = TypeVar("Case", bound=Hashable)
Row = TypeVar("Row")


def resumed(
    work: Callable[[Case], Row],
    cases: Iterable[Case],
    kept: Path | None,
    row_type: type[Row],
    case_of: Callable[[Row], Case],
) -> Iterator[Row]:
    """Yield the row of each case, read from the file `kept` or else computed and added to it."""
    lines = kept.read_bytes().splitlines() if kept and kept.exists() else []
    rows = (msgspec.json.decode(line, type=row_type) for line in lines)
    known = {case_of(row): row for row in rows}
    for case in cases:
        if case not in known:
            known[case] = work(case)
            if kept:
                with kept.open("ab") as file:
                    file.write(msgspec.json.encode(known[case]) + b"\n")
        yield known[case]
