"""Moves: counted once, refused clearly, and played by the table when there is no choice."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from chiche import Record, replay
from chiche.games import BUILT_IN
from tests.manual import code_blocks, install_examples
from tests.sampling import sample
from tests.server.guests import SHORT_BASARI, Guest, alone_at, friends_at, text_of, with_bots


@pytest.mark.parametrize("game", sample(BUILT_IN, "basari", "dare", "last-one", "climb"))
def test_every_game_is_played_out_and_replayed(server, game):
    options = SHORT_BASARI if game == "basari" else {}
    players = BUILT_IN[game].usual_players
    guest = alone_at(server, game, players, referee="reported", options=options).play_out()
    record = server.get(f"api/tables/{guest.id}/record")
    assert replay(Record.parse(record)).winners == guest.table["winners"]
    frames = json.loads(server.get(f"api/tables/{guest.id}/replay"))["frames"]
    assert frames == json.loads(server.get("api/replays", record))["frames"]
    live = [m["frame"]["events"] for m in guest.received if m["type"] == "state"]
    assert [frame["events"] for frame in frames] == live


def test_a_move_sent_twice_counts_once(server):
    guest = alone_at(server, "circle", 2, referee="reported").play_all("1 base w02")
    move = {"seat": 1, "ticket": guest.sight(1)["ticket"], "move": "stands 20"}
    guest.do("play", **move)
    guest.play_all("0 base w03, 0 stands 20, 0 roll, 0 stands 40, 1 roll")
    assert Guest(server, guest.id, *guest.tokens).refusal("play", **move) == "stale"
    assert guest.sync() == []


def test_secret_choices_do_not_spoil_each_others_tickets(server):
    guests = friends_at(server, "basari", 4)
    for seat, guest in enumerate(guests):
        guest.send("play", seat=seat, ticket=guest.sight(seat)["ticket"], move="money")
    for guest in guests:
        guest.until(lambda guest=guest: guest.frame["number"] == 4)
        assert guest.view["turn"] == 2
        assert guest.refusal("play", seat=guest.yours[0], ticket=0, move="money") == "stale"


def test_a_refusal_says_why_in_the_players_language(any_server):
    guest = alone_at(any_server, "market", 3, referee="reported")
    guest.send("play", seat=0, ticket=0, move="base w02")
    english = guest.next("error")
    guest.do("hello", tokens=guest.tokens, language="fr")
    [checked] = guest.do("check", seat=0, move="base w02")
    assert english["code"] == "illegal"
    assert {"seat": 2} in english["phrase"]
    assert {"seat": 2} in checked["refusal"] != english["phrase"]
    assert guest.do("check", seat=2, move=" BASE  w02")[0]["refusal"] is None
    assert guest.frame["number"] == 0
    guest.send("rematch")
    assert text_of(guest.next("error")["phrase"]) == "La partie n’est pas encore terminée."


def test_bots_play_their_seats(server):
    guest = with_bots(server, "basari", ["random", "easy"], options=SHORT_BASARI).play_out()
    assert guest.table["winners"]


def test_a_hint_can_be_played(any_server):
    guest = alone_at(any_server, "basari", 3, options=SHORT_BASARI)
    guest.send("ask_hint", seat=1)
    hint = guest.next("hint")
    assert hint["reason"]
    guest.play(1, hint["move"])
    assert guest.refusal("ask_hint", seat=1) == "no_hint"


def test_a_forced_move_plays_itself(server):
    guest = alone_at(server, "auction", 2, referee="reported", options={"beans": [5, 1]})
    guest.play_all("0 hidden, 0 bid 3").until(lambda: guest.view["building"])
    assert guest.frame["number"] == 3


def test_a_bid_limit_bids_then_gives_up_and_lasts_one_auction(server):
    seller, bidder = friends_at(server, "auction", 2, referee="reported")
    assert bidder.refusal("bid_up_to", seat=1, limit=4) == "no_auction"
    seller.play(0, "hidden")
    bidder.do("bid_up_to", seat=1, limit=4)
    assert bidder.sight(1)["bid_up_to"] == 4
    seller.play_all("0 bid 1, 0 bid 3, 0 bid 5").until(lambda: seller.view["building"])
    bidder.until(lambda: bidder.view["building"])
    events = [e for m in bidder.received if m["type"] == "state" for e in m["frame"]["events"]]
    assert [e["data"]["amount"] for e in events if e["kind"] == "bid"] == [1, 2, 3, 4, 5]
    assert bidder.sight(1)["bid_up_to"] is None


def test_undo_counts_only_from_a_frame_that_showed_the_entry(any_server):
    guest = alone_at(any_server, "circle", 2, referee="reported")
    guest.play_all("1 base w02, 1 stands 20, 0 base w03, 0 stands 20")
    assert guest.refusal("undo", number=3) == "stale"
    guest.do("undo", number=4)
    assert guest.frame["number"] == 3
    assert guest.refusal("undo", number=4) == "stale"


def test_undo_takes_back_a_verdict_even_the_last(server):
    guest = alone_at(server, "circle", 2, referee="reported")
    assert guest.refusal("undo", number=0) == "nothing_to_undo"
    guest.play_all("1 base w02, 1 stands 20, 0 base w03, 0 stands 20, 0 roll")
    before, old_ticket = guest.view, guest.sight(0)["ticket"]
    guest.play(0, "falls")
    assert (guest.table["status"], bool(guest.state["undo"])) == ("over", True)
    assert Guest(server, guest.id).refusal("undo", number=6) == "not_seated"
    guest.do("undo", number=6)
    assert (guest.view, guest.state["reset"], guest.table["status"]) == (before, True, "playing")
    assert guest.refusal("undo", number=6) == "stale"
    assert guest.refusal("play", seat=0, ticket=old_ticket, move="falls") == "stale"
    guest.play_all("0 stands 55, 1 roll, 1 falls")
    moves = json.loads(server.get(f"api/tables/{guest.id}/record"))["moves"]
    assert moves[4:] == ["0 roll", "0 stands 55", "1 roll", "1 falls"]


def test_people_build_for_a_bot_with_real_wood(server):
    guest = with_bots(server, "circle", ["easy"], referee="reported")
    bot = 1 - guest.yours[0]
    guest.play_until(lambda: len(guest.frame["sights"]) == 2)
    assert (guest.sight(bot)["on_behalf"], guest.view["building"]["seat"]) == (True, bot)
    ticket = guest.sight(bot)["ticket"]
    spectator = Guest(server, guest.id)
    assert spectator.refusal("play", seat=bot, ticket=ticket, move="stands 9") == "not_your_seat"
    guest.play(bot, "stands 33")
    assert [tower["height"] for tower in guest.view["towers"] if tower["owner"] == bot] == [33]


def test_a_game_from_a_plug_in_gets_a_table(host):
    server = host.serve(env=install_examples(host.folder))
    [listed] = [game for game in json.loads(server.get("api/games")) if game["id"] == "lone-bid"]
    assert listed["family"] == "other"
    guest = with_bots(server, "lone-bid", ["random", "easy"]).play_out()
    assert len(json.loads(server.get(f"api/tables/{guest.id}/replay"))["frames"]) > 3


def test_the_manuals_remote_bot_plays_a_game(any_server, monkeypatch, capsys):
    (source,) = code_blocks("docs/protocol.md", "python")
    assert len(source.splitlines()) <= 30
    table, token = any_server.open_table("basari", 3, bots=["random"], options=SHORT_BASARI)
    rival = Guest(any_server, table, token)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("sys.argv", ["bot.py", f"{any_server.url}t/{table}"])
    with ThreadPoolExecutor() as threads:
        bot = threads.submit(exec, source, {})
        rival.next("state")
        rival.play_out()
        bot.result()
    assert capsys.readouterr().out == f"Winners: {rival.table['winners']}\n"
