"""Pieces that lie in lines, of which only the heads can be taken."""

from collections.abc import Collection, Sequence
from itertools import compress
from typing import ClassVar

from chiche.core.moves import NUMBER, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import NUMBERED_PIECES, PICKED_TOWER, RETURNED_PIECES, SEVERAL_TOWERS
from chiche.games.towers.parts.supplies.supply import TAKE, BagSupply
from chiche.games.towers.parts.towers import SeveralTowers
from chiche.games.towers.pieces import PIECE
from chiche.games.towers.roles import Supply
from chiche.games.towers.view import TowerView

TAKE_ON = Verb("take", NUMBER, "on", NUMBER)
TAKE_NEW = Verb("take", NUMBER, "new")
DRAFT = Verb("draft", PIECE)
LINES_AFTER_REDEAL = 2


class _Lines(Supply):
    verbs = (TAKE,)
    laid: list[tuple[str, ...]]

    def numbered(self) -> dict[int, str]:
        return {number: line[0] for number, line in enumerate(self.laid, 1) if line}

    def numbers(self) -> Sequence[int]:
        every = range(1, len(self.laid) + 1)
        return every if all(self.laid) else list(compress(every, self.laid))

    @lists(TAKE, TAKE_NEW)
    def any_line(self, game: TowerGame, seat: int) -> Ranges:
        return (self.numbers(),)

    def take_head(self, line: int) -> str:
        pieces = self.laid[line - 1]
        self.taken, self.laid[line - 1] = line, pieces[1:]
        return pieces[0]


class DealtLines(_Lines, BagSupply):
    """All the pieces are dealt into `lines`. When those are empty, the bag is dealt into two."""

    kind, place = "lines", "line"
    gives: ClassVar[Collection[str]] = (NUMBERED_PIECES, RETURNED_PIECES, PICKED_TOWER)
    settings = (Option.number("lines", 3, 2, 5),)
    house_rules = ("lines",)
    lines: int

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        """Among several towers, one move names both the line and the tower."""
        return verb not in ((TAKE,) if SEVERAL_TOWERS in given else (TAKE_ON, TAKE_NEW))

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.deal(game, self.lines)

    def deal(self, game: TowerGame, count: int) -> None:
        drawn = tuple(game.draw_several(self.bag, len(self.bag)))
        self.laid = [drawn[line::count] for line in range(count)]

    def is_empty(self) -> bool:
        return not (self.bag or any(self.laid))

    def pieces_left(self) -> int:
        return len(self.bag) + sum(map(len, self.laid))

    def start_turn(self, game: TowerGame) -> None:
        if not any(self.laid):
            game.tell("redealt", count=len(self.bag))
            self.deal(game, LINES_AFTER_REDEAL)

    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        if not isinstance(game.layout, SeveralTowers):
            return self.verbs
        return (TAKE_ON, TAKE_NEW) if game.towers else (TAKE_NEW,)

    @plays(TAKE)
    def take(self, game: TowerGame, seat: int, line: int) -> None:
        piece = self.take_head(line)
        game.tell("took_from_line", seat=seat, line=line, piece=piece)
        game.hand_over(seat, piece)

    @lists(TAKE_ON)
    def lines_and_towers(self, game: TowerGame, seat: int) -> Ranges:
        return self.numbers(), list(game.towers)

    @plays(TAKE_ON)
    def add_to_tower(self, game: TowerGame, seat: int, line: int, tower: int) -> None:
        piece = self.take_head(line)
        game.tell("took_for_tower", seat=seat, line=line, piece=piece, tower=tower)
        game.build(seat, piece, tower)

    @checks(TAKE_NEW)
    def must_have_a_bean(self, game: TowerGame, seat: int, line: int) -> Message | None:
        return game.part(SeveralTowers).must_have_a_bean(game, seat)

    @plays(TAKE_NEW)
    def found_tower(self, game: TowerGame, seat: int, line: int) -> None:
        piece, towers = self.take_head(line), game.part(SeveralTowers)
        game.tell("founded", seat=seat, line=line, piece=piece, tower=towers.founded + 1)
        towers.found(game, seat, piece)

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show_pieces(game, seat, view)
        view["lines"] = list(map(list, self.laid))


class DraftedRows(_Lines):
    """In turn, each drafts a piece for the back of their own `row`. Row 1 is seat 0's.

    Then anyone takes the front piece of any row, those of players who are out included.
    """

    kind, place = "draft", "row"
    gives = (NUMBERED_PIECES,)
    settings = (Option.number("row", 12, 1, 14),)
    house_rules = ("row",)
    row: int

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.offered = pieces
        self.laid = [()] * game.players
        game.ask(game.turn, DRAFT)

    def is_empty(self) -> bool:
        return not any(self.laid)

    def pieces_left(self) -> int:
        return len(self.laid) * self.row if self.offered else sum(map(len, self.laid))

    @lists(DRAFT)
    def any_piece(self, game: TowerGame, seat: int) -> Ranges:
        return (self.offered,)

    @plays(DRAFT)
    def draft(self, game: TowerGame, seat: int, piece: str) -> None:
        self.offered.remove(piece)
        self.laid[seat] += (piece,)
        game.tell("drafted", seat=seat, piece=piece)
        game.turn = game.next_builder(seat)
        if self.offered and len(self.laid[game.turn]) < self.row:
            game.ask(game.turn, DRAFT)
        else:
            self.offered = []
            game.start_turn(0)

    @plays(TAKE)
    def take(self, game: TowerGame, seat: int, row: int) -> None:
        piece = self.take_head(row)
        game.tell("took_from_row", seat=seat, other=row - 1, piece=piece)
        game.hand_over(seat, piece)

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["lines"], view["are_lines_owned"] = list(map(list, self.laid)), True
        if self.offered:
            view["offered"] = list(self.offered)
