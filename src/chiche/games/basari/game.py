"""Basari's views, menus and secrets. The rules themselves are in `rules`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from random import Random
from typing import Any, Self

from chiche.core.game import Choice
from chiche.core.moves import Move
from chiche.core.options import Options
from chiche.games.basari import offers
from chiche.games.basari import options as house
from chiche.games.basari.cards import GemCard
from chiche.games.basari.gems import COLOURS, Gems, spell
from chiche.games.basari.moves import (
    ACCEPT,
    CHOOSE,
    CONTESTED,
    GUESS,
    OFFER,
    SWAP,
    TAKE,
    TRADE,
    VISIBLE,
)
from chiche.games.basari.rules import BasariRules, Contest
from chiche.games.basari.scoring import Prize, certificate_prizes, leaders
from chiche.games.basari.view import (
    BasariView,
    CardView,
    ContestView,
    HaggleView,
    MajorityView,
    Phase,
    TraderView,
)

PHASES: dict[object, Phase] = {
    OFFER: "haggle",
    ACCEPT: "haggle",
    VISIBLE: "event",
    SWAP: "swap",
    TRADE: "trade",
    TAKE: "take",
}
# How many past moves a bot can see: about fifteen turns with four players. An imagined game is sent
# to another process for each move of a bot, so it must stay small.
MOVES_RECALLED = 160


class Basari(BasariRules):
    id = family = "basari"
    player_counts = range(2, 6)
    usual_players = 4
    house_rules = house.HOUSE_RULES
    secret_verbs = (*CHOOSE.values(), GUESS)
    # In an imagined game, whose `history` starts empty, these are the public moves made before.
    _earlier_moves: tuple[tuple[int, Move], ...] = ()

    @classmethod
    def check_options(cls, players: int, options: Options) -> None:
        house.check_options(players, options)

    def summary(self) -> dict[str, Any]:
        return super().summary() | {
            "money": self.money,
            "gems": list(map(spell, self.hands)),
            "certificates": self.certificates,
            "reserve": spell(self.reserve),
            "round": self.round,
            "turn": self.turn,
        }

    def standings(self) -> Sequence[float]:
        return self.money

    def context(self, seat: int) -> dict[str, Any]:
        card = self.card_of(seat)
        return {
            "money": card.money,
            "gems": spell(card.gems),
            "event": self.event_card and self.event_card.name,
            "action": self.settling,
            "offer": spell(self.offer),
            "other": self.rival if self.hagglers else 1 - seat,
        }

    # Offers, which are too many to try one by one

    def smallest_raise(self, seat: int) -> Gems | None:
        return offers.smallest_raise(self.hands[seat], self.offer, self.options["offer_order"])

    def legal_moves(self, seat: int) -> Iterator[Move]:
        if OFFER not in self.asked.get(seat, ()):
            return super().legal_moves(seat)
        raises = offers.better_offers(self.hands[seat], self.offer, self.options["offer_order"])
        return chain([ACCEPT()] if self.offer else [], map(OFFER, raises))

    def menu(self, seat: int) -> list[Choice]:
        """Return the moves to show `seat`. The only offer listed is the smallest raise."""
        if OFFER not in self.asked.get(seat, ()):
            return super().menu(seat)
        moves = [ACCEPT()] if self.offer else []
        if gems := self.smallest_raise(seat):
            moves.append(OFFER(gems))
        return [self.choice(seat, move) for move in moves]

    def forced_move(self, seat: int) -> Move | None:
        if not self.contests:
            return None  # A secret choice is always among several.
        if OFFER not in self.asked.get(seat, ()):
            return super().forced_move(seat)
        hand = self.hands[seat]
        if not self.offer:
            return OFFER(hand) if hand.total == 1 else None
        return None if offers.is_better(hand, self.offer, self.options["offer_order"]) else ACCEPT()

    # Secrets

    def moves_seen(self) -> tuple[tuple[int, Move], ...]:
        """Return the latest moves that everyone has seen, without any unrevealed choice."""
        secrets = 0 if self.contests else self.players - len(self.asked)
        shown = self.history[: max(0, len(self.history) - secrets)]
        return (*self._earlier_moves, *shown[-MOVES_RECALLED:])[-MOVES_RECALLED:]

    def knows_no_secret(self, seat: int) -> bool:
        return bool(self.contests) or seat in self.asked

    def imagine(self, seat: int, rng: Random) -> Self:
        clone = super().imagine(seat, rng)
        clone._earlier_moves = self.moves_seen()
        return clone

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        if self.contests:
            return
        for other in range(self.players):
            if other != seat and self.choices[other]:
                self.choices[other] = rng.choice(self.actions)
        if self.guess and seat == self.active:
            first, second = rng.sample(CONTESTED, 2)
            self.guess = first, second

    # The view

    def view(self, seat: int | None) -> BasariView:
        options = self.options
        payouts, prizes = options["payouts"], options["certificate_payouts"]
        return {
            "phase": self._phase(),
            "round": self.round,
            "rounds": options["rounds"],
            "turn": self.turn,
            "turns": options["turns"],
            "traders": self._traders(seat),
            "active": self.active,
            "reserve": spell(self.reserve),
            "event_card": self.event_card.text if self.event_card else None,
            "contests": _contest_views(self.contests),
            "settling": self.settling,
            "haggle": self._haggle(),
            "majorities": _majorities(tuple(self.hands), tuple(payouts)),
            "certificate_payouts": prizes,
            "certificate_shares": _certificate_shares(tuple(self.certificates), tuple(prizes)),
            "ledger": list(map(list, self.ledger)) if self.over else None,
        }

    def _phase(self) -> Phase:
        for verbs in self.asked.values():
            return PHASES.get(verbs[0], "choose")
        return "over"

    def _traders(self, seat: int | None) -> list[TraderView]:
        is_shown = bool(self.contests)
        traders: list[TraderView] = []
        for trader, card in enumerate(self.cards):
            may_see = is_shown or trader == seat
            traders.append(
                {
                    "money": self.money[trader],
                    "gems": spell(self.hands[trader]),
                    "certificates": self.certificates[trader],
                    "dividends": self.dividends[trader],
                    "card": _card_view(card) if card else None,
                    "has_chosen": is_shown or trader not in self.asked,
                    "action": self.choices[trader] if may_see else None,
                    "guess": list(self.guess) if may_see and self.guess and not card else None,
                }
            )
        return traders

    def _haggle(self) -> HaggleView | None:
        if self.over or not self.hagglers:
            return None
        mover, other = self.hagglers
        gems = self.smallest_raise(mover)
        return {
            "seats": sorted(self.hagglers),
            "offer": spell(self.offer),
            "offered_by": other if self.offer else None,
            "smallest_raise": spell(gems) if gems else None,
        }


def _card_view(card: GemCard) -> CardView:
    return {"money": card.money, "gems": spell(card.gems)}


def _contest_views(contests: tuple[Contest, ...]) -> list[ContestView]:
    return [contest.view() for contest in contests]


# Few moves change the hands. Without this cache, a live move takes the engine 33% longer.
@lru_cache(maxsize=4096)
def _majorities(hands: tuple[Gems, ...], payouts: tuple[int, ...]) -> list[MajorityView]:
    return list(map(_majority, COLOURS, zip(*hands, strict=True), payouts))


def _majority(colour: str, held: tuple[int, ...], payout: int) -> MajorityView:
    prize = Prize(leaders(held), payout)
    return {"colour": colour, "payout": payout, "leaders": prize.seats, "share": prize.share}


# Without this cache, a live move takes the engine 13% longer.
@lru_cache(maxsize=4096)
def _certificate_shares(held: tuple[int, ...], payouts: tuple[int, ...]) -> list[int]:
    shares = [0] * len(held)
    for prize in certificate_prizes(held, payouts):
        for seat in prize.seats:
            shares[seat] = prize.share
    return shares
