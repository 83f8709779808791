"""Baukette: draft a row of pieces, then build the front piece of any row.

Our rulings: players draft one piece at a time, up the seats, and the first drafted is the front.
Your first piece is your base. The rows of players who are out stay in play. If the rows run out,
the tallest tower wins.
"""

from collections.abc import Sequence

from chiche.core.moves import Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import REFEREE_OPTIONS, TowerGame
from chiche.games.towers.market import TAKE
from chiche.games.towers.pieces import ALL_PIECES, PIECE
from chiche.games.towers.view import TowerView

DRAFT = Verb("draft", PIECE)


class Baukette(TowerGame):
    """Row 1 is seat 0's."""

    id = "baukette"
    player_counts = range(2, 6)
    usual_players = 3
    house_rules = (Option.number("row", 12, 1, 14), *REFEREE_OPTIONS)

    def setup(self) -> None:
        super().setup()
        self.offered = list(ALL_PIECES)
        self.rows: list[tuple[str, ...]] = [()] * self.players
        self.ask(self.turn, DRAFT)

    @lists(DRAFT)
    def any_piece(self, seat: int) -> Ranges:
        return (self.offered,)

    @plays(DRAFT)
    def draft(self, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        self.rows[seat] += (piece,)
        self.tell("drafted", seat=seat, piece=piece)
        self.turn = self.next_in(seat)
        if len(self.rows[self.turn]) < self.options["row"]:
            self.ask(self.turn, DRAFT)
        else:
            self.offered = []
            self.ask(self.turn, TAKE)

    @lists(TAKE)
    def any_row(self, seat: int) -> Ranges:
        return ([number for number, row in enumerate(self.rows, 1) if row],)

    @plays(TAKE)
    def take(self, seat: int, row: int) -> None:
        pieces = self.rows[row - 1]
        self.rows[row - 1] = pieces[1:]
        self.tell("took_from_row", seat=seat, other=row - 1, piece=pieces[0])
        self.build(seat, pieces[0], seat + 1)

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.put_out(seat)
        self.after_standing(seat)

    def after_standing(self, seat: int) -> None:
        if len(self.alive) == 1 or not any(self.rows):
            self.finish(self.tallest())
        else:
            self.turn = self.next_in(seat)
            self.ask(self.turn, TAKE)

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["lines"] = list(map(list, self.rows))
        if self.offered:
            view["offered"] = list(self.offered)
        return view
