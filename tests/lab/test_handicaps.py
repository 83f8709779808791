"""The search for a handicap, on made-up games whose true chances are known."""

import math
from random import Random

import pytest

from chiche.core.errors import ChicheError
from chiche.core.options import by_seat
from chiche.games.variants import Variant
from chiche.lab.facts import Facts
from chiche.lab.handicaps import ROUNDS, Search
from chiche.lab.verdicts import WORDS


def searched(variant, edges, slope, games=1800, team_size=1, unlucky_round=None):
    """Each bean or gem adds `slope` to the logarithm of a side's odds, which start at `edges`."""
    search, rng, rounds, matches = Search.of(variant, 0, "model"), Random(0), [], []
    while not (outcome := search.result(rounds)):
        size = games // ROUNDS if len(rounds) < ROUNDS else games
        matches.append(match := search.match(rounds))
        starts = by_seat(match.options[search.stake], match.players)
        amounts = [len(start) if isinstance(start, str) else start for start in starts]
        odds = [math.exp(edge + slope * amounts[side]) for side, edge in enumerate(edges)]
        odds[-1] *= 1.35 if len(rounds) == unlucky_round else 1
        rounds.append(
            [
                Facts(
                    *(number, 9, list(range(side, match.players, len(edges))), [], 0, None, []),
                    team_size=team_size,
                    group=("casual", "strong")[number % 2],
                )
                for number, side in enumerate(rng.choices(range(len(edges)), odds, k=size))
            ]
        )
    assert len({0, *(match.seed for match in matches)}) == 1 + len(matches)
    return outcome, starts


@pytest.mark.parametrize(
    ("beans", "edges", "slope", "mended"),
    [
        (10, (-0.4, 0, 0.8), 0.4, [11, 10, 8]),
        (0, (0, 0, 0.8), 0.4, [2, 2, 0]),
        ([60, 10, 10], (0, 0, 0), 0.4, [10, 10, 10]),
        ([60, 10, 10], (0, 0, 0), 0, [10, 10, 10]),
    ],
)
def test_the_search_finds_the_true_handicap(beans, edges, slope, mended):
    outcome, _ = searched(Variant("market", 3, {"beans": beans}, name="Mine"), edges, slope)
    fair = outcome.variant
    assert by_seat(fair.ruleset.resolve_options(3, fair.options)["beans"], 3) == mended
    assert fair.name == "Mine"
    assert f"{mended[0]}, {mended[1]} and {mended[2]} beans" in WORDS.text(outcome.message)
    assert WORDS.text(outcome.reason).startswith("No edge shows")
    assert "1800" in WORDS.text(outcome.message, "fr")


def test_a_handicap_that_fails_its_first_test_by_luck_gets_a_second():
    outcome, starts = searched(Variant("market", 3), (0, 0, 1.6), 0.8, unlucky_round=ROUNDS)
    assert outcome.variant
    assert starts == [10, 10, 8]


def test_partners_get_the_same_handicap():
    teams = Variant("market", 4, recipe={"teams": {}})
    assert searched(teams, (0.8, 0), 0.4, team_size=2)[1] == [10, 12, 10, 12]


def test_gems_are_added_from_the_least_precious_and_stay_within_the_supply():
    assert searched(Variant("basari", 2), (0.8, 0), 0.4)[1] == ["RRRYYYGGGBBB", "RRRYYYGGGGBBBB"]
    outcome, _ = searched(Variant("basari", 2, {"supply": 6}), (0.8, 0), 0.4)
    assert outcome.variant.options["gems"] == ["RRRYYYGGBB", "RRRYYYGGGBBB"]


@pytest.mark.parametrize(
    ("edges", "slope", "games", "headline"),
    [
        ((0, 0, 1), 0, 1800, "No handicap found"),
        ((0, 0, 0.8), 0.4, 12, "No handicap found"),
        ((0, 0, 0), 0.4, 1800, "No handicap is needed"),
    ],
)
def test_no_handicap_is_offered_unless_fresh_games_confirm_it(edges, slope, games, headline):
    outcome, _ = searched(Variant("market", 3), edges, slope, games)
    assert outcome.variant is None
    assert WORDS.text(outcome.headline).startswith(headline)


@pytest.mark.parametrize("game", ["baukette", "climb"])
def test_a_game_without_beans_or_rivals_is_refused(game):
    with pytest.raises(ChicheError, match="beans or gems"):
        Search.of(Variant(game), 0, "model")
