"""The supplies with real wood: what to lay out, draw and slide, and what players must report."""

from collections.abc import Iterable

from chiche.core.moves import Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.supplies import groups, lines, loose, ring, rows
from chiche.games.towers.view import TowerView
from chiche.games.wood.game import WoodGame
from chiche.games.wood.moves import EMPTY, EMPTY_LINE, PICK_ONE, SMALL_RING, UNKNOWN, some
from chiche.games.wood.part import WoodenSupply, wooden


class PricedRow(WoodenSupply, rows.PricedRow):
    """`unseen` counts the last slots, for which the bag may turn out to have had no piece."""

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.unseen, self.must_slide = self.slots, False
        super().lay_out(game, pieces)
        wooden(game).instruct("lay_row", count=self.slots)

    def restock(self, game: TowerGame) -> None:
        before = len(self.row)
        super().restock(game)
        self.unseen += len(self.row) - before

    def take(self, game: TowerGame, seat: int, slot: int) -> None:
        self.unseen, self.must_slide = 0, True
        wooden(game).instruct("take_slot", seat=seat, slot=slot)
        super().take(game, seat, slot)

    def start_turn(self, game: TowerGame) -> None:
        if self.must_slide:
            self.must_slide = False
            wooden(game).instruct("slide", count=len(self.row), draws=self.unseen)

    def take_back(self, pieces: Iterable[str]) -> None:
        self.bag = [UNKNOWN]

    def empty_verbs(self) -> tuple[Verb, ...]:
        return (EMPTY,) if self.unseen else ()

    def note_empty(self) -> None:
        self.bag = []
        self.unseen -= 1
        del self.row[-1], self.beans_on[-1]

    def is_empty(self) -> bool:
        return not self.row

    def context(self, game: TowerGame, seat: int) -> dict[str, int]:
        return {"last_slot": len(self.row)}


class _FreeSlots(WoodenSupply, rows.FreeSlots):
    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        wooden(game).instruct("lay_row", count=len(self.row))

    def take(self, game: TowerGame, seat: int, slot: int) -> None:
        wooden(game).instruct("take_slot", seat=seat, slot=slot)
        super().take(game, seat, slot)

    def restock(self, game: TowerGame) -> None:
        had_gap, before = self.has_gap, len(self.row)
        super().restock(game)
        if had_gap and len(self.row) == before:
            wooden(game).instruct("refill", slot=self.taken)
        elif had_gap and self.row:
            wooden(game).instruct("slide", count=len(self.row), draws=0)

    def take_back(self, pieces: Iterable[str]) -> None:
        """Its bag has no count."""


class FreeRow(_FreeSlots, rows.FreeRow):
    def note_empty(self) -> None:
        super().note_empty()
        del self.row[-1]


class Few(_FreeSlots, rows.Few):
    """A real bag may run out before all the draws are made. The row then closes up."""

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        # The slots for which the bag may turn out to have had no piece.
        self.unseen = len(self.row)

    def take(self, game: TowerGame, seat: int, slot: int) -> None:
        self.unseen = 1 if self.to_draw else 0
        super().take(game, seat, slot)

    def empty_verbs(self) -> tuple[Verb, ...]:
        return (EMPTY,) if self.unseen else ()

    def note_empty(self) -> None:
        self.to_draw, self.unseen = 0, self.unseen - 1
        del self.row[-1]

    def told_empty(self, game: WoodGame, seat: int) -> None:
        if len(self.row) > 1:
            game.instruct("slide", count=len(self.row) - 1, draws=0)
        super().told_empty(game, seat)

    def is_empty(self) -> bool:
        return not self.row


class Ring(WoodenSupply, ring.Ring):
    """The ring is laid out as told, so its colours are known and its pieces counted."""

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, [some("red"), some("white")])
        wooden(game).instruct("lay_ring", count=ring.RING_SIZE, whites=ring.RED_EVERY - 1)

    def setting_up_verbs(self) -> tuple[Verb, ...]:
        return (SMALL_RING,)

    @lists(SMALL_RING)
    def smaller_sizes(self, game: TowerGame, seat: int) -> Ranges:
        return (range(ring.RED_EVERY, ring.RING_SIZE),)

    @plays(SMALL_RING)
    def lay_fewer(self, game: WoodGame, seat: int, size: int) -> None:
        self.ring, self.left = self.ring[:size], self.left[:size]
        game.ready(seat)

    def move_pawn(self, game: TowerGame, seat: int, steps: int) -> str:
        wooden(game).instruct("move_pawn", seat=seat, steps=steps)
        return super().move_pawn(game, seat, steps)

    def empty_verbs(self) -> tuple[Verb, ...]:
        return ()

    def is_empty(self) -> bool:
        return not self.left

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show_pieces(game, seat, view)
        view["ring"]["pawn_piece"] = UNKNOWN


class _OnePiece(WoodenSupply):
    """The engine need not hear which piece is taken, so it goes straight to the verdict."""

    verbs = (PICK_ONE,)
    taking: str

    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (PICK_ONE,)

    @plays(PICK_ONE)
    def take_one(self, game: WoodGame, seat: int) -> None:
        game.instruct(self.taking, seat=seat)
        game.hand_over(seat, UNKNOWN)

    def take_back(self, pieces: Iterable[str]) -> None:
        """Its pieces have no count."""


class FreeChoice(_OnePiece, loose.FreeChoice):
    taking = "take_any"

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        wooden(game).instruct("lay_table")


class BlindBag(_OnePiece, loose.BlindBag):
    taking = "draw_blind"

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        wooden(game).instruct("lay_bag")


class Groups(_OnePiece, groups.Groups):
    """Players split and choose with their hands. The engine hears only who builds first."""

    taking = "take_from_group"

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.bag, self.groups, self.are_owned, self.splitter = pieces, [], True, 0
        wooden(game).instruct("lay_bag")

    def begin(self, game: WoodGame) -> None:
        self.start_round(game)

    def start_round(self, game: TowerGame) -> None:
        self.groups = [(UNKNOWN,) * groups.GROUP_SIZE] * 2
        self.splitter = 1 - self.splitter
        wooden(game).instruct("split", seat=self.splitter, other=1 - self.splitter)
        self.call_on(game, self.splitter, groups.LEAD, groups.FOLLOW, EMPTY)

    def take_one(self, game: WoodGame, seat: int) -> None:
        self.groups[seat] = self.groups[seat][1:]
        super().take_one(game, seat)

    def empty_verbs(self) -> tuple[Verb, ...]:
        return ()

    def note_empty(self) -> None:
        super().note_empty()
        self.groups = []


class _Lines(WoodenSupply):
    """A line stands for its head alone, until players say that it is empty."""

    laid: list[tuple[str, ...]]

    def take_head(self, line: int) -> str:
        self.taken = line
        return UNKNOWN

    def empty_verbs(self) -> tuple[Verb, ...]:
        return (EMPTY_LINE,)

    @lists(EMPTY_LINE)
    def lines_not_empty(self, game: TowerGame, seat: int) -> Ranges:
        return (self.numbers(),)

    @plays(EMPTY_LINE)
    def told_line_empty(self, game: WoodGame, seat: int, line: int) -> None:
        game.tell("line_empty", seat=seat, line=line, place=self.place)
        self.laid[line - 1] = ()
        game.start_turn_again()


class DealtLines(_Lines, lines.DealtLines):
    def deal(self, game: TowerGame, count: int) -> None:
        self.bag, self.laid = [], [(UNKNOWN,)] * count
        wooden(game).instruct("lay_lines", count=count)

    def take_back(self, pieces: Iterable[str]) -> None:
        self.bag = [UNKNOWN]

    def is_empty(self) -> bool:
        return lines.DealtLines.is_empty(self)

    def take(self, game: TowerGame, seat: int, line: int) -> None:
        wooden(game).instruct("take_head", seat=seat, line=line, place=self.place)
        super().take(game, seat, line)

    def add_to_tower(self, game: TowerGame, seat: int, line: int, tower: int) -> None:
        wooden(game).instruct("take_head", seat=seat, line=line, place=self.place)
        super().add_to_tower(game, seat, line, tower)

    def found_tower(self, game: TowerGame, seat: int, line: int) -> None:
        wooden(game).instruct("take_head", seat=seat, line=line, place=self.place)
        super().found_tower(game, seat, line)


class DraftedRows(_Lines, lines.DraftedRows):
    """Players draft with their hands, as part of the set-up."""

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.offered, self.laid = [], [(UNKNOWN,)] * game.players
        wooden(game).instruct("draft", seats=list(game.builders), count=self.row)

    def is_empty(self) -> bool:
        return not any(self.laid)

    def take(self, game: TowerGame, seat: int, row: int) -> None:
        wooden(game).instruct("take_front", seat=seat, other=row - 1)
        super().take(game, seat, row)
