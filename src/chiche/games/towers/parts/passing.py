"""The part that lets whoever holds a piece pass it on at a price, in place of building it."""

from collections.abc import Collection, Mapping
from typing import Any

from chiche.core.moves import NUMBER, Move, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS, IMPOSED_PIECES, PASSING, REFUSALS, STAKES
from chiche.games.towers.roles import MAX_BEANS, Passing
from chiche.games.towers.view import TowerView

# Refusing a piece passes it to the left, which is to the next player.
REFUSE = Verb("refuse")
REFUSE_RIGHT = Verb("refuse", "right")
ACCEPT = Verb("accept")
GIVE_TO = Verb("give", "to", NUMBER)
_VERBS_BY_DIRECTION = {
    "left": (REFUSE,),
    "right": (REFUSE_RIGHT,),
    "both": (REFUSE, REFUSE_RIGHT),
    "none": (),
}


def must_afford_refusal(game: TowerGame, seat: int, price: int) -> Message | None:
    """Return why `seat` cannot pay `price` to refuse a piece, or None if it can."""
    if price and game.beans[seat] < price:
        return say("refusal.cannot_refuse", least=price, beans=game.beans[seat])
    return None


class PaidPassing(Passing):
    """Whoever holds the piece builds it, or pays to pass it to a neighbour.

    A pass costs `left` or `right` beans, plus `step` for each pass that the piece has made. With
    `first_holder`, whoever takes a piece may give it to any player, or must give it to the next.
    `holders` are the seats that have held the piece, in order.
    """

    kind = "paid"
    gives = (PASSING, REFUSALS)
    clashes = (IMPOSED_PIECES, STAKES)
    settings = (
        Option.choice("direction", "left", _VERBS_BY_DIRECTION),
        Option.number("left", 1, 0, MAX_BEANS),
        Option.number("right", 1, 0, MAX_BEANS),
        Option.number("step", 0, 0, MAX_BEANS),
        Option.choice("first_holder", "taker", ("taker", "chosen", "next")),
    )
    direction: str
    left: int
    right: int
    step: int
    first_holder: str

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.ways: tuple[Verb, ...] = _VERBS_BY_DIRECTION[self.direction]
        if any(self.first_price(verb) + self.step for verb in self.ways):
            self.needs = (BEANS,)

    def allows(self, players: int) -> bool:
        return players > 1

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        if verb is GIVE_TO:
            return self.first_holder == "chosen"
        return verb is ACCEPT or verb in self.ways

    def rule_variables(self, given: Collection[str]) -> dict[str, Any]:
        has_free_pass = not all(map(self.first_price, self.ways))
        return {"is_paid": BEANS in self.needs, "has_free_pass": has_free_pass and not self.step}

    def setup(self, game: TowerGame) -> None:
        self.holders: tuple[int, ...] = ()
        self.passes = 0

    def first_price(self, verb: Verb) -> int:
        return self.left if verb is REFUSE else self.right

    def price(self, verb: Verb) -> int:
        """Return what it now costs to pass the piece on with one of the two refusals."""
        return self.first_price(verb) + self.step * self.passes

    def receiver(self, game: TowerGame, seat: int, move: Move) -> int:
        """Return the seat that holds the piece after a move."""
        if move.verb is REFUSE:
            return game.next_builder(seat)
        if move.verb is REFUSE_RIGHT:
            return game.previous_builder(seat)
        return int(move.args[0]) if move.verb is GIVE_TO else seat

    def hand_over(self, game: TowerGame, seat: int, piece: str) -> None:
        self.piece, self.holders = piece, (seat,)
        if len(game.builders) == 1 or self.first_holder == "taker":
            self.ask_holder(game)
        elif self.first_holder == "chosen":
            game.ask(seat, ACCEPT, GIVE_TO)
        else:
            self.give(game, seat, game.next_builder(seat))

    def ask_holder(self, game: TowerGame) -> None:
        """Ask the holder to build the piece or pass it on. One who cannot pass builds at once."""
        seat = self.holders[-1]
        if all(self.why_not(game, seat, verb) for verb in self.ways):
            self.accept(game, seat)
        else:
            game.ask(seat, ACCEPT, *self.ways)

    @plays(ACCEPT)
    def accept(self, game: TowerGame, seat: int) -> None:
        piece = self.piece
        assert piece
        if len(self.holders) > 1:
            game.tell("accepts", seat=seat, piece=piece)
        self.abandon_turn(game)
        game.payments.settle(game, seat)
        game.layout.hand_over(game, seat, piece)

    @lists(GIVE_TO)
    def other_builders(self, game: TowerGame, seat: int) -> Ranges:
        return ([other for other in game.builders if other != seat],)

    @plays(GIVE_TO)
    def give(self, game: TowerGame, seat: int, other: int) -> None:
        game.tell("hands_to", seat=seat, other=other, piece=self.piece)
        self.holders += (other,)
        self.ask_holder(game)

    def why_not(self, game: TowerGame, seat: int, verb: Verb) -> Message | None:
        """Return why `seat` may not pass the piece on with `verb`, or None if it may."""
        other = self.receiver(game, seat, verb())
        if other == seat:
            return say("refusal.no_neighbour")
        # Without this rule, a piece could go round for ever.
        if not (self.price(verb) or self.step) and other in self.holders:
            return say("refusal.has_held_it", other=other)
        return must_afford_refusal(game, seat, self.price(verb))

    @checks(REFUSE)
    def may_pass_left(self, game: TowerGame, seat: int) -> Message | None:
        return self.why_not(game, seat, REFUSE)

    @checks(REFUSE_RIGHT)
    def may_pass_right(self, game: TowerGame, seat: int) -> Message | None:
        return self.why_not(game, seat, REFUSE_RIGHT)

    @plays(REFUSE)
    def pass_left(self, game: TowerGame, seat: int) -> None:
        self.pass_on(game, seat, REFUSE)

    @plays(REFUSE_RIGHT)
    def pass_right(self, game: TowerGame, seat: int) -> None:
        self.pass_on(game, seat, REFUSE_RIGHT)

    def pass_on(self, game: TowerGame, seat: int, verb: Verb) -> None:
        other = self.receiver(game, seat, verb())
        game.tell("passes_on", seat=seat, other=other)
        if price := self.price(verb):
            game.payments.charge_refusal(game, seat, price)
        self.holders += (other,)
        self.passes += 1
        self.ask_holder(game)

    def abandon_turn(self, game: TowerGame) -> None:
        self.piece, self.holders, self.passes = None, (), 0

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        may_give = GIVE_TO in game.asked.get(seat, ())
        return {"in_hand": self.piece, "may_give": may_give} if self.piece else {}

    def quoting(self, game: TowerGame, move: Move) -> dict[str, Any]:
        if not self.piece:
            return {}
        return {
            "other": self.receiver(game, self.holders[-1], move),
            "reward": game.payments.reward(game, self.holders[-1]),
            "price": self.price(move.verb),
        }

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["passing"] = {"holders": list(self.holders), "passes": self.passes}
        if self.piece:
            view["in_hand"] = self.piece
