"""Who gets a seat in a party and who wins its evening, with no server."""

from collections import Counter
from itertools import combinations

import pytest

from chiche.core.errors import ChicheError
from chiche.server.parties import commands, lineup, scores, views
from chiche.server.parties.party import Game, Lineup, Member, Party, Result, Roster
from chiche.server.protocol.parties import (
    Arrange,
    GameChoice,
    NewEvening,
    NewMember,
    NextGame,
    SitOut,
)
from chiche.server.refusals import Refused
from chiche.server.tables import facts


def party_of(names):
    """Return a party in which each letter is a person, and the id of their player too."""
    party = Party("party", Roster(active_at=0), now=0, absence_seconds=30)
    for name in names:
        commands.join(party, name, NewMember(name))
    return party


def play(party, **choice):
    """Play the next game, or the last one again. Returns its names, with ? for a bot."""
    command = NextGame(party.roster.last_table, GameChoice(**choice) if choice else None)
    planned = lineup.plan(party, party.owners[party.host], command)
    setup = facts.Opened(planned.choice.game, planned.seat_count, {}, None, "5eed")
    change, _ = lineup.seat(party, planned, f"table {len(party.games)}", setup)
    party.games[-1] = party.games[-1]._replace(result=Result([0], None))
    return "".join("?" if sat.bot else sat.name for sat in change if isinstance(sat, facts.Sat))


def test_the_first_seat_goes_round_and_people_keep_their_order():
    party = party_of("ABCD")
    games = [play(party, game="basari"), *(play(party) for _ in range(4))]
    assert games[0] in "ABCDABC"
    assert games[1:] == [game[1:] + game[0] for game in games[:-1]]


@pytest.mark.parametrize(("people", "seats"), [(5, 4), (6, 4), (7, 2), (9, 4), (8, 3)])
def test_those_who_sat_out_go_first_and_everyone_gets_to_begin(people, seats):
    names = "ABCDEFGHI"[:people]
    party, games = party_of(names), []
    for _ in range(3 * people):
        waiting = set(names) - set(games[-1]) if games else set()
        games.append(play(party, game="basari", players=seats))
        assert len(waiting & set(games[-1])) == min(len(waiting), seats)
        played = Counter("".join(games))
        assert max(played.values()) - min(played[name] for name in names) <= 1
    assert {game[0] for game in games} == set(names)


def test_the_host_sets_the_order_round_a_real_table():
    party = party_of("ABCD")
    commands.apply(party, "A", Arrange([party.members[place].id for place in (2, 0, 3)]))
    assert play(party, game="market", referee="wood") in "CADBCAD"


def test_a_new_evening_starts_the_scores_again_and_is_never_empty():
    party = party_of("AB")
    play(party, game="basari")
    for _ in range(2):
        commands.apply(party, "A", NewEvening())
    assert (party.roster.evening, views.party_info(party).evening.standings) == (2, [])


def test_bots_fill_what_is_left_and_give_way_to_a_newcomer():
    party = party_of("AB")
    assert play(party, game="basari", bots=["easy"]).endswith("?")
    commands.join(party, "C", NewMember("C"))
    assert sorted(play(party)) == ["A", "B", "C"]
    assert len(play(party, game="basari", players=4, bots=["easy"] * 3).rstrip("?")) == 3


def test_a_bot_fills_in_only_while_too_few_are_left():
    party = party_of("AB")
    play(party, game="basari")
    commands.apply(party, "B", SitOut(party.members[1].id))
    assert play(party) == "A?"
    commands.apply(party, "B", SitOut(party.members[1].id, sits_out=False))
    assert play(party) in ("AB", "BA")


def test_those_who_are_away_are_seated_only_in_a_game_by_the_day():
    party = party_of("ABC")
    party.now = 31
    commands.note_visit(party, ["A", "B"])
    assert sorted(play(party, game="basari")) == ["A", "B"]
    assert sorted(play(party, game="basari", clock_days=1)) == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        ({"game": "basari", "players": 4}, "minimum is 4"),
        ({"game": "basari", "players": 40}, "40"),
        ({"game": "market", "referee": "wood", "bots": ["easy"]}, "(?i)bots"),
        ({"game": "market", "options": {"beens": 1}}, "beens"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(choice, said):
    with pytest.raises(ChicheError, match=said):
        play(party_of("AB"), **choice)


def game_of(seats, winners, sat_out=""):
    played = Lineup("game", None, None, [None if s == "?" else s for s in seats], list(sat_out))
    return Game("table", 1, 0, played, Result(list(winners), None))


def standings(*games):
    return scores.standings(list(games), [Member(name, name, 0) for name in "ABCDEFGZ"])


def points(*games):
    return {standing.name: standing.points for standing in standings(*games)}


@pytest.mark.parametrize("seats", range(1, 8))
def test_equal_players_can_expect_the_same_whatever_the_seats_and_the_winners(seats):
    for winners in range(seats + 1):
        outcomes = list(combinations(range(seats), winners))
        total = points(*(game_of("ABCDEFG"[:seats], each, sat_out="Z") for each in outcomes))
        for name, earned in total.items():
            # Points are whole numbers.
            expected = pytest.approx(10 if winners else 0, abs=0.5)
            assert earned / len(outcomes) == expected, (name, winners)


def test_the_score_of_a_win_a_team_a_shared_goal_a_bot_and_a_tie():
    assert points(game_of("ABCD", [2])) == {"A": 0, "B": 0, "C": 40, "D": 0}
    assert points(game_of("ABCD", [1, 3])) == {"A": 0, "B": 20, "C": 0, "D": 20}
    assert points(game_of("AB", [0, 1], "Z")) == {"A": 10, "B": 10, "Z": 10}
    assert points(game_of("AB", [], "Z")) == {"A": 0, "B": 0, "Z": 0}
    assert points(game_of("AB?", [1, 2])) == {"A": 0, "B": 15}
    tied = standings(game_of("ABC", [2]), game_of("ABC", [1]))
    assert [(each.name, each.place) for each in tied] == [("B", 1), ("C", 1), ("A", 3)]


def test_the_limits_of_a_party_and_of_a_phone():
    party = party_of([f"Pupil {number}" for number in range(commands.MAX_MEMBERS)])
    with pytest.raises(Refused, match="100 people"):
        commands.join(party, "late", NewMember("Late"))
    party = party_of("")
    for number in range(commands.MAX_ON_ONE_PHONE):
        commands.join(party, "phone", NewMember(f"Pupil {number}"))
    with pytest.raises(Refused, match="20 people"):
        commands.join(party, "phone", NewMember("Late"))


@pytest.mark.parametrize(("days", "evening"), [(None, 2), (3, 1)])
def test_a_long_break_ends_an_evening_unless_it_is_played_by_the_day(days, evening):
    party = party_of("AB")
    play(party, game="basari")
    party.games[-1].lineup.is_by_the_day = bool(days)
    party.games[-1] = party.games[-1]._replace(touched=11 * 3600)
    for hours, number in [(22, 1), (24, evening)]:
        party.now = hours * 3600
        commands.note_visit(party, ["A"])
        assert views.party_info(party).evening.number == number
