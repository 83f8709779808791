import gzip
import json

import msgspec
import pytest
from msgspec.structs import replace

from chiche import Record
from chiche.bots.playing import play_game
from chiche.server.workers import files, replays


@pytest.fixture(scope="module")
def record():
    played = play_game("duel", 2, None, ["random"] * 2, seed=1, referee="physics")
    return Record.of(played.game, builds=msgspec.to_builtins(played.builds))


def opened(record):
    return json.loads(gzip.decompress(files.uploaded_replay(record.to_json().encode(), "en")))


def test_a_game_of_too_many_moves_goes_in_longer_steps(record, monkeypatch):
    whole = opened(record)["frames"]
    monkeypatch.setattr(replays, "MAX_REPLAY_STEPS", 3)
    frames = opened(record)["frames"]
    assert len(frames) == 4 < len(whole)
    assert frames[-1]["over"]
    for frame in frames:
        number = frame["number"]
        assert frame["sights"] == whole[number]["sights"]
        assert frame["events"] == whole[number]["events"]
        standing = [each["bodies"] for each in whole[: number + 1] if each["bodies"] is not None]
        assert frame["bodies"] == standing[-1]


def test_a_game_of_too_many_bytes_is_not_refused(record, monkeypatch):
    whole = opened(record)["frames"]
    monkeypatch.setattr(replays, "MAX_REPLAY_BYTES", len(msgspec.json.encode(whole)) // 2)
    frames = opened(record)["frames"]
    assert 1 < len(frames) < len(whole)
    assert frames[-1]["winners"] == whole[-1]["winners"]


@pytest.mark.parametrize(
    ("names", "shown"),
    [(["Max", "Max\u200b"], ["Max", "Max (Seat 1)"]), (["\u202eAnn", "\u3164"], ["Ann", "Seat 1"])],
)
def test_the_names_of_a_record_are_told_apart(record, names, shown):
    seats = opened(replace(record, names=names))["table"]["seats"]
    assert [seat["name"] for seat in seats] == shown
