"""Turning a request into the facts to store, or raising Refused. Nothing here has side effects."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from chiche.core.errors import IllegalMove
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.games.wood.game import WoodGame
from chiche.names import is_blank, lookalike, tidied
from chiche.physics.types import Build, Placement
from chiche.server import protocol
from chiche.server.protocol import Level
from chiche.server.refusals import Refused
from chiche.server.tables import allowances, facts
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import draw_lot, new_seed
from chiche.server.tables.table import Table, auction_in

Keys = frozenset[str]
# The seconds that a key still has to come back, or None if it is here.
GraceLeft = Callable[[str], float | None]

MAX_NAME = 32
MAX_CHAT_LINE = 300
BOT_NAMES = ("Acacia", "Balsa", "Iroko", "Merbau", "Sapelli", "Wengé", "Okoumé", "Padouk")


def decide(
    table: Table, keys: Keys, request: protocol.Request, grace_left: GraceLeft
) -> list[Fact]:
    """Return the facts for a request that depends only on the table and on who is connected."""
    match request:
        case protocol.AddBot():
            return add_bot(table, keys, request.level)
        case protocol.Unseat():
            return unseat(table, keys, request.seat)
        case protocol.BidUpTo():
            return bid_up_to(table, keys, request.seat, request.limit)
        case protocol.Undo():
            return undo(table, keys, request.number, request.agrees)
        case protocol.Say():
            return say(table, keys, request.text, request.id)
        case protocol.Leave():
            return leave(table, keys, request.seat, request.concede)
        case protocol.StandIn():
            return stand_in(table, keys, request.seat, grace_left)
        case protocol.AddDay():
            return add_day(table, keys, request.seat)
        case protocol.Return():
            return come_back(table, keys, request.seat)
    raise TypeError(request)


def open_table(setup: facts.Opened, name: str, key: str, bots: list[Level]) -> list[Fact]:
    if len(bots) >= setup.players:
        raise Refused("too_many_bots", limit=setup.players - 1)
    change: list[Fact] = [setup]
    change += sit(Table.load("", [change]), name, key)
    for level in bots:
        change += add_bot(Table.load("", [change]), frozenset([key]), level)
    return change


def reopen(table: Table, keys: Keys) -> list[Fact]:
    """Return the facts that open the next table, with the same people and a new lot.

    The seat of a player who has been deleted is left free, and the table then waits.
    """
    _need_seat(table, keys)
    if not table.is_over:
        raise Refused("not_over")
    if table.setup.day:
        raise Refused("one_try")
    by_arrival = sorted(table.seated(), key=lambda seated: seated[1].since)
    arrivals = [
        facts.Sat(seat, player.name, player.key, player.bot)
        for seat, player in by_arrival
        if not player.is_deleted
    ]
    start = [_start(table)] if len(arrivals) == len(table.players) else []
    return [replace(table.setup, seed=new_seed(), tremor_seed=None), *arrivals, *start]


def key_to_hand_over(table: Table, seat: int) -> str:
    """Return the key of a seat for which a seat link is wanted."""
    _need_help_allowed(table)
    player = dict(table.seated()).get(seat)
    if not (player and player.key):
        raise Refused("not_your_seat")
    return player.key


def checked_name(written: str) -> str:
    name = tidied(written)
    if len(name) > MAX_NAME or is_blank(name):
        raise Refused("bad_name", limit=MAX_NAME)
    return name


def checked_line(written: str) -> str:
    text = tidied(written)
    if len(text) > MAX_CHAT_LINE or is_blank(text):
        raise Refused("bad_line", limit=MAX_CHAT_LINE)
    return text


def sit(table: Table, name: str, key: str) -> list[Fact]:
    name = checked_name(name)
    seat = _free_seat(table)
    if taken := lookalike(name, _names(table)):
        raise Refused("name_taken", name=taken)
    return _starting_if_full(table, facts.Sat(seat, name, key=key))


def add_bot(table: Table, keys: Keys, level: Level) -> list[Fact]:
    _need_seat(table, keys)
    _need_bots_allowed(table)
    seat = _free_seat(table)
    return _starting_if_full(table, facts.Sat(seat, bot_name(_names(table)), bot=level))


def bot_name(taken: list[str]) -> str:
    """Return a name for a bot that does not look like any of those `taken`."""
    names = (*BOT_NAMES, *(f"Bot {number + 1}" for number in range(len(taken) + 1)))
    return next(name for name in names if not lookalike(name, taken))


def take_over(table: Table, seat: int, name: str, key: str) -> list[Fact]:
    """Return the fact that gives a person the seat of a bot, in a game that has started."""
    if table.is_over:
        raise Refused("over")
    if not any(at == seat and player.bot for at, player in table.seated()):
        raise Refused("not_a_bot")
    if taken := lookalike(name, [player.name for at, player in table.seated() if at != seat]):
        raise Refused("name_taken", name=taken)
    return [facts.Sat(seat, name, key=key)]


def unseat(table: Table, keys: Keys, seat: int) -> list[Fact]:
    if table.game:
        raise Refused("started")
    held = table.seats_of(keys)
    if seat not in held and table.host not in held:
        raise Refused("not_host")
    allowances.need_unseating_allowance(table, is_host=table.host in held)
    return [facts.Unseated(seat)] if seat in dict(table.seated()) else []


def play(table: Table, keys: Keys, seat: int, ticket: int, text: str) -> list[Fact]:
    if isinstance(table.game, WoodGame):
        return _play_with_wood(table, table.game, keys, seat, ticket, text)
    need_turn(table, keys, seat, ticket)
    return _moving(table, keys, facts.Moved(seat, checked_move(table, seat, text)))


def _play_with_wood(
    table: Table, game: WoodGame, keys: Keys, seat: int, ticket: int, text: str
) -> list[Fact]:
    """Like `play`, with corrections: a height can be corrected even after the end."""
    may_correct_result = table.is_over and not table.rematch and seat in table.seats_of(keys)
    if may_correct_result and ticket == table.tickets[seat]:
        _need_contender(table, keys)
    else:
        need_turn(table, keys, seat, ticket)
    move = game.parse(written := checked_move(table, seat, text))
    if move == game.automatic_move(seat, is_absent=True):
        raise IllegalMove(Message("refusal.automatic"), game.words)
    if game.is_correction(move):
        allowances.need_allowance(table, facts.Moved, seat)
    if table.is_over:
        winners = {winner for winner in table.winners if not table.player(winner).away}
        if winners and winners.isdisjoint(table.seats_of(keys)):
            raise IllegalMove(Message("refusal.winner_corrects"), game.words)
        return [facts.Moved(seat, written)]
    return _with_automatic_moves(table, _moving(table, keys, facts.Moved(seat, written)))


def _with_automatic_moves(table: Table, change: list[Fact]) -> list[Fact]:
    """Add the moves that follow from a player's absence, so that nobody is ever asked for them."""
    after = table.after(change)
    for seat in after.to_move:
        if move := after.automatic_move(seat):
            return _with_automatic_moves(
                table, [*change, facts.Moved(seat, str(move), automatic=True)]
            )
    return change


def _moving(table: Table, keys: Keys, move: facts.Moved) -> list[Fact]:
    seat = move.seat
    # On a shared device it is one of the others who plays for a seat that has gone.
    if seat in table.borrowed_seats and len(table.seats_of(keys)) > 1:
        return [move]
    return [*_returning(table, keys, seat), move]


def place(table: Table, keys: Keys, request: protocol.Place) -> list[Fact]:
    """Refuse a placement that is not allowed, or return the facts to store before it."""
    need_turn(table, keys, request.seat, request.ticket)
    need_builder(table, keys, request.seat, request.placement)
    return _returning(table, keys, request.seat)


def verdict(table: Table, seat: int, build: Build) -> facts.Moved:
    assert isinstance(table.game, TowerGame)
    return facts.Moved(seat, str(table.game.verdict(build.height, build.fallen)), build)


def checked_move(table: Table, seat: int, text: str) -> str:
    """Return a move in the engine's notation. Raises an error if it may not be played."""
    game = table.started_game()
    move = game.parse(text)
    if table.referee.has_physics and seat == table.builder:
        raise Refused("physics_decides")
    if refusal := game.refusal(seat, move):
        raise IllegalMove(refusal, game.words)
    return str(move)


def bid_up_to(table: Table, keys: Keys, seat: int, limit: int | None) -> list[Fact]:
    need_player(table, keys, seat)
    if limit is not None and not auction_in(table.started_game()):
        raise Refused("no_auction")
    if limit == table.bid_limits.get(seat):
        return []
    # A limit can always be withdrawn, or the table would go on bidding against its player's will.
    if limit is not None:
        allowances.need_allowance(table, facts.Limited, seat)
    return [facts.Limited(seat, limit)]


def undo(table: Table, keys: Keys, number: int, agrees: bool) -> list[Fact]:
    """Ask for the last entry to be undone, agree to it, or decline."""
    entry = table.last_entry
    if not (entry and entry.is_concession and entry.seat in table.seats_of(keys)):
        _need_contender(table, keys)
    if not 0 <= number <= len(table.started_game().history):
        raise Refused("stale")
    if not entry:
        raise Refused("too_late_to_undo" if table.undo.settled else "nothing_to_undo")
    # Bots may have played on since frame `number`, but the entry must be one that it showed.
    if number < entry.moves_before + (0 if entry.is_concession else 1):
        raise Refused("stale")
    held, agreed, deciders = table.seats_of(keys), table.undo.agreed, table.undo_deciders(entry)
    # On a shared device, the player who made the entry is the one to take it back.
    held = tuple(sorted(held, key=lambda seat: (seat != entry.seat, seat not in deciders)))
    if not agrees:
        may_decline = agreed and (held[0] in deciders or agreed[0] in held)
        return [facts.UndoDeclined(held[0])] if may_decline else []
    if not agreed:
        allowances.need_allowance(table, facts.Undone, held[0])
    if set(deciders) <= {*agreed, *held}:
        # A roll or blind draw that followed a report must come out the same the second time.
        game, before = table.game, entry.game
        assert isinstance(game, TowerGame)
        assert isinstance(before, TowerGame)
        seed = None if entry.is_report and game.has_revealed_since(before) else new_seed()
        return [facts.Undone(entry.moves_before, (*agreed, *held)[0], seed)]
    return [] if held[0] in agreed else [facts.UndoWanted(list(held))]


def say(table: Table, keys: Keys, text: str, line_id: str | None) -> list[Fact]:
    seat = _need_seat(table, keys)[0]
    if line_id in table.line_ids:
        raise Refused("stale")
    text = checked_line(text)
    allowances.need_chat_allowance(table, seat)
    return [facts.Said(table.player(seat).name, text, line_id)]


def leave(table: Table, keys: Keys, seat: int, concede: bool) -> list[Fact]:
    if table.game is None:
        return unseat(table, keys, seat)
    # With no bots to finish for them, those present may put out a player who has gone.
    is_gone = not table.referee.knows_pieces and seat in table.attendance.away
    if concede and is_gone and not table.is_over and not table.player(seat).conceded:
        _need_contender(table, keys)
    else:
        _need_own(table, keys, seat)
    if concede and isinstance(table.game, WoodGame):
        present = [each for each in table.seats_of(keys) if not table.player(each).away]
        own = [each for each in table.seats_of(keys) if not table.player(each).conceded]
        by = seat if seat in (present or own) else (present or own)[0]
        return _with_automatic_moves(table, [facts.Left(seat, concede=True, by=by)])
    if concede:
        return [facts.Left(seat, concede=True)]
    if table.player(seat).away:
        return []
    _need_help_allowed(table)
    allowances.need_allowance(table, facts.Left, seat)
    return _with_automatic_moves(table, [facts.Left(seat)])


def stand_in(table: Table, keys: Keys, seat: int, grace_left: GraceLeft) -> list[Fact]:
    _need_contender(table, keys)
    if seat not in table.to_move:
        raise Refused("not_awaited")
    player = table.player(seat)
    if player.key is None or player.away:
        return []
    if table.setup.clock_days:
        raise Refused("time_not_up", name=player.name)
    seconds = grace_left(player.key)
    if seconds is None:
        raise Refused("not_absent", name=player.name)
    if seconds > 0:
        raise Refused("just_left", name=player.name, seconds=math.ceil(seconds))
    return _with_automatic_moves(table, [facts.Left(seat, why="offline")])


def add_day(table: Table, keys: Keys, seat: int) -> list[Fact]:
    held = _need_seat(table, keys)
    if not table.setup.clock_days:
        raise Refused("no_days")
    if seat in held:
        raise Refused("own_clock")
    if seat not in table.deadlines or table.player(seat).is_automatic:
        raise Refused("not_awaited")
    allowances.need_allowance(table, facts.Extended, held[0])
    return [facts.Extended(seat, by=held[0])]


def come_back(table: Table, keys: Keys, seat: int) -> list[Fact]:
    _need_own(table, keys, seat)
    return _returning(table, keys, seat)


def need_turn(table: Table, keys: Keys, seat: int, ticket: int) -> None:
    """Refuse unless `keys` may make the decision that has this ticket.

    The ticket is checked first, so that a repeat of even the game's last move is only "stale".
    """
    if table.seats_of(keys) and 0 <= seat < len(table.tickets) and ticket != table.tickets[seat]:
        raise Refused("stale")
    need_player(table, keys, seat)


def need_player(table: Table, keys: Keys, seat: int) -> None:
    """Refuse unless `keys` may act for the seat now."""
    if seat not in table.borrowed_seats or not table.seats_of(keys):
        _need_own(table, keys, seat)


def need_builder(table: Table, keys: Keys, seat: int, placement: Placement) -> None:
    _need_own(table, keys, seat)
    if not table.referee.has_physics or table.builder != seat:
        raise Refused("not_building")
    if placement.nudge and not table.started_game().options["nudging"]:
        raise Refused("no_nudging")


def need_hint(table: Table, keys: Keys, seat: int) -> None:
    _need_own(table, keys, seat)
    _need_bots_allowed(table)
    if seat not in table.to_move or (table.has_real_wood and seat == table.builder):
        raise Refused("no_hint")


def need_awaited(table: Table, keys: Keys, seat: int) -> None:
    _need_own(table, keys, seat)
    _need_bots_allowed(table)
    if seat not in table.to_move:
        raise Refused("stale")


def _need_bots_allowed(table: Table) -> None:
    if not table.referee.knows_pieces:
        raise Refused("no_bots")
    _need_help_allowed(table)


def _need_help_allowed(table: Table) -> None:
    if table.setup.day:
        raise Refused("on_your_own")


def _need_own(table: Table, keys: Keys, seat: int) -> None:
    if seat not in table.seats_of(keys):
        raise Refused("not_your_seat")
    table.started_game()
    if table.is_over:
        raise Refused("over")
    if table.player(seat).conceded:
        raise Refused("conceded")


def _need_contender(table: Table, keys: Keys) -> None:
    if all(table.player(seat).conceded for seat in _need_seat(table, keys)):
        raise Refused("conceded")


def _need_seat(table: Table, keys: Keys) -> tuple[int, ...]:
    seats = table.seats_of(keys)
    if not seats:
        raise Refused("not_seated")
    return seats


def _returning(table: Table, keys: Keys, seat: int) -> list[Fact]:
    player = table.player(seat)
    is_back = player.away and player.key in keys and not player.conceded
    return [facts.Returned(seat)] if is_back else []


def _free_seat(table: Table) -> int:
    if None not in table.players:
        raise Refused("full")
    return table.players.index(None)


def _starting_if_full(table: Table, sat: facts.Sat) -> list[Fact]:
    is_last = table.players.count(None) == 1
    return [sat, _start(table)] if is_last else [sat]


def _start(table: Table) -> facts.Started:
    lot = draw_lot(len(table.players))
    if not table.referee.knows_pieces:
        # People keep their order round a real table, so the lot only says who begins.
        lot = [(lot[0] + step) % len(lot) for step in range(len(lot))]
    return facts.Started(lot)


def _names(table: Table) -> list[str]:
    return [player.name for _, player in table.seated()]
