"""The HTTP API and the pages, as a browser and a careless program meet them."""

import json
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.specs.openapi import checks
from websockets.exceptions import InvalidStatus

from chiche.server.transport.pages import PAGES
from chiche.server.transport.routes import ENDPOINTS
from tests.fuzzing import damaged
from tests.manual import ROOT
from tests.sampling import sample
from tests.saved_files import HOUSE_RULES, NAME, RECORD, each_way_of_saving
from tests.server.guests import SHORT_BASARI, Guest, alone_at

WANTED = {"game": "basari", "players": 3, "name": "Host"}
FIXTURES = ROOT / "tests/fixtures/0.1"


@pytest.mark.parametrize("page", PAGES)
def test_every_page_is_the_client_under_a_strict_policy(http, page):
    response = http.get(re.sub(r"{\w+}", "abc", page))
    assert "<title>Chiche</title>" in response.text
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert response.headers["cache-control"] == "no-cache"


def test_the_rules_are_those_of_the_recipe_and_the_house_rules(http):
    wanted = {"game": "circle", "options": {"beans": 7}, "recipe": {"income": {"step": 60}}}
    rules = http.post("api/rulebook?language=fr", json=wanted).json()
    assert "7 haricots" in rules["goal"]
    assert rules["steps"][-1]["settings"] == {"step": 60}
    refused = http.post("api/rulebook", json=wanted | {"recipe": {"bets": "dare"}})
    assert refused.status_code == 400
    assert "needs numbered pieces" in refused.json()["error"]


def test_a_recipe_has_its_own_players_and_house_rules(http):
    recipe = {"income": "none", "supply": {"slots": 4}, "winner": "target"}
    game = http.post("api/game", json={"game": "market", "recipe": recipe}).json()
    assert game["players"] == [1, 2, 3, 4, 5, 6]
    defaults = {option["name"]: option["default"] for option in game["options"]}
    assert defaults["slots"] == 4
    assert "income_step" not in defaults
    assert sorted(game["changes"]) == ["A height to reach together", "No income"]


def test_files_are_compressed_and_cached(http):
    response = http.get("assets/main-1a2b.js")
    assert response.num_bytes_downloaded < len(response.content) / 10
    assert "immutable" in response.headers["cache-control"]
    assert "javascript" in response.headers["content-type"]
    plain = http.get("assets/main-1a2b.js", headers={"accept-encoding": "identity"})
    assert plain.num_bytes_downloaded == len(response.content)
    assert (
        http.get("/", headers={"if-none-match": http.get("/").headers["etag"]}).status_code == 304
    )


@pytest.mark.parametrize("path", ["assets/%2e%2e/%2e%2e/1.log", "assets", "a%00b", "x" * 300])
def test_nothing_but_the_client_is_served(http, path):
    assert http.get(path).json()["code"] == "not_found"
    page = http.get(path, headers={"accept": "text/html"})
    assert (page.status_code, "<title>" in page.text) == (404, True)


def test_games_are_listed_in_both_languages(http):
    english, french = (http.get("api/games", params={"language": x}).json() for x in ("de", "fr"))
    assert [game["id"] for game in english] == [game["id"] for game in french]
    for one, other in zip(english, french, strict=True):
        assert one["tagline"] != other["tagline"]
        assert all(option["label"] and option["help"] for option in one["options"])


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"game": "basary"}, "Did you mean 'basari'?"),
        ({"players": 9}, "not 9"),
        ({"options": {"round": 2}}, "Did you mean 'rounds'?"),
        ({"bots": ["easy"] * 3}, "the limit at this table is 2"),
        ({"clock_seconds": 0}, "The time for a move must be"),
        ({"name": " "}, "A name has"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_wrong_table_is_refused_with_its_cause(http, change, said):
    response = http.post("api/tables", json=WANTED | change)
    assert (response.status_code, said in response.json()["error"]) == (400, True), response.text


def test_a_game_in_play_keeps_its_record(http, any_server):
    guest = alone_at(any_server, "basari", 3, options=SHORT_BASARI)
    for part in ("record", "replay"):
        assert http.get(f"api/tables/{guest.id}/{part}").status_code == 409
    assert "n’existe pas" in http.get("api/tables/aaaaaaaaaaaa?language=fr").json()["error"]


def test_other_sites_are_kept_out(http, any_server):
    table, _ = any_server.open_table("basari", 2)
    Guest(any_server, table, origin=any_server.url.rstrip("/"))
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            Guest(any_server, table, origin=origin)
        assert http.post("api/tables", json=WANTED, headers={"origin": origin}).status_code == 403


def test_house_rules_are_read(http):
    text = '\ufeffGame = "Market"\r\n[options]\r\nbeans = 7\r\n'
    read = http.post("api/house-rules", content=text.encode()).json()
    assert read == {"game": "market", "options": {"beans": 7}}
    wrong = http.post("api/house-rules?language=fr", content=text.replace("beans", "bean").encode())
    assert wrong.json()["error"].startswith("Ligne 3")


@each_way_of_saving
@pytest.mark.parametrize(
    ("route", "text"), [("house-rules", HOUSE_RULES), ("replays", RECORD)], ids=["rules", "record"]
)
def test_an_upload_is_read_or_refused_with_its_cause(http, route, text, save, error):
    response = http.post(f"api/{route}", content=save(text))
    assert response.status_code == (400 if error else 200)
    assert re.search(error, response.json()["error"]) if error else f'"{NAME}"' in response.text


def test_large_and_deep_uploads_are_refused(http):
    assert http.post("api/tables", content=b" " * 300_000).status_code == 413
    assert http.post("api/house-rules", content=iter([b" " * 100_000] * 3)).status_code == 413
    deep = json.dumps(WANTED)[:-1] + ', "options": {"rounds": ' + "[" * 50_000
    for route in ("api/tables", "api/replays", "api/pieces"):
        assert http.post(route, content=deep).status_code == 400


def test_builds_that_do_not_fit_their_record_are_refused(http):
    record = json.loads((FIXTURES / "market-physics.json").read_bytes())
    record["builds"][1]["height"] += 1
    assert "Move 4" in http.post("api/replays", json=record).json()["error"]


def short_physics_record():
    record = json.loads((FIXTURES / "market-physics.json").read_bytes())
    return json.dumps(
        record | {"moves": record["moves"][:2], "builds": record["builds"][:1], "deal": {}}
    )


@pytest.mark.parametrize(
    ("route", "sample"),
    [
        ("api/replays", lambda: (ROOT / "tests/games/cases/basari-haggling.json").read_text()),
        ("api/replays", short_physics_record),
        ("api/house-rules", lambda: 'name = "A"\ngame = "dare"\n[options]\nbeans = [3, 4, 5]\n'),
        ("api/pieces", lambda: '{"x99": {"like": "w02", "en": "Twin", "friction": 0.5}}'),
        ("api/tables", lambda: json.dumps(WANTED | {"bots": ["easy"], "options": {"gems": "RY"}})),
    ],
)
def test_damaged_uploads_never_cause_a_fault(http, route, sample):
    statuses = {http.post(route, content=d).status_code for d in damaged(sample().encode(), 150)}
    assert {400} <= statuses <= {200, 201, 400}


@pytest.fixture(scope="module")
def schema(shared_server):
    server = shared_server("sqlite")
    described = schemathesis.openapi.from_dict(json.loads(server.get("openapi.json")))
    described.validate()
    described.config.update(base_url=server.url)
    return described


CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.mark.parametrize(
    "endpoint", sample(ENDPOINTS, *ENDPOINTS[::4]), ids=lambda each: each.handler.__name__
)
def test_the_api_keeps_to_its_description(schema, endpoint, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    operation = schema[endpoint.path][endpoint.method]
    cases = operation.as_strategy()
    if endpoint.handler.__name__ == "open_table":
        cases |= operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

    @given(cases)
    @settings(
        max_examples=20 if endpoint.takes else 3,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    def keeps_to_it(case):
        case.call_and_validate(checks=CHECKS, timeout=90)

    keeps_to_it()


def test_real_answers_keep_to_the_description(schema, any_server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    table = alone_at(any_server, "circle", 2).play_out().id
    cases = [schema["/api/tables"]["POST"].Case(body=WANTED, media_type="application/json")]
    for endpoint in ENDPOINTS:
        if endpoint.method == "GET" and endpoint.path.startswith("/api/tables/{table}"):
            cases.append(schema[endpoint.path]["GET"].Case(path_parameters={"table": table}))
    for case in cases:
        assert case.call_and_validate(checks=CHECKS, timeout=90).status_code < 300


def test_a_table_lists_only_the_house_rules_that_were_changed(http):
    def changed(game, players, **options):
        wanted = {"game": game, "players": players, "options": options}
        table = http.post("api/tables", json=wanted | {"name": "Ada"}).json()["table"]
        info = http.get(f"api/tables/{table}").json()
        in_force = {"options": info["options"], "recipe": info.get("recipe")}
        return http.post("api/game", json=wanted | in_force).json()["changed_options"]

    for game in http.get("api/games").json():
        assert changed(game["id"], game["usual_players"]) == [], game["id"]
    assert changed("knock-out", 3, refusal="flat") == ["refusal"]
    assert changed("knock-out", 3, beans=7) == ["beans"]
    assert changed("basari", 3, turns=7) == ["turns"]
