"""What a seat sees of a tower game. Slots, lines and towers count from 1, seats from 0."""

from typing import Literal, NotRequired, TypedDict


class StandingTower(TypedDict):
    """`pieces` go from the base up. `income` is what the tower would pay its owner now.

    With real wood, `height` means nothing unless the tower `is_measured`.
    """

    number: int
    owner: int | None
    height: int
    pieces: list[str]
    income: NotRequired[int]
    locked: NotRequired[bool]
    is_measured: NotRequired[bool]


class BuildingView(TypedDict):
    """The piece that must be put on now. A reported height outside `likely` is worth querying."""

    seat: int
    piece: str
    tower: int
    is_base: bool
    must_rise: bool
    likely: NotRequired[list[int]]


class StallView(TypedDict):
    """`piece` is missing from the slot being built. `price` counts the bank and the stalls."""

    piece: str | None
    beans: NotRequired[int]
    price: NotRequired[int]


class BetView(TypedDict):
    """`stake` and `on` are there for the bettor, and for the others once they show."""

    seat: int
    is_placed: bool
    stake: int | None
    on: int | Literal["fall"] | None


class RingView(TypedDict):
    """32 places, emptied as pieces are built. `steps` are those 1, 2, 3… steps from `pawn`."""

    pieces: list[str | None]
    pawn: int
    pawn_piece: str
    roll: int | None
    steps: list[int]


class GroupView(TypedDict):
    pieces: list[str]
    owner: int | None


class AuctionView(TypedDict):
    """`piece` and `colour` are missing while hidden from this seat. `bids` is by seat."""

    kind: Literal["have", "refuse"]
    seller: int
    is_hidden: bool
    piece: str | None
    colour: Literal["white", "red", "green"] | None
    bids: list[int | None]
    passed: list[int]
    leader: int | None


class Note(TypedDict):
    """A number that a part from another package shows: `seat`'s, or else the table's."""

    label: str
    value: int
    seat: int | None


class MeasuringView(TypedDict):
    """A height outside `likely` is worth querying."""

    tower: int
    likely: list[int]


class WoodView(TypedDict):
    """With real wood a piece is "?", or "w?", "r?" or "g?". A line shows its head alone."""

    is_set_up: bool
    supply: str
    measuring: MeasuringView | None


class TowerView(TypedDict):
    """The parts that a game does not use are left out.

    `offered` are pieces laid out to choose from, and `in_hand` one whose tower is being chosen.
    `lines` start at their heads; if they are owned, each is a seat's row. `won_by` is the kind of
    the winner part: `scores` count its points or reds up to `goal`, and `target` is its height.
    A game that is played for height has a `score`, which is null until the end.
    """

    turn: int
    alive: list[int]
    towers: list[StandingTower]
    shared_table: bool
    building: BuildingView | None
    bag: NotRequired[int]
    beans: NotRequired[list[int]]
    income_step: NotRequired[int]
    offered: NotRequired[list[str]]
    row: NotRequired[list[StallView]]
    bets: NotRequired[list[BetView]]
    ring: NotRequired[RingView]
    groups: NotRequired[list[GroupView]]
    lines: NotRequired[list[list[str]]]
    auction: NotRequired[AuctionView]
    scores: NotRequired[list[int]]
    goal: NotRequired[int]
    are_lines_owned: NotRequired[bool]
    in_hand: NotRequired[str]
    won_by: NotRequired[str]
    target: NotRequired[int]
    score: NotRequired[int | None]
    teams: NotRequired[list[list[int]]]
    notes: NotRequired[list[Note]]
    wood: NotRequired[WoodView]
