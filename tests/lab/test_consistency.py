"""Every sentence of the lab agrees with the figures that it quotes, for made-up games."""

import re
from collections import Counter
from random import Random

import pytest

from chiche.games.variants import Variant
from chiche.lab.answers import answers
from chiche.lab.comparisons import comparison
from chiche.lab.facts import Facts
from chiche.lab.measures import measure
from chiche.lab.verdicts import WORDS, fairness

FIGURE = re.compile(r"(\d+)(?:%| mm) \((\d+)–(\d+)\)")
# The players, the sides, and whether the game is played for height.
SHAPES = [(2, 2, False), (3, 3, False), (6, 6, False), (4, 2, False), (3, 1, False), (1, 1, True)]


def made_up(rng, shape, count, group):
    players, sides, is_scored = shape
    weights = [rng.choice([0.001, 0.7, 1, 1, 1, 1, 1.3, 9]) for _ in range(max(2, sides))]
    pace, moves, waits = rng.randint(20, 3000), rng.randint(5, 200), rng.choice([0, 0.003, 0.5, 1])
    games = []
    for number in range(count):
        (side,) = rng.choices(range(len(weights)), weights)
        winners = list(range(side, players, sides)) if side < sides else []
        seconds = pace * rng.choice([1] * 12 + [2, 20])
        games.append(
            Facts(
                *(number, moves, winners, [], rng.randint(0, 2), rng.choice([None, 0]), []),
                seconds=seconds,
                wait_seconds=rng.randint(1, seconds) * (rng.random() < waits),
                team_size=players // sides,
                score=rng.randint(1, pace // 4) * bool(winners) if is_scored else None,
                group=group,
            )
        )
    return games


def study(rng, shape):
    count = rng.choice([2, 3, 5, 12, 40, 150, 500])
    groups = rng.choice([["normal"], *[["casual", "strong"]] * 3 * (shape[1] > 1)])
    even = [facts for group in groups for facts in made_up(rng, shape, count, group)]
    uneven, first, last = (made_up(rng, shape, min(count, 40), "") for _ in range(3))
    return measure(
        Variant("market", shape[0], name="V"), even, uneven, {"first": first, "last": last}
    )


def numbers(pattern, text):
    return [int(each) for each in re.search(pattern, text).groups()]


def figures(text):
    found = [tuple(map(int, each)) for each in FIGURE.findall(text)]
    assert all(low <= value <= high for value, low, high in found), text
    return found


def check_verdict(measures, is_final):
    players = measures.variant.seat_count
    verdict = fairness(measures.even, players, is_final=is_final)
    headline, text = WORDS.text(verdict.headline), WORDS.text(verdict.reason)
    assert f" for {players} " in headline
    assert WORDS.text(verdict.reason, "fr") != text
    quoted, equal = figures(text), round(100 / len(measures.sides))
    if measures.is_together:
        _, low, high = quoted[-1]
        assert "fair" not in headline.lower()
        assert (low > 85, high < 15, 15 < low <= high < 85) == tuple(
            headline.startswith(words) for words in ("Too easy", "Too hard", "A good")
        )
        return verdict.verdict
    sides = [(low > equal) - (high < equal) for _, low, high in quoted]
    claims = [
        1 if "edge" in it else -1 for it in re.findall("has the edge|at a disadvantage", text)
    ]
    if "from the rules" in text:
        assert (headline, sides) == (f"Unfair for {players} players", claims * 2)
    elif verdict.verdict == "unfair":
        assert re.search(r"among (.+?):", text)[1] in headline
        assert sides[:1] == claims
        assert claims[0] not in sides[1:]
    elif verdict.verdict == "depends":
        assert sides == claims
    elif verdict.verdict == "unclear":
        assert (sides, claims) == ([0], [])
    else:
        assert numbers(r"within (\d+) point", text)[0] <= 5
    return verdict.verdict + " rules" * ("from the rules" in text)


def check_answer(topic, text):
    if topic == "length" and "mostly" in text:
        usual, short, long = numbers(r"about (\d+) .* from (\d+) to (\d+)", text)
        assert short <= usual <= long
    elif topic == "waiting" and "Nobody" not in text:
        often, wait, length = numbers(r"In (\d+)%.* about (\d+) .* out of (\d+)", text)
        assert often > 0
        assert wait <= length
    elif topic in ("dumb", "skill"):
        (value, low, high), *rest = figures(text)
        usual, usual_low, usual_high = (
            rest[0] if rest else numbers(r"(?:against|give) (\d+)%", text) * 3
        )
        side = (low > usual_high) - (high < usual_low)
        side *= -1 if "weaker players" in text else 1
        is_better = text.startswith(("A dumb strategy does better", "Skill pays"))
        is_worse = text.startswith(("Even the better", "The weaker bot does better"))
        assert side == is_better - is_worse
        if "hold its own" in text:
            assert value >= max(1, 0.8 * usual)


def check_comparison(measures, base):
    text = comparison(measures, base)
    if found := re.search(r"(\d+)% (longer|shorter)", text):
        new, old = (
            numbers(r"about (\d+)", WORDS.text(answers(it)[0].message))[0]
            for it in (measures, base)
        )
        assert round(100 * (new / old - 1)) == int(found[1]) * (1 if found[2] == "longer" else -1)
    return bool(found)


@pytest.mark.slow
def test_every_sentence_agrees_with_its_figures():
    rng, verdicts, openings, lengths = Random(0), set(), Counter(), 0
    for shape in SHAPES:
        base = study(rng, shape)
        for _ in range(50):
            measures = study(rng, shape)
            verdicts.add(check_verdict(measures, is_final=rng.random() < 0.5))
            for topic, _, message in answers(measures):
                check_answer(topic, text := WORDS.text(message))
                assert WORDS.text(message, "fr") != text
                openings[topic, re.split("[.:]", text)[0]] += topic in ("dumb", "skill")
            lengths += check_comparison(measures, base)
    # The made-up games reach every kind of sentence.
    assert len(verdicts) == 9
    assert len(+openings) == 7
    assert lengths
