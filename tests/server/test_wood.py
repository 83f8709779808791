"""Tables with the `wood` referee: instructions, records, and no bots."""

import gzip
import json

from chiche.server.workers import files
from tests.server.guests import Guest, alone_at, chiche, text_of


def instructions(frame):
    return [text_of(each["phrase"]) for each in frame["instructions"]]


def test_instructions_wait_for_people_and_come_back_after_a_reload(server):
    guest = alone_at(server, "market", 3, referee="wood")
    assert [each["kind"] for each in guest.frame["instructions"]] == [
        "do.choose_bases",
        "do.lay_row",
    ]
    guest.play_all("0 ready, 0 take 2, 0 stands")
    assert instructions(guest.frame) == ["Slide the row up, and draw a new piece into slot 6."]
    assert "6" in instructions(Guest(server, guest.id, language="fr").frame)[0]


def test_people_keep_their_order_round_the_table(server):
    guest = alone_at(server, "babel", 6, referee="wood")
    names = [seat["name"] for seat in guest.table["seats"]]
    first = names.index("Guest 1")
    assert (names * 2)[first : first + 5] == [f"Guest {number}" for number in range(1, 6)]


def test_there_are_no_bots_or_hints(server):
    waiting = Guest(server, *server.open_table("dare", 3, referee="wood"))
    assert waiting.refusal("add_bot", level="easy") == "no_bots"
    guest = alone_at(server, "dare", 3, referee="wood")
    for request in ("ask_hint", "ask_position"):
        assert guest.refusal(request, seat=0) == "no_bots"


def test_a_game_keeps_its_referee_in_its_record_replay_and_rematch(server, tmp_path):
    guest = alone_at(server, "circle", 2, referee="wood").play_out()
    record = server.get(f"api/tables/{guest.id}/record")
    stored = json.loads(server.get(f"api/tables/{guest.id}/replay"))
    uploaded = json.loads(gzip.decompress(files.uploaded_replay(record, "en")))
    assert stored["frames"] == uploaded["frames"]
    assert stored["table"]["referee"] == uploaded["table"]["referee"] == "wood"
    assert "ring" in instructions(stored["frames"][0])[-1]
    guest.do("rematch")
    assert Guest(server, guest.table["rematch"]).table["referee"] == "wood"


def test_a_record_is_told_without_the_heights_that_nobody_measured(tmp_path):
    record = {"format": 1, "game": "market", "players": 3, "referee": "wood"}
    path = tmp_path / "wood.json"
    path.write_text(json.dumps(record | {"moves": ["0 ready", "0 take 1", "0 stands"]}))
    lines = chiche("replay", path).stdout.splitlines()
    assert lines[-1] == "  Seat 2: 10 beans"
