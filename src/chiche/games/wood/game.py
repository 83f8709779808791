"""A real-wood game in which the players may correct what they have reported."""

from typing import Any

from chiche.core.game import Choice
from chiche.core.moves import Move, Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.core.words import Message
from chiche.games.towers.verdicts import HEIGHTS
from chiche.games.towers.wood_forms import (
    EMPTY,
    UNKNOWN,
)
from chiche.games.wood.moves import REMEASURE
from chiche.games.wood.turns import WoodTurns


class WoodGame(WoodTurns):
    """A real-wood game that accepts corrections from any seat, in or out of turn.

    The game itself corrects heights. Each part's wooden form declares its other corrections.
    """

    def apply(self, seat: int, move: Move) -> None:
        if not self.is_correction(move):
            super().apply(seat, move)
            return
        self.history.append((seat, move))
        if self.ruleset.role_of.get(move.verb) == self.supply.role:
            self._correct_supply(seat, move)
        else:
            self._correct_towers(seat, move)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if self.is_correction(move) and 0 <= seat < self.players:
            values = zip(move.args, self._ranges(seat, move.verb), strict=True)
            is_listed = all(arg in allowed for arg, allowed in values)
            return None if is_listed else self._out_of_range(seat, move)
        return super().refusal(seat, move)

    def quoting(self, seat: int, move: Move) -> dict[str, Any]:
        data = super().quoting(seat, move)
        return data | self._naming(move.args[0]) if move.verb is REMEASURE else data

    def corrections(self, seat: int) -> list[Choice]:
        """Return the corrections that `seat` may make now, whether or not it is asked to move."""
        verbs = self._correction_verbs()
        return [choice for verb in verbs for choice in self._choices_with(seat, verb)]

    def is_correction(self, move: Move) -> bool:
        """Return whether `move` is one of the kinds of correction that may be made now."""
        return move.verb in self._correction_verbs()

    def _correction_verbs(self) -> list[Verb]:
        # A game that concessions cut short has the same winners whatever the towers are like.
        is_cut_short = self.over and (
            self._conceded.intersection(self.alive) or not self.is_ending()
        )
        if is_cut_short or not self.is_set_up:
            return []
        parts = [
            part for part in self._wooden_parts() if not (self.over and part is self.wooden_supply)
        ]
        verbs = [verb for part in parts for verb in part.correction_verbs(self)]
        if self._is_built():
            verbs = [verb for verb in verbs if verb is not EMPTY]
        return [*verbs, REMEASURE]

    def _correct_towers(self, seat: int, move: Move) -> None:
        """Play a correction such as a height, which may end or reopen the game."""
        self.ruleset.rules[move.verb].plays(self, seat, *move.args)
        if self.over:
            self.over, self.winners = False, []
            if self.is_ending():
                self.finish(self.winner.winners(self))
            else:
                self.close_turn()
        elif not self.to_measure and self.winner.is_decided(self):
            self._abandon_turn()
            self.close_turn()

    def _correct_supply(self, seat: int, move: Move) -> None:
        """Play a correction of the pieces on offer, and start the turn again if it must be."""
        is_turn_under_way = self.is_piece_in_play() and move.verb is not EMPTY
        self.orders = self.orders.set_aside() if is_turn_under_way else self.orders.carried_out()
        on_offer = list(self.supply.numbers())
        self.ruleset.rules[move.verb].plays(self, seat, *move.args)
        if is_turn_under_way:
            return
        if self.to_measure:
            self.asked.clear()
            self.close_turn()
        elif not self.asked or self.supply.is_empty() or list(self.supply.numbers()) != on_offer:
            self._restart_turn()

    def _restart_turn(self) -> None:
        """Start the turn again. If no piece is left, the game ended with the turn before."""
        self._abandon_turn()
        if self.supply.is_empty():
            self.ledger.recover_income(self)
            self.close_turn()
        else:
            self.start_turn(self.turn)

    def cancel_taking(self) -> None:
        """Void the turn and refund what was paid in it, because its piece does not exist."""
        self._abandon_turn()
        self.ledger.refund_taking(self)

    def forget_colours(self) -> None:
        """Make every piece that has been taken unknown, as its colour may have been mistaken."""
        self.towers = {number: (UNKNOWN,) * len(tower) for number, tower in self.towers.items()}
        if self.building:
            self.building = self.building._replace(piece=UNKNOWN)

    @lists(REMEASURE)
    def measured_towers(self, seat: int) -> Ranges:
        return sorted(self.measured), HEIGHTS

    @plays(REMEASURE)
    def remeasure(self, seat: int, tower: int, height: int) -> None:
        old = self.measured[tower]
        self.measured = self.measured | {tower: old._replace(height=height)}
        if tower in self.heights:
            self.heights[tower] = height
        self.tell("remeasured", seat=seat, height=height, was=old.height, **self._naming(tower))
        for part in self._wooden_parts():
            part.correct_height(self, tower, old.height, height)

    def _naming(self, tower: int) -> dict[str, Any]:
        """Return the values with which a text names a tower: by its owner, or by its number."""
        return {"tower": tower, "other": tower - 1, "is_own": not self.shares_table}
