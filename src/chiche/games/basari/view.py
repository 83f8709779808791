"""What a seat sees of Basari. Gems are written as in moves: "RRYB"."""

from typing import Literal, TypedDict

Action = Literal["money", "event", "gems", "free"]
Outcome = Literal["alone", "haggle", "cancelled", "shared"]
Phase = Literal["choose", "haggle", "event", "swap", "trade", "take", "over"]


class CardView(TypedDict):
    money: int
    gems: str


class TraderView(TypedDict):
    """One seat. `action` is shown to its owner once chosen, and to all once all have chosen."""

    money: int
    gems: str
    certificates: int
    dividends: str
    card: CardView | None
    has_chosen: bool
    action: Action | None
    guess: list[Action] | None


class HaggleView(TypedDict):
    """A haggle. `offer` is empty before the first. `smallest_raise` is for the seat to move."""

    seats: list[int]
    offer: str
    offered_by: int | None
    smallest_raise: str | None


class ContestView(TypedDict):
    """The seats that chose an action this turn, and the outcome for that number of seats."""

    action: Action
    seats: list[int]
    outcome: Outcome


class MajorityView(TypedDict):
    """Who would be paid, and how much each, if this colour were scored now."""

    colour: str
    payout: int
    leaders: list[int]
    share: int


class BasariView(TypedDict):
    """A whole view. `active` is set with two players, and `ledger` (money by turn) at the end."""

    phase: Phase
    round: int
    rounds: int
    turn: int
    turns: int
    traders: list[TraderView]
    active: int | None
    reserve: str
    event_card: str | None
    contests: list[ContestView]
    settling: Action | None
    haggle: HaggleView | None
    majorities: list[MajorityView]
    certificate_payouts: list[int]
    certificate_shares: list[int]
    ledger: list[list[int]] | None
