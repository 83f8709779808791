"""“Make it fair”, through the API."""

import json

import httpx
import pytest


@pytest.mark.slow
def test_a_study_offers_a_search_for_a_handicap(host):
    server = host.serve(None, "--limits", "study_games=48,study_seconds=1e6")
    rich = {"game": "market", "players": 3, "options": {"beans": [60, 10, 10]}}

    def last(path, variant):
        answer = httpx.post(server.url + path, json=variant, trust_env=False, timeout=90)
        return json.loads(answer.text.splitlines()[-1])

    study = last("api/lab", rich)
    assert (study["verdict"]["text"], study["can_mend"]) == ("Unfair for 3 players", True)
    search = last("api/lab/handicap", rich)
    assert (search["is_final"], search["games"]) == (True, 48 + 24)
    # So few games confirm nothing, even at the second test.
    assert (search["verdict"]["text"], search["mended"]) == (
        "No handicap found for 3 players",
        None,
    )
    assert "beans or gems" in last("api/lab/handicap", {"game": "baukette"})["error"]
