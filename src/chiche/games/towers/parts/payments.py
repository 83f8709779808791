"""The parts that send to other players the prices that would go to the bank."""

from collections.abc import Iterable, Sequence

from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import BEANS, REFUSALS
from chiche.games.towers.roles import Payments
from chiche.games.towers.view import TowerView


class _Redirected(Payments):
    """Shares each price equally among its `payees`. What cannot be shared goes to the bank.

    The beans paid to refuse a piece lie on it until someone accepts it, and `on_piece` has them by
    payer. If they were handed out at once, players could pass a piece round for ever.
    """

    needs: Sequence[str] = (BEANS,)

    def allows(self, players: int) -> bool:
        return players > 1

    def setup(self, game: TowerGame) -> None:
        self.on_piece = [0] * game.players

    def payees(self, game: TowerGame, payer: int, builder: int | None) -> Sequence[int]:
        """Return who gets a payment. `builder` is known only for the price of a refusal."""
        raise NotImplementedError

    def charge(
        self, game: TowerGame, seat: int, amount: int, why: str, builder: int | None = None
    ) -> None:
        payees = self.payees(game, seat, builder)
        share = amount // len(payees) if payees else 0
        for other in payees:
            game.bank.transfer(game, seat, other, share, why)
        game.bank.collect(game, seat, amount - share * len(payees), why)

    def charge_refusal(self, game: TowerGame, seat: int, amount: int) -> None:
        game.beans[seat] -= amount
        self.on_piece[seat] += amount
        game.tell("put_on_piece", seat=seat, amount=amount)

    def settle(self, game: TowerGame, builder: int, bids: Iterable[tuple[int, int]] = ()) -> None:
        for seat, amount in bids:
            self.charge(game, seat, amount, "refusal", builder)
        shares = [0] * game.players
        for payer, amount in enumerate(self.on_piece):
            payees = self.payees(game, payer, builder) if amount else ()
            for other in payees:
                shares[other] += amount // len(payees)
        self.hand_out(game, shares, "from_piece")

    def abandon_turn(self, game: TowerGame) -> None:
        self.hand_out(game, self.on_piece, "refund")

    def hand_out(self, game: TowerGame, shares: Sequence[int], why: str) -> None:
        """Pay each seat its share of the beans on the piece, and put the rest in the bank."""
        for seat, share in enumerate(shares):
            game.bank.pay(game, seat, share, why)
        if left_over := sum(self.on_piece) - sum(shares):
            game.tell("rest_to_bank", amount=left_over)
        self.on_piece = [0] * game.players

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["on_piece"] = list(self.on_piece)


class ToOthers(_Redirected):
    """What is paid goes in equal shares to the other players still in."""

    kind = "others"

    def payees(self, game: TowerGame, payer: int, builder: int | None) -> Sequence[int]:
        return [seat for seat in game.alive if seat != payer]


class ToNext(_Redirected):
    """What is paid goes to the next player still in."""

    kind = "next"

    def payees(self, game: TowerGame, payer: int, builder: int | None) -> Sequence[int]:
        others = [seat for seat in game.alive if seat != payer]
        return sorted(others, key=lambda seat: seat < payer)[:1]


class OnPiece(_Redirected):
    """What is paid to refuse a piece goes to whoever builds it. Other prices go to the bank."""

    kind = "piece"
    needs = (BEANS, REFUSALS)

    def payees(self, game: TowerGame, payer: int, builder: int | None) -> Sequence[int]:
        return () if builder is None else (builder,)

    def reward(self, game: TowerGame, seat: int) -> int:
        return sum(self.on_piece)
