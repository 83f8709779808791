"""Practice tables: a finished game played again from one of its moves, and past days' towers."""

import gzip
import json
from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from chiche import Record
from chiche.bots.playing import play_game
from chiche.core.absences import Absence
from chiche.games.replay import positions, replay
from chiche.server.protocol.review import RecordRetry
from chiche.server.refusals import Refused
from chiche.server.tables import facts
from chiche.server.tables.table import Table
from chiche.server.workers import files
from tests.sampling import sample
from tests.server import days
from tests.server.guests import SHORT_BASARI, Guest, alone_at, chiche, with_bots
from tests.server.players import Player


def opening(record, move, seat=0, name="Ada", level=None):
    wanted = RecordRetry(move, seat, name, level, record=record.to_json())
    return facts.decode_facts(
        facts.encode_facts(files.uploaded_retry(msgspec.json.encode(wanted), "key"))
    )


def practice(record, move, **more):
    return Table.load("", [opening(record, move, **more)])


def position(record, move):
    return replay(replace(record, moves=record.moves[:move]))


def played_out(game, seed=0):
    rng = Random(seed)
    while not game.over:
        game.play(game.to_move[0], game.random_move(game.to_move[0], rng))
    return game


@pytest.fixture(scope="module")
def basari():
    return play_game("basari", 3, None, ["easy"] * 3, seed=5).game


def turn_starts(record):
    return [n for n, game in enumerate(positions(record)) if len(game.to_move) == record.players]


def test_the_position_is_the_same_and_the_future_is_drawn_from_what_was_left(basari):
    record = Record.of(basari)
    move = turn_starts(record)[4]
    real = position(record, move)
    games = [practice(record, move).game for _ in range(6)]
    for game in games:
        assert game.view(None) == real.view(None)
        assert Counter(game.event_pile + game.chance.drawn["events"]) == Counter(
            game.options["event_cards"]
        )
    futures = {tuple(played_out(game).chance.drawn["events"]) for game in games}
    assert len(futures - {tuple(basari.chance.drawn["events"])}) == len(games)
    for game in games:
        again = replay(Record.parse(Record.of(game).to_json()))
        assert (again.summary(), again.events[-9:]) == (game.summary(), game.events[-9:])


def test_nothing_of_the_later_game_or_of_its_people_is_stored(basari):
    record = Record.of(basari, names=["Ada", "Bartholomew", "Cyprienne"])
    change = opening(record, move := turn_starts(record)[1], seat=1, name="Acacia", level="hard")
    started = next(fact for fact in change if isinstance(fact, facts.Started))
    assert started.deal["events"] == record.deal["events"][:2]
    assert sum(isinstance(fact, facts.Moved) for fact in change) == move
    seats = [(player.name, player.bot) for player in Table.load("", [change]).players]
    assert seats == [("Balsa", "hard"), ("Acacia", None), ("Iroko", "hard")]


def test_secret_choices_are_made_again(basari):
    record = Record.of(basari)
    start = turn_starts(record)[2]
    for made in (0, 1, 2):
        table = practice(record, start + made, seat=2)
        assert (table.practice.move, table.to_move) == (start, [0, 1, 2])
    assert practice(record, start + 3).practice.move == start + 3


@pytest.mark.slow
@pytest.mark.parametrize("game", sample(["auction", "dare"], "auction"))
def test_no_hidden_piece_or_bet_is_carried_over_and_the_towers_are(game):
    played = play_game(game, 3, None, ["random"] * 3, seed=3, referee="physics")
    record = Record.of(played.game, builds=msgspec.to_builtins(played.builds))
    frames = json.loads(gzip.decompress(files.uploaded_replay(record.to_json().encode(), "en")))
    secret = [
        number
        for number, game in enumerate(positions(record))
        if any(game.view(seat) != game.view(None) for seat in range(3))
    ]
    table = practice(record, secret[-1])
    start = table.practice.move
    assert start == max(set(range(secret[-1])) - set(secret))
    standing = [each["bodies"] for each in frames["frames"][: start + 1] if each["bodies"]]
    assert json.loads(msgspec.json.encode(table.bodies)) == standing[-1]
    assert table.game.view(None) == position(record, start).view(None)


def test_a_conceded_game_can_be_played_on(basari):
    record = Record.of(basari)
    move = turn_starts(record)[3]
    absences = [Absence(move, 0, "conceded")]
    record = replace(record, moves=record.moves[:move], absences=absences, bots=[1, 2])
    assert replay(record).over
    assert practice(record, move).to_move == [0, 1, 2]


def test_what_cannot_be_played_again_is_refused(basari):
    record = Record.of(basari)
    wood = Record.of(play_game("duel", 2, None, ["random"] * 2, seed=1).game)
    for code, wanted in {
        "over": (record, len(record.moves)),
        "no_such_move": (record, len(record.moves) + 1),
        "no_such_seat": (record, 0, 3),
        "bad_name": (record, 0, 0, " "),
        "no_retry_with_wood": (wood, 2),
    }.items():
        with pytest.raises(Refused) as refusal:
            opening(*wanted)
        assert refusal.value.code == code


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_practice_table_survives_a_backup_and_has_a_record_of_its_own(host, tmp_path):
    server = host.serve()
    original = with_bots(server, "basari", ["easy", "random"], options=SHORT_BASARI).play_out()
    record = Record.parse(server.get(f"api/tables/{original.id}/record"))
    move, (seat,) = turn_starts(record)[1], original.yours
    wanted = json.dumps({"move": move, "seat": seat, "name": "Ada"}).encode()
    table, token = json.loads(server.get(f"api/tables/{original.id}/retry", wanted)).values()
    guest = Guest(server, table, token)
    assert (guest.yours, guest.table["practice"]["move"]) == ([seat], move)
    bots = [
        [(seat["name"], seat["bot"]) for seat in each.table["seats"] if seat["bot"]]
        for each in (guest, original)
    ]
    assert bots[0] == bots[1]
    server.stop()

    restored, backup = host.database(), tmp_path / "backup"
    assert chiche("backup", backup, "--db", server.database).returncode == 0
    assert chiche("restore", backup, "--db", restored).returncode == 0
    server = host.serve(restored)
    guest = Guest(server, table, token).play_out()
    own = Record.parse(server.get(f"api/tables/{table}/record"))
    assert own.moves[:move] == record.moves[:move]
    assert replay(own).money == [trader["money"] for trader in guest.view["traders"]]
    frames = json.loads(server.get(f"api/tables/{table}/replay"))["frames"]
    assert frames[-1]["winners"] == guest.frame["winners"]
    player = Player(server)
    player.adopt(guest)
    assert player.get("profile")["tables"][0]["is_practice"]
    assert player.get("profile/progress")["records"] == []


def test_the_record_is_by_game_and_by_the_strongest_bot(any_server):
    player, expected = Player(any_server), Counter()
    for rivals, bots in [("easy", ["random", "easy"]), ("easy", ["easy"]), ("random", ["random"])]:
        guest = with_bots(any_server, "basari", bots, options=SHORT_BASARI)
        player.adopt(guest)
        guest.play_out()
        expected[rivals] += guest.yours[0] in guest.frame["winners"]
    shared = alone_at(any_server, "basari", 2, options=SHORT_BASARI)
    player.adopt(shared)
    shared.play_out()
    player.adopt(with_bots(any_server, "basari", ["hard"]))
    records = player.get("profile/progress")["records"]
    assert {each["rivals"]: (each["played"], each["won"]) for each in records} == {
        "easy": (2, expected["easy"]),
        "random": (1, expected["random"]),
        "shared": (1, 1),
    }


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_day_is_reviewed_and_played_again_only_once_it_is_over_and_unranked(host, clock):
    clock.set("2031-03-10T12:00:00+00:00")
    server = host.serve(clock=clock)
    days.plan(server, "2031-03-10", "2031-03-11", "2031-03-20")
    ada, bo = Player(server), Player(server, "Bo")
    first = days.start(ada)
    height = days.stop(days.build(first, days.CUBE))
    days.start(bo)
    retry = {"move": 0, "seat": 0, "name": "Ada"}
    for asked in [
        ("GET", f"tables/{first.id}/review"),
        ("POST", f"tables/{first.id}/retry", retry),
        ("POST", "daily/2031-03-10/practice", {"name": "Ada"}),
        ("POST", "daily/2031-03-11/practice", {"name": "Ada"}),
    ]:
        assert ada.ask(*asked).json()["code"] == "day_not_over"

    clock.set("2031-03-11T12:00:00+00:00")
    days.start(ada)
    clock.set("2031-03-20T12:00:00+00:00")
    for player, day, code in [
        (bo, "2031-03-10", "finish_first"),
        (ada, "2029-03-10", "day_too_old"),
        (ada, "2031-02-30", "bad_day"),
    ]:
        assert player.ask("POST", f"daily/{day}/practice", {"name": "Ada"}).json()["code"] == code
    assert "review" in json.loads(bo.ask("GET", f"tables/{first.id}/review").text.splitlines()[-1])
    again = ada.join(ada.post("daily/2031-03-10/practice", name="Ada")["table"])
    assert [slot["piece"] for slot in again.view["row"]] == days.FIRST_ROW
    assert days.stop(days.build(days.build(again, days.BRICK), 1)) > height
    assert [best["score"] for best in ada.get("profile")["bests"]] == [height]
    assert ada.get("daily/2031-03-10/results")["yours"]["height"] == height
    days.start(ada)
    assert ada.post("daily/progress")["streak"] == 1
    assert ada.get("profile/progress")["best_streak"] == 2
