"""Who must be told of a change, and in which words. All that a notice says is public."""

import math
from typing import Literal

from chiche.core.words import Language, say
from chiche.server import wall_clock
from chiche.server.protocol.push import TurnNotice
from chiche.server.refusals import WORDS
from chiche.server.tables import deadlines
from chiche.server.tables.automatic import is_awaited
from chiche.server.tables.summaries import has_stand_in
from chiche.server.tables.table import DAY_SECONDS, Table
from chiche.server.wall_clock import HOUR
from chiche.server.workshop.catalog import game_name

UNTIMED_DAYS = 7

Reason = Literal["turn", "reminder", "stand_in"]


def turn_begins(before: Table, table: Table, seat: int) -> bool:
    """Say whether a turn begins. The next step of a turn is none, nor is taking a seat back."""
    if before.game is None:
        return is_awaited(table, seat)
    if before.player(seat).away:
        return False
    # What follows a choice made together is news to all, even to the last who chose it.
    chose_last = before.tickets[seat] < before.steps < table.tickets[seat]
    return (chose_last or not is_awaited(before, seat)) and is_awaited(table, seat)


def is_still_true(reason: Reason, then: Table, now: Table, seat: int) -> bool:
    """Say whether a notice that was due at the version `then` should still be sent."""
    if reason == "stand_in":
        return has_stand_in(now, seat)
    # A builder who has let go keeps their ticket until the verdict.
    return now.tickets[seat] == then.tickets[seat] and is_awaited(now, seat) and not now.released


def notice_of(
    table: Table, seats: tuple[int, ...], language: Language, reason: Reason = "turn"
) -> TurnNotice:
    """Return the notice for whoever holds `seats`."""
    setup = table.setup
    game = game_name(setup.game, setup.variant, language)
    others = [seat for seat, _ in table.seated() if seat not in seats]
    sentences = [say("notice.others", seats=others)] if others else []
    title = "notice.title"
    if reason == "stand_in":
        title = "notice.paused" if table.is_paused else "notice.stand_in"
        sentences.append(say("notice.come_back"))
    elif reason == "reminder":
        title, deadline = "notice.reminder", deadlines.shown(table, seats) or 0
        hours = max(1, math.ceil((deadline - wall_clock.now()) / HOUR))
        sentences.append(say("notice.hours", hours=hours))
    elif setup.clock_days:
        sentences.append(say("notice.days", days=setup.clock_days))
    names = [player.name for _, player in table.seated()]
    return TurnNotice(
        title=WORDS.text(say(title, game=game), language),
        body=" ".join(WORDS.text(sentence, language, names) for sentence in sentences),
        table=table.id,
        language=language,
    )


def lifetime(table: Table) -> int:
    """Return for how many seconds a notice is worth keeping for a device that is off."""
    return table.setup.clock_seconds or (table.setup.clock_days or UNTIMED_DAYS) * DAY_SECONDS
