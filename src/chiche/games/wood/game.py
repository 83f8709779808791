"""A tower game in which the wood is the game, and the engine is the banker."""

from random import Random
from typing import Any

from chiche.core.errors import WordedError
from chiche.core.game import Choice, Game
from chiche.core.moves import Move, Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import RETURNED_PIECES, Building
from chiche.games.towers.parts.bets import BET, BET_FALL
from chiche.games.towers.parts.supplies.auctions import BUILD
from chiche.games.towers.parts.supplies.bidding import Bidding
from chiche.games.towers.parts.towers import NEW
from chiche.games.towers.parts.winners import Target
from chiche.games.towers.pieces import Colour
from chiche.games.towers.verdicts import FALLS, FALLS_ALONE, HEIGHTS, likely_heights
from chiche.games.towers.view import TowerView
from chiche.games.wood.moves import (
    COLOUR,
    COLOURS,
    HEIGHT,
    IT_STANDS,
    NO_TALLER,
    PICK_ONE,
    REACHES,
    READY,
    UNKNOWN,
    some,
)
from chiche.games.wood.part import WoodenSupply

# These move no wood, so what players were told to do stays on show.
_SPOKEN = (BET, BET_FALL, HEIGHT, COLOUR)


class WoodGame(TowerGame):
    """`instructions` say what to do with the wood before the next move.

    `heights` has only the towers that have not changed since they were measured, and `measured`
    each tower's last height with the number of pieces that it then had.
    """

    def setup(self) -> None:
        self.instructions: tuple[Message, ...] = ()
        self.measured: dict[int, tuple[int, int]] = {}
        # The towers still to be measured, the first of them now.
        self.to_measure: tuple[int, ...] = ()
        self.is_set_up = False
        self.beans_at_close: tuple[int, ...] = ()
        super().setup()

    @property
    def wooden_supply(self) -> WoodenSupply:
        return self.part(WoodenSupply)

    def instruct(self, key: str, /, **data: Any) -> None:
        self.instructions += (say(f"do.{key}", **data),)

    def apply(self, seat: int, move: Move) -> None:
        if move.verb not in _SPOKEN:
            self.instructions = ()
        super().apply(seat, move)

    # Setting up

    def begin(self) -> None:
        self.has_begun = True
        self.supply.lay_out(self, [UNKNOWN])
        self._ask_if_ready()

    def _ask_if_ready(self) -> None:
        self.turn = self.builders[0]
        self.ask(self.turn, READY, *self.wooden_supply.setting_up_verbs())

    @plays(READY)
    def ready(self, seat: int) -> None:
        self.is_set_up = True
        self.tell("set_up")
        self.wooden_supply.begin(self)

    def use_model(self) -> None:
        raise WordedError(say("error.unseen_wood"), self.words)

    def draw(self, bag: list[str]) -> str:
        """A bag holds one piece that stands for all of them."""
        return bag[0]

    def draw_several(self, bag: list[str], count: int) -> list[str]:
        return bag[:1] * count

    # A turn

    def start_turn(self, seat: int) -> None:
        super().start_turn(seat)
        self._allow_empty()

    def offer_pieces(self) -> None:
        super().offer_pieces()
        if self.asked[self.turn] == (PICK_ONE,):
            del self.asked[self.turn]
            self.ruleset.rules[PICK_ONE].plays(self, self.turn)
        self._allow_empty()

    def _allow_empty(self) -> None:
        more = self.wooden_supply.empty_verbs()
        for seat, verbs in self.asked.items():
            self.asked[seat] = tuple(dict.fromkeys(verbs + more))

    def start_turn_again(self) -> None:
        """Players found a piece missing. If it was the last, the game ended with the last turn."""
        self._abandon_turn()
        if not self.supply.is_empty():
            self.start_turn(self.turn)
            return
        for seat, held in enumerate(self.beans_at_close):
            self.bank.collect(self, seat, max(0, self.beans[seat] - held), "had_ended")
        self.close_turn()

    def _abandon_turn(self) -> None:
        self.asked.clear()
        self.building = None
        for part in self.parts.values():
            part.abandon_turn(self)

    def close_turn(self) -> None:
        if any(part.reads_heights(self) for part in self.parts.values()):
            self.to_measure = tuple(sorted(self.towers.keys() - self.heights.keys()))
        self._measure_next()

    # Heights

    def _measure_next(self) -> None:
        if not self.to_measure:
            self.beans_at_close = tuple(self.beans)
            super().close_turn()
            return
        owner = self.to_measure[0] - 1
        has_owner = not self.shares_table
        self.ask(owner if has_owner else self.next_builder(self.turn - 1), HEIGHT)

    @lists(HEIGHT)
    def any_measure(self, seat: int) -> Ranges:
        return (HEIGHTS,)

    @plays(HEIGHT)
    def measure(self, seat: int, height: int) -> None:
        tower, self.to_measure = self.to_measure[0], self.to_measure[1:]
        self.heights[tower] = height
        self.measured = self.measured | {tower: (height, len(self.towers[tower]))}
        self.tell("measured", seat=seat, tower=tower, height=height)
        self._measure_next()

    def _likely(self, tower: int) -> tuple[int, int]:
        height, pieces = self.measured.get(tower, (0, 0))
        return likely_heights(height, pieces, len(self.towers[tower]))

    def height_of(self, seat: int) -> int:
        """Heights are compared, so none counts until all are known."""
        return super().height_of(seat) if len(self.heights) == len(self.towers) else 0

    # Building

    def build(self, seat: int, piece: str, tower: int) -> None:
        self.building = Building(seat, piece, tower)
        verbs: list[Verb] = [IT_STANDS]
        if isinstance(self.winner, Target):
            verbs.append(REACHES)
        if tower in self.towers:
            verbs += [NO_TALLER, FALLS] if self.must_rise else [FALLS]
        self.ask(seat, *verbs)

    @plays(IT_STANDS)
    def it_stands(self, seat: int) -> None:
        self._stood(seat, rise=1)

    @plays(NO_TALLER)
    def stands_no_taller(self, seat: int) -> None:
        self._stood(seat, rise=0)

    @plays(REACHES)
    def reaches_the_target(self, seat: int) -> None:
        assert self.building
        self.to_measure = (self.building.tower,)
        self._stood(seat, rise=1)

    def _stood(self, seat: int, rise: int) -> None:
        assert self.building
        self.last_rise = rise
        is_read = any(part.reads_colours for part in self.parts.values())
        if is_read and self.building.piece == UNKNOWN:
            self.ask(seat, COLOUR)
            return
        built = self.let_go()
        self.heights.pop(built.tower, None)
        self.tell("stands", seat=seat, piece=built.piece, tower=built.tower)
        self.after_standing(built)

    @lists(COLOUR)
    def any_colour(self, seat: int) -> Ranges:
        return (COLOURS,)

    @plays(COLOUR)
    def name_colour(self, seat: int, colour: Colour) -> None:
        if self.building:
            self.building = self.building._replace(piece=some(colour))
            self._stood(seat, self.last_rise)
        else:
            auction = self.part(Bidding)
            auction.lot = some(colour)
            auction.call_next_bidder(self)

    def falls(self, seat: int, towers: tuple[int, ...]) -> None:
        assert self.building
        fallen = towers or (self.building.tower,)
        self.measured = {n: last for n, last in self.measured.items() if n not in fallen}
        come_back = self.parts["collapse"].returns_pieces and RETURNED_PIECES in self.ruleset.given
        self.instruct("clear_fallen", to=self.supply.returns_to if come_back else "box")
        super().falls(seat, towers)

    # People who go

    def go_on_without(self, seat: int) -> None:
        """Bots have no hands, so the seat is out at once, and pays for no collapse."""
        if seat not in self.alive:
            return
        holder = self._holder()
        if not self.shares_table and seat + 1 in self.towers:
            del self.towers[seat + 1]
            self.heights.pop(seat + 1, None)
            self.instruct("take_down", seat=seat)
        self.put_out(seat)
        if holder in (None, seat):
            if holder == seat and not self.lot:
                self.instruct("put_aside", seat=seat)
            self._void_turn(seat)
        else:
            for part in self.parts.values():
                part.forget(self, seat)

    def _holder(self) -> int | None:
        """Who has got a piece, and not yet built it."""
        holding = (seat for seat, verbs in self.asked.items() if BUILD in verbs or NEW in verbs)
        return self.building.seat if self.building else next(holding, None)

    def _void_turn(self, seat: int) -> None:
        self._abandon_turn()
        if self.to_measure:
            self.to_measure = tuple(
                n for n in self.to_measure if n in self.towers and self.builders
            )
            self._measure_next()
        elif not self.is_set_up and not self.is_ending():
            self._ask_if_ready()
        elif self.turn == seat or self.is_ending():
            self.end_turn()
        else:
            self.start_turn(self.turn)

    # What players see

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb is FALLS and self.building and self.building.tower not in self.towers:
            return say("refusal.base_cannot_fall")
        return super().refusal(seat, move)

    def forced_move(self, seat: int) -> Move | None:
        """None while there are instructions, since a move takes them off the screen."""
        return None if self.instructions else super().forced_move(seat)

    def random_move(self, seat: int, rng: Random) -> Move:
        if self.to_measure:
            return HEIGHT(rng.randint(*self._likely(self.to_measure[0])))
        return rng.choice([choice.move for choice in self.menu(seat) if not choice.refusal])

    def menu(self, seat: int) -> list[Choice]:
        verbs = self.asked.get(seat, ())
        choices = [
            choice
            for verb in verbs
            if verb is not FALLS
            for choice in self._choices_with(seat, verb)
        ]
        return [*choices, self.choice(seat, FALLS_ALONE)] if FALLS in verbs else choices

    def prompt(self, seat: int) -> Message | None:
        if self.building and IT_STANDS in self.asked.get(seat, ()):
            return super().prompt(seat)
        return Game.prompt(self, seat)

    def context(self, seat: int) -> dict[str, Any]:
        target = self.winner.height if isinstance(self.winner, Target) else 0
        return super().context(seat) | {
            "target": target,
            "tower": next(iter(self.to_measure), 0),
            "is_built": self.building is not None,
            "is_own": not self.shares_table,
        }

    def summary(self) -> dict[str, Any]:
        summary = super().summary()
        if "heights" in summary:
            towers = range(1, self.players + 1)
            summary["heights"] = [
                self.heights.get(n, None if n in self.towers else 0) for n in towers
            ]
        return summary

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view.pop("bag", None)
        view.pop("offered", None)
        for tower in view["towers"]:
            tower["is_measured"] = tower["number"] in self.heights
            if not tower["is_measured"]:
                tower.pop("income", None)
        view["wood"] = {"is_set_up": self.is_set_up, "supply": self.supply.kind, "measuring": None}
        if self.to_measure and not self.over:
            low, high = self._likely(self.to_measure[0])
            view["wood"]["measuring"] = {"tower": self.to_measure[0], "likely": [low, high]}
        return view
