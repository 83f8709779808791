"""Changes to the players' beans that follow from a correction."""

from typing import NamedTuple

from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import FlatPart
from chiche.games.towers.wood_forms import wooden


class Checkpoint(NamedTuple):
    """Each seat's balance at an earlier moment. Checkpoints are numbered in order."""

    number: int
    balances: tuple[int, ...]


class Ledger(FlatPart):
    """Refunds and recovers beans when the players correct what they had reported.

    A seat's balance is its beans less its debt. A debt arises when beans that were paid by mistake
    have been spent or staked, and it is collected as soon as possible. The balances are noted when
    pieces are offered (`at_offer`), and when a turn closes, before any income (`at_close`).
    """

    role = kind = "ledger"

    def setup(self, game: TowerGame) -> None:
        self.debts = [0] * len(game.beans)
        self.checkpoints = 0
        # The times of the incomes that were taken back, which need no further correction.
        self.recovered: tuple[int, ...] = ()
        self.at_offer = self.at_close = self.checkpoint(game)

    def checkpoint(self, game: TowerGame) -> Checkpoint:
        self.checkpoints += 1
        return Checkpoint(self.checkpoints, self._balances(game))

    def refund_taking(self, game: TowerGame) -> None:
        """Reverse every payment made since the pieces were offered."""
        for seat, balance in enumerate(self.at_offer.balances):
            self._set_balance(game, seat, balance, "corrected")

    def recover_income(self, game: TowerGame) -> None:
        """Take back what was gained since the last turn closed, as the game ended with it."""
        self.recovered += (self.at_close.number,)
        for seat, now in enumerate(self._balances(game)):
            self._set_balance(game, seat, min(now, self.at_close.balances[seat]), "had_ended")

    def correct(self, game: TowerGame, seat: int, amount: int, paid_at: int) -> None:
        """Add `amount`, which may be negative, to a payment that `seat` received earlier.

        `paid_at` is the value that `checkpoints` had at the time of that payment.
        """
        if paid_at in self.recovered:
            return

        def corrected(checkpoint: Checkpoint) -> Checkpoint:
            balances = list(checkpoint.balances)
            balances[seat] += amount if paid_at < checkpoint.number else 0
            return Checkpoint(checkpoint.number, tuple(balances))

        self.at_offer, self.at_close = corrected(self.at_offer), corrected(self.at_close)
        self._set_balance(game, seat, self._balances(game)[seat] + amount, "corrected")
        if amount < 0 and self.debts[seat]:
            game.tell("owes", seat=seat, amount=self.debts[seat])

    def collect_debts(self, game: TowerGame) -> None:
        for seat, balance in enumerate(self._balances(game)):
            self._set_balance(game, seat, balance, "corrected")

    def _balances(self, game: TowerGame) -> tuple[int, ...]:
        return tuple(held - debt for held, debt in zip(game.beans, self.debts, strict=True))

    def _set_balance(self, game: TowerGame, seat: int, balance: int, why: str) -> None:
        held = game.beans[seat]
        # A bid or a bet must stay covered until it is settled.
        kept = max(balance, held if wooden(game).has_stakes() else 0)
        self.debts[seat] = kept - balance
        game.bank.pay(game, seat, max(0, kept - held), why)
        game.bank.collect(game, seat, max(0, held - kept), why)
