import json
import re
import subprocess
import sys

import pytest

import chiche
from chiche.games.house_rules import parse_house_rules, read_house_rules
from tests.manual import ROOT, code_blocks, install_examples
from tools import generate_manual, generate_types

PAGES = sorted([*ROOT.glob("*.md"), ROOT / "benchmarks/README.md", *ROOT.glob("docs/*.md")])


def test_the_new_game_is_found_played_and_replayed(tmp_path):
    assert len(code_blocks("docs/variants.md", "python")[1].splitlines()) < 80
    environment = install_examples(tmp_path)

    def run(*args):
        command = [sys.executable, "-m", "chiche", *args]
        return subprocess.check_output(command, env=environment, cwd=tmp_path, text=True)

    bots = ["--players", "3", "--bots", "random,easy,normal", "--games", "3", "--jobs", "1"]
    result = json.loads(run("simulate", "lone-bid", *bots, "--records", "kept", "--json"))
    assert result["moves"] == 3 * 5 * 3
    telling = run("replay", *map(str, (tmp_path / "kept").iterdir()))
    assert telling.count("The numbers were") == 3 * 5


def test_the_house_rules_load():
    shown = [
        parse_house_rules(text.encode()) for text in code_blocks("docs/variants.md", "toml")[:2]
    ]
    for each in [*shown, *map(read_house_rules, (ROOT / "examples").glob("*.toml"))]:
        game = chiche.new_game(each.game, each.players or 3, each.options, recipe=each.recipe)
        assert each.options.items() <= game.options.items()


def test_the_records_replay():
    games = map(chiche.replay, map(chiche.Record.parse, code_blocks("docs/records.md", "json")))
    assert [game.summary()["beans"] for game in games] == [[4, 11, 5], [8, 13, 9]]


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


def test_the_rules_and_the_table_of_parts_are_those_of_the_catalogs():
    for path, page in generate_manual.generate().items():
        assert path.read_text("utf-8") == page, "Run tools/generate_manual.py"


def test_the_refusal_of_a_recipe_is_quoted_as_it_is():
    with pytest.raises(chiche.ChicheError) as refusal:
        chiche.new_game("circle", 3, recipe={"bets": "dare"})
    assert f"{refusal.value}\n" in code_blocks("docs/variants.md", "text")


def test_the_clients_types_are_those_of_the_server():
    assert generate_types.TARGET.read_text("utf-8") == generate_types.generate()
