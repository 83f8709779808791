"""The turns of a tower game that is played with real blocks."""

from random import Random
from typing import Any, NamedTuple, Self

from chiche.core.box import COLOURS
from chiche.core.errors import WordedError
from chiche.core.game import Choice, Game
from chiche.core.moves import Move, Verb
from chiche.core.pieces import Colour
from chiche.core.rules import Ranges, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import RETURNED_PIECES, Building
from chiche.games.towers.parts.bets import ABSTAIN, BET, BET_FALL
from chiche.games.towers.parts.supplies.auctions import BUILD
from chiche.games.towers.parts.supplies.bidding import Bidding
from chiche.games.towers.parts.supplies.loose import PICK_ONE
from chiche.games.towers.parts.towers import NEW
from chiche.games.towers.parts.winners import Target
from chiche.games.towers.verdicts import FALLS, FALLS_ALONE, HEIGHTS, likely_heights
from chiche.games.towers.view import MeasuredView, TowerView
from chiche.games.towers.wood_forms import (
    COLOUR,
    UNKNOWN,
    WoodenPart,
    WoodenSupply,
    piece_of,
)
from chiche.games.wood.instructions import Instructions
from chiche.games.wood.ledger import Ledger
from chiche.games.wood.moves import END, HEIGHT, IT_STANDS, NO_TALLER, REACHES, READY

# These moves do not show that the instructions were carried out, so the instructions stay.
_VERBAL = (BET, BET_FALL, ABSTAIN, HEIGHT, COLOUR)


class Measurement(NamedTuple):
    """A tower's height in millimetres, and its number of pieces, at the ledger's time `at`."""

    height: int
    pieces: int
    at: int
    has_fallen: bool = False


class WoodTurns(TowerGame):
    """A tower game whose pieces the engine cannot see.

    `heights` has only the towers that have not changed since they were measured, and `measured`
    has each tower's last measurement. Besides the moves that it asks for, the game accepts an
    `automatic_move`, which a table makes when a player has gone.
    """

    report_verbs = (IT_STANDS, NO_TALLER, REACHES, FALLS, HEIGHT, COLOUR)

    def setup(self) -> None:
        self.orders = Instructions()
        self.measured: dict[int, Measurement] = {}
        # The towers still to be measured, starting with the one that is being asked for.
        self.to_measure: tuple[int, ...] = ()
        self.is_set_up = False
        super().setup()

    @property
    def wooden_supply(self) -> WoodenSupply:
        return self.part(WoodenSupply)

    @property
    def ledger(self) -> Ledger:
        return self.part(Ledger)

    def _wooden_parts(self) -> list[WoodenPart]:
        return [part for part in self.parts.values() if isinstance(part, WoodenPart)]

    def apply(self, seat: int, move: Move) -> None:
        if move.verb is ABSTAIN and self.events and self.events[-1].key == "stand_in_plays":
            # Nobody plays for the absent player here, so the log must not say that they do.
            self.events.pop()
        if move.verb not in _VERBAL:
            self.orders = self.orders.carried_out()
        super().apply(seat, move)

    # Instructions

    @property
    def instructions(self) -> tuple[Message, ...]:
        """What the players must do with the pieces before the next move."""
        return self.orders.current

    def instruct(self, key: str, /, **data: Any) -> None:
        self.orders = self.orders.adding(say(f"do.{key}", **data))

    def resume_after_undo(self, undone: Self) -> None:
        """Tell the players how to get back here from the later position `undone`."""
        self.orders = self.orders.after_undo(undone.orders, keeps_current=not self.is_set_up)

    # Setting up

    def begin(self) -> None:
        self.has_begun = True
        self.supply.lay_out(self, [UNKNOWN])
        self._ask_if_ready()

    def _ask_if_ready(self) -> None:
        self.turn = self.builders[0]
        self.ask(self.turn, READY, *self.wooden_supply.set_up_verbs())

    @plays(READY)
    def ready(self, seat: int) -> None:
        self.is_set_up = True
        self.tell("set_up")
        self.wooden_supply.begin(self)

    def use_model(self) -> None:
        raise WordedError(say("error.unseen_wood"), self.words)

    def draw(self, bag: list[str]) -> str:
        """Return an unknown piece, and leave the bag as it is: its contents are not counted."""
        return bag[0]

    def draw_several(self, bag: list[str], count: int) -> list[str]:
        return bag[:1] * count

    # A turn

    def start_turn(self, seat: int) -> None:
        self.ledger.collect_debts(self)
        super().start_turn(seat)
        self._add_empty_to_menus()

    def offer_pieces(self) -> None:
        self.ledger.at_offer = self.ledger.checkpoint(self)
        super().offer_pieces()
        if self.asked[self.turn] == (PICK_ONE,):
            del self.asked[self.turn]
            self.ruleset.rules[PICK_ONE].plays(self, self.turn)
        self._add_empty_to_menus()

    def _add_empty_to_menus(self) -> None:
        more = self.wooden_supply.empty_verbs()
        for seat, verbs in self.asked.items():
            self.asked[seat] = tuple(dict.fromkeys(verbs + more))

    def is_piece_in_play(self) -> bool:
        """Return whether this turn's piece has been taken, to be built or sold."""
        return self.lot is not None or self._holder() is not None

    def _is_built(self) -> bool:
        """Return whether the piece in play already stands, and only its colour is awaited."""
        return self.building is not None and COLOUR in self.asked.get(self.building.seat, ())

    def has_stakes(self) -> bool:
        return any(part.has_stakes() for part in self._wooden_parts())

    def _holder(self) -> int | None:
        """Return the seat that has got a piece and not yet built it, if any."""
        if self.passing and self.passing.piece:
            return self.passing.holders[-1]
        holding = (seat for seat, verbs in self.asked.items() if BUILD in verbs or NEW in verbs)
        return self.building.seat if self.building else next(holding, None)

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
            self.ledger.collect_debts(self)
            self.ledger.at_close = self.ledger.checkpoint(self)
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
        now = Measurement(height, len(self.towers[tower]), self.ledger.checkpoints)
        self.measured = self.measured | {tower: now}
        self.tell("measured", seat=seat, tower=tower, height=height)
        self._measure_next()

    def _likely_heights(self, tower: int) -> tuple[int, int]:
        last = self.measured.get(tower)
        height, pieces = (last.height, last.pieces) if last and not last.has_fallen else (0, 0)
        return likely_heights(height, pieces, len(self.towers[tower]))

    def height_of(self, seat: int) -> int:
        """Return 0 until every tower is measured, since the rules compare heights."""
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
        self._finish_standing(seat, rise=1)

    @plays(NO_TALLER)
    def stands_no_taller(self, seat: int) -> None:
        if self.layout.falls_unless_taller:
            self.fail_to_rise(seat)
        else:
            self._finish_standing(seat, rise=0)

    @plays(REACHES)
    def reaches_the_target(self, seat: int) -> None:
        assert self.building
        self.to_measure = (self.building.tower,)
        self._finish_standing(seat, rise=1)

    def _finish_standing(self, seat: int, rise: int) -> None:
        assert self.building
        self.last_rise = rise
        needs_colour = any(part.reads_colours for part in self.parts.values())
        if needs_colour and self.building.piece == UNKNOWN:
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
            self.building = self.building._replace(piece=piece_of(colour))
            self._finish_standing(seat, self.last_rise)
        else:
            auction = self.part(Bidding)
            auction.lot = piece_of(colour)
            auction.call_next_bidder(self)

    def collapse(self, seat: int, towers: tuple[int, ...], event: str) -> None:
        # A player's own tower keeps its measurement, so that its last income can be corrected.
        self.measured = {
            number: last._replace(has_fallen=True) if number in towers else last
            for number, last in self.measured.items()
            if not (self.shares_table and number in towers)
        }
        come_back = self.parts["collapse"].returns_pieces and RETURNED_PIECES in self.ruleset.given
        saved = [part.save_fallen(self, seat, towers) for part in self._wooden_parts()]
        to = self.supply.returns_to if come_back else "box"
        self.instruct("clear_rest" if any(saved) else "clear_fallen", to=to)
        super().collapse(seat, towers, event)

    # Players who leave

    def automatic_move(self, seat: int, is_absent: bool) -> Move | None:
        """Return the move that a table makes for `seat` because a player has gone, if any.

        These are written as moves, so that the records of games in which they were not made keep
        their meaning.
        """
        if self.over:
            return None
        is_last_side = self.is_one_side_left() and not self.ruleset.is_cooperative
        if is_last_side and seat == self._holder() and not self._is_built():
            return END()
        moves = (part.move_when_absent(self, seat) for part in self._wooden_parts())
        return next(filter(None, moves), None) if is_absent else None

    @plays(END)
    def end_without_building(self, seat: int) -> None:
        self.tell("need_not_build", seat=seat)
        self._abandon_turn()
        self.end_turn()

    def go_on_without(self, seat: int) -> None:
        """Put `seat` out at once, at no cost, because no bot can build real wood for it."""
        if self.is_set_up:
            self.orders = self.orders.set_aside()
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
        if move == self.automatic_move(seat, is_absent=True):
            return None
        if move.verb is FALLS and self.building and self.building.tower not in self.towers:
            return say("refusal.base_cannot_fall")
        return super().refusal(seat, move)

    def forced_move(self, seat: int) -> Move | None:
        """Return the only legal move, but only in an auction with no instruction on the screen.

        A move would clear the instructions unread. A move that opens a turn, such as a roll, is
        always left to the player, because the verdict before it can be undone only until then.
        """
        is_shown = self.orders.current or self.orders.earlier
        return None if is_shown or not self.lot else super().forced_move(seat)

    def random_move(self, seat: int, rng: Random) -> Move:
        if self.to_measure:
            return HEIGHT(rng.randint(*self._likely_heights(self.to_measure[0])))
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
            "is_taken": self.is_piece_in_play(),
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
        measured: list[MeasuredView] = [
            {"tower": tower, "height": height, "likely": list(likely_heights(0, 0, pieces))}
            for tower, (height, pieces, *_) in sorted(self.measured.items())
        ]
        view["wood"] = {
            "is_set_up": self.is_set_up,
            "supply": self.supply.kind,
            "measuring": None,
            "measured": measured,
        }
        if self.to_measure and not self.over:
            low, high = self._likely_heights(self.to_measure[0])
            view["wood"]["measuring"] = {"tower": self.to_measure[0], "likely": [low, high]}
        return view
