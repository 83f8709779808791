"""The supply in which players roll the die, or pay, to move a pawn round a ring of pieces."""

from bisect import bisect_right
from typing import NamedTuple

from chiche.core.moves import AMOUNT, Move, Verb
from chiche.core.options import Option
from chiche.core.pieces import GREENS, colour_of, of_colour
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS, Preview
from chiche.games.towers.roles import MAX_BEANS, Supply
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import EMPTY, LEFT, UNKNOWN, WoodenSupply, piece_of, wooden

ROLL = Verb("roll")
PAY = Verb("pay", AMOUNT)
RING_SIZE = 32
RED_EVERY = 4


class Ring(Supply):
    """A ring of pieces with a pawn on it.

    `ring` has the pieces as first laid out, `left` the places that still hold a piece, and `pawn`
    the pawn's place.
    """

    kind = "ring"
    needs = (BEANS,)
    verbs = (ROLL, PAY)
    die_verbs = (ROLL,)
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
        """Return the place that many steps after the pawn. Empty places do not count as steps."""
        return self.left[(bisect_right(self.left, self.pawn) + steps - 1) % len(self.left)]

    def move_pawn(self, game: TowerGame, seat: int, steps: int) -> str:
        self.pawn = self.place_after(steps)
        self.left.remove(self.pawn)
        piece = self.ring[self.pawn]
        game.tell("landed", seat=seat, steps=steps, place=self.pawn, piece=piece)
        return piece

    @plays(ROLL)
    def roll(self, game: TowerGame, seat: int) -> None:
        steps = self.last_roll = game.roll_openly()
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
        game.payments.charge(game, seat, steps, "steps")
        game.hand_over(seat, self.move_pawn(game, seat, steps))

    def preview(self, game: TowerGame, move: Move) -> Preview | None:
        if move.verb is not PAY:
            return None
        (steps,) = move.args
        return Preview(self.ring[self.place_after(steps)], price=steps)

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["ring"] = {
            "pieces": [piece if at in self.left else None for at, piece in enumerate(self.ring)],
            "pawn": self.pawn,
            "pawn_piece": GREENS[0],
            "roll": self.last_roll,
            "steps": [self.place_after(steps + 1) for steps in range(len(self.left))],
        }


# Ends the set-up, and gives the number of pieces in the ring.
RING = Verb("ring", AMOUNT)


class _PawnMove(NamedTuple):
    """A move of the pawn to `piece`, made at the ledger's time `at`."""

    seat: int
    steps: int
    is_rolled: bool
    piece: str
    at: int


class WoodenRing(WoodenSupply, Ring):
    """The ring is laid out in a known order, so its colours follow from its size.

    The pawn's `moves` are kept, so that they can be made again if the size was given wrongly.
    """

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, [piece_of("red"), piece_of("white")])
        self.moves: tuple[_PawnMove, ...] = ()
        self.instruct(game, "lay_ring", count=RING_SIZE, whites=RED_EVERY - 1)

    def set_up_verbs(self) -> tuple[Verb, ...]:
        return (RING,)

    @lists(RING)
    def possible_sizes(self, game: TowerGame, seat: int) -> Ranges:
        return (range(RED_EVERY, RING_SIZE + 1),)

    @plays(RING)
    def report_size(self, game: TowerGame, seat: int, size: int) -> None:
        self.resize(game, size)
        wooden(game).ready(seat)

    def move_pawn(self, game: TowerGame, seat: int, steps: int) -> str:
        self.instruct(game, "move_pawn", seat=seat, steps=steps)
        piece, now = super().move_pawn(game, seat, steps), wooden(game).ledger.checkpoints
        self.moves += (_PawnMove(seat, steps, self.last_roll is not None, piece, now),)
        return piece

    def is_empty(self) -> bool:
        return not self.left

    def empty_verbs(self) -> tuple[Verb, ...]:
        return ()

    def correction_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (EMPTY, LEFT)

    @lists(LEFT)
    def possible_counts(self, game: TowerGame, seat: int) -> Ranges:
        return (range(RING_SIZE - len(self.moves) + 1),)

    @plays(LEFT)
    def report_count(self, game: TowerGame, seat: int, count: int) -> None:
        game.tell("ring_counted", seat=seat, count=count)
        self.resize(game, len(self.moves) + count)

    def note_empty(self, game: TowerGame) -> None:
        self.resize(game, len(self.moves))

    def note_missing(self, game: TowerGame) -> None:
        self.moves = self.moves[:-1]
        self.note_empty(game)

    def resize(self, game: TowerGame, size: int) -> None:
        """Make the pawn's moves again on a ring of `size`, and correct the bonuses for reds."""
        self.ring = tuple(piece_of("white" if n % RED_EVERY else "red") for n in range(size))
        self.left, self.pawn = list(range(size)), 0
        before, self.moves = self.moves, ()
        for move in before:
            self.pawn = self.place_after(move.steps)
            self.left.remove(self.pawn)
            piece = self.ring[self.pawn]
            self.moves += (move._replace(piece=piece),)
            if move.is_rolled and piece != move.piece:
                bonus = self.red_bonus if colour_of(piece) == "red" else -self.red_bonus
                wooden(game).ledger.correct(game, move.seat, bonus, move.at)
        if self.moves != before:
            wooden(game).forget_colours()

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        super().show_pieces(game, seat, view)
        view["ring"]["pawn_piece"] = UNKNOWN
