"""Pieces from the bag that lie in a row, and are taken by their slot."""

from collections.abc import Sequence
from typing import Any

from chiche.core.moves import Move
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.box import MOST_PIECES
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS, NUMBERED_PIECES, RETURNED_PIECES
from chiche.games.towers.parts.supplies.supply import TAKE, BagSupply
from chiche.games.towers.view import TowerView


class _Row(BagSupply):
    gives = (NUMBERED_PIECES, RETURNED_PIECES)
    verbs = (TAKE,)
    row: list[str]

    def pieces_left(self) -> int:
        return len(self.row) + len(self.bag)

    def within_bag(self, count: int) -> int:
        """How many of `count` pieces can be drawn."""
        return min(count, len(self.bag))

    def numbered(self) -> dict[int, str]:
        return dict(enumerate(self.row, 1))

    def numbers(self) -> Sequence[int]:
        return range(1, len(self.row) + 1)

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
        """For each piece passed over, one bean to the bank and one on the piece."""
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
            game.bank.collect(game, seat, passed_over, "skipping")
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
        """Draw the piece that fills the gap. With none, the row closes up."""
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
