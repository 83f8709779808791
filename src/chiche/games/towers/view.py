"""The types of a tower game's view. Slots, lines and towers count from 1, seats from 0."""

from typing import Literal, NotRequired, TypedDict


class StandingTower(TypedDict):
    """A tower. `pieces` go from the base up, and `income` is what it would pay its owner now.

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
    """The piece that must be built now. A reported height outside `likely` should be confirmed."""

    seat: int
    piece: str
    tower: int
    is_base: bool
    must_rise: bool
    falls_unless_taller: NotRequired[bool]
    likely: NotRequired[list[int]]


class StallView(TypedDict):
    """A slot of the row. `piece` is None while it is being built. `price` is the whole cost."""

    piece: str | None
    beans: NotRequired[int]
    price: NotRequired[int]


class BetView(TypedDict):
    """A player's bet. Others get None for `stake` and `on` until the rules show them."""

    seat: int
    is_placed: bool
    stake: int | None
    on: int | Literal["fall"] | None


class RingView(TypedDict):
    """The ring's places, None once empty. `steps` lists the places 1, 2, 3… steps from `pawn`."""

    pieces: list[str | None]
    pawn: int
    pawn_piece: str
    roll: int | None
    steps: list[int]


class GroupView(TypedDict):
    pieces: list[str]
    owner: int | None


class AuctionView(TypedDict):
    """The current auction. `piece` and `colour` are None while hidden. `bids` is by seat."""

    kind: Literal["have", "refuse"]
    seller: int
    is_hidden: bool
    piece: str | None
    colour: Literal["white", "red", "green"] | None
    bids: list[int | None]
    passed: list[int]
    leader: int | None


class PassingView(TypedDict):
    """The seats that have held the piece `in_hand`, of which the last has it, and its passes."""

    holders: list[int]
    passes: int


class Note(TypedDict):
    """A number shown by a plug-in part, beside the player in `seat` or else for the table."""

    label: str
    value: int
    seat: int | None


class MeasuringView(TypedDict):
    """The tower to measure. A height outside `likely` should be confirmed."""

    tower: int
    likely: list[int]


class MeasuredView(TypedDict):
    """The last height given for a tower, which players may correct. The tower may have grown."""

    tower: int
    height: int
    likely: list[int]


class WoodView(TypedDict):
    """With real wood a piece is "?", or "w?", "r?" or "g?". A line shows its head alone."""

    is_set_up: bool
    supply: str
    measuring: MeasuringView | None
    measured: list[MeasuredView]


class TowerView(TypedDict):
    """The parts that a game does not use are left out.

    `offered` are pieces to choose from, and `in_hand` one whose builder or tower is being chosen.
    `lines` start at their heads; if they are owned, each is a seat's row. `won_by` is the kind of
    the winner part: `scores` count its points or reds up to `goal`, and `target` is its height.
    A game that is played for height has a `score`, which is null until the end.

    `hands` are by seat, and so are the beans `on_piece` that were paid to refuse it. After a
    collapse, its builder may have `to_retrieve` some of the fallen pieces, which are `offered`.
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
    hands: NotRequired[list[list[str]]]
    passing: NotRequired[PassingView]
    on_piece: NotRequired[list[int]]
    to_retrieve: NotRequired[int]
    round: NotRequired[int]
    rounds: NotRequired[int]
    notes: NotRequired[list[Note]]
    wood: NotRequired[WoodView]
