"""The messages of the HTTP API and the sockets. The client's types are generated from them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, json

from chiche.core.titles import VariantTitle as VariantTitle
from chiche.core.words import Language, Phrase
from chiche.games.variants import Variant as Variant
from chiche.physics.types import Body, Build, Landing, Motion, Placement

Level = Literal["random", "easy", "normal", "hard"]
Family = Literal["basari", "towers", "other"]
Status = Literal["waiting", "playing", "over"]
TableReferee = Literal["physics", "reported", "wood"]
Verdict = Literal["stands", "falls"]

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
    """A game. For a recipe, `changes` names each part that differs from its base game.

    For a number of players, `changed_options` names each option that is not at its usual value.
    In the list of games, a built-in game has its usual length in `minutes`, by number of players.
    """

    id: str
    family: Family
    name: str
    tagline: str
    players: list[int]
    usual_players: int
    options: list[OptionInfo]
    changes: list[str] = []
    changed_options: list[str] = []
    minutes: dict[int, int] = {}


# Variants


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
    """A role in a recipe, with the parts that can fill it. `usual` is the base game's part."""

    role: str
    label: str
    usual: str
    kinds: list[KindInfo]


class Swap(Struct):
    role: str
    kind: str


class VariantProblem(Struct):
    """Why a variant cannot be played.

    `name` is the role or the option at fault. Any one of the swaps in `mends` would fix it.
    """

    text: str
    name: str
    mends: list[Swap]


class VariantForm(Struct):
    """All that the workshop shows of a variant.

    `variant` is in its shortest form, with a number of players that suits it. `code` goes in its
    link. `options` are the house rules that belong to no part. `player_counts` are those that
    its parts allow, and `table_sizes` those of them that a tower game's tables may have.
    """

    variant: Variant
    code: str
    player_counts: list[int]
    table_sizes: list[int]
    roles: list[RoleInfo]
    options: list[OptionInfo]
    problem: VariantProblem | None


class LabAnswer(Struct):
    topic: Literal["edge", "handicap", "length", "waiting", "dumb", "lead", "skill"]
    tone: Literal["good", "bad", "unsettled", "plain"]
    text: str


class LabVerdict(Struct):
    """The heading of a report, such as "Unfair for 3 strong players"."""

    tone: Literal["good", "bad", "unsettled", "plain"]
    text: str


class LabReport(Struct):
    """A study's results so far.

    `progress` runs from 0 to 1. There are no `answers` until enough games have been played.
    `can_mend` says that a seat has an edge, and that the game has beans or gems for a handicap.
    The last report of a search for one has the `mended` variant, if a handicap was confirmed.
    """

    games: int
    progress: float
    is_final: bool
    answers: list[LabAnswer]
    verdict: LabVerdict | None = None
    can_mend: bool = False
    mended: Variant | None = None


# The server


class Site(Struct):
    lan_url: str | None
    has_physics: bool
    public_url: str | None = None


class Health(Struct):
    status: Literal["ok"]


class Problem(Struct):
    """A refused HTTP request."""

    error: str
    code: str


# Tables


class NewTable(Struct, forbid_unknown_fields=True):
    """A table to open. `name` seats the creator, and `bots` take the next seats.

    A full table starts at once. A clock of seconds runs only while someone is connected, and a
    clock of days runs all the time.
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
    """A browser that is signed in gets no `token`, as its player owns the seat."""

    table: str
    token: str | None


class SeatInfo(Struct):
    """A seat. An empty one has no name. `stand_in` is true while a bot plays for its owner."""

    name: str | None
    bot: Level | None
    connected: bool
    stand_in: bool
    conceded: bool


class PracticeInfo(Struct, frozen=True):
    """A game that counts for nothing. It goes on after `move` moves, or is a past `day`'s tower."""

    move: int
    day: str | None


class TableInfo(Struct):
    """A table and its seats. Their order is drawn by lot at the start, and changes only then.

    A game is `paused` when time-outs have left only bots playing, until a player returns. A try at
    the tower of the day has its `day`.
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
    practice: PracticeInfo | None = None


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
    `earlier_instructions` were interrupted, and may have been carried out already. `corrections`
    are moves that any seat held may play, in or out of turn.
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
    earlier_instructions: list[EventInfo] | None = None
    corrections: list[ChoiceInfo] | None = None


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
    A `screen` only watches, whatever its cookie or tokens. `calls` asks to be sent `Calls`.
    """

    tokens: Annotated[list[str], Meta(max_length=32)] = []
    language: Language = "en"
    other_tokens: Annotated[list[str], Meta(max_length=64)] = []
    profile: str | None = None
    screen: bool = False
    calls: bool = False


class Sit(_Request):
    name: str


class AddBot(_Request, tag="add_bot"):
    level: Level


class Unseat(_Request):
    """Free a seat before the start: one's own or, for the host, anyone's."""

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
    """Ask for the `Position` as a seat may imagine it. `chiche sit` gives it to its bot."""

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
    """Say a line in the chat. With a random `id`, it is said once however often it is sent."""

    text: str
    id: Annotated[str, Meta(max_length=32)] | None = None


class Call(_Request):
    """Predict the verdict on the `piece` that `Calls` names, as someone who is out or watching.

    `name` says who on this device calls. A watcher must be a player and, in a party, a member.
    """

    piece: int
    verdict: Verdict
    name: str


class Showing(_Request):
    """On a shared device: the seat whose player has the screen, or None while it is covered."""

    seat: int | None


class Shown(_Request):
    """The board has finished showing frame `number`. Bots wait a little for one that is behind."""

    number: int


class Leave(_Request):
    """Leave a seat to a bot. A seat that concedes cannot win, and cannot come back."""

    seat: int
    concede: bool = False


class StandIn(_Request, tag="stand_in"):
    """Have a bot play for someone who is awaited and has been offline a while."""

    seat: int


class Return(_Request):
    seat: int


class AddDay(_Request, tag="add_day"):
    """With a clock of days: give another player, who is awaited, one more day."""

    seat: int


class Read(_Request):
    """The player has seen the chat so far."""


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
    | Call
    | Showing
    | Shown
    | Leave
    | StandIn
    | Return
    | AddDay
    | Read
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
    """The entry that can be undone, made by `seat`.

    If the `deciders` agree, the last `events` of the log are undone with it.
    """

    seat: int
    events: int
    asked_by: int | None
    deciders: list[int]


class State(_Reply):
    """The game, sent after each change.

    With `reset`, which follows a hello or an undo, the frame's events are the whole log and should
    not be animated. With `awaits_verdict`, the builder has already released the piece, and its
    motion follows. With a clock of days, the last `unseen` events of a reset came after the
    reader's own last move.
    """

    frame: Frame
    reset: bool
    seconds_left: float | None = None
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
    """Part of a released piece's motion, from its frame `start` on.

    `number` is the frame of the game in which it was released. The motion lists that piece and all
    that have moved so far. The verdict follows in a `State`.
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


class CallerInfo(Struct):
    """Someone who has called. Those with the most points have the title of oracle.

    `call` is on the piece in hand. `gained` is what the piece before it earned, if they called it.
    """

    name: str
    points: int
    is_oracle: bool
    call: Verdict | None
    gained: int | None


class Calls(_Reply):
    """The calls at a tower game as of frame `number`, with the best of the `callers` first.

    `piece` identifies the piece that can be called now, which with real wood lasts `seconds_left`.
    A right call earns its `points`. `yours` are those known to be out or watching on this device.
    """

    number: int
    piece: int | None
    seconds_left: float | None
    points: dict[Verdict, int]
    callers: list[CallerInfo]
    yours: list[str]


class ChatLine(Struct, omit_defaults=True):
    name: str
    text: str
    id: str | None = None


class Chat(_Reply):
    """With `reset`, the last `unread` lines are those that the player has yet to `read`."""

    lines: list[ChatLine]
    reset: bool
    unread: int = 0


class Error(_Reply, omit_defaults=True):
    """A refused message. The table goes on. `line_id` is the `id` of a refused `Say`."""

    code: str
    phrase: Phrase
    line_id: str | None = None


class Pong(_Reply):
    pass


Reply = (
    Table
    | Seated
    | State
    | Clock
    | Hand
    | Moving
    | Checked
    | Hint
    | Position
    | Calls
    | Chat
    | Error
    | Pong
)
