import json
import re
import subprocess
import sys

import pytest

import chiche
from chiche.games.house_rules import parse_house_rules, read_house_rules
from tests.manual import ROOT, code_blocks, install_example_game
from tools import generate_types

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_new_game_is_found_played_and_replayed(tmp_path):
    assert len(code_blocks("docs/variants.md", "python")[0].splitlines()) < 80
    environment = install_example_game(tmp_path)

    def run(*args):
        command = [sys.executable, "-m", "chiche", *args]
        return subprocess.check_output(command, env=environment, cwd=tmp_path, text=True)

    bots = ["--players", "3", "--bots", "random,easy,normal", "--games", "3", "--jobs", "1"]
    result = json.loads(run("simulate", "lone-bid", *bots, "--records", "kept", "--json"))
    assert result["moves"] == 3 * 5 * 3
    telling = run("replay", *map(str, (tmp_path / "kept").iterdir()))
    assert telling.count("The numbers were") == 3 * 5


def test_the_house_rules_load():
    rules = parse_house_rules(code_blocks("docs/variants.md", "toml")[0].encode())
    for each in [rules, *map(read_house_rules, (ROOT / "examples").glob("*.toml"))]:
        game = chiche.new_game(each.game, each.players or 3, each.options)
        assert each.options.items() <= game.options.items()


def test_the_record_replays():
    (text,) = code_blocks("docs/records.md", "json")
    assert chiche.replay(chiche.Record.parse(text)).summary()["beans"] == [4, 11, 5]


def test_the_python_page_runs_and_names_the_whole_api(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in code_blocks("docs/python.md", "python"):
        exec(block, names)
    page = (ROOT / "docs/python.md").read_text("utf-8")
    assert [name for name in chiche.__all__ if not re.search(rf"`@?{name}\b", page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_clients_types_are_those_of_the_server():
    assert generate_types.TARGET.read_text("utf-8") == generate_types.generate()
