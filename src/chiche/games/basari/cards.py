"""Gem cards and event cards, and their text form, such as "5:RY" or "money:7"."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from chiche.core.errors import WordedError, advice, quoted
from chiche.core.moves import NUMBER
from chiche.core.words import Message, Words, say
from chiche.games.basari.gems import Gems, read_colour, read_gems, spell

WORDS = Words(Path(__file__).parent)
MAX_CARD_MONEY = 999
EVENT_KINDS = ("certificate", "money", "gems", "score", "dividend", "swap")
KEPT_KINDS = ("certificate", "dividend")


class GemCard(NamedTuple):
    money: int
    gems: Gems


class EventCard(NamedTuple):
    """An event card. Depending on `kind`, `detail` is an amount, gems, colours or None."""

    kind: str
    detail: Any
    text: str

    @property
    def name(self) -> Message:
        return _event_name(self.text)


def _event_name(text: str) -> Message:
    kind, _, detail = text.partition(":")
    return say("card.score_all") if detail == "all" else say(f"card.{kind}", detail=detail)


def mistake(key: str, value: object, **data: Any) -> WordedError:
    """Return the error `expected-KEY` of Basari's catalog, for an invalid `value`."""
    return WordedError(say(f"expected.{key}", value=quoted(value), **data), WORDS)


def _split_at_colon(written: object) -> tuple[str, str]:
    head, _, tail = (written if isinstance(written, str) else "?").partition(":")
    return head.strip().lower(), tail.strip()


def _read_money(word: str) -> int:
    money: int = NUMBER.read(word)
    if money > MAX_CARD_MONEY:
        raise ValueError(word)
    return money


def read_gem_card(written: object) -> GemCard:
    money, gems = _split_at_colon(written)
    try:
        card = GemCard(_read_money(money), read_gems(gems))
    except ValueError as error:
        raise mistake("gem_card", written) from error
    if not card.gems:
        raise mistake("gem_card", written)
    return card


def read_event_card(written: object) -> EventCard:
    kind, detail = _split_at_colon(written)
    if kind not in EVENT_KINDS:
        raise mistake("event_kind", written, advice=advice(kind, EVENT_KINDS))
    try:
        return _event_card(kind, detail)
    except ValueError as error:
        raise mistake("event_card", written) from error


def _event_card(kind: str, detail: str) -> EventCard:
    match kind, detail.lower():
        case "certificate" | "swap", "":
            return EventCard(kind, None, kind)
        case "money", _:
            return EventCard(kind, money := _read_money(detail), f"money:{money}")
        case "gems", _ if detail:
            return EventCard(kind, gems := read_gems(detail), f"gems:{spell(gems)}")
        case "score", "all":
            return EventCard(kind, "RYGB", "score:all")
        case "score" | "dividend", _:
            return EventCard(kind, colour := read_colour(detail), f"{kind}:{colour}")
    raise ValueError(detail)


def gem_card_text(written: object) -> str:
    """Return the standard spelling of a gem card. Raises WordedError if it is invalid."""
    money, gems = read_gem_card(written)
    return f"{money}:{spell(gems)}"


def event_card_text(written: object) -> str:
    """Return the standard spelling of an event card. Raises WordedError if it is invalid."""
    return read_event_card(written).text


# Piles hold the text of their cards, which is cheap to copy and to send to a bot. Without these two
# caches, a game between `normal` bots takes 8% and 41% longer.
gem_card = lru_cache(maxsize=1024)(read_gem_card)
event_card = lru_cache(maxsize=1024)(read_event_card)


@cache
def standard_decks() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_name("decks.toml").read_text("utf-8"))
