"""Putting a real table right: late reports, wrong heights, undo, and players who go."""

import re

import pytest

from chiche import IllegalMove, new_game
from chiche.server.refusals import Refused
from chiche.server.tables import commands, facts
from chiche.server.tables.automatic import obvious_move, plays_itself
from tests.games.scripts import play_on
from tests.server.tables import split, started
from tests.server.test_undo import EVERYONE, keys, log, state, undone

ROUND = ",".join(f"{seat} take 1, {seat} stands" for seat in EVERYONE)


def wood(name, moves, players=3, **more):
    return play_on(new_game(name, players, referee="wood", **more), moves)


def played(table, moves):
    for seat, move in split(moves):
        table = table.after(commands.play(table, keys(seat), seat, table.tickets[seat], move))
    return table


def conceded(table, seat, by=None):
    return table.after(commands.leave(table, keys(seat if by is None else by), seat, concede=True))


def orders(table):
    return [each.kind for each in state(table, 0).frame.instructions]


def market_of_twelve(is_late):
    """Three bases and a row of six leave three blocks in the bag."""
    game = wood("market", f"0 ready, {ROUND}, 0 height 50, 1 height 50, 2 height 150")
    play_on(game, "0 take 1, 0 stands")
    play_on(game, "1 take 1, 1 stands, 0 left 4" if is_late else "1 empty, 1 take 1, 1 stands")
    while not game.over:
        [seat] = game.to_move
        game.play(seat, "height 99" if game.to_measure else "stands" if game.building else "take 1")
    return game


def test_an_empty_bag_reported_a_turn_late_gives_the_same_game():
    late, on_time = market_of_twelve(is_late=True), market_of_twelve(is_late=False)
    assert sum(map(len, late.towers.values())) == 12
    assert late.summary() == on_time.summary()


def test_a_slot_that_had_no_piece_is_refunded():
    game = wood("market", "0 ready, 0 take 2, 0 stands, 1 take 5, 2 empty")
    assert (game.beans, game.to_move, game.building) == ([8, 10, 10], [1], None)
    assert [stall["beans"] for stall in game.view(0)["row"]] == [1, 0, 0, 0]


def test_a_bag_wrongly_called_empty_is_drawn_from_again():
    game = wood("market", "0 ready, 0 empty, 0 take 1, 0 stands, 2 refill")
    assert game.words.text(*game.instructions).endswith("until slot 6 is filled.")


def test_a_miscounted_ring_is_as_if_it_had_been_counted_right():
    turns, deal = "0 roll, 0 stands, 1 roll, 1 stands, 2 roll", {"dice": [4, 4, 4]}
    right = wood("circle", f"0 ring 7, {turns}", deal=deal)
    wrong = wood("circle", f"0 ring 32, {turns}", deal=deal)
    assert wrong.beans != right.beans
    play_on(wrong, "1 left 4")
    assert (wrong.view(0)["ring"], wrong.beans) == (right.view(0)["ring"], right.beans)


def test_a_wrong_height_is_corrected_with_its_income_and_the_later_heights_stay():
    rest = "1 height 120, 2 height 250, 0 take 1"
    wrong = wood("market", f"0 ready, {ROUND}, 0 height 450, {rest}, 2 remeasure 1 45")
    assert wrong.view(0) == wood("market", f"0 ready, {ROUND}, 0 height 45, {rest}").view(0)


def test_income_that_is_bid_is_recovered_after_the_sale():
    sales = "0 open, 0 bid 1, 1 pass, 0 stands, 1 open, 1 bid 1, 0 pass, 1 stands"
    game = wood("auction", f"0 ready, {sales}, 0 height 900, 1 height 50, 0 open, 0 bid 20", 2)
    assert play_on(game, "1 remeasure 1 90").beans == [21, 12]
    assert play_on(game, "1 pass, 0 stands").beans == [0, 12]
    assert game.ledger.debts == [8, 0]


def test_an_income_that_was_taken_back_is_not_corrected_again():
    sales = "0 open, 0 bid 1, 1 pass, 0 stands, 1 open, 1 bid 1, 0 pass, 1 stands"
    game = wood("auction", f"0 ready, {sales}, 0 height 900, 1 height 150, 0 empty", 2)
    assert (play_on(game, "0 remeasure 1 90").beans, game.winners) == ([11, 11], [1])


def test_a_misread_colour_is_corrected_turns_later():
    red = "0 auction, 0 bid 0, 1 pass, 0 build, 0 stands, 0 colour white"
    game = wood("three-reds", f"0 ready, {red}, 1 auction, 1 bid 1", 2, options={"reds": 1})
    assert play_on(game, "1 reds 1 1").winners == [0]
    assert not play_on(game, "0 reds 1 0").over


def test_after_the_end_a_winner_may_correct_a_height_and_so_the_result():
    heights = "0 height 30, 1 height 90, 2 height 60"
    table = started("circle", 3, f"0 ring 4, 0 left 0, {heights}", referee="wood")
    assert table.winners == [1]
    with pytest.raises(IllegalMove, match="winner"):
        played(table, "0 remeasure 1 300")
    assert played(table, "1 remeasure 1 300").winners == [0]


def test_two_phones_that_send_the_same_correction_make_it_once():
    table = started("market", 3, "0 ready", referee="wood")
    with pytest.raises(Refused):
        commands.play(played(table, "1 empty"), keys(2), 2, table.tickets[2], "empty")


def test_an_undo_says_what_to_reverse_and_repeats_no_order():
    table = started("market", 3, "0 ready, 0 take 1, 0 stands, 1 take 2", referee="wood")
    game = undone(table).game
    [order] = map(game.words.text, game.instructions)
    assert re.fullmatch("If you did this, reverse it: .*takes the piece in slot 2.”", order)
    assert not game.orders.earlier


def test_a_concession_repeats_no_order_and_can_be_undone():
    table = started("market", 3, "0 ready, 0 take 1, 0 stands", referee="wood")
    after = conceded(table, 2)
    assert orders(after) == ["do.take_down"]
    assert [each.kind for each in state(after, 0).frame.earlier_instructions] == ["do.slide"]
    back = undone(after, 2)
    assert (back.game.summary(), back.player(2).away) == (table.game.summary(), False)
    assert len(undone(back, 0).game.history) == 2


def test_the_log_says_that_someone_was_put_out():
    table = started("market", 3, "0 ready", referee="wood").after([facts.Left(1)])
    after = conceded(table, 1, by=0)
    assert "Seat 1 has gone, and the others put that seat out of the game." in log(after)
    assert not any("concedes" in line for line in log(after))
    assert undone(after, 0).player(1).absence == "left"


def test_the_piece_in_hand_is_not_built_once_the_last_rival_concedes():
    moves = "0 ready, 0 pay 1, 0 falls, 1 pay 1"
    table = conceded(started("circle", 3, moves, referee="wood"), 2)
    assert (table.is_over, table.winners) == (True, [1])


def test_a_player_with_no_beans_rolls_for_themselves():
    table = started("circle", 2, "0 ready, 0 pay 12, 0 stands, 1 pay 1, 1 stands", referee="wood")
    assert not plays_itself(table, 0)
    assert played(table, "0 roll").last_entry is None


def test_an_undone_verdict_does_not_change_a_roll_that_followed_it():
    bases = "1 base w01, 1 stands 20, 0 base w02, 0 stands 20"
    table, rolls = started("circle", 2, f"{bases}, 0 pay 12, 0 stands 40, 1 pay 1"), set()
    for _ in range(12):
        table = played(table, "1 stands 40")
        table = table.after([obvious_move(table, 0)])
        rolls.add(table.game.supply.last_roll)
        table = undone(table, 0, 1)
    assert len(rolls) == 1


def test_an_absent_player_makes_no_bet():
    table = started("dare", 3, "0 ready", referee="wood").after([facts.Left(1, why="offline")])
    assert [sight.seat for sight in state(table, 0).frame.sights] == [0]
    with pytest.raises(IllegalMove):
        played(table, "2 abstain")
    table = played(table.after([obvious_move(table, 1)]), "2 bet 1 2, 0 take 2, 0 stands")
    assert table.game.beans == [12, 10, 8]
    assert not any("play for" in line for line in log(table))
