"""Every kind of finished game gets a whole review, or a clear refusal."""

import math
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

import chiche.games
from chiche import ChicheError, Record, new_game, replay
from chiche.bots.placing import choose_placement
from chiche.bots.playing import move_of, play_game, start_physics
from chiche.core.absences import Absence
from chiche.core.words import LANGUAGES
from chiche.games import BUILT_IN, TOWER_GAMES
from chiche.games.house_rules import read_house_rules
from chiche.review.results import Progress, Review, Story
from chiche.review.reviewing import review, review_in_steps
from chiche.review.story import tell_story
from chiche.review.texts import WORDS
from chiche.review.walking import MOST_MOVES
from tests.bots.positions import SHORT
from tests.browser.pebbles import Pebbles
from tests.games.random_recipes import fitting_recipe
from tests.games.test_plug_in_secrets import HiddenDie
from tests.games.walks import walk
from tests.review.measuring import record_of, usual_players
from tests.sampling import sample
from tests.server.tables import opening
from tests.wood.room import Room
from tests.wood.slips import CarelessGroup

EXAMPLES = {path.stem: path for path in (Path(__file__).parents[2] / "examples").glob("*.toml")}


def english(text):
    return WORDS.plain(text["en"])


def checked(record):
    """Review a record, and check all that holds for any review."""
    story, *progress, found = review_in_steps(record)
    game, moves = replay(record), len(record.moves)
    assert (type(story), type(found), found.story.chances) == (Story, Review, story.chances)
    assert all(type(each) is Progress and each.done <= each.total == moves for each in progress)
    assert len(story.chances) == moves
    for row in [story.start, *story.chances]:
        assert len(row) == record.players
        assert all(0 <= chance <= 1 for chance in row)
    if story.measure != "score":
        assert [seat for seat, chance in enumerate(story.chances[-1]) if chance] == game.winners
    assert story.shown[-1] == moves
    for decision in found.decisions:
        assert record.moves[decision.move - 1] == f"{decision.seat} {decision.played}"
        assert 0 <= decision.loss <= 1
        assert (decision.best == decision.played) == (decision.loss == 0)
    texts = [each.text for each in (*found.story.turning_points, *found.falls)]
    for seat in found.seats:
        losses = [mistake.loss for mistake in seat.mistakes]
        assert losses == sorted(losses, reverse=True)[:3]
        texts += [seat.summary, seat.luck_text, *(mistake.reason for mistake in seat.mistakes)]
        for mistake in seat.mistakes:
            before = replace(record, moves=record.moves[: mistake.move - 1], absences=None)
            shown = [story.start, *story.chances][mistake.move - 1][mistake.seat]
            assert story.is_rough or story.measure == "score" or mistake.loss <= shown + 0.001
            replay(before).play(mistake.seat, mistake.best)
    for text in texts:
        said = {WORDS.plain(text[language], language) for language in LANGUAGES}
        assert len(said) == len(LANGUAGES)
        assert all(
            each.endswith(".") and "review" not in each and "None" not in each for each in said
        )
    msgspec.json.encode(found)
    return found


@pytest.mark.parametrize("name", sample(BUILT_IN, "basari", "dare", "auction", "climb"))
def test_every_game_is_reviewed_with_any_house_rules(name):
    bots = (["easy", "random", "normal"] * 2)[: usual_players(name)]
    record = record_of(name, bots, 1, SHORT.get(name))
    assert checked(record).decisions
    assert review(record) == review(Record.parse(record.to_json()))
    *_, game = walk(name, BUILT_IN[name].player_counts[0], seed=1)
    checked(Record.of(game))


@pytest.mark.parametrize("seed", sample(range(12), 0))
def test_so_is_any_recipe(seed):
    name, recipe, players = fitting_recipe(seed)
    checked(
        Record.of(play_game(name, players, None, ["random"] * players, seed, recipe=recipe).game)
    )


@pytest.mark.parametrize("name", sample(sorted(EXAMPLES), "pass-on"))
def test_so_is_every_example(name):
    variant = read_house_rules(EXAMPLES[name])
    players = variant.seat_count
    bots = (["easy", "normal"] * 4)[:players]
    played = play_game(variant.game, players, variant.options, bots, 1, recipe=variant.recipe)
    assert checked(Record.of(played.game)).is_judged


def duel_with_physics():
    """A duel in which the third piece is placed too far to the right."""
    game, builds = new_game("duel", 2, {"tremor": "off"}, seed=1, referee="physics"), []
    referee, rng = start_physics(game), Random(0)
    while not game.over:
        if not game.building:
            seat = game.to_move[0]
            game.play(seat, move_of("hard", game, seat, rng))
            continue
        seat, piece, tower = game.building
        placement = choose_placement(referee, piece, tower, rng, care=2)
        if len(builds) == 2:
            placement = next(edges(referee, piece, tower, placement))
        builds.append(build := referee.build(piece, tower, placement, 0))
        referee = referee.after(build)
        game.play(seat, game.verdict(build.height, build.fallen))
    return Record.of(game, builds=msgspec.to_builtins(builds))


def edges(referee, piece, tower, placement):
    """Yield the placements, further and further to the right, from which the piece falls."""
    for shift in range(5, 80, 5):
        moved = replace(placement, at=(placement.at[0] + shift, placement.at[1]))
        if referee.preview(piece, tower, moved).on_tower:
            yield from [moved] if referee.build(piece, tower, moved, 0).fallen else []


@pytest.mark.slow
def test_a_fall_from_a_bad_spot_is_a_mistake_and_no_bad_luck():
    record = duel_with_physics()
    found = checked(record)
    (fall,), point = found.falls, found.story.turning_points[-1]
    mistake = found.seats[fall.seat].mistakes[0]
    assert (fall.move, fall.fall.cause) == (len(record.moves), "spot")
    assert (mistake.move, mistake.played, mistake.reason) == (fall.move, "falls", fall.text)
    assert (point.move, point.is_luck) == (fall.move, False)
    assert found.seats[fall.seat].luck > -0.1

    assert review(replace(record, builds=None)).falls == []
    with pytest.raises(ChicheError, match="builds do not agree with move"):
        review(replace(record, builds=record.builds[1:]))
    with pytest.raises(ChicheError, match="builds cannot be read"):
        review(replace(record, builds=[{"piece": 3}]))


@pytest.mark.parametrize("name", sample([it.id for it in TOWER_GAMES], "market", "climb"))
def test_real_wood_gets_a_story_and_no_judgement(name):
    table = opening(name, usual_players(name), referee="wood")
    table = CarelessGroup(table, Room(20, Random(1), risk=0.15), Counter()).play_out()
    found = checked(replace(Record.of(table.game), absences=list(table.absences) or None))
    assert (found.is_judged, found.decisions, found.story.is_rough) == (False, [], True)
    assert "could not see the real pieces" in english(found.seats[0].summary)


@pytest.mark.parametrize("players", [2, 5])
def test_basari_accounts_for_every_million_and_skips_the_secret_choices(players):
    record = record_of("basari", ["normal"] * players, 2, {"rounds": 2})
    story, game = tell_story(record), replay(record)
    assert list(map(sum, zip(*(it.amounts for it in story.incomes), strict=True))) == game.money
    assert all(math.isclose(sum(row), 1, abs_tol=0.001) for row in story.chances)
    assert story.shown[0] == players
    assert len(record.moves) - len(story.shown) == (players - 1) * 2 * game.options["turns"]


def test_a_seat_that_concedes_has_no_chance_and_answers_for_no_later_move():
    record = record_of("basari", ["random", "hard", "hard"], 1, SHORT["basari"])
    assert review(record).seats[0].mistakes
    left = checked(replace(record, absences=[Absence(0, 0, "left")]))
    assert left.seats[0].mistakes == []
    found = checked(replace(record, absences=[Absence(3, 0, "conceded")]))
    assert {row[0] for row in found.story.chances[2:]} == {0}
    assert all(math.isclose(sum(row), 1, abs_tol=0.001) for row in found.story.chances)
    assert [each.move for each in found.decisions if each.seat == 0] == [1]
    assert "conceded" in english(found.story.turning_points[0].text)


def test_a_game_can_be_conceded_before_its_first_move():
    record = replace(Record.of(new_game("duel", 2, seed=1)), absences=[Absence(0, 0, "conceded")])
    found = review(record)
    assert (found.story.start, found.story.chances, found.decisions) == ([0, 1], [], [])


def test_a_collapse_at_a_low_risk_is_bad_luck_and_no_mistake():
    game = new_game("duel", 2, seed=1)
    while not (game.building and game.building.tower in game.towers):
        seat = game.to_move[0]
        game.play(seat, chiche.bot("hard")(game, seat, Random(0)))
    game.play(loser := game.building.seat, "falls")
    found = checked(Record.of(game))
    seat, point = found.seats[loser], found.story.turning_points[-1]
    assert (point.move, point.is_luck, point.seat) == (len(game.history), True, 1 - loser)
    assert english(seat.summary) == f"Nothing that seat {loser} decided was clearly wrong."
    assert seat.luck < -0.25
    assert english(seat.luck_text).startswith("Luck was against")


def test_an_unfinished_or_endless_game_is_refused():
    record = Record.of(new_game("basari", 3, seed=1))
    with pytest.raises(ChicheError, match="not over"):
        tell_story(record)
    with pytest.raises(ChicheError, match="at most 10000 moves"):
        tell_story(replace(record, moves=["0 money"] * (MOST_MOVES + 1)))


@pytest.fixture
def plug_ins(monkeypatch):
    class OpenPebbles(Pebbles):
        id, has_secrets = "pebbles", False

    points = {it.id: SimpleNamespace(load=lambda it=it: it) for it in (OpenPebbles, HiddenDie)}
    monkeypatch.setattr(chiche.games, "_plugins", lambda: points)


def test_a_plug_in_is_judged_by_simulation(plug_ins):
    moves = ["0 take 3", "1 take 2"]
    found = checked(Record(game="pebbles", players=2, options={"pebbles": 5}, moves=moves))
    assert [(each.move, each.best) for each in found.seats[0].mistakes] == [(1, "take 1")]
    assert found.seats[1].mistakes == []


def test_a_plug_in_with_an_undeclared_secret_is_not_judged(plug_ins):
    found = checked(Record(game="hidden-die", players=2, deal={"dice": [3]}, moves=["0 guess 2"]))
    assert (found.is_judged, found.decisions) == (False, [])
    assert "what each player could know" in english(found.seats[0].summary)
