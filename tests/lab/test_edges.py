"""When a seat is said to have an edge, and for whom."""

from random import Random

import pytest

from chiche import simulate
from chiche.bots.varied import CASUAL, MOSTLY_CASUAL, STRONG
from chiche.games.variants import Variant
from chiche.lab.edges import Tally, find_edge
from chiche.lab.facts import Facts, watch
from chiche.lab.matches import Match
from chiche.lab.study import Study
from chiche.lab.verdicts import WORDS, fairness


def told(is_final=True, **wins_by_group):
    games = [
        Facts(0, 9, [seat], [], 0, None, [], group=group)
        for group, by_seat in wins_by_group.items()
        for seat, wins in enumerate(by_seat)
        for _ in range(wins)
    ]
    verdict = fairness(games, len(next(iter(wins_by_group.values()))), is_final=is_final)
    return f"{WORDS.text(verdict.headline)}. {WORDS.text(verdict.reason)}"


@pytest.mark.parametrize(
    ("casual", "strong", "start"),
    [
        ((90, 130, 80), (30, 55, 15), "Unfair for 3 players. Seat 2 has the edge, and that comes"),
        ((130, 100, 70), (40, 55, 5), "Unfair for 3 players. Seat 3 is at a disadvantage, and"),
        (
            (96, 93, 111),
            (45, 52, 3),
            "Unfair for 3 strong players. Seat 2 has the edge among strong",
        ),
        ((75, 75, 150), (3, 3, 4), "Unfair for 3 casual players. Seat 3 has the edge among casual"),
        ((60, 100, 140), (55, 33, 12), "Unfair for 3 players, to different seats as skill grows."),
        ((300, 310, 305), (100, 104, 98), "Fair for 3 players. No seat has an edge"),
        ((900, 900, 900), (3, 3, 3), "No clear edge for 3 players."),
    ],
)
def test_an_edge_is_the_rules_only_if_both_groups_show_it(casual, strong, start):
    assert told(casual=casual, strong=strong).startswith(start)


def test_too_few_games_do_not_show_that_the_other_group_has_no_edge():
    assert "does not tell" in told(casual=(75, 75, 150), strong=(3, 3, 4))
    assert "no such edge shows" in told(casual=(75, 75, 150), strong=(100, 100, 100))


def test_a_verdict_on_one_bot_names_it():
    assert told(hard=(45, 52, 3)).startswith("Unfair for 3 “hard” bots.")


def test_a_running_study_needs_more_evidence():
    assert told(hard=(35, 65)).startswith("Unfair")
    assert told(hard=(35, 65), is_final=False).startswith("No clear edge")


@pytest.mark.slow
def test_equal_seats_seldom_get_an_edge_at_any_look():
    rng, alarms = Random(0), 0
    looks = {*range(20, 200, 12), *range(200, 1001, 50)}
    for _ in range(200):
        wins = {"casual": [0] * 4, "strong": [0] * 4}
        kinds = set()
        for games in range(1, 1001):
            wins[MOSTLY_CASUAL.groups[games % 4].name][rng.randrange(4)] += 1
            if games in looks:
                tallies = {g: Tally([n / sum(it) for n in it], sum(it)) for g, it in wins.items()}
                kinds.add(find_edge(tallies, is_final=games == 1000).kind)
        alarms += bool(kinds - {"fair", "unclear"})
    assert alarms <= 10


def test_players_differ_within_a_game_and_are_drawn_apart_from_their_seats():
    match = Match.of("knock-out", 3, None, [MOSTLY_CASUAL], 0, "model")
    tables = [match.seating(number) for number in range(600)]
    assert tables[7] == match.seating(7)
    assert all(len({player.temperament for player in table}) == 3 for table in tables)
    assert {tuple(player.name for player in table) for table in tables} == {
        (CASUAL.name,) * 3,
        (STRONG.name,) * 3,
    }
    for trait in (lambda it: it.skill, lambda it: it.temperament.spending):
        best = [table.index(max(table, key=trait)) for table in tables]
        assert all(160 < best.count(seat) < 240 for seat in range(3))


@pytest.mark.slow
def test_a_strong_player_beats_casual_ones():
    wins = simulate("market", games=30, bots="strong,casual,casual").wins_by_bot
    assert wins["strong"] > wins["casual"]


@pytest.mark.slow
def test_six_times_the_beans_is_unfair():
    match = Study.of([Variant("market", 3, {"beans": [10, 60, 10]})], None, 0, "model").matches[0]
    verdict = fairness([watch(match, number) for number in range(40)], 3)
    assert WORDS.text(verdict.headline) == "Unfair for 3 players"
    assert WORDS.text(verdict.reason).startswith("Seat 2 has the edge")
