"""The supplies whose pieces lie in lines, of which only the heads can be taken."""

from collections.abc import Collection, Iterable, Sequence
from itertools import compress
from typing import Any

from chiche.core.moves import NUMBER, Move, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import (
    NUMBERED_PIECES,
    PICKED_TOWER,
    RETURNED_PIECES,
    Preview,
)
from chiche.games.towers.parts.supplies.supply import TAKE, BagSupply
from chiche.games.towers.parts.towers import SeveralTowers, is_tower_picked
from chiche.games.towers.pieces import PIECE
from chiche.games.towers.roles import Supply
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import EMPTY, UNKNOWN, WoodenSupply, wooden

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

    def preview(self, game: TowerGame, move: Move) -> Preview | None:
        line, *tower = move.args
        return Preview(
            self.laid[line - 1][0], 0, tower[0] if tower else None, move.verb is TAKE_NEW
        )

    def take_head(self, line: int) -> str:
        pieces = self.laid[line - 1]
        self.taken, self.laid[line - 1] = line, pieces[1:]
        return pieces[0]


class DealtLines(_Lines, BagSupply):
    """All the pieces are dealt into `lines`. When every line is empty, the bag is dealt
    into two.
    """

    kind, place = "lines", "line"
    gives = (NUMBERED_PIECES, RETURNED_PIECES, PICKED_TOWER)
    settings = (Option.number("lines", 3, 2, 5),)
    house_rules = ("lines",)
    alike_verbs = (TAKE_ON, TAKE_NEW)
    search_depth = 2
    lines: int

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        return verb not in ((TAKE,) if is_tower_picked(given) else (TAKE_ON, TAKE_NEW))

    def rule_variables(self, given: Collection[str]) -> dict[str, Any]:
        return {"is_tower_picked": is_tower_picked(given)}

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
        if not is_tower_picked(game.ruleset.given):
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
    """In turn, each player drafts a piece for the back of their own `row`. Row 1 is seat 0's.

    Then anyone takes the front piece of any row, those of players who are out included.
    """

    kind, place = "draft", "row"
    gives = (NUMBERED_PIECES,)
    settings = (Option.number("row", 12, 1, 14),)
    house_rules = ("row",)
    drafting_verbs = opening_verbs = (DRAFT,)
    search_depth = 3
    row: int

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.offered = pieces
        self.laid = [()] * game.players
        game.ask(game.turn, DRAFT)

    def is_empty(self) -> bool:
        return not any(self.laid)

    def pieces_left(self) -> int:
        return len(self.laid) * self.row if self.offered else sum(map(len, self.laid))

    def on_table(self) -> Sequence[str]:
        return self.offered

    def drafted(self, seat: int) -> Sequence[str]:
        return self.laid[seat]

    def preview(self, game: TowerGame, move: Move) -> Preview | None:
        return None if move.verb is DRAFT else super().preview(game, move)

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


# These say that a line has no piece left, and that it has pieces after all.
EMPTY_LINE = Verb("empty", NUMBER)
REFILL_LINE = Verb("refill", NUMBER)


class _WoodenLines(WoodenSupply):
    """Each line is represented by its head alone, until the players report it empty."""

    laid: list[tuple[str, ...]]

    def take_head(self, line: int) -> str:
        self.taken = line
        return UNKNOWN

    def empty_verbs(self) -> tuple[Verb, ...]:
        return (EMPTY_LINE,)

    def correction_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        verbs = (EMPTY_LINE, REFILL_LINE)
        return (EMPTY, *verbs) if wooden(game).is_piece_in_play() else verbs

    @lists(EMPTY_LINE)
    def lines_not_empty(self, game: TowerGame, seat: int) -> Ranges:
        return (self.numbers(),)

    @plays(EMPTY_LINE)
    def report_line_empty(self, game: TowerGame, seat: int, line: int) -> None:
        game.tell("line_empty", seat=seat, line=line, place=self.place)
        self.laid[line - 1] = ()

    @lists(REFILL_LINE)
    def empty_lines(self, game: TowerGame, seat: int) -> Ranges:
        return ([number for number, line in enumerate(self.laid, 1) if not line],)

    @plays(REFILL_LINE)
    def report_line_not_empty(self, game: TowerGame, seat: int, line: int) -> None:
        game.tell("line_not_empty", seat=seat, line=line, place=self.place)
        self.laid[line - 1] = (UNKNOWN,)

    def note_missing(self, game: TowerGame) -> None:
        self.laid[self.taken - 1] = ()


class WoodenDealtLines(_WoodenLines, DealtLines):
    def deal(self, game: TowerGame, count: int) -> None:
        self.bag, self.laid = [], [(UNKNOWN,)] * count
        self.instruct(game, "lay_lines", count=count)

    def take_back(self, pieces: Iterable[str]) -> None:
        self.bag = [UNKNOWN]

    def is_empty(self) -> bool:
        return DealtLines.is_empty(self)

    def take(self, game: TowerGame, seat: int, line: int) -> None:
        self.instruct(game, "take_head", seat=seat, line=line, place=self.place)
        super().take(game, seat, line)

    def add_to_tower(self, game: TowerGame, seat: int, line: int, tower: int) -> None:
        self.instruct(game, "take_head", seat=seat, line=line, place=self.place)
        super().add_to_tower(game, seat, line, tower)

    def found_tower(self, game: TowerGame, seat: int, line: int) -> None:
        self.instruct(game, "take_head", seat=seat, line=line, place=self.place)
        super().found_tower(game, seat, line)


class WoodenDraftedRows(_WoodenLines, DraftedRows):
    """Players draft their rows by hand, as part of the set-up."""

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.offered, self.laid = [], [(UNKNOWN,)] * game.players
        self.instruct(game, "draft", seats=list(game.builders), count=self.row)

    def is_empty(self) -> bool:
        return not any(self.laid)

    def take(self, game: TowerGame, seat: int, row: int) -> None:
        self.instruct(game, "take_front", seat=seat, other=row - 1)
        super().take(game, seat, row)
