"""Basari's house rules."""

from collections.abc import Callable

from chiche.core.options import Option, OptionError, Options, by_seat
from chiche.core.words import say
from chiche.games.basari import cards
from chiche.games.basari.gems import COLOURS, MAX_OF_A_COLOUR, read_gems, spell

TURNS = {2: 10, 3: 8, 4: 7, 5: 6}
MAX_DECK = 500
# The pile needs one card to turn face up and one to draw, so this many must be of the kinds that
# players do not keep.
MIN_RETURNING_EVENTS = 2


def _read_hand(written: object) -> str:
    try:
        return spell(read_gems(written if isinstance(written, str) else "?"))
    except ValueError as error:
        raise cards.mistake("gems", written) from error


def _deck(name: str, card_text: Callable[[object], str]) -> Option:
    def read(written: object) -> list[str]:
        if not isinstance(written, list | tuple) or not 1 <= len(written) <= MAX_DECK:
            raise cards.mistake("deck", written, limit=MAX_DECK)
        return list(map(card_text, written))

    # A record leaves the deck out, and lists the cards that were drawn instead.
    return Option(name, "data", cards.standard_decks()[name], read, in_records=False)


HOUSE_RULES = (
    Option.number("rounds", 3, 1, 20),
    Option.number("turns", lambda players, _: TURNS[players], 1, 30),
    Option("gems", "text", "RRRYYYGGGBBB", _read_hand, per_seat=True),
    Option.number("supply", 22, 1, MAX_OF_A_COLOUR),
    Option.choice("shortage", "partial", ("partial", "nothing")),
    Option.choice("offer_order", "best-gem", ("best-gem", "value")),
    Option.numbers("payouts", [14, 12, 10, 8], 0, 999),
    Option.numbers("certificate_payouts", [10, 4], 0, 999),
    Option.switch("keep_certificates", False),
    _deck("gem_cards", cards.gem_card_text),
    _deck("event_cards", cards.event_card_text),
)


def check_options(players: int, options: Options) -> None:
    """Raise OptionError if the starting gems exceed the supply, or the event pile could run out."""
    dealt = "".join(by_seat(options["gems"], players))
    for colour in COLOURS:
        if (needed := dealt.count(colour)) > options["supply"]:
            message = say("error.supply", needed=needed, colour=colour, supply=options["supply"])
            raise OptionError("gems", message, cards.WORDS)
    deck = map(cards.event_card, options["event_cards"])
    if sum(card.kind not in cards.KEPT_KINDS for card in deck) < MIN_RETURNING_EVENTS:
        message = say("error.event_deck", least=MIN_RETURNING_EVENTS)
        raise OptionError("event_cards", message, cards.WORDS)
