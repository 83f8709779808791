"""Sitting down, leaving, coming back and talking."""

import time

import pytest

from tests.server.guests import (
    SHORT_BASARI,
    Guest,
    alone_at,
    friends_at,
    kinds_of,
    wait_for,
)


def names(guest):
    return [seat["name"] for seat in guest.table["seats"]]


def test_a_table_starts_when_its_last_seat_is_taken(server):
    host = Guest(server, *server.open_table("basari", 3))
    friend = Guest(server, host.id)
    assert (host.table["status"], host.yours, friend.yours) == ("waiting", [0], [])
    assert kinds_of(friend.do("sit", name="  Zoé \n B ")) == ["seated", "table"]
    assert names(friend) == ["Host", "Zoé B", None]
    host.do("add_bot", level="easy")
    friend.next("state")
    assert friend.table["status"] == "playing"
    assert names(host)[host.table["host"]] == names(host)[host.yours[0]] == "Host"
    assert names(friend)[friend.yours[0]] == "Zoé B"
    assert Guest(server, host.id).refusal("sit", name="Late") == "full"


def test_seats_are_drawn_by_lot(any_server):
    seats = {alone_at(any_server, "basari", 3).table["host"] for _ in range(40)}
    assert seats == {0, 1, 2}


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((name, "bad_name") for name in ["", "\u200b", "\u3164", "x" * 33]),
        *((name, "name_taken") for name in [" hOST", "Host\u200b", "H\u043est"]),
    ],
)
def test_a_name_is_checked(any_server, name, code):
    table, _ = any_server.open_table("basari", 3)
    assert Guest(any_server, table).refusal("sit", name=name) == code


def test_a_bot_takes_no_name_that_looks_like_a_guests(server):
    table, _ = server.open_table("basari", 3)
    guest = Guest(server, table)
    guest.do("sit", name="\u0410cacia")
    guest.do("add_bot", level="easy")
    assert sorted(names(guest)) == ["Balsa", "Host", "\u0410cacia"]


def test_only_the_host_frees_another_seat(server):
    host = Guest(server, *server.open_table("basari", 4))
    friend, stranger = Guest(server, host.id), Guest(server, host.id)
    friend.do("sit", name="Friend")
    assert friend.refusal("unseat", seat=0) == "not_host"
    assert stranger.refusal("add_bot", level="easy") == "not_seated"
    host.do("unseat", seat=0)
    friend.sync()
    assert (host.yours, friend.table["host"]) == ([], 1)
    assert host.refusal("unseat", seat=1) == "not_host"


def test_a_token_opens_its_seat_on_any_device_and_no_other(server):
    first, second = friends_at(server, "basari", 2)
    phone = Guest(server, first.id, *first.tokens)
    assert phone.yours == [0]
    assert phone.refusal("play", seat=1, ticket=0, move="guess money gems") == "not_your_seat"
    phone.play(0, "gems")
    first.sync()
    assert first.view["traders"][0]["action"] == "gems"
    _, foreign = server.open_table("basari", 2)
    spectator = Guest(server, first.id, foreign, "made-up")
    assert (spectator.yours, spectator.view["traders"][0]["action"]) == ([], None)
    assert spectator.refusal("play", seat=1, ticket=0, move="guess money gems") == "not_your_seat"
    second.close()
    first.until(lambda: not first.table["seats"][1]["connected"])


def test_a_bot_stands_in_until_the_player_is_back(server):
    away, other = friends_at(server, "basari", 2)
    away.do("leave", seat=0)
    other.until(lambda: other.frame["to_move"] == [1])
    assert other.table["seats"][0]["stand_in"]
    away.do("return", seat=0)
    assert not away.table["seats"][0]["stand_in"]


def test_others_hand_a_vanished_players_seat_to_a_bot(server):
    waiting, vanished = friends_at(server, "basari", 2)
    assert waiting.refusal("stand_in", seat=1) == "not_absent"
    vanished.close()
    waiting.until(lambda: not waiting.table["seats"][1]["connected"])
    assert Guest(server, waiting.id).refusal("stand_in", seat=1) == "not_seated"
    assert waiting.refusal("stand_in", seat=7) == "not_awaited"
    waiting.do("stand_in", seat=1)
    waiting.until(lambda: waiting.frame["to_move"] == [0])
    assert waiting.refusal("stand_in", seat=1) == "not_awaited"
    vanished.connect().do("return", seat=1)
    assert not vanished.table["seats"][1]["stand_in"]


def test_the_time_to_come_back_runs_from_leaving(host):
    server = host.serve(None, "--limits", "absence_seconds=2")
    waiting, vanished = friends_at(server, "basari", 2)
    time.sleep(2)
    left_at = time.monotonic()
    vanished.close()
    waiting.until(lambda: not waiting.table["seats"][1]["connected"])

    def is_handed_over():
        waiting.send("stand_in", seat=1)
        answer = waiting.next("error", "table")
        assert answer.get("code", "just_left") == "just_left"
        return waiting.table["seats"][1]["stand_in"]

    wait_for(is_handed_over)
    assert time.monotonic() - left_at >= 2


def test_a_seat_that_concedes_cannot_win_or_return(server):
    quitter, *others = friends_at(
        server, "basari", 3, options={"rounds": 1, "turns": 1, "gems": ["RYGB" * 9, "", ""]}
    )
    quitter.do("leave", seat=0, concede=True)
    assert quitter.refusal("return", seat=0) == "conceded"
    rest = Guest(server, quitter.id, *others[0].tokens, *others[1].tokens).play_out()
    money = [trader["money"] for trader in rest.view["traders"]]
    assert money[0] == max(money)
    # Equal money goes to the most gems.
    worth = {seat: (money[seat], len(rest.view["traders"][seat]["gems"])) for seat in (1, 2)}
    assert rest.table["winners"] == [seat for seat in worth if worth[seat] == max(worth.values())]


def test_conceding_to_the_last_rival_ends_the_game(server):
    quitter, rival = friends_at(server, "duel", 2, referee="reported")
    quitter.do("leave", seat=0, concede=True)
    rival.until(lambda: rival.frame["over"])
    assert (rival.table["status"], rival.frame["winners"]) == ("over", [1])
    assert b'"winners":[1]' in server.get(f"api/tables/{rival.id}/replay")


def test_a_rematch_keeps_people_and_tokens(server):
    guest = alone_at(server, "basari", 3, options=SHORT_BASARI)
    assert guest.refusal("rematch") == "not_over"
    guest.play_out().do("rematch")
    following = guest.table["rematch"]
    assert guest.do("rematch") == []
    again = Guest(server, following, *guest.tokens)
    assert (again.yours, again.frame["number"]) == ([0, 1, 2], 0)
    assert sorted(names(again)) == sorted(names(guest))
    assert again.table["options"] == guest.table["options"]


def test_chat_is_kept_as_text(server):
    first, second = friends_at(server, "basari", 2)
    line = "<img src=x onerror=alert(1)> '); DROP TABLE chiche_tables; {seat:seat} 🎲"
    first.do("say", text=f"{line}\x00\u202e")
    said = [{"name": names(first)[0], "text": line}]
    assert second.next("chat")["lines"] == said
    spectator = Guest(server, first.id)
    assert spectator.received[-1]["lines"] == said
    assert spectator.refusal("say", text="Take the red") == "not_seated"
    assert first.refusal("say", text="\u3164") == "bad_line"
    assert first.refusal("say", text="x" * 301) == "bad_line"


def test_a_chat_line_sent_again_is_said_once(any_server):
    first, second = friends_at(any_server, "basari", 2)
    first.do("say", text="Well played", id="a1")
    first.close()
    first.connect().send("say", text="Well played", id="a1")
    assert first.next("error").items() >= {"code": "stale", "line_id": "a1"}.items()
    first.do("say", text="Well played", id="a2")
    lines = [line for said in second.sync() if said["type"] == "chat" for line in said["lines"]]
    assert [line["id"] for line in lines] == ["a1", "a2"]


@pytest.mark.parametrize("players", [2, 3])
def test_sitting_down_twice_at_once_takes_one_seat_and_is_no_error(any_server, players):
    guest = Guest(any_server, any_server.open_table("basari", players)[0])
    guest.send("sit", name="Ada")
    guest.do("sit", name="Ada")
    assert len(guest.yours) == len(guest.tokens) == 1


def test_a_rematch_knows_its_players_by_the_tokens_of_their_other_tables(any_server):
    quitter, rival = friends_at(any_server, "basari", 2)
    quitter.do("leave", seat=0, concede=True)
    quitter.do("rematch")
    late = Guest(any_server, quitter.table["rematch"])
    late.do("hello", other_tokens=["of another table", *rival.tokens])
    assert late.tokens == rival.tokens
    assert [names(late)[seat] for seat in late.yours] == [names(rival)[1]]
