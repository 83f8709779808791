"""The parts that say what a collapse costs."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import Any

from chiche.core.moves import Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import (
    BEANS,
    COOPERATION,
    COUNTED_COLLAPSES,
    ENDING,
    HANDS,
    NEW_BEANS,
    NOBODY_OUT,
    ONE_TOWER,
    OWN_TOWERS,
    PASSING,
    RETURNED_PIECES,
    SHARED_TABLE,
    SURVIVAL,
    Building,
)
from chiche.games.towers.parts.supplies.hands import Hands
from chiche.games.towers.pieces import PIECE
from chiche.games.towers.roles import MAX_BEANS, Collapse
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import WoodenPart

Fallen = Sequence[Sequence[str]]

RETRIEVE = Verb("retrieve", PIECE)
# Where fallen pieces are built again, players could topple towers for ever. A race to the most
# points allowed, among the most players, takes fewer collapses than this.
MOST_COLLAPSES = 500


def _pay_each(game: TowerGame, seat: int, amount: int) -> None:
    """Have `seat` pay each other player still in. If it cannot, the bank gets all that it has."""
    others = [other for other in game.alive if other != seat] if amount else ()
    if others and game.beans[seat] < amount * len(others):
        game.bank.collect(game, seat, game.beans[seat], "cannot_pay_all")
        return
    for other in others:
        game.bank.transfer(game, seat, other, amount, "collapse")


class Out(Collapse):
    """The owner is out, and pays `pay_each` to each player still in. With `forfeit`, they lose the
    rest.
    """

    kind = "out"
    needs: Sequence[str] = (OWN_TOWERS,)
    settings = (Option.number("pay_each", 0, 0, MAX_BEANS), Option.switch("forfeit", False))
    pay_each: int
    forfeit: bool

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.pays_players = self.pay_each > 0
        if self.pay_each or self.forfeit:
            self.needs = (OWN_TOWERS, BEANS)

    def forfeits_beans(self) -> bool:
        return self.forfeit

    def after_collapse(self, game: TowerGame, built: Building, fallen: Fallen) -> None:
        seat = built.seat
        game.put_out(seat)
        _pay_each(game, seat, self.pay_each)
        if self.forfeit:
            game.bank.collect(game, seat, game.beans[seat], "forfeit")


class Loses(Collapse):
    """Whoever makes a tower collapse loses, and the game ends."""

    kind = "loses"
    ends_game = True
    needs = (SURVIVAL,)

    def after_collapse(self, game: TowerGame, built: Building, fallen: Fallen) -> None:
        game.put_out(built.seat)
        game.is_last_turn = True


class Restart(Collapse):
    """Nobody is out, and the tower starts again: from its base with `keep_base`, or from nothing.

    The builder pays `pay_each` to each other player and `pay_bank` to the bank, and takes `take` of
    the fallen pieces into their hand. `fallen_pieces` says whether the rest come back into play.
    While the builder chooses, `lying` has the pieces and `to_take` the number still to be taken.
    """

    kind = "restart"
    gives = (NOBODY_OUT,)
    naming_verbs = (RETRIEVE,)
    settings = (
        Option.number("pay_each", 0, 0, MAX_BEANS),
        Option.number("pay_bank", 0, 0, MAX_BEANS),
        Option.number("take", 0, 0, 5),
        Option.switch("keep_base", False),
        Option.choice("fallen_pieces", "auto", ("auto", "return", "leave")),
    )
    pay_each: int
    pay_bank: int
    take: int
    keep_base: bool
    fallen_pieces: str

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        needs = [BEANS] if self.pay_each or self.pay_bank else []
        needs += [HANDS] if self.take else []
        self.clashes = (COOPERATION,) if needs or self.keep_base else ()
        needs += [RETURNED_PIECES, ENDING] if self.fallen_pieces == "return" else []
        self.needs = tuple(needs)

    def beans_lost(self, game: TowerGame) -> int:
        # What each rival receives counts against the builder too.
        return self.pay_each * len(game.alive) + self.pay_bank

    def pieces_taken(self) -> int:
        return self.take

    def do_pieces_return(self, given: Collection[str]) -> bool:
        """With "auto", they do only if the supply takes them and collapses lead to the end."""
        if self.fallen_pieces == "auto":
            return RETURNED_PIECES in given and COUNTED_COLLAPSES in given
        return self.fallen_pieces == "return"

    def does_toppler_lay_base(self, given: Collection[str]) -> bool:
        """Return whether whoever topples the tower in their own turn plays again.

        Otherwise one of two players could lay a hopeless base every time.
        """
        return ONE_TOWER in given and self.do_pieces_return(given) and not self.keep_base

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        return self.take > 0

    def rule_variables(self, given: Collection[str]) -> dict[str, Any]:
        returns, lays_base = self.do_pieces_return(given), self.does_toppler_lay_base(given)
        could_go_on = self.take > 0 or (returns and (PASSING in given or not lays_base))
        return {
            "returns": returns,
            "lays_base": lays_base,
            "is_plain": lays_base and not self.clashes,
            "most_collapses": MOST_COLLAPSES if could_go_on else 0,
        }

    def setup(self, game: TowerGame) -> None:
        self.returns_pieces = self.do_pieces_return(game.ruleset.given)
        self.collapses = self.to_take = 0
        self.lying: tuple[str, ...] = ()
        # The height that each tower had as a bare base.
        self.base_heights: tuple[tuple[int, int], ...] = ()

    def start_turn(self, game: TowerGame) -> None:
        if self.keep_base:
            bare = {n: height for n, height in game.heights.items() if len(game.towers[n]) == 1}
            self.base_heights = tuple((dict(self.base_heights) | bare).items())

    def after_collapse(self, game: TowerGame, built: Building, fallen: Fallen) -> None:
        seat = built.seat
        _pay_each(game, seat, self.pay_each)
        if self.pay_bank:
            game.bank.collect(game, seat, min(self.pay_bank, game.beans[seat]), "collapse")
        for number, pieces in zip(game.fallen_towers, fallen, strict=True):
            if self.keep_base:
                self.set_up_base(game, number, pieces[0])
            self.lying += tuple(pieces[self.keep_base :])
        game.plays_again = seat == game.turn and self.does_toppler_lay_base(game.ruleset.given)
        self.collapses += 1
        game.is_last_turn |= self.collapses == MOST_COLLAPSES
        self.to_take = min(self.take, len(self.lying))
        self.clear_away(game, seat)

    def set_up_base(self, game: TowerGame, tower: int, base: str) -> None:
        game.towers[tower], game.heights[tower] = (base,), dict(self.base_heights)[tower]

    def clear_away(self, game: TowerGame, seat: int) -> None:
        """Ask for the next piece to take if there is a choice, or else deal with all the pieces."""
        if 0 < self.to_take < len(self.lying):
            game.ask(seat, RETRIEVE)
        else:
            self.take_into_hand(game, seat, self.lying[: self.to_take])
            if self.returns_pieces:
                game.supply.take_back(self.lying)
            self.lying = ()

    def take_into_hand(self, game: TowerGame, seat: int, pieces: tuple[str, ...]) -> None:
        if pieces:
            game.tell("retrieves", seat=seat, pieces=pieces)
            game.part(Hands).add_to_hand(seat, pieces)
            self.lying = tuple([piece for piece in self.lying if piece not in pieces])
            self.to_take -= len(pieces)

    @lists(RETRIEVE)
    def fallen_pieces_left(self, game: TowerGame, seat: int) -> Ranges:
        return (self.lying,)

    @plays(RETRIEVE)
    def retrieve(self, game: TowerGame, seat: int, piece: str) -> None:
        self.take_into_hand(game, seat, (piece,))
        self.clear_away(game, seat)
        if not game.asked:
            game.end_turn()

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        return {"to_take": self.to_take}

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        if self.take:
            view["to_retrieve"] = self.to_take
        if self.lying:
            view["offered"] = list(self.lying)


class Fine(Collapse):
    """A collapse costs a bean for each tower that fell. A builder who cannot pay is out.

    With `out_at_zero`, a builder is already out with their last bean.
    """

    kind = "fine"
    is_a_fine = True
    needs = (BEANS, SHARED_TABLE)
    # With new beans, and fallen pieces built again, the game might never end.
    clashes = (NEW_BEANS,)
    returns_pieces = True
    settings = (Option.switch("out_at_zero", False),)
    house_rules = ("out_at_zero",)
    out_at_zero: bool

    def setup(self, game: TowerGame) -> None:
        self.beans_before: tuple[int, ...] = ()

    def start_turn(self, game: TowerGame) -> None:
        self.beans_before = tuple(game.beans)

    def after_standing(self, game: TowerGame, built: Building) -> None:
        if self.out_at_zero and self.beans_before[built.seat] and not game.beans[built.seat]:
            game.put_out(built.seat)

    def after_collapse(self, game: TowerGame, built: Building, fallen: Fallen) -> None:
        seat = built.seat
        can_pay = game.beans[seat] >= len(fallen)
        game.bank.collect(game, seat, min(len(fallen), game.beans[seat]), "fallen_towers")
        if not can_pay or (self.out_at_zero and not game.beans[seat]):
            game.put_out(seat)
        game.supply.take_back(chain(*fallen))


class WoodenRestart(WoodenPart, Restart):
    """The builder chooses the fallen pieces by hand, and a base that is kept is measured again."""

    def save_fallen(self, game: TowerGame, seat: int, towers: Sequence[int]) -> bool:
        if self.keep_base:
            self.instruct(game, "keep_bases", towers=list(towers))
        loose = 1 + sum(len(game.towers[number]) - self.keep_base for number in towers)
        if self.take:
            self.instruct(game, "retrieve", seat=seat, count=min(self.take, loose))
        return self.keep_base or self.take > 0

    def set_up_base(self, game: TowerGame, tower: int, base: str) -> None:
        game.towers[tower] = (base,)

    def clear_away(self, game: TowerGame, seat: int) -> None:
        if self.to_take:
            game.part(Hands).add_to_hand(seat, self.lying[: self.to_take])
        rest, self.lying, self.to_take = self.lying[self.to_take :], (), 0
        if self.returns_pieces:
            game.supply.take_back(rest)
