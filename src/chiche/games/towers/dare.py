"""Dare You!: the others bet in secret on the piece that you will take, or on your collapse."""

from collections.abc import Sequence
from random import Random
from typing import Any

from chiche.core.moves import AMOUNT, NUMBER, Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.bases import ChosenBases
from chiche.games.towers.beans import Beans, starting_beans
from chiche.games.towers.game import REFEREE_OPTIONS
from chiche.games.towers.market import TAKE
from chiche.games.towers.pieces import GREENS, REDS
from chiche.games.towers.view import BetView, TowerView

BET = Verb("bet", NUMBER, AMOUNT)
BET_FALL = Verb("bet", "fall", AMOUNT)
# What a bet is on: a slot, from 1, or this.
COLLAPSE = 0
# The bettor, then what the bet is on and its stake.
Bet = tuple[int, tuple[int, int]]


class Dare(ChosenBases, Beans):
    """`bets` has, by bettor, what the bet is on and its stake. A stake stays among their beans."""

    id = "dare"
    player_counts = (3, 4)
    house_rules = (starting_beans(10), *REFEREE_OPTIONS)

    def setup(self) -> None:
        super().setup()
        self.bag: list[str] = []
        self.row: list[str] = []
        self.bettors: list[int] = []
        self.bets: dict[int, tuple[int, int]] = {}
        self.slot_taken = 0
        # What the table has seen of each turn: the builder, the row, the slot taken, the bets.
        self.past_turns: list[tuple[int, tuple[str, ...], int, tuple[Bet, ...]]] = []

    def begin(self) -> None:
        self.bag = [*self.free_whites, *REDS, *GREENS]
        self.row = self.chance.pull_several("bag", self.bag, self.players)
        self.call_bets()

    def call_bets(self) -> None:
        self.bettors = [seat for seat in self.alive if seat != self.turn and self.beans[seat]]
        for seat in self.bettors:
            self.ask(seat, BET, BET_FALL)
        if not self.bettors:
            self.ask(self.turn, TAKE)

    @lists(BET)
    def slots_and_stakes(self, seat: int) -> Ranges:
        return range(1, len(self.row) + 1), range(1, self.beans[seat] + 1)

    @lists(BET_FALL)
    def a_bean_for_each_player(self, seat: int) -> Ranges:
        return (range(len(self.alive), self.beans[seat] + 1),)

    @plays(BET)
    def bet(self, seat: int, on: int, stake: int) -> None:
        self.bets[seat] = on, stake
        if not self.asked:
            # The order in which they bet must not matter.
            self.bets = dict(sorted(self.bets.items()))
            for bettor, (_, shown) in self.bets.items():
                self.tell("staked", seat=bettor, stake=shown)
            self.ask(self.turn, TAKE)

    @plays(BET_FALL)
    def bet_on_collapse(self, seat: int, stake: int) -> None:
        self.bet(seat, COLLAPSE, stake)

    @lists(TAKE)
    def slots(self, seat: int) -> Ranges:
        return (range(1, len(self.row) + 1),)

    @plays(TAKE)
    def take(self, seat: int, slot: int) -> None:
        self.slot_taken = slot
        self.tell("took", seat=seat, slot=slot, piece=self.row[slot - 1])
        self.build(seat, self.row[slot - 1], seat + 1)

    def show_bets(self) -> dict[int, tuple[int, int]]:
        bets, self.bets, self.bettors = self.bets, {}, []
        self.past_turns.append((self.turn, tuple(self.row), self.slot_taken, tuple(bets.items())))
        for seat, (on, stake) in bets.items():
            self.tell("bet_on_slot" if on else "bet_on_fall", seat=seat, slot=on, stake=stake)
        return bets

    def after_piece(self, seat: int) -> None:
        self.settle_standing(seat, self.show_bets())
        if self.bag:
            self.row[self.slot_taken - 1] = self.chance.pull("bag", self.bag)
            self.turn = self.next_in(seat)
            self.call_bets()
        else:
            del self.row[self.slot_taken - 1]
            self.finish(self.most_beans())

    def settle_standing(self, builder: int, bets: dict[int, tuple[int, int]]) -> None:
        if pot := self.collect(bets, on_collapse=True):
            for seat in self.alive:
                self.receive(seat, 1, "pot_share")
            self.receive(builder, pot - len(self.alive), "pot_rest")
        right = {}
        for seat, (on, stake) in bets.items():
            if on == self.slot_taken:
                right[seat] = stake
            elif on != COLLAPSE:
                self.give(seat, builder, stake, "wrong_bet")
        can_pay = sum(right.values()) <= self.beans[builder]
        for seat, stake in right.items():
            if can_pay:
                self.give(builder, seat, stake, "right_bet")
            else:
                self.give(seat, builder, stake, "builder_broke")

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.settle_collapse(seat, self.show_bets())
        self.put_out(seat)
        del self.row[self.slot_taken - 1]
        self.turn = self.next_in(seat)
        if len(self.alive) > 1:
            self.call_bets()
            return
        for other in range(self.players):
            if other != self.turn:
                self.give(other, self.turn, min(1, self.beans[other]), "last_tower")
        self.finish(self.most_beans())

    def settle_collapse(self, builder: int, bets: dict[int, tuple[int, int]]) -> None:
        if winners := [seat for seat, (on, _) in bets.items() if on == COLLAPSE]:
            share, left_over = divmod(self.collect(bets, on_collapse=False), len(winners))
            for seat in winners:
                self.receive(seat, share, "foresaw_fall")
            self.receive(builder, left_over, "pot_rest")

    def collect(self, bets: dict[int, tuple[int, int]], on_collapse: bool) -> int:
        """Make one pot of the stakes on a collapse, or of all the others."""
        pot = 0
        for seat, (on, stake) in bets.items():
            if (on == COLLAPSE) == on_collapse:
                self.beans[seat] -= stake
                pot += stake
                self.tell("into_pot", seat=seat, amount=stake)
        return pot

    def have_all_bet(self) -> bool:
        return len(self.bets) == len(self.bettors)

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        for bettor in sorted(self.bets.keys() - {seat}):
            stake = (
                self.bets[bettor][1] if self.have_all_bet() else rng.randint(1, self.beans[bettor])
            )
            may_be_collapse = stake >= len(self.alive)
            self.bets[bettor] = (
                rng.randint(COLLAPSE if may_be_collapse else 1, len(self.row)),
                stake,
            )

    def context(self, seat: int) -> dict[str, Any]:
        return super().context(seat) | {"builder": self.turn}

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        if self.has_begun:
            in_hand = self.building.piece if self.building else None
            view["bag"] = len(self.bag)
            view["row"] = [{"piece": None if piece == in_hand else piece} for piece in self.row]
            view["bets"] = [self.bet_view(bettor, seat) for bettor in self.bettors]
        return view

    def bet_view(self, bettor: int, seat: int | None) -> BetView:
        view: BetView = {
            "seat": bettor,
            "is_placed": bettor in self.bets,
            "stake": None,
            "on": None,
        }
        if bettor in self.bets:
            on, stake = self.bets[bettor]
            if bettor == seat:
                view["on"] = on or "fall"
            if bettor == seat or self.have_all_bet():
                view["stake"] = stake
        return view
