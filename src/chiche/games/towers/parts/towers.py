"""The parts that say who owns the towers, and so which tower a piece goes on."""

from collections.abc import Collection, Mapping
from typing import Any

from chiche.core.moves import NUMBER, Verb
from chiche.core.options import Option
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import (
    BEANS,
    ONE_TOWER,
    OWN_TOWERS,
    PASSING,
    PICKED_TOWER,
    RISING,
    SEVERAL_TOWERS,
    SHARED_TABLE,
    STOPPING,
    Building,
)
from chiche.games.towers.roles import Towers
from chiche.games.towers.view import TowerView

STOP = Verb("stop")
ON = Verb("on", NUMBER)
NEW = Verb("new")


class OwnTowers(Towers):
    """Each player builds their own tower, which has the number `seat + 1`."""

    kind = "own"
    gives: Collection[str] = (OWN_TOWERS,)

    def hand_over(self, game: TowerGame, seat: int, piece: str) -> None:
        game.build(seat, piece, seat + 1)


class RisingTowers(OwnTowers):
    """Own towers, which each piece must make taller.

    `no_taller` says whether a piece that does not locks the height, or counts as a collapse. With
    `may_stop`, the owner may also lock it by choice.
    """

    kind = "rising"
    gives: Collection[str] = (OWN_TOWERS, RISING, STOPPING)
    stopping_verbs = (STOP,)
    settings = (
        Option.choice("no_taller", "stops", ("stops", "falls")),
        Option.switch("may_stop", True),
    )
    no_taller: str
    may_stop: bool

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.falls_unless_taller = self.no_taller == "falls"
        self.other_verbs = (STOP,) if self.may_stop else ()
        if self.falls_unless_taller and not self.may_stop:
            self.gives = (OWN_TOWERS, RISING)

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        return self.may_stop

    @checks(STOP)
    def must_have_a_tower(self, game: TowerGame, seat: int) -> Message | None:
        return None if seat + 1 in game.towers else say("refusal.no_tower")

    @plays(STOP)
    def stop(self, game: TowerGame, seat: int) -> None:
        self.lock(game, seat, "stopped")
        game.end_turn()

    def after_standing(self, game: TowerGame, built: Building) -> None:
        if game.last_rise <= 0:
            self.lock(game, built.seat, "no_taller")

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        return {"has_stop": self.may_stop}

    def lock(self, game: TowerGame, seat: int, how: str) -> None:
        game.retire(seat)
        game.tell(how, seat=seat, height=game.height_of(seat))

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        for tower in view["towers"]:
            tower["locked"] = tower["owner"] not in game.builders


class _CommonTowers(Towers):
    """Towers that belong to nobody. With `must_rise`, a piece that adds no height is a collapse."""

    settings = (Option.switch("must_rise", False),)
    must_rise: bool

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        if self.must_rise:
            self.falls_unless_taller, self.gives = True, (*type(self).gives, RISING)


class SharedTower(_CommonTowers):
    """All players build the same tower."""

    kind = "shared"
    gives = (SHARED_TABLE, ONE_TOWER)

    def hand_over(self, game: TowerGame, seat: int, piece: str) -> None:
        game.build(seat, piece, 1)


def is_tower_picked(given: Collection[str]) -> bool:
    """Return whether the move that takes a piece also names one of several towers for it."""
    return SEVERAL_TOWERS in given and PICKED_TOWER in given and PASSING not in given


class SeveralTowers(_CommonTowers):
    """Towers belong to nobody, and are numbered as they are founded. A new one costs a bean."""

    kind = "several"
    needs = (BEANS,)
    gives = (SHARED_TABLE, SEVERAL_TOWERS)

    def setup(self, game: TowerGame) -> None:
        self.founded = 1 if game.first_base else 0
        self.in_hand: str | None = None

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        return not is_tower_picked(given)

    def rule_variables(self, given: Collection[str]) -> dict[str, Any]:
        return {"is_tower_picked": is_tower_picked(given)}

    def hand_over(self, game: TowerGame, seat: int, piece: str) -> None:
        self.in_hand = piece
        game.ask(seat, *((ON, NEW) if game.towers else (NEW,)))

    @lists(ON)
    def standing_towers(self, game: TowerGame, seat: int) -> Ranges:
        return (list(game.towers),)

    @plays(ON)
    def add_to_tower(self, game: TowerGame, seat: int, tower: int) -> None:
        game.build(seat, self._let_go(), tower)

    def founding_price(self, game: TowerGame) -> int:
        return 1 if game.towers else 0

    @checks(NEW)
    def must_have_a_bean(self, game: TowerGame, seat: int) -> Message | None:
        return say("refusal.no_bean") if game.beans[seat] < self.founding_price(game) else None

    @plays(NEW)
    def found_with_piece_in_hand(self, game: TowerGame, seat: int) -> None:
        self.found(game, seat, self._let_go())

    def found(self, game: TowerGame, seat: int, piece: str) -> None:
        game.payments.charge(game, seat, self.founding_price(game), "new_tower")
        self.founded += 1
        game.build(seat, piece, self.founded)

    def abandon_turn(self, game: TowerGame) -> None:
        self.in_hand = None

    def _let_go(self) -> str:
        piece, self.in_hand = self.in_hand, None
        assert piece
        return piece

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        return {"in_hand": self.in_hand, "founding_price": self.founding_price(game)}

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        if self.in_hand:
            view["in_hand"] = self.in_hand
