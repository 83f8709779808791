"""Printing Markdown tables, ready to paste into benchmarks/README.md."""

from collections.abc import Iterable, Sequence


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    heading(*heads)
    for cells in rows:
        row(*cells)
    print()
