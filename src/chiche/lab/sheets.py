"""Writes a study's results as CSV."""

import csv
import io
import math
from collections.abc import Iterable, Sequence

from chiche.lab.matches import bot_name
from chiche.lab.measures import Measures
from chiche.lab.study import MATCHES_A_VARIANT, Study

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def summary_sheet(results: Sequence[Measures]) -> str:
    rows = []
    for measures in results:
        variant = measures.variant
        start = [variant.label, variant.game, variant.seat_count, len(measures.even)]
        rows += [[*start, name, *estimate] for name, estimate in measures.by_name().items()]
    return _sheet(["variant", "game", "players", "games", "measure", "value", "low", "high"], rows)


def games_sheet(study: Study, results: Sequence[Measures]) -> str:
    rows = (
        [
            measures.variant.name,
            facts.number,
            " ".join(map(bot_name, match.seating(facts.number))),
            " ".join(map(str, facts.winners)),
            facts.moves,
            " ".join(map(str, facts.exits)),
            facts.lead_changes,
            facts.halfway_leader,
            facts.score,
        ]
        for place, measures in enumerate(results)
        for match, games in (
            (study.matches[MATCHES_A_VARIANT * place], measures.even),
            (study.matches[MATCHES_A_VARIANT * place + 1], measures.uneven),
        )
        for facts in games
    )
    header = "variant number bots winners moves exit_moves lead_changes halfway_leader score"
    return _sheet(header.split(), rows)


def _sheet(header: list[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([header, *(map(_cell, row) for row in rows)])
    # Excel needs a byte order mark to read accents. It is left out where there are none.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def _cell(value: object) -> object:
    if isinstance(value, float):
        return round(value, 4) if math.isfinite(value) else None
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
