"""The part in which players bet in secret on the piece that the builder takes, or on a collapse."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from chiche.core.moves import AMOUNT, NUMBER, Move, Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import (
    BEANS,
    KEPT_HEIGHT,
    NUMBERED_PIECES,
    STAKES,
    STOPPING,
    Building,
    FlatPart,
)
from chiche.games.towers.view import BetView, TowerView
from chiche.games.towers.wood_forms import WoodenPart

BET = Verb("bet", NUMBER, AMOUNT)
BET_FALL = Verb("bet", "fall", AMOUNT)
ABSTAIN = Verb("abstain")
# A bet is on a piece's number, counted from 1, or on this value.
COLLAPSE = 0


class Bet(NamedTuple):
    on: int
    stake: int


class ShownBets(NamedTuple):
    """The bets of one past turn, as everyone saw them. `offer` has the pieces by number."""

    builder: int
    offer: tuple[tuple[int, str], ...]
    taken: int
    bets: tuple[tuple[int, Bet], ...]


class Bets(FlatPart):
    """Secret bets. `placed` has them by seat, and a stake stays with its owner until it
    is settled.
    """

    role, kind = "bets", "dare"
    needs = (NUMBERED_PIECES, BEANS)
    gives = (STAKES,)
    # A builder could stop, and so dodge every bet.
    clashes = (STOPPING, KEPT_HEIGHT)
    has_secrets = calls_reveal = True
    secret_verbs = opening_verbs = (BET, BET_FALL)

    def setup(self, game: TowerGame) -> None:
        self.bettors: tuple[int, ...] = ()
        self.placed: dict[int, Bet] = {}
        self.offer: tuple[tuple[int, str], ...] = ()
        self.shown: tuple[ShownBets, ...] = ()

    def start_turn(self, game: TowerGame) -> None:
        self.offer = tuple(game.supply.numbered().items())
        self.bettors = tuple([s for s in game.alive if s != game.turn and game.beans[s]])
        for seat in self.bettors:
            game.ask(seat, BET, BET_FALL)

    @lists(BET)
    def numbers_and_stakes(self, game: TowerGame, seat: int) -> Ranges:
        return game.supply.numbers(), range(1, game.beans[seat] + 1)

    @lists(BET_FALL)
    def a_bean_for_each_player(self, game: TowerGame, seat: int) -> Ranges:
        return (range(len(game.alive), game.beans[seat] + 1),)

    @plays(BET)
    def bet(self, game: TowerGame, seat: int, on: int, stake: int) -> None:
        self.placed[seat] = Bet(on, stake)
        self.show_stakes_if_due(game)

    def show_stakes_if_due(self, game: TowerGame) -> None:
        if self.have_all_bet():
            # The order in which they bet must not matter.
            self.placed = dict(sorted(self.placed.items()))
            for bettor, bet in self.placed.items():
                game.reveal()
                game.tell("staked", seat=bettor, stake=bet.stake)
            game.resume_turn()

    @plays(BET_FALL)
    def bet_on_collapse(self, game: TowerGame, seat: int, stake: int) -> None:
        self.bet(game, seat, COLLAPSE, stake)

    def have_all_bet(self) -> bool:
        return len(self.placed) == len(self.bettors)

    def after_standing(self, game: TowerGame, built: Building) -> None:
        bets, builder, bank = self.show_bets(game), built.seat, game.bank
        if pot := self.collect(game, bets, on_collapse=True):
            for seat in game.alive:
                bank.pay(game, seat, 1, "pot_share")
            bank.pay(game, builder, pot - len(game.alive), "pot_rest")
        right = {}
        for seat, (on, stake) in bets.items():
            if on == game.supply.taken:
                right[seat] = stake
            elif on != COLLAPSE:
                bank.transfer(game, seat, builder, stake, "wrong_bet")
        can_pay = sum(right.values()) <= game.beans[builder]
        for seat, stake in right.items():
            if can_pay:
                bank.transfer(game, builder, seat, stake, "right_bet")
            else:
                bank.transfer(game, seat, builder, stake, "builder_broke")

    def after_collapse(
        self, game: TowerGame, built: Building, fallen: Sequence[Sequence[str]]
    ) -> None:
        bets = self.show_bets(game)
        if foresaw := [seat for seat, bet in bets.items() if bet.on == COLLAPSE]:
            share, left_over = divmod(self.collect(game, bets, on_collapse=False), len(foresaw))
            for seat in foresaw:
                game.bank.pay(game, seat, share, "foresaw_fall")
            game.bank.pay(game, built.seat, left_over, "pot_rest")
        elif bets:
            game.tell("stakes_kept")

    def show_bets(self, game: TowerGame) -> dict[int, Bet]:
        bets, self.placed, self.bettors = self.placed, {}, ()
        self.shown += (ShownBets(game.turn, self.offer, game.supply.taken, tuple(bets.items())),)
        for seat, (on, stake) in bets.items():
            game.reveal()
            event = "bet_on_slot" if on else "bet_on_fall"
            game.tell(event, seat=seat, slot=on, stake=stake, place=game.supply.place)
        return bets

    def collect(self, game: TowerGame, bets: dict[int, Bet], on_collapse: bool) -> int:
        """Take the stakes on a collapse, or else all the other stakes, and return their total."""
        pot = 0
        for seat, (on, stake) in bets.items():
            if (on == COLLAPSE) == on_collapse:
                game.beans[seat] -= stake
                pot += stake
                game.tell("into_pot", seat=seat, amount=stake)
        return pot

    def abandon_turn(self, game: TowerGame) -> None:
        if self.placed:
            game.tell("bets_called_off")
        self.placed, self.bettors = {}, ()

    def forget(self, game: TowerGame, seat: int) -> None:
        self.bettors = tuple([other for other in self.bettors if other != seat])
        self.placed.pop(seat, None)

    def redraw_secrets(self, game: TowerGame, seat: int, rng: Random) -> None:
        if not self.placed:
            return
        placed, are_stakes_shown, numbers = {}, self.have_all_bet(), list(dict(self.offer))
        for bettor, bet in sorted(self.placed.items()):
            if bettor == seat:
                placed[bettor] = bet
                continue
            stake = bet.stake if are_stakes_shown else rng.randint(1, game.beans[bettor])
            targets = [COLLAPSE, *numbers] if stake >= len(game.alive) else numbers
            placed[bettor] = Bet(rng.choice(targets), stake)
        self.placed = placed

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        return {"builder": game.turn, "place": game.supply.place}

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        if game.has_begun:
            view["bets"] = [self.bet_view(bettor, seat) for bettor in self.bettors]

    def bet_view(self, bettor: int, seat: int | None) -> BetView:
        bet = self.placed.get(bettor)
        return {
            "seat": bettor,
            "is_placed": bet is not None,
            "stake": bet.stake if bet and (bettor == seat or self.have_all_bet()) else None,
            "on": (bet.on or "fall") if bet and bettor == seat else None,
        }


class WoodenBets(WoodenPart, Bets):
    """An absent player makes no bet, because whoever chose it for them would know the secret."""

    def move_when_absent(self, game: TowerGame, seat: int) -> Move | None:
        return ABSTAIN() if BET in game.asked.get(seat, ()) else None

    @plays(ABSTAIN)
    def abstain(self, game: TowerGame, seat: int) -> None:
        self.forget(game, seat)
        game.tell("abstained", seat=seat)
        self.show_stakes_if_due(game)

    def has_stakes(self) -> bool:
        return bool(self.bettors)
