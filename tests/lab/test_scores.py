"""A game played for height is judged by the height kept."""

from chiche import Record, replay, simulate
from chiche.games.variants import Variant
from chiche.lab.answers import answers
from chiche.lab.comparisons import comparison
from chiche.lab.facts import Facts, watch
from chiche.lab.measures import measure
from chiche.lab.report import report
from chiche.lab.study import Study
from chiche.lab.verdicts import WORDS, fairness

CLIMB = Variant("climb", 1, name="Usual")


def climbs(*scores):
    return [
        Facts(0, 9, [0] if score else [], [], 0, None, [], score=score) for score in scores * 50
    ]


def test_a_timid_strategy_that_keeps_every_tower_does_worse():
    dumb = {"first": climbs(0, 0, 400), "last": climbs(50, 60)}
    measures = measure(CLIMB, climbs(0, 400, 500), climbs(100, 120), dumb)
    said = {answer.topic: (answer.tone, WORDS.text(answer.message)) for answer in answers(measures)}
    verdict = WORDS.text(fairness(measures.even, 1).reason)
    assert verdict.startswith("The mean score is 300 mm (265–335). The risk is real")
    assert said["dumb"][0] == "good"
    assert "first move on offer scores 133 mm" in said["dumb"][1]
    assert said["skill"][1] == (
        "Skill pays: weaker players score 110 mm (108–112), and better ones 300 mm (265–335)."
    )
    assert measures.by_name()["always_last_move_score"].value == 55
    assert all(WORDS.text(answer.message, "fr") for answer in answers(measures))


def test_variants_are_compared_by_height():
    low, high = (measure(CLIMB, climbs(0, top, top), climbs(50, 60)) for top in (200, 400))
    assert comparison(high, low) == "Beside Usual, more height is kept."


def test_the_report_charts_the_heights_beside_a_game_that_has_none():
    study = Study.of([CLIMB, Variant("duel", 2, name="Duel")], "easy", 0, "model")
    played = [[watch(match, number) for number in range(3)] for match in study.matches]
    assert "<h2>Height kept</h2>" in report(study, study.measure(played))


def test_a_simulation_gives_the_mean_score(tmp_path):
    result = simulate("climb", games=4, records=tmp_path)
    scores = [replay(Record.read(path)).score for path in tmp_path.iterdir()]
    assert result.mean_score == sum(scores) / 4 > 0
    assert simulate("duel", games=1, bots="random").mean_score is None
