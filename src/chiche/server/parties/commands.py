"""What people can do in a party, apart from starting a game. Each function may raise Refused."""

from collections.abc import Collection

from msgspec.structs import replace

from chiche.core.reading import check_nesting
from chiche.games import ruleset_of
from chiche.names import lookalike
from chiche.server.parties.party import Game, Line, Member, Party, Stage
from chiche.server.protocol import Say, Variant, encode
from chiche.server.protocol import parties as wire
from chiche.server.refusals import Refused
from chiche.server.tables.commands import checked_line, checked_name
from chiche.server.tables.erasure import free_names
from chiche.server.tables.facts import ERASED_LINE
from chiche.server.tables.keys import random_text

MAX_MEMBERS = 100
MAX_ON_ONE_PHONE = 20
# Those who have left are remembered too, so that old evenings keep their names.
MAX_REMEMBERED = 1000
# The variant that the host is looking at is sent to every phone after each change to the party.
MAX_SHOWN_VARIANT_BYTES = 8000
CHAT_LINES_KEPT = 100
EVENING_BREAK_SECONDS = 12 * 3600


def note_visit(party: Party, players: Collection[str]) -> None:
    """Note that these players are here now. After a long break, a new evening starts."""
    for member_id, player in party.owners.items():
        if player in players:
            party.seen[member_id] = party.now
    # Games by the day are days apart, so only the host ends an evening of them.
    if party.games and not party.games[-1].lineup.is_by_the_day:
        last_active = max(party.roster.active_at, party.games[-1].touched or 0)
        if party.now - last_active > EVENING_BREAK_SECONDS and not party.roster.awaited:
            _start_evening(party)


def join(party: Party, player: str, wanted: wire.NewMember) -> Member:
    """Add a person on the player's phone, or bring back the member who has that name."""
    name, roster, own = checked_name(wanted.name), party.roster, party.members_of(player)
    namesake = _namesake(party, name)
    if namesake and namesake in own:
        return namesake
    removed = {party.owners.get(each.id) for each in roster.members if each.status == "removed"}
    if player in removed and not own:
        raise Refused("removed")
    if not roster.is_open and player != party.owners.get(party.host or "", player):
        raise Refused("door_closed")
    if len(own) >= MAX_ON_ONE_PHONE:
        raise Refused("phone_full", limit=MAX_ON_ONE_PHONE)
    if namesake not in party.members:
        _need_room(party)
    member = _bring_back(party, player, namesake, wanted.returns) if namesake else _add(party, name)
    party.owners[member.id], party.seen[member.id] = player, party.now
    roster.host = roster.host or member.id
    return member


def apply(party: Party, player: str, command: wire.PartyCommand) -> None:
    """Carry out a command that changes nothing but the party."""
    party.roster.active_at = party.now
    match command:
        case wire.SitOut():
            _own_or_hosted(party, player, command.member).sits_out = command.sits_out
        case wire.Rename():
            _rename(party, _own_or_hosted(party, player, command.member), command.name)
        case wire.Remove():
            _remove(party, player, command.member)
        case _:
            need_host(party, player)
            _apply_as_host(party, command)


def say(party: Party, player: str | None, line: Say) -> None:
    """Add a chat line, under the name of the first person on the player's phone."""
    if not (own := party.members_of(player)):
        raise Refused("not_member")
    chat = party.roster.chat
    if line.id and any(each.id == line.id for each in chat):
        raise Refused("stale")
    speaker = min(own, key=lambda member: member.since)
    chat.append(Line(speaker.id, checked_line(line.text), line.id))
    del chat[:-CHAT_LINES_KEPT]


def newcomer(party: Party, player: str, member_id: str) -> tuple[Member, Game]:
    """Return one of the player's members who may take over a bot, and the game in play."""
    if (member := party.member(member_id)) not in party.members_of(player):
        raise Refused("not_member")
    if not (game := party.game_in_play):
        raise Refused("over")
    if member.id in game.lineup.seats:
        raise Refused("has_seat", name=member.name)
    return member, game


def take_over(party: Party, player: str, command: wire.TakeOver, table_id: str) -> None:
    member, game = newcomer(party, player, command.member)
    if game.table != table_id:
        raise Refused("stale")
    game.lineup.seats[command.seat], member.has_played = member.id, True
    game.lineup.sat_out = [each for each in game.lineup.sat_out if each != member.id]


def follow_seats(party: Party, table_id: str, seats: Collection[int], player: str) -> None:
    """Give a player the members whose seats in the latest game have been handed over to them."""
    if party.games and party.games[-1].table == table_id:
        for member_id in filter(None, (party.games[-1].lineup.seats[seat] for seat in seats)):
            party.owners[member_id], party.seen[member_id] = player, party.now


def erase(party: Party, member_ids: Collection[str]) -> None:
    """Take a deleted player's members out of the party, without their names and chat."""
    anonymise(party, member_ids)
    for member in party.roster.members:
        if member.id in member_ids:
            member.status, member.is_erased = "left", True
            party.owners.pop(member.id, None)
    _replace_lost_host(party)


def anonymise(party: Party, member_ids: Collection[str]) -> None:
    """Replace the names and the chat lines of these members. Their scores stay."""
    everyone = party.roster.members
    anonymous = free_names({each.name for each in everyone if each.id not in member_ids})
    for member in everyone:
        if member.id in member_ids:
            member.name = next(anonymous)
    _erase_lines(party, member_ids)


def set_stage(
    party: Party, stage: Stage, considering: str | None = None, variant: Variant | None = None
) -> None:
    """Move the party on, which cancels any game that was waiting for people."""
    roster = party.roster
    roster.stage, roster.considering, roster.awaited = stage, considering, None
    roster.considered_variant, roster.active_at = variant, party.now


def need_host(party: Party, player: str) -> None:
    if not (own := party.members_of(player)):
        raise Refused("not_member")
    if not any(member.id == party.host for member in own):
        raise Refused("host_only")


def need_no_game(party: Party) -> None:
    if party.game_in_play:
        raise Refused("game_in_play")


def _apply_as_host(party: Party, command: wire.PartyCommand) -> None:
    roster = party.roster
    match command:
        case wire.Consider():
            stage = roster.stage if party.game_in_play else "choosing"
            game = ruleset_of(command.game).id if command.game else None
            set_stage(party, stage, game, _shown_variant(command.variant))
        case wire.Readmit():
            if (member := party.member(command.member)).status == "removed":
                _need_room(party)
                member.status = "in"
        case wire.SetDoor():
            roster.is_open = command.is_open
        case wire.SetHost():
            roster.host = _current(party, command.member).id
        case wire.Arrange():
            order = {member_id: place for place, member_id in enumerate(command.members)}
            roster.members.sort(key=lambda member: order.get(member.id, len(command.members)))
        case wire.EndEvening():
            need_no_game(party)
            set_stage(party, "podium")
        case wire.NewEvening():
            need_no_game(party)
            _start_evening(party)
        case _:
            raise TypeError(command)


def _shown_variant(variant: Variant | None) -> Variant | None:
    if not variant:
        return None
    check_nesting([variant.options, variant.recipe])
    shown = replace(variant, author=None)
    return shown if len(encode(shown)) <= MAX_SHOWN_VARIANT_BYTES else None


def _start_evening(party: Party) -> None:
    roster = party.roster
    roster.evening += bool(party.games)
    set_stage(party, "choosing")
    party.games = []
    for member in roster.members:
        member.sits_out = False


def _add(party: Party, name: str) -> Member:
    roster = party.roster
    if len(roster.members) >= MAX_REMEMBERED:
        _forget_a_passer_by(party)
    # Members are ranked by `since`, even if the clock has been put back.
    since = max([party.now, *(member.since + 0.001 for member in roster.members)])
    roster.members.append(member := Member(random_text(10), name, since))
    return member


def _forget_a_passer_by(party: Party) -> None:
    """Drop one member who left without playing, to make room in the roster."""
    roster = party.roster
    member = next((m for m in roster.members if m.status != "in" and not m.has_played), None)
    if not member:
        raise Refused("party_full", limit=MAX_REMEMBERED)
    roster.members.remove(member)
    roster.chat = [line for line in roster.chat if line.member != member.id]
    party.owners.pop(member.id, None)


def _bring_back(party: Party, player: str, member: Member, is_confirmed: bool) -> Member:
    if member.status == "removed" or member.is_erased or member in party.present:
        raise Refused("member_name_taken", name=member.name)
    if party.owners.get(member.id) != player:
        if not is_confirmed:
            raise Refused("member_away", name=member.name)
        # Anyone can type a name, so it brings the score and neither the host's rights nor the rank.
        member.status = "left"
        _replace_lost_host(party)
        member.since = party.now
        # The former owner could no longer have these lines erased.
        _erase_lines(party, [member.id])
    member.status, member.sits_out = "in", False
    return member


def _rename(party: Party, member: Member, written: str) -> None:
    name = checked_name(written)
    if taken := lookalike(name, [each.name for each in party.roster.members if each is not member]):
        raise Refused("member_name_taken", name=taken)
    member.name = name


def _remove(party: Party, player: str, member_id: str) -> None:
    if party.member(member_id) not in party.members:
        # The command has been sent twice.
        if party.owners.get(member_id) != player:
            need_host(party, player)
        return
    member = _own_or_hosted(party, player, member_id)
    member.status = "left" if party.owners[member.id] == player else "removed"
    if member.status == "removed":
        party.code = None
    _replace_lost_host(party)


def _replace_lost_host(party: Party) -> None:
    if all(member.id != party.roster.host for member in party.members):
        party.roster.host = party.host


def _erase_lines(party: Party, member_ids: Collection[str]) -> None:
    chat = party.roster.chat
    chat[:] = [
        Line(each.member, ERASED_LINE) if each.member in member_ids else each for each in chat
    ]


def _need_room(party: Party) -> None:
    if len(party.members) >= MAX_MEMBERS:
        raise Refused("party_full", limit=MAX_MEMBERS)


def _namesake(party: Party, name: str) -> Member | None:
    by_name = {member.name: member for member in party.roster.members}
    return by_name.get(lookalike(name, by_name) or "")


def _current(party: Party, member_id: str) -> Member:
    if (member := party.member(member_id)) not in party.members:
        raise Refused("no_member")
    return member


def _own_or_hosted(party: Party, player: str, member_id: str) -> Member:
    member = _current(party, member_id)
    if party.owners[member.id] != player:
        need_host(party, player)
    return member
