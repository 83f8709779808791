import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import msgspec
import pytest

from chiche import Record
from chiche.review.reviewing import review
from tests.server.guests import SHORT_BASARI, alone_at, with_bots
from tests.serving import LIFTED_LIMITS

LAB_JOBS = 'chiche_job_seconds_count{pool="lab"}'


def lines_of(server, path, body=None):
    return list(map(json.loads, server.get(f"api/{path}", body).splitlines()))


@pytest.mark.slow
def test_a_review_is_worked_out_once_for_a_table_and_its_file_and_names_nobody(any_server):
    guest = alone_at(any_server, "basari", 3, name="Bartholomew", options=SHORT_BASARI).play_out()
    path, record = f"tables/{guest.id}/review", any_server.get(f"api/tables/{guest.id}/record")
    [jobs] = any_server.metrics(LAB_JOBS)
    with ThreadPoolExecutor() as readers:
        answers = list(readers.map(lambda _: lines_of(any_server, path), range(3)))
    guest.do("say", text="Well played")
    answers += [lines_of(any_server, path), lines_of(any_server, "replays/review", record)]
    assert any_server.metrics(LAB_JOBS) == [jobs + 1]
    expected = json.loads(msgspec.json.encode(review(Record.parse(record))))
    for lines in answers:
        assert lines[0] == {"progress": 0, "story": expected["story"]}
        assert lines[-1] == {"progress": 1, "review": expected}
        assert (progress := [line["progress"] for line in lines]) == sorted(progress)
        assert "Bartholomew" not in str(lines)


def test_a_game_in_play_has_no_review_and_no_retry(any_server, http):
    table = with_bots(any_server, "basari", ["easy"]).id
    assert http.get(f"api/tables/{table}/review").json()["code"] == "not_over"
    wanted = {"move": 0, "seat": 0, "name": "Ada"}
    assert http.post(f"api/tables/{table}/retry", json=wanted).json()["code"] == "not_over"
    unfinished = {"format": 1, "game": "basari", "players": 3, "seed": 1, "moves": ["0 money"]}
    answer = http.post("api/replays/review", json=unfinished)
    assert (answer.status_code, "not over" in answer.json()["error"]) == (400, True)
    assert http.post("api/replays/retry", json=wanted).json()["code"] == "malformed"


def test_real_wood_gets_its_story_and_no_judgement(any_server):
    moves = ["0 ready", "0 take 3", "0 stands", "1 take 1", "1 stands", "2 take 1", "2 falls"]
    moves += ["0 height 45", "1 height 60", "0 take 1", "0 falls"]
    record = {"format": 1, "game": "market", "players": 3, "referee": "wood", "moves": moves}
    found = lines_of(any_server, "replays/review", json.dumps(record).encode())[-1]["review"]
    assert (found["is_judged"], found["story"]["is_rough"]) == (False, True)
    assert found["story"]["chances"][-1] == [0, 1, 0]


@pytest.mark.slow
@pytest.mark.exhaustive
def test_reviews_count_among_a_clients_studies(host):
    server = host.serve(None, "--limits", f"{LIFTED_LIMITS},studies_per_hour=1")
    last_lines = []
    for _ in range(2):
        table = alone_at(server, "basari", 3, options=SHORT_BASARI).play_out().id
        text = httpx.get(f"{server.url}api/tables/{table}/review", trust_env=False, timeout=90).text
        assert "story" in json.loads(text.splitlines()[0])
        last_lines.append(json.loads(text.splitlines()[-1]))
    assert "review" in last_lines[0]
    assert last_lines[1]["code"] == "too_many_studies_an_hour"
