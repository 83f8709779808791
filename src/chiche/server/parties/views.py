"""Building the messages that show a party. They are the same for everyone who has its link."""

from chiche.server.parties import lineup, scores
from chiche.server.parties.party import Game, Party
from chiche.server.protocol import ChatLine
from chiche.server.protocol import parties as wire


def party_info(party: Party) -> wire.PartyInfo:
    roster, awaited = party.roster, lineup.awaited_plan(party)
    return wire.PartyInfo(
        id=party.id,
        phase=party.phase,
        code=party.code.text if party.code else None,
        is_open=roster.is_open,
        host=party.host,
        members=_member_infos(party),
        queue=[member.id for member in lineup.queue(party, party.present)],
        table=party.table,
        last_table=roster.last_table,
        considering=roster.considering,
        considered_variant=roster.considered_variant,
        waiting_for=awaited.missing if awaited else None,
        evening=evening_info(party, roster.evening, party.games),
    )


def evening_info(party: Party, number: int, games: list[Game]) -> wire.Evening:
    in_play = party.game_in_play
    return wire.Evening(
        number=number,
        games=[_game_info(game, bool(in_play and in_play.table == game.table)) for game in games],
        standings=scores.standings(games, party.roster.members),
        best_tower=scores.best_tower(games),
        oracle=scores.oracle(games),
    )


def own_members(party: Party, player: str | None) -> list[str]:
    return [member.id for member in party.members_of(player)]


def chat_lines(party: Party) -> list[ChatLine]:
    names = {member.id: member.name for member in party.roster.members}
    return [ChatLine(names[line.member], line.text, line.id) for line in party.roster.chat]


def _member_infos(party: Party) -> list[wire.MemberInfo]:
    statuses: dict[str, wire.MemberStatus] = {member.id: "away" for member in party.members}
    statuses |= {member.id: "here" for member in party.present}
    # Phones are numbered, because a player's id is not for others to see.
    phones: dict[str, int] = {}
    return [
        wire.MemberInfo(
            id=member.id,
            name=member.name,
            status=statuses.get(member.id, "removed" if member.status == "removed" else "left"),
            sits_out=member.sits_out,
            phone=phones.setdefault(party.owners.get(member.id, member.id), len(phones)),
        )
        for member in party.roster.members
    ]


def _game_info(game: Game, is_in_play: bool) -> wire.PartyGame:
    played, winners = game.lineup, scores.winners_of(game)
    is_over = game.result and not played.is_abandoned
    return wire.PartyGame(
        table=game.table,
        game=played.game,
        variant=played.variant,
        referee=played.referee,
        status="playing" if is_in_play else "over" if is_over else "abandoned",
        at=game.started,
        seats=[
            wire.PartySeat(member, seat in winners, scores.points_of(game, seat))
            for seat, member in enumerate(played.seats)
        ],
        sat_out=played.sat_out,
        is_gone=game.is_gone,
    )
