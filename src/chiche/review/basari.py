"""The analyst for Basari, and the sources of each player's money."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from chiche.bots.basari.actions import ActionValues
from chiche.core.moves import Move
from chiche.core.words import Message
from chiche.games.basari.game import Basari
from chiche.games.basari.gems import COLOURS
from chiche.games.basari.moves import DRAW
from chiche.review import basari_decisions
from chiche.review.analyst import Analyst, Judgement, Luck
from chiche.review.basari_chances import win_chances
from chiche.review.results import Income
from chiche.review.texts import remark, worded

SOURCES = ("cards", "events", *COLOURS, "certificates", "dividends")


class BasariAnalyst(Analyst[Basari]):
    def chances(self, game: Basari) -> Sequence[float]:
        return win_chances(ActionValues(game))

    def luck_in(self, game: Basari, move: Move) -> Luck | None:
        return "draw" if move.verb is DRAW else None

    def judge(self, game: Basari, seat: int, move: Move) -> Judgement:
        return basari_decisions.judge(game, seat, move)

    def incomes(self, game: Basari) -> list[Income]:
        amounts = {source: [0] * game.players for source in SOURCES}
        for source, seats, amount in _payments(game.events or []):
            for seat in seats:
                amounts[source][seat] += amount
        return [
            Income(source, worded(_label(source)), by_seat) for source, by_seat in amounts.items()
        ]


def _label(source: str) -> Message:
    is_colour = source in tuple(COLOURS)
    return remark("income.majority", colour=source) if is_colour else remark(f"income.{source}")


def _payments(events: Sequence[Message]) -> Iterator[tuple[str, Sequence[int], int]]:
    """Yield the source of each payment, the seats that were paid, and the amount for each."""
    for previous, (kind, data) in pairwise(events):
        match kind:
            case "earned":
                is_event = previous.key in ("took_event", "drew_event")
                yield "events" if is_event else "cards", [data["seat"]], data["amount"]
            case "dividend_paid":
                yield "dividends", [data["seat"]], data["amount"]
            case "majority" | "majority_shared":
                yield data["colour"], data["seats"], data["share"]
            case "certificates_paid" | "certificates_shared":
                yield "certificates", data["seats"], data["share"]
