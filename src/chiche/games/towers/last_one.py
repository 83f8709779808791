"""One for the Road: the towers belong to nobody, and each one that you bring down costs a bean."""

from collections.abc import Sequence
from typing import Any

from chiche.core.moves import NUMBER, Move, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.beans import Beans, starting_beans
from chiche.games.towers.game import REFEREE_OPTIONS
from chiche.games.towers.pieces import ALL_BUT_BIG_CUBOID, BIG_CUBOID, PLACE_IN_SET
from chiche.games.towers.view import TowerView

TAKE_ON = Verb("take", NUMBER, "on", NUMBER)
TAKE_NEW = Verb("take", NUMBER, "new")
LINES_AFTER_REDEAL = 2


class LastOne(Beans):
    id = "last-one"
    player_counts = range(2, 5)
    usual_players = 3
    house_rules = (
        starting_beans(3),
        Option.number("lines", 3, 2, 5),
        Option.switch("out_at_zero", False),
        *REFEREE_OPTIONS,
    )
    shares_table = True
    first_base = BIG_CUBOID

    def setup(self) -> None:
        super().setup()
        self.towers_founded = 1
        self.has_spent_last_bean = False
        self.bag = list(ALL_BUT_BIG_CUBOID)
        self.lines: list[tuple[str, ...]] = []
        self.deal_lines(self.options["lines"])
        self.ask(self.turn, TAKE_ON, TAKE_NEW)

    def deal_lines(self, count: int) -> None:
        drawn = tuple(self.chance.pull_several("bag", self.bag, len(self.bag)))
        self.lines = [drawn[line::count] for line in range(count)]

    def open_lines(self) -> list[int]:
        return [number for number, line in enumerate(self.lines, 1) if line]

    def take_head(self, line: int) -> str:
        pieces = self.lines[line - 1]
        self.lines[line - 1] = pieces[1:]
        return pieces[0]

    @lists(TAKE_ON)
    def lines_and_towers(self, seat: int) -> Ranges:
        return self.open_lines(), list(self.towers)

    @plays(TAKE_ON)
    def add_to_tower(self, seat: int, line: int, tower: int) -> None:
        piece = self.take_head(line)
        self.tell("took_for_tower", seat=seat, line=line, piece=piece, tower=tower)
        self.build(seat, piece, tower)

    def founding_price(self) -> int:
        return 1 if self.towers else 0

    @lists(TAKE_NEW)
    def any_line(self, seat: int) -> Ranges:
        return (self.open_lines(),)

    @checks(TAKE_NEW)
    def must_have_a_bean(self, seat: int, line: int) -> Message | None:
        return say("refusal.no_bean") if self.beans[seat] < self.founding_price() else None

    @plays(TAKE_NEW)
    def found_tower(self, seat: int, line: int) -> None:
        piece, price = self.take_head(line), self.founding_price()
        self.towers_founded += 1
        self.tell("founded", seat=seat, line=line, piece=piece, tower=self.towers_founded)
        self.pay_bank(seat, price, "new_tower")
        self.has_spent_last_bean = bool(price) and not self.beans[seat]
        self.build(seat, piece, self.towers_founded)

    def after_standing(self, seat: int) -> None:
        if self.has_spent_last_bean and self.options["out_at_zero"]:
            self.put_out(seat)
        self.has_spent_last_bean = False
        self.next_turn()

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        can_pay = self.beans[seat] >= len(fallen)
        self.pay_bank(seat, min(len(fallen), self.beans[seat]), "fallen_towers")
        if not can_pay or (self.options["out_at_zero"] and not self.beans[seat]):
            self.put_out(seat)
        for pieces in fallen:
            self.bag += pieces
        self.next_turn()

    def next_turn(self) -> None:
        if len(self.alive) == 1 or not (any(self.lines) or self.bag):
            self.finish(self.alive)
            return
        if not any(self.lines):
            self.tell("redealt", count=len(self.bag))
            self.bag.sort(key=PLACE_IN_SET.__getitem__)
            self.deal_lines(LINES_AFTER_REDEAL)
        self.turn = self.next_in(self.turn)
        if self.towers:
            self.ask(self.turn, TAKE_ON, TAKE_NEW)
        else:
            self.ask(self.turn, TAKE_NEW)

    def quoting(self, seat: int, move: Move) -> dict[str, Any]:
        return super().quoting(seat, move) | {"price": self.founding_price()}

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["bag"] = len(self.bag)
        view["lines"] = list(map(list, self.lines))
        return view
