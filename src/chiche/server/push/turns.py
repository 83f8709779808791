"""Whose turn has begun, and what they are told of it. All that a notice says is public."""

from chiche.core.words import Language, say
from chiche.games import ruleset_of
from chiche.server.protocol.push import TurnNotice
from chiche.server.refusals import WORDS
from chiche.server.tables.automatic import is_awaited
from chiche.server.tables.table import DAY_SECONDS, Table
from chiche.server.workshop.catalog import game_text

UNTIMED_DAYS = 7


def turn_begins(before: Table, table: Table, seat: int) -> bool:
    """Not when a player goes from one step of a turn to the next, or takes their seat back."""
    if before.game is None:
        return is_awaited(table, seat)
    if before.player(seat).away:
        return False
    # What follows a choice made together is news to all, even to the last who chose.
    chose_last = before.tickets[seat] < before.steps < table.tickets[seat]
    return (chose_last or not is_awaited(before, seat)) and is_awaited(table, seat)


def notice_of(table: Table, seats: tuple[int, ...], language: Language) -> TurnNotice:
    """For whoever holds `seats`."""
    setup, usual = table.setup, ruleset_of(table.setup.game)
    game = (setup.variant and setup.variant.name) or game_text(usual, "name", language, usual.name)
    others = [seat for seat, _ in table.seated() if seat not in seats]
    sentences = [say("notice.others", seats=others)] if others else []
    if setup.clock_days:
        sentences.append(say("notice.days", days=setup.clock_days))
    names = [player.name for _, player in table.seated()]
    return TurnNotice(
        title=WORDS.text(say("notice.title", game=game), language),
        body=" ".join(WORDS.text(sentence, language, names) for sentence in sentences),
        table=table.id,
        language=language,
    )


def lifetime(table: Table) -> int:
    """For how many seconds a notice is worth keeping for a device that is off."""
    return table.setup.clock_seconds or (table.setup.clock_days or UNTIMED_DAYS) * DAY_SECONDS
