import json
import os
import signal

import psutil
import pytest

from tests.lab.running import has_ended, run, running, wait_until


def test_json_goes_to_stdout_and_the_bar_to_stderr(tmp_path):
    flags = ("--players", 3, "--games", 9, "--bots", "Easy, random,random", "--seed", 4, "--json")
    one = run("simulate", "circle", *flags, "--jobs", 1)
    two = run("simulate", "circle", *flags, "--jobs", 2, "--records", tmp_path / "kept")
    result, again = json.loads(one.stdout), json.loads(two.stdout)
    assert "9/9 games" in one.stderr
    assert result.pop("seconds") > 0 < again.pop("seconds")
    assert result == again
    assert (result["games"], list(result["wins_by_bot"])) == (9, ["easy", "random"])
    assert sum(result["wins_by_seat"]) == pytest.approx(9)
    replayed = run("replay", *(tmp_path / "kept").iterdir(), "--json")
    assert [json.loads(line)["over"] for line in replayed.stdout.splitlines()] == [True] * 9


def test_house_rules_name_the_game_and_its_players(tmp_path):
    (rules := tmp_path / "rules.toml").write_text('game = "basari"\nplayers = 2\nrounds = 1')
    told = run("simulate", "--rules", rules, "--bots", "random", "--games", 4, "--jobs", 1).stdout
    assert told.startswith("basari, 2 players: 4 games")
    assert "seat 1" in told
    refused = run("simulate", "dare", "--rules", rules)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr == f"chiche: {rules} has house rules for basari, not for dare.\n"


def test_ctrl_c_stops_every_process_and_leaves_whole_records(tmp_path):
    flags = ("--bots", "random", "--games", 10**8, "--jobs", 2, "--records", tmp_path)
    with running("simulate", "basari", *flags) as process:
        wait_until(lambda: len(list(tmp_path.iterdir())) > 20)
        workers = psutil.Process(process.pid).children(recursive=True)
        os.killpg(process.pid, signal.SIGINT)
        printed, told = process.communicate()
        wait_until(lambda: all(map(has_ended, workers)))
    assert (process.returncode, printed) == (130, "")
    assert told.endswith("Stopped.\n")
    assert "Traceback" not in told
    assert {json.loads(path.read_text())["game"] for path in tmp_path.iterdir()} == {"basari"}
