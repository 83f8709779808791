"""The score of an evening.

Each game is worth 10 points a seat, shared by its winners; waiting for a seat earns the average.

Among equal players, everyone can therefore expect the same from a game, whatever the number of
seats, teams or ties, and whether or not there was a seat for them.
"""

from collections import Counter, defaultdict
from itertools import chain

from chiche.physics.types import Body
from chiche.server.parties.party import Game, Member, Tower
from chiche.server.protocol.parties import BestTower, Oracle, Standing
from chiche.server.tables import callers, facts
from chiche.server.tables.seating import Changes
from chiche.server.tables.table import Table

POINTS_A_SEAT = 10


def winners_of(game: Game) -> list[int]:
    return game.result.winners if game.result and not game.lineup.is_abandoned else []


def points_of(game: Game, seat: int) -> int:
    winners = winners_of(game)
    return round(POINTS_A_SEAT * len(game.lineup.seats) / len(winners)) if seat in winners else 0


def standings(games: list[Game], members: list[Member]) -> list[Standing]:
    """Rank the members who took part in a finished game. Equal points share a place."""
    points, played, wins = Counter[str](), Counter[str](), Counter[str]()
    for game in games:
        if game.result and not game.lineup.is_abandoned:
            average = POINTS_A_SEAT if game.result.winners else 0
            points.update(dict.fromkeys(game.lineup.sat_out, average))
            for seat, member in enumerate(game.lineup.seats):
                if member:
                    points[member] += points_of(game, seat)
                    played[member] += 1
                    wins[member] += seat in game.result.winners
    ranked = sorted((each for each in members if each.id in points), key=lambda m: -points[m.id])
    return [
        Standing(
            member=member.id,
            name=member.name,
            place=1 + sum(other > points[member.id] for other in points.values()),
            points=points[member.id],
            games=played[member.id],
            wins=wins[member.id],
        )
        for member in ranked
    ]


def oracle(games: list[Game]) -> Oracle | None:
    """Return who has earned the most by calls in these games. It counts for no standing."""
    points = Counter[str]()
    for game in games:
        points.update(game.result.call_points if game.result else {})
    members = callers.leaders(points)
    return Oracle(members, points[members[0]]) if members else None


def best_tower(games: list[Game]) -> BestTower | None:
    """Return the tallest tower of these games. Of equal towers, the earliest is the best."""
    towers = [
        BestTower(game.table, tower.number, tower.height, _builders(game, tower))
        for game in games
        if game.result and (tower := game.result.tower)
    ]
    return max(towers, key=lambda tower: tower.height, default=None)


def tallest_tower(changes: Changes) -> tuple[Tower | None, list[Body]]:
    """Return the tallest tower that stood at a table, with its pieces, even if it fell later.

    A tower that only bots built is left out.
    """
    people = {fact.seat for fact in chain(*changes) if isinstance(fact, facts.Sat) and fact.key}
    builders = defaultdict[int, set[int]](set)
    table, tallest, its_bodies = Table.load("", changes[:1]), None, []
    for index, change in enumerate(changes):
        move = change[-1]
        if not (isinstance(move, facts.Moved) and (build := move.build)):
            continue
        before = table.after(*changes[table.version : index])
        table = before.after(change)
        builders[build.tower] |= {move.seat} & people
        is_taller = build.height > (tallest.height if tallest else 0)
        if is_taller and builders[build.tower] and build.tower not in build.fallen:
            number = len(table.started_game().history)
            tallest = Tower(number, build.height, sorted(builders[build.tower]))
            stood = build.standing(before.bodies)
            its_bodies = [body for body in stood if body.tower == build.tower]
        # The rules may also take down a tower that stands.
        still_up = {body.tower for body in table.bodies}.difference(build.fallen)
        for tower in builders.keys() - still_up:
            del builders[tower]
    return tallest, its_bodies


def _builders(game: Game, tower: Tower) -> list[str]:
    return [member for seat in tower.seats if (member := game.lineup.seats[seat])]
