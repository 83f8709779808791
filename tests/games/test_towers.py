from random import Random

import pytest

from chiche import new_game
from chiche.core.absences import Attendance
from chiche.games import TOWER_GAMES
from tests.games.scripts import bases, play_on, played, refusal


def never_falling(name, players, prefer=(), **options):
    """A game played to the end of its pieces. The last seat's tower grows fastest."""
    rng = Random(0)
    game = new_game(name, players, options, seed=0)
    while not game.over:
        seat = game.to_move[0]
        if game.building:
            game.play(seat, f"stands {game.heights.get(game.building.tower, 0) + 1 + 99 * seat}")
        else:
            preferred = (m for m in game.legal_moves(seat) if m.verb.name in prefer)
            game.play(seat, next(preferred, None) or game.random_move(seat, rng))
    return game


def log(game):
    return [game.words.text(event) for event in game.events]


def pieces_standing(game):
    return sum(map(len, game.towers.values()))


def test_a_base_is_a_free_white_and_cannot_fall():
    game = played("market", 3, "2 base w02")
    assert "base cannot collapse" in refusal(game, "2 falls")
    play_on(game, "2 stands 20")
    assert "still free" in refusal(game, "1 base w02")
    assert "still free" in refusal(game, "1 base r01")


@pytest.mark.parametrize(
    ("name", "players", "prefer", "pieces"),
    [
        ("market", 3, (), 70),
        ("dare", 3, (), 3 + 65),
        ("circle", 2, (), 2 + 32),
        ("duel", 2, (), 67),
        ("auction", 2, ("open",), 29),
        ("auction", 2, ("hidden",), 29),
        ("last-one", 2, (), 70),
        ("knock-out", 3, (), 70),
        ("babel", 3, (), 70),
        ("baukette", 3, (), 36),
    ],
)
def test_a_game_ends_when_its_pieces_run_out(name, players, prefer, pieces):
    game = never_falling(name, players, prefer)
    assert pieces_standing(game) == pieces
    if game.shares_table:
        assert game.winners == list(range(players))
    elif name not in ("market", "dare"):
        assert game.winners == [players - 1]


@pytest.mark.parametrize("game", TOWER_GAMES, ids=lambda game: game.id)
def test_heights_are_reported_only_for_own_towers(game):
    summary = new_game(game.id, game.player_counts[0], seed=0).summary()
    assert ("heights" in summary) == (game.id not in ("duel", "last-one", "babel", "climb"))
    assert ("beans" in summary) == (game.id not in ("duel", "babel", "baukette", "climb"))


class TestMarket:
    def test_beans_slide_with_their_pieces(self):
        game = played("market", 3, bases(3) + "0 take 4, 0 stands 30, 1 take 2")
        assert game.beans == [4, 9, 10]
        assert game.supply.beans_on == [2, 1, 0, 0, 0, 0]

    def test_beans_on_the_piece_do_not_help_to_pay_for_it(self):
        game = played("market", 3, bases(3) + "0 take 3, 0 stands 30", beans=[10, 1, 10])
        assert "costs 2 beans" in refusal(game, "1 take 2")

    def test_who_cannot_pay_everyone_pays_the_bank(self):
        game = played("market", 3, bases(3) + "0 take 1, 0 falls", beans=[1, 5, 5])
        assert game.beans == [0, 5, 5]

    def test_the_log_says_why_a_player_who_is_out_wins(self):
        moves = bases(3) + "0 take 1, 0 falls, 1 take 1, 1 falls"
        assert log(played("market", 3, moves, beans=[50, 5, 5]))[-2:] == [
            "Seat 0 is out but has the most beans, and the beans of players who are out count too.",
            "Seat 0 wins.",
        ]
        assert "is out but" not in " ".join(log(played("market", 3, moves, beans=[5, 5, 50])))

    def test_income_follows_a_collapse_that_ends_the_round(self):
        moves = "0 take 1, 0 stands 250, 1 take 1, 1 stands 30, 2 take 1, 2 falls"
        assert played("market", 3, bases(3) + moves).beans == [14, 12, 8]


class TestDare:
    def test_a_builder_who_cannot_pay_takes_the_stakes(self):
        moves = bases(3) + "1 bet 1 3, 2 bet 1 2, 0 take 1, 0 stands 40"
        assert played("dare", 3, moves, beans=[4, 10, 10]).beans == [9, 7, 8]
        assert played("dare", 3, moves, beans=[5, 10, 10]).beans == [0, 13, 12]

    def test_those_who_foresaw_a_collapse_share_equally(self):
        moves = bases(4) + "1 bet fall 4, 2 bet fall 9, 3 bet 2 5, 0 take 2, 0 falls"
        game = played("dare", 4, moves)
        assert game.beans == [11, 12, 12, 5]
        assert len(game.supply.row) == 3

    def test_the_log_says_why_stakes_are_kept(self):
        game = played("dare", 3, bases(3) + "1 bet 1 3, 2 bet 2 2, 0 take 1, 0 falls")
        assert game.beans == [10, 10, 10]
        assert "Nobody bet on a collapse, so everyone keeps their stake." in log(game)

    def test_the_log_says_why_bets_are_off_when_the_builder_concedes(self):
        game = play_on(new_game("dare", 3, referee="wood"), "0 ready, 1 bet 1 3, 2 bet 2 2")
        Attendance().note(game, 0, "conceded")
        assert "the bets are off and everyone keeps their stake" in " ".join(log(game))

    def test_a_bet_on_a_collapse_is_a_bean_for_each_player(self):
        assert "at least 3 beans" in refusal(played("dare", 3, bases(3)), "1 bet fall 2")

    def test_the_last_tower_gets_a_bean_from_each_who_has_one(self):
        moves = bases(3) + "1 bet 1 1, 0 take 1, 0 falls, 1 take 1, 1 falls"
        game = played("dare", 3, moves, beans=[0, 5, 0])
        assert (game.beans, game.winners) == ([0, 4, 1], [1])

    def test_the_new_piece_fills_the_same_slot(self):
        game = played("dare", 3, bases(3) + "0 take 2, 0 stands 40", beans=0)
        assert game.supply.row == ["w01", "w07", "w06"]


class TestCircle:
    def test_the_ring_is_a_red_then_three_whites(self):
        assert (
            "".join(piece[0] for piece in played("circle", 2, bases(2)).supply.ring) == "rwww" * 8
        )

    def test_the_pawn_skips_gaps_and_goes_round(self):
        game = played("circle", 2, bases(2) + "0 pay 1, 0 stands 30, 1 pay 31", beans=40)
        assert game.building.piece == "r01"
        assert game.beans == [39, 9]
        assert "pieces left" in refusal(play_on(game, "1 stands 30"), "0 pay 31")

    def test_who_is_out_loses_their_beans(self):
        game = played("circle", 2, bases(2) + "0 roll, 0 falls", {"dice": [4]})
        assert (game.beans, game.winners) == ([0, 12], [1])


def test_duel_roles_swap_each_round():
    game = played("duel", 2, "1 split w04 w02 w03, 0 choose 1, 1 lead")
    assert "not one of your choices" in refusal(game, "1 pick w02")
    for seat, piece in zip([1, 0] * 3, ["w05", "w02", "w06", "w03", "w07", "w04"], strict=True):
        play_on(game, f"{seat} pick {piece}, {seat} stands 50")
    assert game.to_move == [0]
    assert "three of the six" in refusal(game, "0 split w08 w09")


class TestAuction:
    def test_the_seller_must_open_and_pays_the_bank(self):
        game = played("auction", 3, "0 open w07")
        assert "cannot play “pass”" in refusal(game, "0 pass")
        assert "at least 1 bean" in refusal(game, "0 bid 0")
        assert play_on(game, "0 bid 3, 1 pass, 2 pass").beans == [9, 12, 12]

    def test_a_seller_with_no_beans_bids_nothing(self):
        game = played("auction", 2, "0 hidden, 0 bid 0, 1 pass", beans=0)
        assert game.building == (0, "w30", 1)

    def test_a_pass_is_final_and_the_colour_shows_after_one_round(self):
        game = played("auction", 3, "0 hidden, 0 bid 1, 1 pass", {"bag": ["g01"]})
        assert game.view(2)["auction"]["colour"] is None
        play_on(game, "2 bid 2")
        assert (game.view(2)["auction"]["colour"], game.view(2)["auction"]["piece"]) == (
            "green",
            None,
        )
        assert play_on(game, "0 bid 3").to_move == [2]

    def test_income_comes_when_all_have_sold(self):
        moves = "0 open w01, 0 bid 1, 1 pass, 0 stands 100, 1 open w02, 1 bid 1, 0 bid 2, 1 pass"
        assert played("auction", 2, moves + ", 0 stands 200").beans == [12, 14]

    def test_the_bag_has_only_ten_whites(self):
        game = never_falling("auction", 2, ("hidden",))
        assert sum(piece[0] == "w" for tower in game.towers.values() for piece in tower) == 10


class TestLastOne:
    def test_the_lines_are_dealt_in_turn(self):
        lines = played("last-one", 2, "").supply.laid
        assert [line[:2] for line in lines] == [("w02", "w05"), ("w03", "w06"), ("w04", "w07")]

    def test_with_no_tower_a_new_one_is_free_and_has_a_new_number(self):
        game = played("last-one", 2, "0 take 1 on 1, 0 falls")
        assert "cannot play" in refusal(game, "1 take 1 on 1")
        assert play_on(game, "1 take 1 new").building.tower == 2
        assert game.beans == [2, 3]

    def test_the_tower_built_on_is_among_the_fallen(self):
        game = played("last-one", 2, "0 take 1 new, 0 stands 20, 1 take 1 on 2")
        assert "must include tower 2" in refusal(game, "1 falls 1")
        assert "were standing" in refusal(game, "1 falls 2 3")

    @pytest.mark.parametrize(("out_at_zero", "alive"), [(False, (0, 1, 2)), (True, (1, 2))])
    @pytest.mark.parametrize("moves", ["0 take 1 on 1, 0 falls", "0 take 1 new, 0 stands 9"])
    def test_the_last_bean(self, moves, out_at_zero, alive):
        assert played("last-one", 3, moves, beans=1, out_at_zero=out_at_zero).alive == alive

    def test_who_cannot_pay_in_full_is_out(self):
        game = played(
            "last-one", 2, "0 take 1 new, 0 stands 9, 1 take 1 on 1, 1 falls 2 1", beans=1
        )
        assert (game.beans, game.winners) == ([0, 0], [0])

    def test_fallen_pieces_are_dealt_into_two_new_lines(self):
        game = played("last-one", 2, "0 take 1 on 1, 0 falls, 1 take 1 new, 1 stands 9")
        for _ in range(67):
            seat = game.to_move[0]
            play_on(game, f"{seat} take {game.supply.numbers()[0]} on 2, {seat} stands 9")
        assert game.supply.laid == [("w01",), ("w02",)]


class TestBoxedGames:
    def test_refusers_pay_their_own_last_bid(self):
        moves = "0 impose r01, 1 refuse, 2 refuse, 3 refuse, 0 refuse, 1 refuse, 2 accept"
        game = played("knock-out", 4, moves)
        assert (game.beans, game.building.seat) == ([6, 5, 10, 7], 2)

    def test_a_flat_refusal_is_one_of_five_beans(self):
        moves = "0 impose r01, 1 refuse, 0 refuse, 1 refuse, 0 accept"
        assert played("knock-out", 2, moves, refusal="flat").beans == [4, 3]

    @pytest.mark.parametrize(("limit", "move"), [(1, "pass"), (2, "bid 2"), (99, "bid 2")])
    def test_bidding_up_to_a_limit(self, limit, move):
        assert str(played("knock-out", 2, "0 auction w01, 0 bid 1").bid_up_to(1, limit)) == move

    def test_babel_scores_for_the_last_safe_builder(self):
        fall = "0 pick w01, 0 stands 30, 1 pick w02, 1 falls,"
        game = played("babel", 2, fall, points=2)
        assert (game.summary()["points"], game.towers) == ([1, 0], {})
        again = "1 pick w01, 1 stands 30, 0 pick w02, 0 stands 50, 1 pick w03, 1 falls"
        assert play_on(game, again).winners == [0]

    def test_baukette_builds_the_front_of_any_row(self):
        moves = "0 draft w01, 1 draft r01, 0 draft w02, 1 draft r02, 0 take 2"
        assert played("baukette", 2, moves, row=2).building == (0, "r01", 1)

    def test_high_stacker_locks_a_tower_that_does_not_grow(self):
        moves = (
            "0 auction w01, 0 bid 0, 1 pass, 0 stands 30, 1 auction w02, 1 bid 0, 0 bid 1, 1 pass"
        )
        game = played("high-stacker", 2, moves + ", 0 stands 30")
        assert game.builders == (1,)
        assert "need a tower" in refusal(game, "1 stop")
        assert play_on(game, "1 auction w03, 1 bid 0, 1 stands 31").winners == [1]

    def test_three_reds_counts_a_red_that_was_given(self):
        moves = "0 auction r01, 0 bid 2, 1 pass, 0 give, 1 stands 20"
        game = played("three-reds", 2, moves, reds=1)
        assert (game.beans, game.winners) == ([8, 10], [1])
