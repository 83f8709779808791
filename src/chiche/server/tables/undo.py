"""Taking back moves at a table with real wood.

An entry is a person's move or concession, with the automatic moves that followed it. Nobody may
decide again once they know the outcome, so such a decision stays, with everything before it. A
report, such as a height, can be taken back even then.
"""

from typing import NamedTuple, Self

from chiche.core.absences import Absence, Attendance
from chiche.core.game import Game
from chiche.core.words import Message

# Tables stored by release 0.1 may undo this many verdicts in a row, so it can never be lowered.
UNDO_DEPTH = 20

# A linked list of each change's events, the latest first. Versions of a table share it, so a move
# does not copy the whole log.
Log = tuple[list[Message], "Log | None"]


class Entry(NamedTuple):
    """The table as it was before a move or concession entered by `seat`."""

    seat: int
    is_report: bool
    is_concession: bool
    game: Game
    log: Log | None
    attendance: Attendance
    absences: tuple[Absence, ...]
    undos_told: int

    @property
    def moves_before(self) -> int:
        return len(self.game.history)


class UndoState(NamedTuple):
    """The entries that could be undone. The first `settled` moves can never be.

    `agreed` has the seats that want the last entry undone, starting with the one that asked.
    """

    entries: tuple[Entry, ...] = ()
    settled: int = 0
    agreed: tuple[int, ...] = ()
    told: tuple[Message, ...] = ()

    @property
    def last(self) -> Entry | None:
        """The entry that may be taken back."""
        if self.entries and self.entries[-1].moves_before >= self.settled:
            return self.entries[-1]
        return None

    def with_entry(self, entry: Entry) -> Self:
        old, recent = self.entries[: 1 - UNDO_DEPTH], (*self.entries[1 - UNDO_DEPTH :], entry)
        reports = tuple([each for each in old if each.is_report][-UNDO_DEPTH:])
        return self._replace(entries=reports + recent, agreed=())

    def disclosed(self, moves: int) -> Self:
        """Return the state after the last entry revealed a secret, with `moves` played in all."""
        is_report = bool(self.entries) and self.entries[-1].is_report
        return self._replace(settled=self.entries[-1].moves_before if is_report else moves)

    def back_to(self, kept: int) -> tuple[Entry, Self]:
        """Remove and return the last entry that was made after `kept` moves, and all later ones."""
        at = max(n for n, entry in enumerate(self.entries) if entry.moves_before == kept)
        state = self._replace(entries=self.entries[:at], settled=min(self.settled, kept), agreed=())
        return self.entries[at], state


def events_since(log: Log | None, earlier: Log | None) -> int:
    count = 0
    while log and log is not earlier:
        count, log = count + len(log[0]), log[1]
    return count
