"""The Circle: roll the die, or pay, to move a pawn round a ring of pieces."""

from bisect import bisect_right
from collections.abc import Sequence

from chiche.core.moves import AMOUNT, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.bases import ChosenBases
from chiche.games.towers.beans import MAX_BEANS, Beans, starting_beans
from chiche.games.towers.game import REFEREE_OPTIONS
from chiche.games.towers.pieces import GREENS, REDS, colour_of
from chiche.games.towers.view import TowerView

ROLL = Verb("roll")
PAY = Verb("pay", AMOUNT)
RING_SIZE = 32
RED_EVERY = 4


class Circle(ChosenBases, Beans):
    """`ring` is as first laid out, `left` its places that still hold a piece, `pawn` a place."""

    id = "circle"
    player_counts = range(2, 7)
    usual_players = 3
    house_rules = (
        starting_beans(12),
        Option.number("red_bonus", 3, 0, MAX_BEANS),
        *REFEREE_OPTIONS,
    )

    def setup(self) -> None:
        super().setup()
        self.ring: tuple[str, ...] = ()
        self.left = list(range(RING_SIZE))
        self.pawn = 0
        self.last_roll: int | None = None

    def begin(self) -> None:
        reds = self.chance.pull_several("bag", list(REDS), RING_SIZE // RED_EVERY)
        ring = self.chance.pull_several("bag", self.free_whites, RING_SIZE - len(reds))
        for index, red in enumerate(reds):
            ring.insert(index * RED_EVERY, red)
        self.ring = tuple(ring)
        self.ask(self.turn, ROLL, PAY)

    def place_after(self, steps: int) -> int:
        """Only pieces still in the ring count as steps, the first being the next after the pawn."""
        return self.left[(bisect_right(self.left, self.pawn) + steps - 1) % len(self.left)]

    def move_pawn(self, seat: int, steps: int) -> str:
        self.pawn = self.place_after(steps)
        self.left.remove(self.pawn)
        piece = self.ring[self.pawn]
        self.tell("landed", seat=seat, steps=steps, place=self.pawn, piece=piece)
        return piece

    @plays(ROLL)
    def roll(self, seat: int) -> None:
        steps = self.last_roll = self.chance.roll()
        self.tell("rolled", seat=seat, roll=steps)
        piece = self.move_pawn(seat, steps)
        if colour_of(piece) == "red":
            self.receive(seat, self.options["red_bonus"], "red_bonus")
        self.build(seat, piece, seat + 1)

    @lists(PAY)
    def steps_within_means(self, seat: int) -> Ranges:
        return (range(1, min(self.beans[seat], len(self.left)) + 1),)

    @plays(PAY)
    def pay(self, seat: int, steps: int) -> None:
        self.last_roll = None
        self.pay_bank(seat, steps, "steps")
        self.build(seat, self.move_pawn(seat, steps), seat + 1)

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.put_out(seat)
        self.pay_bank(seat, self.beans[seat], "forfeit")
        self.after_piece(seat)

    def after_piece(self, seat: int) -> None:
        if len(self.alive) == 1 or not self.left:
            self.finish(self.tallest())
        else:
            self.turn = self.next_in(seat)
            self.ask(self.turn, ROLL, PAY)

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        if self.has_begun:
            view["ring"] = {
                "pieces": [
                    piece if at in self.left else None for at, piece in enumerate(self.ring)
                ],
                "pawn": self.pawn,
                "pawn_piece": GREENS[0],
                "roll": self.last_roll,
                "steps": [self.place_after(steps + 1) for steps in range(len(self.left))],
            }
        return view
