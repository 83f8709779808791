"""The supplies whose pieces are drawn from the bag into a row, and taken by their slot."""

from collections.abc import Iterable, Sequence
from typing import Any

from chiche.core.box import MOST_PIECES
from chiche.core.moves import Move, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS, NUMBERED_PIECES, RETURNED_PIECES, Preview
from chiche.games.towers.parts.supplies.supply import TAKE, BagSupply
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import EMPTY, LEFT, UNKNOWN, WoodenSupply, wooden


class _Row(BagSupply):
    gives = (NUMBERED_PIECES, RETURNED_PIECES)
    verbs = (TAKE,)
    row: list[str]

    def pieces_left(self) -> int:
        return len(self.row) + len(self.bag)

    def within_bag(self, count: int) -> int:
        """Return how many of `count` pieces the bag can give."""
        return min(count, len(self.bag))

    def numbered(self) -> dict[int, str]:
        return dict(enumerate(self.row, 1))

    def numbers(self) -> Sequence[int]:
        return range(1, len(self.row) + 1)

    def preview(self, game: TowerGame, move: Move) -> Preview:
        (slot,) = move.args
        return Preview(self.row[slot - 1], self.price(slot))

    @lists(TAKE)
    def any_slot(self, game: TowerGame, seat: int) -> Ranges:
        return (self.numbers(),)


class PricedRow(_Row):
    """The first of `slots` pieces is free, and each one passed over costs two beans."""

    kind = "row"
    needs = (BEANS,)
    settings = (Option.number("slots", 6, 1, 20),)
    house_rules = ("slots",)
    slots: int

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.row = game.draw_several(self.bag, self.within_bag(self.slots))
        self.beans_on = [0] * len(self.row)

    def restock(self, game: TowerGame) -> None:
        while len(self.row) < self.slots and self.bag:
            self.row.append(game.draw(self.bag))
            self.beans_on.append(0)

    def is_empty(self) -> bool:
        return not self.row

    def price(self, number: int) -> int:
        """Return the price of a slot: for each piece skipped, a bean to the bank and one on it."""
        return 2 * (number - 1)

    @checks(TAKE)
    def must_pay_first(self, game: TowerGame, seat: int, slot: int) -> Message | None:
        if (cost := self.price(slot)) > game.beans[seat]:
            return say("refusal.too_dear", slot=slot, price=cost, beans=game.beans[seat])
        return None

    @plays(TAKE)
    def take(self, game: TowerGame, seat: int, slot: int) -> None:
        self.taken, passed_over = slot, slot - 1
        piece, found = self.row.pop(passed_over), self.beans_on.pop(passed_over)
        game.tell("took", seat=seat, slot=slot, piece=piece)
        if passed_over:
            game.payments.charge(game, seat, passed_over, "skipping")
            game.beans[seat] -= passed_over
            for stall in range(passed_over):
                self.beans_on[stall] += 1
            game.tell("seeded", seat=seat, amount=passed_over)
        game.bank.pay(game, seat, found, "found")
        self.restock(game)
        game.hand_over(seat, piece)

    def quoting(self, game: TowerGame, move: Move) -> dict[str, Any]:
        if move.verb is not TAKE or (slot := move.args[0]) not in self.numbers():
            return {}
        return {"piece": self.row[slot - 1], "price": self.price(slot)}

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show_pieces(game, seat, view)
        view["row"] = [
            {"piece": piece, "beans": self.beans_on[slot - 1], "price": self.price(slot)}
            for slot, piece in enumerate(self.row, 1)
        ]


class FreeSlots(_Row):
    """The pieces are free, and a new one fills the slot that was taken."""

    has_gap = False

    @plays(TAKE)
    def take(self, game: TowerGame, seat: int, slot: int) -> None:
        self.taken, self.has_gap = slot, True
        game.tell("took", seat=seat, slot=slot, piece=self.row[slot - 1])
        game.hand_over(seat, self.row[slot - 1])

    def restock(self, game: TowerGame) -> None:
        if self.has_gap:
            self.has_gap = False
            if piece := self.replacement(game):
                self.row[self.taken - 1] = piece
            else:
                del self.row[self.taken - 1]

    def replacement(self, game: TowerGame) -> str | None:
        """Draw the piece that fills the gap, or return None for the row to close up."""
        raise NotImplementedError

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show_pieces(game, seat, view)
        view["row"] = [
            {"piece": None if self.has_gap and slot == self.taken else piece}
            for slot, piece in enumerate(self.row, 1)
        ]


class FreeRow(FreeSlots):
    """One piece for each player still in, all free. A new piece fills the slot that was taken."""

    kind = "slots"

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.row = game.draw_several(self.bag, game.players)
        self.has_run_out = False

    def replacement(self, game: TowerGame) -> str | None:
        needs_a_piece = len(self.row) <= len(game.alive)
        self.has_run_out = needs_a_piece and not self.bag
        return game.draw(self.bag) if needs_a_piece and self.bag else None

    def is_empty(self) -> bool:
        return self.has_run_out


class Few(FreeSlots):
    """The row offers `choices` pieces at a time, until `draws` have come out of the bag.

    Each turn draws one piece whichever is taken, so a seed gives every player the same order.
    """

    kind = "few"
    settings = (Option.number("choices", 3, 1, 6), Option.number("draws", 18, 1, MOST_PIECES))
    house_rules = ("choices", "draws")
    choices: int
    draws: int

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        draws = self.within_bag(self.draws)
        self.row = game.draw_several(self.bag, min(self.choices, draws))
        self.to_draw = draws - len(self.row)

    def replacement(self, game: TowerGame) -> str | None:
        if not self.to_draw:
            return None
        self.to_draw -= 1
        return game.draw(self.bag)

    def is_empty(self) -> bool:
        return not self.row

    def pieces_left(self) -> int:
        return len(self.row) + self.to_draw

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show_pieces(game, seat, view)
        view["bag"] = self.to_draw


# Says that the bag, which had been reported empty, has pieces after all.
REFILL = Verb("refill")


class _WoodenRow(WoodenSupply, _Row):
    """A row of real pieces. `bag` holds one unknown piece until the players report it empty."""

    def full_length(self, game: TowerGame) -> int:
        """Return the length that the row has while the bag lasts."""
        raise NotImplementedError

    def set_length(self, game: TowerGame, count: int, draws: int = 0) -> None:
        """Make the row `count` pieces long, of which the last `draws` are still to be drawn."""
        raise NotImplementedError

    def count_pieces(self) -> int:
        """Return the number of pieces in the row, without the one that a builder has taken."""
        return len(self.row)

    def within_bag(self, count: int) -> int:
        return count

    def take_back(self, pieces: Iterable[str]) -> None:
        self.bag = [UNKNOWN]

    def correction_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        may_lack_a_piece = self.row or wooden(game).is_piece_in_play()
        verbs = (EMPTY, LEFT) if may_lack_a_piece else (LEFT,)
        return verbs if self.bag else (*verbs, REFILL)

    def note_empty(self, game: TowerGame) -> None:
        self.bag = []
        self.set_length(game, len(self.row) - 1)

    @lists(LEFT)
    def possible_lengths(self, game: TowerGame, seat: int) -> Ranges:
        return (range(max(self.full_length(game), self.count_pieces()) + 1),)

    @plays(LEFT)
    def report_length(self, game: TowerGame, seat: int, count: int) -> None:
        game.tell("row_counted", seat=seat, count=count)
        self.bag = []
        self.set_length(game, count)

    @plays(REFILL)
    def report_more(self, game: TowerGame, seat: int) -> None:
        game.tell("bag_not_empty", seat=seat)
        self.bag = [UNKNOWN]
        draws = max(0, self.full_length(game) - self.count_pieces())
        self.set_length(game, self.count_pieces() + draws, draws)


class WoodenPricedRow(_WoodenRow, PricedRow):
    """`unseen` counts the last slots, for which the bag may turn out to have had no piece."""

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.unseen, self.must_slide = self.slots, False
        super().lay_out(game, pieces)
        self.instruct(game, "lay_row", count=self.slots)

    def restock(self, game: TowerGame) -> None:
        before = len(self.row)
        super().restock(game)
        self.unseen += len(self.row) - before

    def take(self, game: TowerGame, seat: int, slot: int) -> None:
        self.unseen, self.must_slide = 0, True
        self.instruct(game, "take_slot", seat=seat, slot=slot)
        super().take(game, seat, slot)

    def start_turn(self, game: TowerGame) -> None:
        if self.must_slide:
            self.must_slide = False
            self.instruct(game, "slide", count=len(self.row), draws=self.unseen)

    def is_empty(self) -> bool:
        return not self.row

    def empty_verbs(self) -> tuple[Verb, ...]:
        return (EMPTY,) if self.unseen else ()

    def full_length(self, game: TowerGame) -> int:
        return self.slots

    def set_length(self, game: TowerGame, count: int, draws: int = 0) -> None:
        self.unseen = max(0, self.unseen - len(self.row) + count)
        self.row, self.beans_on = [UNKNOWN] * count, (self.beans_on + [0] * count)[:count]
        if draws and not self.must_slide:
            self.instruct(game, "slide", count=count, draws=draws)

    def report_length(self, game: TowerGame, seat: int, count: int) -> None:
        super().report_length(game, seat, count)
        self.unseen = 0

    def note_missing(self, game: TowerGame) -> None:
        # The row has no gaps, so it ends before the slot that was found empty.
        self.bag, self.must_slide = [], False
        self.set_length(game, min(self.taken - 1, len(self.row)))
        self.unseen, self.beans_on = 0, [max(0, beans - 1) for beans in self.beans_on]

    def context(self, game: TowerGame, seat: int) -> dict[str, int]:
        return {"last_slot": len(self.row)}


class _WoodenFreeSlots(_WoodenRow, FreeSlots):
    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.instruct(game, "lay_row", count=len(self.row))

    def take(self, game: TowerGame, seat: int, slot: int) -> None:
        self.instruct(game, "take_slot", seat=seat, slot=slot)
        super().take(game, seat, slot)

    def restock(self, game: TowerGame) -> None:
        had_gap, before = self.has_gap, len(self.row)
        super().restock(game)
        if had_gap and len(self.row) == before:
            self.instruct(game, "refill", slot=self.taken)
        elif had_gap and self.row:
            self.instruct(game, "slide", count=len(self.row), draws=0)
        elif self.bag and (draws := max(0, self.full_length(game) - len(self.row))):
            # A correction closed the row up, and fallen pieces have since gone into the bag.
            self.set_length(game, len(self.row) + draws, draws)

    def count_pieces(self) -> int:
        return len(self.row) - self.has_gap

    def set_length(self, game: TowerGame, count: int, draws: int = 0) -> None:
        self.row, self.has_gap = [UNKNOWN] * count, False
        if count:
            self.instruct(game, "slide", count=count, draws=draws)

    def note_missing(self, game: TowerGame) -> None:
        self.bag = []
        self.set_length(game, self.count_pieces())


class WoodenFreeRow(_WoodenFreeSlots, FreeRow):
    def full_length(self, game: TowerGame) -> int:
        return len(game.alive)

    def restock(self, game: TowerGame) -> None:
        super().restock(game)
        self.has_run_out = len(self.row) < self.full_length(game)

    def set_length(self, game: TowerGame, count: int, draws: int = 0) -> None:
        super().set_length(game, count, draws)
        self.has_run_out = count < self.full_length(game)

    def note_empty(self, game: TowerGame) -> None:
        super().note_empty(game)
        self.has_run_out = True


class WoodenFew(_WoodenFreeSlots, Few):
    """A real bag may run out before all the draws are made, and the row then closes up.

    `unseen` counts the slots for which the bag may turn out to have had no piece.
    """

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.unseen, self.turns_left = len(self.row), self.draws

    def take(self, game: TowerGame, seat: int, slot: int) -> None:
        self.unseen = 1 if self.to_draw else 0
        self.turns_left -= 1
        super().take(game, seat, slot)

    def take_back(self, pieces: Iterable[str]) -> None:
        """Do nothing: fallen pieces do not add to the number of draws."""

    def is_empty(self) -> bool:
        return not self.row

    def empty_verbs(self) -> tuple[Verb, ...]:
        return (EMPTY,) if self.unseen else ()

    def full_length(self, game: TowerGame) -> int:
        return min(self.choices, self.turns_left)

    def set_length(self, game: TowerGame, count: int, draws: int = 0) -> None:
        self.unseen = max(0, self.unseen - len(self.row) + count)
        self.to_draw = self.turns_left - count if self.bag else 0
        super().set_length(game, count, draws)

    def note_missing(self, game: TowerGame) -> None:
        self.turns_left += 1
        super().note_missing(game)
