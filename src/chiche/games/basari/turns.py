"""Rounds and turns: cards are dealt, all choose in secret, and the actions are settled."""

from functools import cache
from random import Random
from typing import cast

from chiche.core.moves import Kind, Verb
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.basari.bazaar import PASS
from chiche.games.basari.events import DRAW, VISIBLE, Events
from chiche.games.basari.free import TAKE, TRADE, FreeChoice
from chiche.games.basari.haggling import Haggling
from chiche.games.basari.view import Action, ContestView, Outcome

CONTESTED: tuple[Action, ...] = ("money", "event", "gems")
CHOOSE: dict[Action, Verb] = {action: Verb(action) for action in (*CONTESTED, "free")}
GUESS = Verb("guess", Kind("ACTION", str), Kind("ACTION", str))

Contest = tuple[Action, tuple[int, ...], Outcome]


@cache
def contests(choices: tuple[Action | None, ...]) -> tuple[Contest, ...]:
    """One player alone performs an action, two haggle, and with three or more nobody does."""
    found: list[Contest] = []
    for action in CHOOSE:
        seats = tuple(seat for seat, choice in enumerate(choices) if choice == action)
        if len(seats) == 1:
            found.append((action, seats, "alone"))
        elif seats and action == "free":
            found.append((action, seats, "shared"))
        elif seats:
            found.append((action, seats, "haggle" if len(seats) == 2 else "cancelled"))
    return tuple(found)


class Turns(Haggling, Events, FreeChoice):
    """`agenda` has what is left to settle of this turn's `contests`."""

    def setup(self) -> None:
        super().setup()
        self.round = self.turn = 0
        self.actions = tuple(CHOOSE.values())[: 4 if self.players == 5 else 3]
        self.choices: list[Action | None] = []
        self.guess: tuple[Action, Action] | None = None
        self.active: int | None = None
        self.contests: tuple[Contest, ...] = ()
        self.agenda: list[Contest] = []
        self.past_choices: list[tuple[Action | None, ...]] = []
        self.ledger: list[tuple[int, ...]] = [tuple(self.money)]
        self.start_round()

    def start_round(self) -> None:
        self.round += 1
        self.turn = 0
        self.gem_pile = list(self.gem_deck)
        self.tell("round", round=self.round, rounds=self.options["rounds"])
        self.start_turn()

    def start_turn(self) -> None:
        self.turn += 1
        self.choices = [None] * self.players
        self.guess = self.settling = None
        self.contests = ()
        if self.players == 2:
            self.active = (self.turn - 1) % 2
        for seat in range(self.players):
            if self.active is None or seat == self.active:
                self.gem_pile = self.gem_pile or list(self.gem_deck)
                self.cards[seat] = self.chance.turn_up("cards", self.gem_pile)
                self.asked[seat] = self.actions
            else:
                self.cards[seat] = None
                self.ask(seat, GUESS)
        card = self.event_card = self.next_event_card()
        self.tell("turn", turn=self.turn, turns=self.options["turns"], name=card.name)

    @plays(*CHOOSE.values())
    def choose(self, seat: int) -> None:
        self.choices[seat] = cast("Action", self.history[-1][1].verb.name)
        if not self.asked:
            self.reveal()

    @lists(GUESS)
    def any_two_actions(self, seat: int) -> Ranges:
        return CONTESTED, CONTESTED

    @checks(GUESS)
    def must_differ(self, seat: int, first: Action, second: Action) -> Message | None:
        return say("refusal.same_guess") if first == second else None

    @plays(GUESS)
    def name_two_actions(self, seat: int, first: Action, second: Action) -> None:
        self.guess = first, second
        if not self.asked:
            self.reveal()

    def reveal(self) -> None:
        choices = tuple(self.choices)
        self.past_choices.append(choices)
        self.contests = contests(choices) if self.active is None else (self.answer_guess(),)
        if self.events is not None:
            self.tell("revealed", actions=choices, guess=self.guess, contests=self.contest_views())
        self.agenda = list(self.contests)
        self.settle_next()

    def answer_guess(self) -> Contest:
        """A right first guess cancels the action, and a right second guess starts a haggle."""
        assert self.active is not None
        assert self.guess
        action, (first, second) = self.choices[self.active], self.guess
        assert action
        data = {"action": action, "first": first, "second": second}
        self.tell("guessed", seat=self.active, other=1 - self.active, **data)
        if action == second:
            return action, (0, 1), "haggle"
        return action, (self.active,), "cancelled" if action == first else "alone"

    def contest_views(self) -> list[ContestView]:
        return [
            {"action": action, "seats": list(seats), "outcome": outcome}
            for action, seats, outcome in self.contests
        ]

    def settle_next(self) -> None:
        if not self.agenda:
            self.end_turn()
            return
        action, seats, outcome = self.agenda.pop(0)
        self.settling = action
        match outcome:
            case "alone":
                self.tell("alone", seat=seats[0], action=action)
                self.perform(seats[0])
            case "haggle":
                self.haggle(*seats)
            case "cancelled":
                self.tell(
                    "cancelled" if self.active is None else "foiled", seats=seats, action=action
                )
                self.settle_next()
            case "shared":
                self.take_in_turn(seats)

    def take_in_turn(self, seats: tuple[int, ...]) -> None:
        """Several free choosers are ranked once, poorest first, and each takes a gem."""
        first, *others = sorted(seats, key=self.wealth)
        if others:
            self.tell("free_for_all", seats=[first, *others])
            self.agenda = [("free", (seat,), "shared") for seat in others]
        self.ask(first, TAKE, PASS)

    def perform(self, seat: int) -> None:
        card = self.cards[seat if self.active is None else self.active]
        assert card
        match self.settling:
            case "money":
                self.earn(seat, card.money)
                self.settle_next()
            case "event":
                self.ask(seat, VISIBLE, DRAW)
            case "gems":
                self.take_gems(seat, card.gems)
                self.settle_next()
            case "free":
                self.ask(seat, TRADE, PASS)

    def end_turn(self) -> None:
        if self.event_card:
            self.event_discards.append(self.event_card)
        self.event_card = self.settling = None
        is_round_over = self.turn == self.options["turns"]
        if is_round_over:
            self.tell("scoring", round=self.round)
            self.score_round()
        self.ledger.append(tuple(self.money))
        if not is_round_over:
            self.start_turn()
        elif self.round < self.options["rounds"]:
            self.start_round()
        else:
            self.finish(self.richest())

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        if self.contests:
            return
        for other in range(self.players):
            if other != seat and self.choices[other]:
                self.choices[other] = cast("Action", rng.choice(self.actions).name)
        if self.guess and seat == self.active:
            first, second = rng.sample(CONTESTED, 2)
            self.guess = first, second
