"""What a seat sees of Basari. Gems are written as in moves: "RRYB"."""

from typing import Literal, TypedDict

Action = Literal["money", "event", "gems", "free"]
Outcome = Literal["alone", "haggle", "cancelled", "shared"]
Phase = Literal["choose", "haggle", "event", "swap", "trade", "take", "over"]


class CardView(TypedDict):
    money: int
    gems: str


class TraderView(TypedDict):
    """`action` is there for its owner once chosen, and for everyone once the last is in."""

    money: int
    gems: str
    certificates: int
    dividends: str
    card: CardView | None
    has_chosen: bool
    action: Action | None
    guess: list[Action] | None


class HaggleView(TypedDict):
    """`offer` is empty until the opener speaks. `smallest_raise` is that of the seat to move."""

    seats: list[int]
    offer: str
    offered_by: int | None
    smallest_raise: str | None


class ContestView(TypedDict):
    """Who wants an action this turn, and what follows from their number."""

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
    """`active` is for two players. `ledger`, given at the end, has everyone's money each turn."""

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
