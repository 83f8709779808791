import json
import re
import zlib
from base64 import urlsafe_b64encode
from functools import partial

import httpx
import psutil
import pytest
from msgspec.structs import asdict

from chiche.core.errors import ChicheError
from chiche.core.records import Record
from chiche.core.words import LANGUAGES
from chiche.games import BUILT_IN, TOWER_GAMES, ruleset_of
from chiche.games.house_rules import parse_house_rules, read_house_rules
from chiche.server.protocol import Variant, VariantTitle
from chiche.server.workers.fairness import Budget, Progress, advance
from chiche.server.workers.variant_files import toml_of
from chiche.server.workshop.form import form_of, playable
from chiche.server.workshop.links import variant_in
from tests.manual import ROOT
from tests.server.guests import alone_at

DARES = {"game": "market", "recipe": {"bets": {"kind": "dare"}}}
AWKWARD = "<b>\"Q\" \\ {$x} ]]''' é🗼"


def form(language="en", **variant):
    return form_of(Variant(**variant), language)


def swapped(variant, role, table):
    return form(game=variant.game, recipe=(variant.recipe or {}) | {role: table})


@pytest.mark.parametrize("game", TOWER_GAMES, ids=lambda game: game.id)
def test_a_part_is_marked_as_a_misfit_exactly_when_the_engine_refuses_it(game):
    for role in form(game=game.id).roles:
        for kind in role.kinds:
            try:
                fits = bool(ruleset_of(game.id, {role.role: kind.table}))
            except ChicheError:
                fits = False
            assert fits == (kind.misfit is None), (role.role, kind.kind)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_field_goes_by_its_key_and_an_unchanged_game_changes_nothing(language):
    for game in BUILT_IN:
        made = form(language, game=game)
        assert (made.variant.options, made.variant.recipe, made.problem) == ({}, None, None)
        kinds = [kind for role in made.roles for kind in role.kinds]
        for field in [*made.options, *(each for kind in kinds for each in kind.settings)]:
            assert field.help, field.name
            assert field.default is not None, field.name
        assert all(kind.about and kind.name != kind.kind for kind in kinds)


def test_the_offered_swaps_lead_through_misfits_to_a_fit():
    made = form(game="market", recipe={"towers": {"kind": "shared"}})
    assert "“One tower for all” does not give" in made.problem.text
    for _ in range(6):
        if problem := made.problem:
            mend = next(swap for swap in problem.mends if swap.role != "towers")
            made = swapped(made.variant, mend.role, {"kind": mend.kind})
    assert made.problem is None
    assert playable(made.variant).ruleset.parts["towers"].kind == "shared"


def test_a_number_goes_with_its_part_and_lists_follow_the_seats():
    made = form(game="market", players=4, options={"slots": 4, "beans": [8, 9, 10]})
    assert made.variant.options == {}
    assert made.variant.recipe["bank"]["beans"] == [8, 9, 10, 10]
    assert swapped(made.variant, "supply", {"kind": "ring"}).problem is None


@pytest.mark.parametrize(
    ("asked", "players", "counts"),
    [
        ({"players": 2}, 2, [2, 3, 4, 5, 6]),
        ({"players": 3, "recipe": {"teams": {"size": 2}}}, 4, [4, 6]),
        ({"recipe": {"player_counts": [5, 6]}}, 5, [5, 6]),
        ({"players": 5, "recipe": {"player_counts": [5, 6], "supply": "groups"}}, 2, [2]),
    ],
)
def test_the_players_suit_the_parts(asked, players, counts):
    rules = playable(Variant("market", **asked))
    assert (rules.players, list(rules.ruleset.player_counts)) == (players, counts)


@pytest.mark.parametrize(
    ("language", "options", "start"),
    [
        ("en", {"supply": 5}, "Starting gems: The players would start with 12 red"),
        ("en", {"offer_order": "x"}, "Between offers of the same size: 'x' is not"),
        ("en", {"event_cards": ["certificate"]}, "Event cards: The event deck needs"),
        ("fr", {"rounds": 0}, "Manches"),
    ],
)
def test_a_mistake_is_told_by_the_label_of_its_field(language, options, start):
    assert form(language, game="basari", players=4, options=options).problem.text.startswith(start)


@pytest.mark.parametrize(
    "variant",
    [
        DARES | {"players": 2, "options": {"beans": [0, 7], "aids": False}},
        {"game": "babel", "options": {"pieces": {"w07": False}}},
        {"game": "basari", "players": 2, "options": {"gems": ["R", ""], "gem_cards": ["0:BR"]}},
    ],
)
def test_a_link_and_a_file_give_the_variant_back(variant):
    made = form(**variant, name=AWKWARD, author=" Ada\u202e\n L ", about="\u200b")
    assert (made.variant.name, made.variant.author, made.variant.about) == (AWKWARD, "Ada L", None)
    assert variant_in(made.code) == made.variant
    read = parse_house_rules(toml_of(playable(made.variant)).encode())
    assert form(**asdict(read)).variant == made.variant


def test_our_examples_are_playable_and_offered_in_their_own_words():
    catalog = (ROOT / "src/chiche/locales/en/web/examples.ftl").read_text("utf-8")
    files = {path.stem: read_house_rules(path) for path in (ROOT / "examples").glob("*.toml")}
    ours = {name: rules for name, rules in files.items() if rules.author == "Chiche"}
    offered = re.findall(r"^([\w-]+)-name = ", catalog, re.MULTILINE)
    assert len(offered) >= 6
    assert [form(**asdict(rules)).problem for rules in ours.values()] == [None] * len(ours)
    for name in offered:
        rules = ours[name]
        assert f"{name}-name = {rules.name}\n{name}-about = {rules.about}\n" in catalog


def test_a_link_that_is_damaged_or_too_large_is_refused():
    code = form(**DARES).code
    for damaged in ["", "é", code[:-1], code[:-3] + "1", code[:20] + code[21:], f"{code}x"]:
        with pytest.raises(ChicheError, match="damaged"):
            variant_in(damaged)
    with pytest.raises(ChicheError, match=r"limit of 0\.2 MB"):
        variant_in(urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode() + "1")


def test_a_name_follows_its_table_into_the_record_and_the_rematch(any_server, http):
    title = {"name": AWKWARD, "author": "Ada"}
    guest = alone_at(
        any_server, "basari", 2, options={"rounds": 1, "turns": 1}, variant=title | {"about": "\n"}
    ).play_out()
    record = http.get(f"api/tables/{guest.id}/record")
    assert Record.parse(record.content).variant == VariantTitle(**title)
    assert http.post("api/replays", content=record.content).json()["table"]["variant"] == title
    guest.do("rematch")
    rematch = guest.table["rematch"]
    assert http.get(f"api/tables/{rematch}").json()["variant"] == title
    long = {"game": "basari", "players": 2, "name": "Ada", "variant": {"name": "x" * 101}}
    assert "limit of 100" in http.post("api/tables", json=long).json()["error"]


@pytest.mark.slow
@pytest.mark.parametrize(("budget", "games"), [((24, 1e6, 1e6), 24), ((1e6, 1e-9, 1e6), 8)])
def test_a_study_ends_at_its_limit_with_answers(budget, games):
    step = partial(advance, playable(Variant(**DARES)), "fr", Budget(*budget))
    last, progress = step(Progress())
    while not last.is_final:
        last, progress = step(progress)
    assert (last.games, last.progress, last.is_final) == (games, 1, True)
    assert [answer.topic for answer in last.answers][:4] == ["edge", "length", "waiting", "dumb"]
    assert "Une partie" in last.answers[1].text


def test_studies_are_bounded_give_way_to_play_and_stop_when_nobody_listens(host):
    limits = "studies_per_client=1,studies_per_hour=2,study_games=1e9,study_seconds=1e6"
    server = host.serve(None, "--limits", limits)
    with httpx.Client(base_url=server.url, trust_env=False, timeout=90, verify=False) as http:
        misfit = http.post("api/lab", json={"game": "babel", "recipe": {"bets": "dare"}})
        assert misfit.status_code == 400
        for _ in range(2):
            with http.stream("POST", "api/lab", json=DARES) as running:
                lines = running.iter_lines()
                assert next(filter(None, (json.loads(line)["games"] for line in lines))) == 1
                (worker,) = psutil.Process(server.process.pid).children()
                assert psutil.WINDOWS or worker.nice() == 19
                second = http.post("api/lab", json=DARES)
                assert (second.status_code, second.json()["code"]) == (429, "too_many_studies")
            worker.wait(60)
            # Its place is free once the server has seen it end.
            http.get("health")
        assert http.post("api/lab", json=DARES).json()["code"] == "too_many_studies_an_hour"


@pytest.mark.exhaustive
def test_a_server_stopped_during_a_study_ends_it_cleanly(host):
    server = host.serve(None, "--limits", "study_games=1e9,study_seconds=1e6")
    with httpx.stream(
        "POST", f"{server.url}api/lab", json=DARES, trust_env=False, timeout=90
    ) as running:
        lines = running.iter_lines()
        next(lines)
        server.process.terminate()
        assert not any(json.loads(line)["is_final"] for line in lines)
    assert server.process.wait(30) == 0
