"""An undo takes back one entry, by consent, and never shows the future."""

import pytest

from chiche import Record, replay
from chiche.server.refusals import Refused
from chiche.server.tables import commands, facts
from chiche.server.tables.frames import StateBuilder
from chiche.server.tables.keys import key_of
from chiche.server.tables.questions import Questions
from chiche.server.tables.table import Table
from tests.games.scripts import bases
from tests.server.tables import opening, split, started

EVERYONE = (0, 1, 2)


def keys(*seats):
    return frozenset(key_of(f"token {seat}") for seat in seats)


def undone(table, *seats, agrees=True):
    change = commands.undo(table, keys(*seats or EVERYONE), len(table.game.history), agrees)
    return table.after(facts.decode_facts(facts.encode_facts(change)))


def state(table, *seats):
    return StateBuilder(table, Questions(), []).state(seats, "en", None)


def log(table):
    return [table.game.words.text(event) for event in table.all_events()]


def test_one_entry_goes_and_other_players_entries_stay():
    turns = ",".join(f"{seat} take 1, {seat} stands" for seat in EVERYONE)
    table = started("market", 3, f"0 ready, {turns}, 0 height 50, 1 height 600", referee="wood")
    assert (state(table, 1).undo.seat, state(table, 1).undo.events) == (1, 1)
    table = undone(table, 1)
    assert (table.game.heights, table.to_move) == ({1: 50}, [1])
    assert log(table)[-1] == "Seat 1 takes back their last entry."


def test_a_mistapped_slot_is_undone_and_the_piece_seen_does_not_come_again():
    table = started("market", 3, bases(3) + "0 take 3")
    refills = set()
    for _ in range(8):
        refills.add(table.game.supply.row[-1])
        table = undone(table, 0)
        assert table.game.beans == [10, 10, 10]
        table = table.after([facts.Moved(0, "take 3")])
    assert len(refills) > 1
    assert sum("takes back" in line for line in log(table)) == 8
    assert replay(Record.of(table.game)).view(0) == table.game.view(0)


def test_another_players_entry_needs_their_consent():
    table = started("knock-out", 3, "0 auction w01, 0 bid 2")
    asked = undone(table, 1)
    assert asked.game.history == table.game.history
    assert (state(asked, 0).undo.asked_by, state(asked, 0).undo.deciders) == (1, [0])
    assert undone(asked, 2).game.history == table.game.history
    assert undone(asked, 2, agrees=False).undo.agreed == (1,)
    assert log(undone(asked, 0, agrees=False))[-1] == "Seat 0 lets the last entry stand."
    assert undone(asked, 0, agrees=False).undo.agreed == ()
    assert asked.after([facts.Moved(1, "pass")]).undo.agreed == ()
    agreed = undone(asked, 0)
    assert len(agreed.game.history) == 1
    assert log(agreed)[-1] == "At the request of seat 1, the last entry of seat 0 is taken back."


def test_a_loser_cannot_reopen_a_game_alone():
    table = started("three-reds", 2, "0 auction w01, 0 bid 0, 1 pass, 0 build, 0 stands 30")
    moves = "1 auction w02, 1 bid 0, 0 pass, 1 give, 0 falls"
    table = table.after([facts.Moved(*move) for move in split(moves)])
    asked = undone(table, 0)
    assert (asked.is_over, undone(asked, 0).is_over, undone(asked, 1).is_over) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("game", "referee", "moves", "reports"),
    [
        ("circle", "reported", bases(3) + "0 roll", 0),
        ("circle", "wood", "0 ready, 0 roll, 0 stands", 1),
        ("auction", "reported", "0 hidden", 0),
        ("auction", "reported", "0 hidden, 0 bid 1, 1 pass, 2 pass, 0 stands 20", 1),
        ("auction", "wood", "0 ready, 0 hidden, 0 bid 1, 1 pass, 2 pass", 0),
        ("auction", "wood", "0 ready, 0 hidden, 0 bid 1, 1 bid 2, 2 pass, 0 colour red", 1),
        ("dare", "wood", "0 ready, 1 bet 1 2, 2 bet 2 1", 0),
        ("dare", "wood", "0 ready, 1 bet 1 2, 2 bet 2 1, 0 take 1, 0 stands", 1),
    ],
)
def test_nobody_decides_again_once_they_know_what_came_of_it(game, referee, moves, reports):
    table = started(game, 3, moves, referee=referee)
    for _ in range(reports):
        table = undone(table)
    assert state(table, *EVERYONE).undo is None
    with pytest.raises(Refused, match="has been seen"):
        undone(table)


def test_a_secret_bet_is_undone_without_being_told():
    table = started("dare", 3, "0 ready, 1 bet fall 7", referee="wood")
    assert state(table, 2).undo.events == 0
    assert undone(table, 1).to_move == [1, 2]


def test_what_the_table_played_by_itself_goes_with_the_entry():
    table = started("knock-out", 3, "0 auction w01, 0 bid 10")
    table = table.after([facts.Moved(1, "pass", automatic=True)])
    assert undone(table, 0).to_move == [0]


def test_an_undo_stored_by_the_first_release_goes_back_to_its_verdict():
    sales = "1 hidden, 1 bid 1, 2 bid 2, 0 bid 3," + ",".join(
        f"{(1 + bid) % 3} bid {4 + bid}" for bid in range(8)
    )
    moves = split(f"0 hidden, 0 bid 1, 1 pass, 2 pass, 0 stands 99, {sales}")
    changes = [opening("auction", 3), *([facts.Moved(*move)] for move in moves), [facts.Undone(4)]]
    table = Table.load("table", changes)
    assert (table.builder, len(table.game.history)) == (0, 4)


@pytest.mark.parametrize("referee", ["reported", "wood"])
@pytest.mark.parametrize("left", [facts.Left(0), facts.Left(0, why="timed_out")])
def test_on_one_phone_the_others_play_for_whoever_has_gone(referee, left):
    moves = bases(3) + "0 take 1" if referee == "reported" else "0 ready, 0 take 1"
    table = started("market", 3, moves, referee=referee).after([left])
    assert [sight.on_behalf for sight in state(table, *EVERYONE).frame.sights] == [
        True,
        False,
        False,
    ]
    table = table.after(commands.play(table, keys(*EVERYONE), 0, table.tickets[0], "falls"))
    assert (table.to_move, table.player(0).away) == ([1], True)


def test_on_one_phone_a_reported_game_goes_on_after_a_concession():
    table = started("market", 3, bases(3) + "0 take 1").after([facts.Left(0, concede=True)])
    assert state(table, *EVERYONE).frame.sights[0].on_behalf
    assert table.after(
        commands.play(table, keys(*EVERYONE), 0, table.tickets[0], "stands 50")
    ).to_move == [1]


def test_at_real_wood_only_a_player_who_has_gone_can_be_put_out():
    table = started("market", 3, "0 ready", referee="wood")
    with pytest.raises(Refused):
        commands.leave(table, keys(1), 0, concede=True)
    table = table.after([facts.Left(0)])
    table = table.after(commands.leave(table, keys(1), 0, concede=True))
    assert (table.game.alive, table.to_move) == ((1, 2), [1])


def test_a_tap_meant_for_a_turn_that_a_concession_voided_does_not_count():
    table = started("knock-out", 3, "0 ready, 0 auction, 0 bid 1", referee="wood")
    after = table.after([facts.Left(0, concede=True)])
    assert after.to_move == table.to_move == [1]
    assert after.tickets[1] == after.steps != table.tickets[1]
