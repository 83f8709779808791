"""Who has sat at a table, read from its facts without playing the game through."""

from itertools import chain

from chiche.server.tables import facts
from chiche.server.tables.facts import Fact

Changes = list[list[Fact]]


class Seating:
    """A seat's key changes when it is handed over, or when its token is ended.

    `latest` maps every key that a person has had to the one that it has become. `names` gives the
    name of each of those latest keys, and `seated` has the ones that still hold a seat.
    """

    def __init__(self, changes: Changes) -> None:
        self.latest: dict[str, str] = {}
        self.rematch: str | None = None
        self.lines_said = 0
        arrivals: list[facts.Sat] = []
        seats: dict[int, str | None] = {}
        for fact in chain(*changes):
            match fact:
                case facts.Sat():
                    seats[fact.seat] = fact.key
                    arrivals.append(fact)
                    if fact.key:
                        self.latest[fact.key] = fact.key
                case facts.Unseated():
                    seats.pop(fact.seat, None)
                case facts.Rekeyed() if self.latest.get(fact.old) == fact.old:
                    earlier = [key for key, latest in self.latest.items() if latest == fact.old]
                    self.latest |= dict.fromkeys([*earlier, fact.new], fact.new)
                case facts.Said():
                    self.lines_said += 1
                case facts.Rematched():
                    self.rematch = fact.table
        self.names = {self.latest[sat.key]: sat.name for sat in arrivals if sat.key}
        self.seated = {self.latest[key] for key in seats.values() if key}
