"""Basari as players see it. The rules start in `turns`."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from chiche.core.game import Choice
from chiche.core.moves import Move
from chiche.core.options import Options
from chiche.games.basari import options as house
from chiche.games.basari.events import DRAW, SWAP, VISIBLE
from chiche.games.basari.free import TAKE, TRADE
from chiche.games.basari.gems import COLOURS, Gems, spell, total
from chiche.games.basari.haggling import ACCEPT, OFFER
from chiche.games.basari.scoring import certificate_prizes, majority
from chiche.games.basari.turns import Turns
from chiche.games.basari.view import BasariView, HaggleView, MajorityView, Phase, TraderView

PHASES: dict[object, Phase] = {
    OFFER: "haggle",
    ACCEPT: "haggle",
    VISIBLE: "event",
    SWAP: "swap",
    TRADE: "trade",
    TAKE: "take",
}


class Basari(Turns):
    id = family = "basari"
    player_counts = range(2, 6)
    usual_players = 4
    house_rules = house.HOUSE_RULES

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
        card = self.cards[seat if self.active is None else self.active]
        assert card
        return {
            "money": card.money,
            "gems": spell(card.gems),
            "event": self.event_card and self.event_card.name,
            "action": self.settling,
            "offer": spell(self.offer),
            "other": self.rival if self.hagglers else 1 - seat,
        }

    def menu(self, seat: int) -> list[Choice]:
        """Of the many offers, only the smallest raise is listed."""
        if OFFER not in self.asked.get(seat, ()):
            return super().menu(seat)
        moves = [ACCEPT()] if self.offer else []
        if gems := self.smallest_raise(seat):
            moves.append(OFFER(gems))
        return [self.choice(seat, move) for move in moves]

    def forced_move(self, seat: int) -> Move | None:
        if OFFER not in self.asked.get(seat, ()):
            return super().forced_move(seat)
        if self.offer:
            return None if self.smallest_raise(seat) else ACCEPT()
        return OFFER(self.hands[seat]) if total(self.hands[seat]) == 1 else None

    def view(self, seat: int | None) -> BasariView:
        payouts, prizes = self.options["payouts"], self.options["certificate_payouts"]
        return {
            "phase": self._phase(),
            "round": self.round,
            "rounds": self.options["rounds"],
            "turn": self.turn,
            "turns": self.options["turns"],
            "traders": [self._trader(trader, seat) for trader in range(self.players)],
            "active": self.active,
            "reserve": spell(self.reserve),
            "event_card": self.event_card.text if self.event_card else None,
            "contests": self.contest_views(),
            "settling": self.settling,
            "haggle": self._haggle(),
            "majorities": _majorities(tuple(self.hands), tuple(payouts)),
            "certificate_payouts": prizes,
            "certificate_shares": _certificate_shares(tuple(self.certificates), tuple(prizes)),
            "ledger": list(map(list, self.ledger)) if self.over else None,
        }

    def has_secret(self, seat: int) -> bool:
        """If not, the seat's view is a spectator's."""
        return not self.contests and seat not in self.asked

    def question_key(self, seat: int) -> Hashable:
        """All that the prompt and menu depend on, for the commonest questions. Otherwise None."""
        verbs = self.asked[seat]
        if self.active is None and self.event_card and verbs in (self.actions, (VISIBLE, DRAW)):
            return verbs, self.cards[seat], self.event_card
        return None

    def _phase(self) -> Phase:
        for verbs in self.asked.values():
            return PHASES.get(verbs[0], "choose")
        return "over"

    def _trader(self, trader: int, seat: int | None) -> TraderView:
        card = self.cards[trader]
        may_see = bool(self.contests) or trader == seat
        return {
            "money": self.money[trader],
            "gems": spell(self.hands[trader]),
            "certificates": self.certificates[trader],
            "dividends": self.dividends[trader],
            "card": {"money": card.money, "gems": spell(card.gems)} if card else None,
            "has_chosen": bool(self.contests) or trader not in self.asked,
            "action": self.choices[trader] if may_see else None,
            "guess": list(self.guess) if may_see and self.guess and not card else None,
        }

    def _haggle(self) -> HaggleView | None:
        if not self.hagglers:
            return None
        mover, other = self.hagglers
        gems = self.smallest_raise(mover)
        return {
            "seats": sorted(self.hagglers),
            "offer": spell(self.offer),
            "offered_by": other if self.offer else None,
            "smallest_raise": spell(gems) if gems else None,
        }


# A table asks for a view for each seat after each move, and few moves change these two.
@lru_cache(maxsize=4096)
def _majorities(hands: tuple[Gems, ...], payouts: tuple[int, ...]) -> list[MajorityView]:
    views: list[MajorityView] = []
    for colour in COLOURS:
        seats, payout, share = majority(hands, payouts, colour)
        views.append({"colour": colour, "payout": payout, "leaders": seats, "share": share})
    return views


@lru_cache(maxsize=4096)
def _certificate_shares(held: tuple[int, ...], payouts: tuple[int, ...]) -> list[int]:
    shares = [0] * len(held)
    for seats, payout in certificate_prizes(held, payouts):
        for seat in seats:
            shares[seat] = payout // len(seats)
    return shares
