"""Everything that crosses the wire. The client's types are generated from this package."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, json

from chiche.core.words import Language, Phrase
from chiche.physics.types import Body, Build, Landing, Motion, Placement

Level = Literal["random", "easy", "normal", "hard"]
Family = Literal["basari", "towers", "other"]
Status = Literal["waiting", "playing", "over"]
TableReferee = Literal["physics", "reported", "wood"]

encode = json.Encoder().encode


# Games


class OptionValue(Struct):
    value: str
    label: str


class OptionInfo(Struct):
    """A house rule. No `default` means that it depends on the players or on other options."""

    name: str
    kind: Literal["number", "numbers", "choice", "switch", "text", "data"]
    label: str
    help: str
    default: Any
    low: int | None = None
    high: int | None = None
    values: list[OptionValue] = []
    per_seat: bool = False


class GameInfo(Struct):
    """For a recipe, `changes` names each part that is not the one of the game it starts from."""

    id: str
    family: Family
    name: str
    tagline: str
    players: list[int]
    usual_players: int
    options: list[OptionInfo]
    changes: list[str] = []


class RulesWanted(Struct, forbid_unknown_fields=True):
    """A game that is asked about. Without `players`, its rules are those for any number."""

    game: str
    players: int | None = None
    options: dict[str, Any] = {}
    recipe: dict[str, Any] | None = None


class HouseRulesInfo(Struct, omit_defaults=True):
    game: str
    players: int | None
    options: dict[str, Any]
    name: str | None
    recipe: dict[str, Any] | None = None
    author: str | None = None
    about: str | None = None


# Variants


class Variant(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """What a house-rules file says. `options` and `recipe` have only what it changes."""

    game: str
    players: int | None = None
    options: dict[str, Any] = {}
    recipe: dict[str, Any] | None = None
    name: str | None = None
    author: str | None = None
    about: str | None = None


class VariantTitle(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: str | None = None
    author: str | None = None
    about: str | None = None


class VariantLink(Struct, forbid_unknown_fields=True):
    code: str


class VariantFile(Struct):
    text: str


class KindInfo(Struct):
    """A part to choose. `table` puts it in a recipe, and `misfit` says why it would not fit."""

    kind: str
    name: str
    about: str
    table: dict[str, Any]
    settings: list[OptionInfo]
    misfit: str | None


class RoleInfo(Struct):
    """`usual` is its kind in the game that the variant starts from."""

    role: str
    label: str
    usual: str
    kinds: list[KindInfo]


class Swap(Struct):
    role: str
    kind: str


class VariantProblem(Struct):
    """`name` is the role or the option at fault. Any one of `mends` would end this problem."""

    text: str
    name: str
    mends: list[Swap]


class VariantForm(Struct):
    """`variant` is in its shortest form, with a number of players that suits it.

    `code` is for its link. `options` are the house rules that are no part's settings.
    """

    variant: Variant
    code: str
    player_counts: list[int]
    roles: list[RoleInfo]
    options: list[OptionInfo]
    problem: VariantProblem | None


class LabAnswer(Struct):
    topic: Literal["edge", "length", "waiting", "dumb", "lead", "skill"]
    tone: Literal["good", "bad", "unsettled", "plain"]
    text: str


class LabReport(Struct):
    """`progress` runs from 0 to 1. There are no `answers` until enough games have been played."""

    games: int
    progress: float
    is_final: bool
    answers: list[LabAnswer]


# The server


class Site(Struct):
    lan_url: str | None
    has_physics: bool


class Health(Struct):
    status: Literal["ok"]


class Problem(Struct):
    """A refused HTTP request."""

    error: str
    code: str


# Tables


class NewTable(Struct, forbid_unknown_fields=True):
    """`name` seats the creator and `bots` take the next seats. A full table starts at once.

    A clock of seconds runs while someone is connected, and one of days runs in any case.
    """

    game: str
    players: int
    name: str
    bots: list[Level] = []
    options: dict[str, Any] = {}
    referee: TableReferee = "physics"
    clock_seconds: int | None = None
    recipe: dict[str, Any] | None = None
    variant: VariantTitle | None = None
    clock_days: int | None = None


class Created(Struct):
    table: str
    token: str


class SeatInfo(Struct):
    """An empty seat has no name. `stand_in` is true while a bot plays for its owner."""

    name: str | None
    bot: Level | None
    connected: bool
    stand_in: bool
    conceded: bool


class TableInfo(Struct):
    """Seats are drawn by lot at the start, so their order changes then, and only then.

    A game is `paused` when the clock has left nobody but bots, until a player returns.
    A try at the tower of the day has its `day`.
    """

    id: str
    game: str
    family: Family
    options: dict[str, Any]
    referee: TableReferee | None
    status: Status
    seats: list[SeatInfo]
    host: int | None
    winners: list[int]
    clock_seconds: int | None
    rematch: str | None
    paused: bool = False
    recipe: dict[str, Any] | None = None
    variant: VariantTitle | None = None
    clock_days: int | None = None
    day: str | None = None


# Positions


class ChoiceInfo(Struct, omit_defaults=True):
    """A move to offer. With `up_to`, its last argument is the least of a range of amounts."""

    move: str
    verb: str
    args: list[int | str]
    label: Phrase
    refusal: Phrase | None = None
    up_to: int | None = None


class EventInfo(Struct):
    kind: str
    data: dict[str, Any]
    phrase: Phrase


class SeatView(Struct):
    """The game from one seat, or from none. A move quotes `ticket`, and so counts only once.

    With real wood, people build a bot's piece and report for it: while that lasts, each of them has
    one more sight, `on_behalf` of that seat.

    On a device that holds several seats, `is_secret` says that the others must look away: the view
    is not the public one, or the move is chosen in secret.
    """

    seat: int | None
    view: dict[str, Any]
    prompt: Phrase | None
    choices: list[ChoiceInfo]
    ticket: int
    bid_up_to: int | None = None
    on_behalf: bool = False
    is_secret: bool = False


class Collapse(Struct):
    """A build that brought a tower down, the `number` of its frame, and what stood before it."""

    number: int
    build: Build
    before: list[Body]


class Frame(Struct):
    """The game after `number` moves, with the `events` and the `build` that led there.

    There is one sight for each seat held, or else the spectator's. `bodies` are all the pieces
    standing afterwards; they are left out when they are as in the frame before. `public_view`
    is what a device that holds several seats may show to all, sent when their views differ from it.
    `last_collapse` comes only with a reset, so that it can be shown again after a reload.
    At a `wood` table, `instructions` say what to do with the pieces before the next move.
    """

    number: int
    to_move: list[int]
    winners: list[int]
    over: bool
    events: list[EventInfo]
    sights: list[SeatView]
    build: Build | None = None
    bodies: list[Body] | None = None
    public_view: dict[str, Any] | None = None
    last_collapse: Collapse | None = None
    instructions: list[EventInfo] | None = None


class Replay(Struct):
    table: TableInfo
    frames: list[Frame]


# From the client


class _Request(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Request):
    """The first message, sent again to change language. Without tokens, one watches.

    `other_tokens` are from other tables, as this may be a rematch of one. Each that holds a seat
    here is given back in a `Seated`. `profile` is the token of a profile, whose seats are held too.
    """

    tokens: Annotated[list[str], Meta(max_length=32)] = []
    language: Language = "en"
    other_tokens: Annotated[list[str], Meta(max_length=64)] = []
    profile: str | None = None


class Sit(_Request):
    name: str


class AddBot(_Request, tag="add_bot"):
    level: Level


class Unseat(_Request):
    """Before the start: free one's own seat or, as host, anyone's."""

    seat: int


class Play(_Request):
    seat: int
    ticket: int
    move: str


class Place(_Request):
    seat: int
    ticket: int
    placement: Placement


class Aim(_Request):
    """Where the builder holds the piece. Everyone is sent the `Hand`."""

    seat: int
    placement: Placement


class Check(_Request):
    """Ask whether a move would be refused, without playing it."""

    seat: int
    move: str


class AskHint(_Request, tag="ask_hint"):
    seat: int


class AskPosition(_Request, tag="ask_position"):
    """For `chiche sit`, whose bot plays on an imagined game."""

    seat: int


class BidUpTo(_Request, tag="bid_up_to"):
    """Have the table make the least bid up to `limit`, and give up past it, in this auction."""

    seat: int
    limit: Annotated[int, Meta(ge=0, le=1_000_000)] | None


class Undo(_Request):
    """Real wood: ask or agree to take back the last entry, or decline if not `agrees`.

    `number` is the frame being looked at.
    """

    number: int
    agrees: bool = True


class Say(_Request):
    """A line with an `id`, chosen at random, is said once however often it is sent."""

    text: str
    id: Annotated[str, Meta(max_length=32)] | None = None


class Showing(_Request):
    """On a shared device: the seat whose player has the screen, or None while it is covered."""

    seat: int | None


class Shown(_Request):
    """The board has finished showing frame `number`. Bots wait a little for one that is behind."""

    number: int


class Leave(_Request):
    """A bot stands in. A seat that concedes cannot win, and cannot come back."""

    seat: int
    concede: bool = False


class StandIn(_Request, tag="stand_in"):
    """Have a bot play for someone who is awaited and has been offline a while."""

    seat: int


class Return(_Request):
    seat: int


class Rematch(_Request):
    """Open the next table, with the same people and tokens. `TableInfo.rematch` names it."""


class Ping(_Request):
    pass


Request = (
    Hello
    | Sit
    | AddBot
    | Unseat
    | Play
    | Place
    | Aim
    | Check
    | AskHint
    | AskPosition
    | BidUpTo
    | Undo
    | Say
    | Showing
    | Shown
    | Leave
    | StandIn
    | Return
    | Rematch
    | Ping
)


# From the server


class _Reply(Struct, tag_field="type", tag=str.lower):
    pass


class Table(_Reply):
    """Sent on hello and on every change of seats or status. `yours` are the seats held."""

    table: TableInfo
    yours: list[int]


class Seated(_Reply):
    token: str


class UndoInfo(Struct):
    """The last entry, made by `seat`. The log's last `events` go with it, if `deciders` agree."""

    seat: int
    events: int
    asked_by: int | None
    deciders: list[int]


class State(_Reply):
    """With `reset` (after hello or undo) the frame's events are the whole log, not to animate.

    With `awaits_verdict` the builder has let go already, and the motion is on its way. With a
    clock of days, the last `unseen` events of a reset came after the reader's own last move.
    """

    frame: Frame
    reset: bool
    seconds_left: float | None = None
    can_undo: bool = False
    undo: UndoInfo | None = None
    awaits_verdict: bool = False
    unseen: int = 0


class Clock(_Reply):
    """A clock has stopped or started, as when a shared device is covered or passed on."""

    seconds_left: float | None


class Hand(_Reply):
    """The piece in the builder's hand: where it would land, or why it cannot go there."""

    seat: int
    placement: Placement
    landing: Landing | None
    refusal: Phrase | None


class Moving(_Reply, tag="motion"):
    """Frames `start` and on of the motion of a piece that was let go in frame `number` of the game.

    It lists that piece and all that have moved so far. The verdict follows in a `State`.
    """

    number: int
    piece: str
    tower: int
    placement: Placement
    start: int
    motion: Motion


class Checked(_Reply):
    move: str
    refusal: Phrase | None


class Hint(_Reply):
    seat: int
    move: str | None
    label: Phrase | None
    placement: Placement | None
    reason: Phrase


class Position(_Reply):
    """The game with all that `seat` cannot see redrawn. Only that `version` can read `state`."""

    seat: int
    ticket: int
    version: str
    state: dict[str, Any]
    bodies: list[Body]


class ChatLine(Struct, omit_defaults=True):
    name: str
    text: str
    id: str | None = None


class Chat(_Reply):
    lines: list[ChatLine]
    reset: bool


class Error(_Reply, omit_defaults=True):
    """A refused message. The table goes on. `line_id` is the `id` of a refused `Say`."""

    code: str
    phrase: Phrase
    line_id: str | None = None


class Pong(_Reply):
    pass


Reply = (
    Table | Seated | State | Clock | Hand | Moving | Checked | Hint | Position | Chat | Error | Pong
)
