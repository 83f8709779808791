"""Who plays a party's next game, and in which seats."""

from typing import NamedTuple

from msgspec.structs import replace

from chiche.core.errors import ChicheError
from chiche.core.rulesets import Ruleset
from chiche.games import ruleset_of
from chiche.games.towers.recipe import Recipe
from chiche.games.towers.verdicts import referee_traits
from chiche.server.parties.commands import need_host, need_no_game, set_stage
from chiche.server.parties.party import Game, Lineup, Member, Party
from chiche.server.protocol import Level
from chiche.server.protocol.parties import GameChoice, NextGame
from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.commands import bot_name
from chiche.server.tables.facts import Fact
from chiche.server.tables.keys import draw_lot, new_key

MAX_GAMES_AN_EVENING = 100
# This bot fills in when the same game is played again by too few people.
SPARE_BOT: Level = "normal"


class Plan(NamedTuple):
    """The next game. `people` are in their order round the table, and `missing` more are needed."""

    choice: GameChoice
    people: list[Member]
    bots: list[Level]
    sat_out: list[Member]
    missing: int = 0
    is_again: bool = False

    @property
    def seat_count(self) -> int:
        return len(self.people) + len(self.bots) + self.missing


def queue(party: Party, members: list[Member]) -> list[Member]:
    """Return those who are ready to play: first who has waited longest, then who played least."""

    def claim(member: Member) -> tuple[int, int]:
        played = [n for n, game in enumerate(party.games) if member.id in game.lineup.seats]
        return max(played, default=-1), len(played)

    return sorted((member for member in members if not member.sits_out), key=claim)


def plan(party: Party, player: str, command: NextGame) -> Plan | None:
    """Decide who plays. Returns None if another game has been started since the sender looked."""
    if command.after != party.roster.last_table:
        return None
    is_again = command.choice is None
    is_rematch = is_again and party.phase == "result" and _played_last_game(party, player)
    if command.members is not None or not is_rematch:
        need_host(party, player)
    if command.waits or not command.abandons:
        need_no_game(party)
    if len(party.games) >= MAX_GAMES_AN_EVENING:
        raise Refused("evening_full", limit=MAX_GAMES_AN_EVENING)
    if not (choice := command.choice or party.roster.last_choice):
        raise Refused("no_last_game")
    if command.members is None:
        # People are not expected to keep their page open for a game by the day, or while it waits.
        ready = queue(party, party.members if choice.clock_days or command.waits else party.present)
    else:
        by_id = {member.id: member for member in party.members}
        ready = [by_id[each] for each in dict.fromkeys(command.members) if each in by_id]
    if not ready:
        raise Refused("nobody_plays")
    planned = _fill_seats(party, choice, ready, is_again)
    if planned.missing and not command.waits:
        raise Refused("too_few", needed=planned.seat_count)
    return planned


def awaited_plan(party: Party) -> Plan | None:
    """Return the plan of the game that waits for people to join, if there is one."""
    if not (choice := party.roster.awaited) or party.game_in_play:
        return None
    return _fill_seats(party, choice, queue(party, party.members), is_again=False)


def wait(party: Party, planned: Plan, setup: facts.Opened) -> None:
    """Keep a game until its missing people have joined."""
    set_stage(party, "choosing", setup.game, party.roster.considered_variant)
    party.roster.awaited = replace(planned.choice, variant=setup.without_author().variant)


def seat(
    party: Party, planned: Plan, table_id: str, setup: facts.Opened
) -> tuple[list[Fact], dict[str, str]]:
    """Add the game to the party. Returns the facts that start it, and the owner of each key."""
    people = _from_first_seat(party, planned.people)
    keys = {new_key(): member for member in people}
    arrivals = [facts.Sat(n, member.name, key) for n, (key, member) in enumerate(keys.items())]
    for level in planned.bots:
        # A latecomer who takes over one bot must not have the name of another.
        name = bot_name([each.name for each in arrivals] + [each.name for each in party.members])
        arrivals.append(facts.Sat(len(arrivals), name, bot=level))
    if in_play := party.game_in_play:
        in_play.lineup.is_abandoned = True
    lineup = Lineup(
        game=setup.game,
        variant=setup.variant.name if setup.variant else None,
        referee=setup.referee,
        seats=[*(member.id for member in people), *[None] * len(planned.bots)],
        sat_out=[member.id for member in planned.sat_out],
        is_by_the_day=bool(setup.clock_days),
    )
    # Games are ordered by their start, even if the clock has been put back.
    started = max([party.now, *(game.started + 0.001 for game in party.games)])
    party.games.append(Game(table_id, party.roster.evening, started, lineup, touched=started))
    for member in (*people, *planned.sat_out):
        member.has_played = True
    set_stage(party, "game")
    roster = party.roster
    roster.last_table = table_id
    if not planned.is_again:
        title = setup.without_author().variant
        roster.last_choice = replace(planned.choice, variant=title, bots=list(planned.bots))
        roster.last_seat_count = planned.seat_count
    change: list[Fact] = [setup, *arrivals, facts.Started(list(range(len(arrivals))))]
    return change, {key: party.owners[member.id] for key, member in keys.items()}


def _played_last_game(party: Party, player: str) -> bool:
    return any(member.id in party.games[-1].lineup.seats for member in party.members_of(player))


def _fill_seats(party: Party, choice: GameChoice, ready: list[Member], is_again: bool) -> Plan:
    """Seat as many of those who are ready as the game takes, and then the bots."""
    ruleset = ruleset_of(choice.game, choice.recipe)
    counts = _player_counts(ruleset, choice)
    allows_bots = not isinstance(ruleset, Recipe) or referee_traits(choice.referee).knows_pieces
    if choice.bots and not allows_bots:
        raise Refused("no_bots")
    bots = list(choice.bots)
    if is_again and allows_bots:
        # Bots give up their seats to newcomers, and fill in if too few people are left.
        del bots[max(0, party.roster.last_seat_count - len(ready)) :]
        bots += [bots[-1] if bots else SPARE_BOT] * (min(counts) - len(ready) - len(bots))
    # A game is never played by bots alone.
    available = len(ready) + len(bots) if ready else 0
    seat_count = max((count for count in counts if count <= available), default=min(counts))
    people = [member for member in party.members if member in ready[:seat_count]]
    bots = bots[: seat_count - max(len(people), 1)]
    missing = seat_count - len(people) - len(bots)
    return Plan(choice, people, bots, ready[seat_count:], missing, is_again)


def _player_counts(ruleset: Ruleset, choice: GameChoice) -> list[int]:
    """Return the numbers of players that suit the house rules, or raise why none does."""
    counts, errors = [], []
    for count in ruleset.player_counts if choice.players is None else [choice.players]:
        try:
            ruleset.resolve_options(count, choice.options)
        except ChicheError as error:
            errors.append(error)
        else:
            counts.append(count)
    if not counts:
        raise errors[0]
    return counts


def _from_first_seat(party: Party, people: list[Member]) -> list[Member]:
    """Turn the circle of people so that it starts with whoever has waited longest to begin.

    Of those who have not begun a game tonight, that is the next after the one who began last. The
    first game's first seat is drawn by lot.
    """
    began = [game.lineup.seats[0] for game in party.games]
    circle = [member.id for member in party.roster.members]

    def claim(member: Member) -> tuple[int, int]:
        last_time = max((n for n, each in enumerate(began) if each == member.id), default=-1)
        return last_time, (circle.index(member.id) - circle.index(str(began[-1]))) % len(circle)

    first = people.index(min(people, key=claim)) if began else draw_lot(len(people))[0]
    return people[first:] + people[:first]
