import csv
import sqlite3
from contextlib import closing
from html.parser import HTMLParser

import psutil
import pytest
from distributed import Client, LocalCluster

from tests.lab.running import has_ended, run, running, wait_until
from tests.manual import install_examples

SWEEP = ("lab", "circle", "--sweep", "beans=0,12", "--bots", "random", "--games")


def results(folder):
    return [(folder / name).read_bytes() for name in ("report.html", "summary.csv", "games.csv")]


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def games_kept(folder):
    try:
        with closing(sqlite3.connect(f"file:{folder}/played.sqlite?mode=rw", uri=True)) as database:
            return database.execute("SELECT count(*) FROM games").fetchone()[0]
    except sqlite3.OperationalError:
        return 0


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(dict(attrs))

    def handle_data(self, data):
        self.text += data


def test_the_report_stands_alone_and_names_stay_text(tmp_path):
    name = "=1+1 <img src=x onerror=alert(1)> é"
    (rules := tmp_path / "rules.toml").write_text(
        f'name = "{name}"\ngame = "babel"\npoints = 1', "utf-8"
    )
    told = run(
        "lab", rules, "--bots", "random", "--games", 30, "--jobs", 1, "--out", tmp_path
    ).stdout
    assert "Beside Tower of Babel, games are" in told
    page = Page(tmp_path / "report.html")
    assert name in page.text
    assert "svg" in page.tags
    assert not page.tags & {"img", "script", "link"}
    assert not page.attributes & {"src", "href"}
    for topic in ("Seat advantage", "Game length", "drop out", "Lead changes", "skill matters"):
        assert topic in page.text
    summary = rows(tmp_path / "summary.csv")
    assert {row["variant"] for row in summary} == {"Tower of Babel", f"'{name}"}
    assert all(float(row["low"]) <= float(row["value"]) <= float(row["high"]) for row in summary)
    assert len(rows(tmp_path / "games.csv")) == 2 * 2 * 30


def test_a_killed_run_resumes_to_the_same_results(tmp_path):
    killed, whole = tmp_path / "killed", tmp_path / "whole"
    with running(*SWEEP, 100_000, "--jobs", 2, "--out", killed) as process:
        wait_until(lambda: games_kept(killed) >= 50)
        workers = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        wait_until(lambda: all(map(has_ended, workers)))
    assert len(workers) >= 2
    assert games_kept(killed) >= 50
    assert not (killed / "report.html").exists()
    games = games_kept(killed) // 2 + 100
    run(*SWEEP, games, "--jobs", 2, "--out", killed)
    run(*SWEEP, games, "--jobs", 1, "--out", whole)
    assert results(killed) == results(whole)


@pytest.mark.exhaustive
def test_a_dask_cluster_gives_the_same_results(tmp_path):
    addresses = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **addresses) as cluster,
        Client(cluster) as client,
    ):
        result = run(*SWEEP, 200, "--scheduler", cluster.scheduler_address, "--out", tmp_path / "a")
        executed = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert result.returncode == 0, result.stderr
    assert [count > 0 for count in executed.values()] == [True, True]
    run(*SWEEP, 200, "--jobs", 1, "--out", tmp_path / "b")
    assert results(tmp_path / "a") == results(tmp_path / "b")


@pytest.mark.exhaustive
def test_a_new_game_is_played_afresh_once_its_rules_are_edited(tmp_path):
    env = install_examples(tmp_path)
    command = ("lab", "lone-bid", "--bots", "random", "--games", 20, "--jobs", 2, "--out", tmp_path)

    def moves():
        assert run(*command, env=env).returncode == 0
        return {row["moves"] for row in rows(tmp_path / "games.csv")}

    assert moves() == {"15"}
    source = tmp_path / "lone_bid.py"
    source.write_text(source.read_text().replace("self.round = 0", "self.round = 2 + 1"))
    assert moves() == {"6"}


def test_a_mistake_in_a_file_names_it_and_writes_nothing(tmp_path):
    (rules := tmp_path / "rules.toml").write_text('game = "basari"\nrunds = 2')
    result = run("lab", "basari", rules, "--out", tmp_path / "out")
    assert result.returncode == 1
    assert result.stderr.startswith(f"chiche: {rules}: Line 2")
    assert not (tmp_path / "out").exists()


@pytest.mark.exhaustive
def test_a_handicap_replaces_no_file_and_is_written_only_if_confirmed(tmp_path):
    (rules := tmp_path / "rich.toml").write_text('game = "market"\nbeans = [60, 10, 10]\n')
    refused = run("handicap", rules, "--out", rules)
    assert (refused.returncode, "exists already" in refused.stderr) == (1, True)
    told = run(
        "handicap", rules, "--games", 12, "--jobs", 1, "--out", tmp_path / "fair.toml"
    ).stdout
    assert "No handicap found for 3 players" in told
    assert "of 12 fresh games" in told
    assert not (tmp_path / "fair.toml").exists()
