"""Roll the die, or pay, to move a pawn round a ring of pieces."""

from bisect import bisect_right

from chiche.core.moves import AMOUNT, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS
from chiche.games.towers.pieces import GREENS, colour_of, of_colour
from chiche.games.towers.roles import MAX_BEANS, Supply
from chiche.games.towers.view import TowerView

ROLL = Verb("roll")
PAY = Verb("pay", AMOUNT)
RING_SIZE = 32
RED_EVERY = 4


class Ring(Supply):
    """`ring` is as first laid out, `left` its places that still hold a piece, `pawn` a place."""

    kind = "ring"
    needs = (BEANS,)
    verbs = (ROLL, PAY)
    settings = (Option.number("red_bonus", 3, 0, MAX_BEANS),)
    house_rules = ("red_bonus",)
    red_bonus: int

    def pieces_needed(self, players: int) -> dict[str, int]:
        return {"red": RING_SIZE // RED_EVERY, "white": RING_SIZE - RING_SIZE // RED_EVERY}

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        reds = game.draw_several(of_colour("red", pieces), RING_SIZE // RED_EVERY)
        ring = game.draw_several(of_colour("white", pieces), RING_SIZE - len(reds))
        for index, red in enumerate(reds):
            ring.insert(index * RED_EVERY, red)
        self.ring = tuple(ring)
        self.left = list(range(RING_SIZE))
        self.pawn = 0
        self.last_roll: int | None = None

    def is_empty(self) -> bool:
        return not self.left

    def pieces_left(self) -> int:
        return len(self.left)

    def place_after(self, steps: int) -> int:
        """Only pieces still in the ring count as steps, the first being the next after the pawn."""
        return self.left[(bisect_right(self.left, self.pawn) + steps - 1) % len(self.left)]

    def move_pawn(self, game: TowerGame, seat: int, steps: int) -> str:
        self.pawn = self.place_after(steps)
        self.left.remove(self.pawn)
        piece = self.ring[self.pawn]
        game.tell("landed", seat=seat, steps=steps, place=self.pawn, piece=piece)
        return piece

    @plays(ROLL)
    def roll(self, game: TowerGame, seat: int) -> None:
        steps = self.last_roll = game.chance.roll()
        game.tell("rolled", seat=seat, roll=steps)
        piece = self.move_pawn(game, seat, steps)
        if colour_of(piece) == "red":
            game.bank.pay(game, seat, self.red_bonus, "red_bonus")
        game.hand_over(seat, piece)

    @lists(PAY)
    def steps_within_means(self, game: TowerGame, seat: int) -> Ranges:
        return (range(1, min(game.beans[seat], len(self.left)) + 1),)

    @plays(PAY)
    def pay(self, game: TowerGame, seat: int, steps: int) -> None:
        self.last_roll = None
        game.bank.collect(game, seat, steps, "steps")
        game.hand_over(seat, self.move_pawn(game, seat, steps))

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["ring"] = {
            "pieces": [piece if at in self.left else None for at, piece in enumerate(self.ring)],
            "pawn": self.pawn,
            "pawn_piece": GREENS[0],
            "roll": self.last_roll,
            "steps": [self.place_after(steps + 1) for steps in range(len(self.left))],
        }
