"""People who leave a game, come back or concede. Tables and records both go through here."""

from typing import Literal, NamedTuple, Self, get_args

from chiche.core.errors import WordedError, advice, problem, quoted
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.reading import table_of, tidy, whole_number
from chiche.core.words import say

Kind = Literal["left", "timed_out", "offline", "returned", "conceded"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Absence(NamedTuple):
    """What became of a seat's player, once `after` moves had been made."""

    after: int
    seat: int
    kind: Kind


class Attendance(NamedTuple):
    """The seats that are `bots`, and those whose players are `away` and have a bot standing in."""

    bots: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    conceded: frozenset[int] = frozenset()

    def note(self, game: Game, seat: int, kind: Kind) -> Self:
        """Tell the game, which a concession may end, and give the attendance from then on."""
        if game.over:
            raise problem("absence_after_end")
        if seat in self.conceded:
            raise problem("has_conceded", seat=seat)
        game.tell(f"seat_{kind}", seat=seat)
        if kind == "returned":
            return self._replace(away=self.away - {seat})
        attendance = self._replace(away=self.away | {seat})
        if kind == "conceded":
            attendance = attendance._replace(conceded=self.conceded | {seat})
            game._conceded = attendance.conceded
            if attendance.is_decided(game.players, game.ruleset.keeps_score):
                game.finish(game.best_placed(game._contenders()))
            else:
                game.go_on_without(seat)
        return attendance

    def is_decided(self, players: int, keeps_score: bool) -> bool:
        """Whether conceding has left none but bots, or one player with no score to play for."""
        contenders = set(range(players)) - self.conceded
        has_no_rival = len(contenders) == 1 and not keeps_score
        return bool(self.conceded) and (has_no_rival or contenders <= self.bots)

    def play(self, game: Game, seat: int, move: Move | str) -> None:
        """As `game.play`, with a stand-in's move marked as the bot's."""
        if seat in self.away:
            game.tell("stand_in_plays", seat=seat)
        game.play(seat, move)


def read_absences(written: list[object], players: int, moves: int) -> list[Absence]:
    absences: list[Absence] = []
    for item in written:
        fields = table_of(item, Absence._fields, "absence")
        after, kind = whole_number(fields.get("after")), tidy(fields.get("kind"))
        if after is None or not (absences[-1].after if absences else 0) <= after <= moves:
            raise problem("absence_after", value=quoted(fields.get("after")), moves=moves)
        if kind not in KINDS:
            raise problem("absence_kind", value=quoted(kind), advice=advice(str(kind), KINDS))
        absences.append(Absence(after, read_seat(fields.get("seat"), players), kind))
    return absences


def read_seat(written: object, players: int) -> int:
    seat = whole_number(written)
    if seat is None or not 0 <= seat < players:
        raise WordedError(say("refusal.no_seat", seat=quoted(written), last=players - 1))
    return seat
