"""Bots in other processes, at a table with physics."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from chiche import ChicheError
from chiche.cli.sit import sit
from tests.manual import code_blocks
from tests.server.guests import Guest


def test_a_function_and_the_manuals_bot_play_towers_to_the_end(any_server, monkeypatch, capsys):
    table, token = any_server.open_table("baukette", 3, options={"row": 2})
    link = f"{any_server.url}t/{table}"
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("sys.argv", ["bot.py", link])
    host = Guest(any_server, table, token)
    with ThreadPoolExecutor() as threads:
        bots = [
            threads.submit(exec, code_blocks("docs/protocol.md", "python")[0], {}),
            threads.submit(sit, link, "chiche.bots.thoughtless:first", "Mine"),
        ]
        host.next("state")
        host.play_out()
        for bot in bots:
            bot.result()
    names = [host.table["seats"][seat]["name"] for seat in host.table["winners"]]
    assert f"Winners: {', '.join(names)}" in capsys.readouterr().out


def test_a_bot_does_not_sit_at_real_wood(any_server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    table, _ = any_server.open_table("duel", 2, referee="reported")
    with pytest.raises(ChicheError, match="cannot play with real wood"):
        sit(f"{any_server.url}t/{table}", "normal")
