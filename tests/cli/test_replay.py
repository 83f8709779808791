import json
import subprocess
import sys
from pathlib import Path

CASES = Path(__file__).parent.parent / "games" / "cases"


def replay(*args):
    command = [sys.executable, "-m", "chiche", "replay", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True)


def test_each_file_gets_a_line_whatever_happens_to_the_others(tmp_path):
    files = [CASES / "market-too-dear.json", tmp_path / "none", CASES / "basari-haggling.json"]
    result = replay(*files, "--json")
    illegal, missing, good = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, result.stderr) == (1, "")
    assert illegal["move"] == 7
    assert "costs 4 beans" in illegal["error"]
    assert "Cannot read" in missing["error"]
    assert good["money"] == [0, 6, 0]


def test_a_game_is_told_in_words(tmp_path):
    record = json.loads((CASES / "market-a-player-who-is-out-can-win.json").read_text())
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record | {"names": ["North\x1b[2J", "East", "West"]}))
    result = replay(path)
    assert result.returncode == 0
    assert "East gives 1 bean to West for the collapse." in result.stdout
    assert "North [2J wins." in result.stdout
    assert "West: 22 mm, 12 beans" in result.stdout
    assert "s’effondre" in replay(path, "--language", "fr").stdout


def test_a_terminal_without_accents_still_gets_the_story(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = replay(CASES / "basari-haggling.json", "--language", "fr")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Les actions sont r?v?l?es." in result.stdout


def test_names_in_a_record_stay_whole_and_apart(tmp_path):
    record = json.loads((CASES / "market-a-player-who-is-out-can-win.json").read_text())
    path, persian = tmp_path / "game.json", "علی\u200cرضا"
    path.write_text(json.dumps(record | {"names": [persian, "Max", "Max\u200b"]}))
    story = replay(path).stdout
    assert "Max gives 1 bean to Max (Seat 2) for the collapse." in story
    assert f"\u2068{persian}\u2069 wins." in story
