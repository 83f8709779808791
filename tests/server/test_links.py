"""Links as chat programs cut them, with the punctuation that followed in the message."""

from urllib.parse import quote

import httpx
import pytest

from chiche.cli.sit import _socket_url
from chiche.server.tables.keys import new_token

TABLE = "k7m2p9xq4hbn"
ENDINGS = [".", ")", ").", ",", "!", ";", ":", ">", "]", '"', "**", "…", "\xa0»", "。", "/", "/)"]
PATHS = [
    *(f"t/{TABLE}", f"replay/{TABLE}", f"api/tables/{TABLE}/record"),
    *("daily", "daily/2031-03-10", "puzzles/first-ledge", "rules/knock-out", "new/basari", "you"),
]


@pytest.mark.parametrize("path", PATHS)
def test_any_link_is_redirected_to_itself_without_the_punctuation(http, path):
    found = {http.get(path + quote(ending)).headers.get("location") for ending in ENDINGS}
    assert found == {f"/{path}"}
    assert not http.get(path).is_redirect


@pytest.mark.parametrize("ending", [*ENDINGS, "_", "'s", ").Come", " now"])
def test_an_invitation_ends_with_its_tables_id(http, ending):
    assert http.get(f"t/{TABLE}{quote(ending)}").headers["location"] == f"/t/{TABLE}"
    for written in (ending, quote(ending)):
        socket = _socket_url(f"https://club.example/play/t/{TABLE}{written}")
        assert socket == f"wss://club.example/play/api/tables/{TABLE}/socket"


def test_the_redirect_keeps_the_prefix_and_never_leaves_the_site(host):
    server = host.serve(None, "--public-url", "https://club.example/play/")
    expected = {
        "/play).": "/play/",
        "/play/)": "/play/",
        f"/play/t/{TABLE}.": f"/play/t/{TABLE}",
        f"/t/{TABLE}.": f"/play/t/{TABLE}",
        f"/api/tables/{TABLE}/record.?language=fr": f"/play/api/tables/{TABLE}/record?language=fr",
        "//other.example.": None,
    }
    with httpx.Client(trust_env=False, timeout=90, verify=False) as http:
        for path, location in expected.items():
            response = http.get(f"http://127.0.0.1:{server.port}{path}")
            assert response.headers.get("location") == location


def test_a_token_never_ends_with_what_a_chat_program_would_leave_out_of_a_link():
    assert all(new_token()[-1].isalnum() for _ in range(500))
