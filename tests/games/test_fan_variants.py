"""The variants of examples/ that fans play. Each outcome was worked out by hand from its rules."""

import pytest

from chiche import ChicheError, new_game
from tests.games.scripts import bases, play_on, refusal
from tests.games.variants import FAN_VARIANTS, fan_variant


def played(name, players, moves="", referee="reported", **options):
    """With an empty deal, pieces come out of the bag in the order w01, w02…"""
    rules = fan_variant(name)
    game = new_game(rules.game, players, options, deal={}, recipe=rules.recipe, referee=referee)
    return play_on(game, moves)


def moves_of(game, seat):
    return list(map(str, game.legal_moves(seat)))


def hands(game):
    return [" ".join(hand) for hand in game.view(None)["hands"]]


def test_each_is_for_the_players_that_its_rules_name():
    counts = {name: list(fan_variant(name).ruleset.player_counts) for name in FAN_VARIANTS}
    usual = {name: [3, 4, 5, 6] for name in FAN_VARIANTS}
    assert counts == usual | {"rising-reds": [2], "empty-hand": [2, 3, 4], "offer-two": [3, 4, 5]}


class TestPassOn:
    def test_a_pass_costs_one_to_the_right_two_to_the_left_and_one_more_each_time(self):
        game = played("pass-on", 4, "0 pick r01, 0 refuse right")
        assert (game.to_move, game.beans) == ([3], [9, 10, 10, 10])
        assert (play_on(game, "3 refuse").to_move, game.beans) == ([0], [9, 10, 10, 7])
        assert (play_on(game, "0 refuse").to_move, game.beans) == ([1], [5, 10, 10, 7])
        assert play_on(game, "1 refuse right, 0 accept").building == (0, "r01", 1)
        assert game.beans == [5, 6, 10, 7]

    def test_the_next_piece_starts_at_the_first_price_with_the_next_player(self):
        game = played("pass-on", 3, "0 pick r01, 0 refuse right, 2 accept, 2 stands 30")
        assert game.to_move == [1]
        assert play_on(game, "1 pick r02, 1 refuse").beans == [9, 8, 10]

    def test_whoever_cannot_pay_builds(self):
        game = played("pass-on", 3, "0 pick r01, 0 refuse", beans=[10, 1, 2])
        assert (game.building, game.beans) == ((1, "r01", 2), [8, 1, 2])
        game = played("pass-on", 3, "0 pick r01, 0 refuse right", beans=[10, 1, 2])
        assert moves_of(game, 2) == ["accept", "refuse right"]
        assert refusal(game, "2 refuse") == "Refusing costs 3 beans, and you have 2."

    def test_a_piece_skips_players_who_are_out_and_the_last_tower_wins(self):
        first = "".join(f"{s} pick w0{s + 1}, {s} accept, {s} stands 20," for s in range(3))
        game = played("pass-on", 3, first + "0 pick r01, 0 refuse, 1 accept, 1 falls")
        assert play_on(game, "2 pick r02, 2 refuse right, 0 accept, 0 falls").winners == [2]


class TestBeanPot:
    def test_whoever_builds_takes_the_beans_on_the_piece(self):
        game = played("bean-pot", 3, "0 draw, 0 refuse, 1 refuse, 2 refuse, 0 refuse")
        assert (game.beans, sum(game.view(1)["on_piece"])) == ([3, 4, 4], 4)
        assert play_on(game, "1 accept").building == (1, "w01", 2)
        assert (game.beans, sum(game.view(1)["on_piece"])) == ([3, 8, 4], 0)

    def test_a_player_with_no_bean_builds_and_takes_the_pot(self):
        game = played("bean-pot", 3, "0 draw, 0 refuse, 1 refuse", beans=[5, 5, 0])
        assert (game.building.seat, game.beans) == (2, [4, 4, 2])

    def test_a_piece_goes_only_to_the_left(self):
        assert moves_of(played("bean-pot", 3, "0 draw"), 0) == ["accept", "refuse"]


class TestZeroSum:
    def test_a_price_is_shared_and_the_rest_goes_to_the_bank(self):
        game = played("zero-sum", 4, "0 auction w01, 0 bid 0, 1 bid 5, 2 pass, 3 pass, 0 pass")
        assert game.beans == [8, 2, 8, 8]

    def test_each_last_refusal_is_shared_with_the_builder_too(self):
        game = played("zero-sum", 3, "0 impose r01, 1 refuse, 2 refuse, 0 refuse, 1 refuse")
        # Seat 0 pays 3, of which 1 goes to the bank, and seat 1 pays 4.
        assert play_on(game, "2 accept").beans == [7 - 3 + 2, 7 - 4 + 1, 7 + 1 + 2]

    def test_a_player_who_is_out_gets_no_share(self):
        sent = "0 impose w01, 1 accept, 1 stands 20, 1 auction w02, 1 bid 0, 2 pass, 0 pass"
        game = played("zero-sum", 3, f"{sent}, 1 falls, 2 auction w03, 2 bid 3, 0 pass")
        assert game.beans == [10, 7, 4]

    def test_flat_refusals_between_two_cannot_go_on_for_ever(self):
        recipe = {"payments": "others"}
        game = new_game("knock-out", 2, {"refusal": "flat", "beans": 1}, recipe=recipe)
        play_on(game, "0 impose r01, 1 refuse, 0 refuse")
        assert moves_of(game, 1) == ["accept"]
        assert play_on(game, "1 accept").beans == [1, 1]


class TestDirectPlay:
    def test_the_picker_builds_or_gives_to_any_rival_for_free(self):
        game = played("direct-play", 4, "0 pick r01")
        assert moves_of(game, 0) == ["accept", "give to 1", "give to 2", "give to 3"]
        assert (play_on(game, "0 give to 2").to_move, game.beans) == ([2], [5] * 4)

    def test_it_then_goes_left_at_a_bean_a_time_and_can_come_back(self):
        game = played("direct-play", 4, "0 pick r01, 0 give to 2, 2 refuse, 3 refuse")
        assert moves_of(game, 0) == ["accept", "refuse"]
        assert play_on(game, "0 refuse, 1 accept, 1 stands 30").beans == [4, 5, 4, 4]
        assert (game.towers, game.to_move) == ({2: ("r01",)}, [1])

    def test_a_rival_with_no_bean_must_build(self):
        game = played("direct-play", 3, "0 pick r01, 0 give to 2", beans=[5, 5, 0])
        assert game.building == (2, "r01", 3)


class TestRisingReds:
    @staticmethod
    def buys(seat, piece):
        return f"{seat} auction {piece}, {seat} bid 0, {1 - seat} pass, {seat} build,"

    def opening(self):
        return f"{self.buys(0, 'r01')} 0 stands 30, {self.buys(1, 'w01')} 1 stands 20,"

    @pytest.mark.parametrize(("height", "winners"), [(29, [1]), (30, [1]), (31, [])])
    def test_a_piece_that_adds_no_height_is_a_collapse(self, height, winners):
        game = played("rising-reds", 2, f"{self.opening()} {self.buys(0, 'w02')} 0 stands {height}")
        assert game.winners == winners

    @pytest.mark.parametrize(("height", "winners"), [(50, [1]), (51, [0])])
    def test_the_third_red_wins_only_if_it_rises(self, height, winners):
        second = f"{self.buys(0, 'r02')} 0 stands 50, {self.buys(1, 'w02')} 1 stands 40,"
        third = f"{self.buys(0, 'r03')} 0 stands {height}"
        assert played("rising-reds", 2, self.opening() + second + third).winners == winners

    def test_nobody_may_stop(self):
        assert "no move 'stop'" in refusal(played("rising-reds", 2, self.opening()), "0 stop")

    def test_with_real_wood_no_taller_loses(self):
        turns = [f"{s} auction, {s} bid 0, {1 - s} pass, {s} build" for s in (0, 1)]
        first = ",".join(f"{turn}, {s} stands, {s} colour white" for s, turn in enumerate(turns))
        game = played("rising-reds", 2, f"0 ready, {first}, {turns[0]}, 0 level", "wood")
        assert game.winners == [1]


class TestSecondChance:
    def test_a_collapse_costs_a_bean_each_and_the_next_piece_is_a_base(self):
        game = played("second-chance", 3, bases(3) + "0 take 1, 0 falls")
        assert (game.alive, game.beans) == ((0, 1, 2), [8, 11, 11])
        play_on(game, "1 take 1, 1 stands 100, 2 take 1, 2 stands 99")
        assert game.beans == [9, 13, 12]
        assert refusal(play_on(game, "0 take 1"), "0 falls").startswith("A base cannot collapse")

    def test_whoever_cannot_pay_everyone_pays_the_bank_and_plays_on(self):
        game = played("second-chance", 3, bases(3) + "0 take 1, 0 falls", beans=[1, 5, 5])
        assert (game.alive, game.beans) == ((0, 1, 2), [0, 5, 5])

    def test_the_richest_wins_after_the_income_of_the_eighth_round(self):
        game = played("second-chance", 3, bases(3))
        for _ in range(7):
            play_on(game, "0 take 1, 0 stands 50, 1 take 1, 1 stands 50, 2 take 1, 2 stands 50")
        assert (game.over, game.beans, game.view(0)["round"]) == (False, [17, 17, 17], 8)
        play_on(game, "0 take 1, 0 stands 99, 1 take 1, 1 stands 200, 2 take 1, 2 falls")
        assert (game.beans, game.winners) == ([19, 21, 16], [1])


class TestEmptyHand:
    THREE_BUILT = "0 pick w02, 0 stands 50, 1 pick w09, 1 stands 70, 0 pick w03, 0 stands 90,"

    def test_each_has_seven_pieces_face_up_and_builds_only_their_own(self):
        game = played("empty-hand", 2)
        assert hands(game) == ["w02 w03 w04 w05 w06 w07 w08", "w09 w10 w11 w12 w13 w14 w15"]
        assert (game.towers, game.beans) == ({1: ("w01",)}, [])
        assert "not one of your choices" in refusal(game, "0 pick w09")

    def test_whoever_fells_it_takes_two_and_it_starts_again_from_its_base(self):
        bare = played("empty-hand", 2).heights
        game = played("empty-hand", 2, self.THREE_BUILT + "1 pick w10, 1 falls")
        assert moves_of(game, 1) == [f"retrieve {piece}" for piece in ("w02", "w09", "w03", "w10")]
        play_on(game, "1 retrieve w03, 1 retrieve w09")
        assert hands(game) == ["w04 w05 w06 w07 w08", "w03 w09 w11 w12 w13 w14 w15"]
        assert (game.towers, game.heights, game.to_move) == ({1: ("w01",)}, bare, [0])

    def test_if_only_one_piece_fell_it_is_taken_back(self):
        game = played("empty-hand", 2, "0 pick w02, 0 falls")
        assert (hands(game), game.to_move) == (hands(played("empty-hand", 2)), [1])

    @pytest.mark.parametrize(("verdict", "winners"), [("stands 300", [0]), ("falls", [])])
    def test_the_first_empty_hand_wins_if_its_last_piece_stands(self, verdict, winners):
        game = played("empty-hand", 2)
        for n in range(6):
            play_on(game, f"0 pick w{n + 2:02}, 0 stands 90, 1 pick w{n + 9:02}, 1 stands 90")
        assert play_on(game, f"0 pick w08, 0 {verdict}").winners == winners

    def test_with_real_wood_the_hands_are_counted_and_can_be_corrected(self):
        game = played("empty-hand", 2, "0 ready, 0 stands, 1 stands, 0 falls", "wood")
        keys = [instruction.key for instruction in game.instructions]
        assert keys == ["do.keep_bases", "do.retrieve", "do.clear_rest", "do.take_from_hand"]
        assert game.summary()["hand_sizes"] == [7, 5]
        assert play_on(game, "0 holds 1 0, 1 stands").winners == [1]


class TestOfferTwo:
    @staticmethod
    def turn(game, verdict):
        seat = game.turn
        first, second, *_ = game.view(None)["hands"][seat]
        other = (seat + 1) % game.players
        play_on(game, f"{seat} offer {first} {second}, {other} pick {first}, {other} {verdict}")

    def test_the_neighbour_builds_one_of_two_and_the_hand_is_refilled(self):
        game = played("offer-two", 3, "0 offer w04 w02")
        assert moves_of(game, 1) == ["pick w02", "pick w04"]
        play_on(game, "1 pick w04, 1 stands 30")
        assert hands(game) == ["w01 w02 w03 w13", "w05 w06 w07 w08", "w09 w10 w11 w12"]
        assert (game.towers, game.to_move) == ({2: ("w04",)}, [1])

    @pytest.mark.parametrize("offer", ["w01", "w01 w02 w03", "w01 w05", "w01 w01"])
    def test_an_offer_is_two_pieces_of_ones_own(self, offer):
        why = refusal(played("offer-two", 3), f"0 offer {offer}")
        assert why == "Offer 2 pieces from your own hand."

    @pytest.mark.parametrize(
        ("last_round", "points", "winners"),
        [
            # The verdicts are those of seats 1, 2, 3 and 0. Seat 1 has already lost a point.
            (("stands 90", "stands 80", "stands 70", "stands 60"), [0, 4, 3, 1], [1]),
            (("stands 90", "stands 90", "stands 70", "stands 60"), [0, 4, 5, 1], [2]),
            (("stands 90", "falls", "falls", "falls"), [-1, 4, -1, -1], [1]),
        ],
    )
    def test_a_collapse_costs_a_point_and_the_tallest_score_after_eight_rounds(
        self, last_round, points, winners
    ):
        game = played("offer-two", 4)
        for number in range(7 * 4):
            self.turn(game, "falls" if number == 4 else "stands 50")
        assert (game.over, game.summary()["points"]) == (False, [0, -1, 0, 0])
        for verdict in last_round:
            self.turn(game, verdict)
        assert (game.summary()["points"], game.winners) == (points, winners)

    def test_with_real_wood_a_height_corrected_after_the_end_changes_the_winner(self):
        heights = "0 height 40, 1 height 30, 2 height 20"
        moves = f"0 ready, 1 stands, 2 stands, 0 stands, {heights}"
        game = played("offer-two", 3, moves, "wood", rounds=1)
        assert (game.summary()["points"], game.winners) == ([5, 3, 1], [0])
        assert play_on(game, "0 remeasure 3 45").winners == [2]
        assert game.summary()["points"] == [3, 1, 5]


class TestOtherMixes:
    def test_a_free_pass_never_returns_a_piece(self):
        game = new_game("babel", 3, recipe={"passing": {"left": 0}})
        play_on(game, "0 pick r01, 0 refuse, 1 refuse")
        assert game.building.seat == 2

    def test_a_price_may_go_to_the_next_player(self):
        game = new_game("market", 3, deal={}, recipe={"payments": "next"})
        assert play_on(game, bases(3) + "0 take 3").beans == [6, 12, 10]

    def test_pieces_and_reds_may_score_in_a_race(self):
        winner = {"kind": "points", "points": 4, "piece": 1, "red": 2, "last_safe": 0}
        game = new_game("babel", 2, recipe={"winner": winner})
        play_on(game, "0 pick w01, 0 stands 9, 1 pick w02, 1 stands 19, 0 pick r01, 0 stands 29")
        assert (game.summary()["points"], game.winners) == ([4, 1], [0])

    def test_players_who_only_topple_the_tower_still_reach_an_end(self):
        game = played("empty-hand", 2)
        while not game.over:
            play_on(game, f"{game.turn} pick {hands(game)[game.turn][:3]}, {game.turn} falls")
        assert (len(game.history), game.winners) == (1000, [0, 1])

    def test_a_corrected_height_leaves_alone_the_income_of_an_earlier_tower(self):
        def round_(first):
            return f"0 take 1, 0 {first}, 1 take 1, 1 stands, 2 take 1, 2 stands"

        others = "1 height 50, 2 height 50"
        game = played("second-chance", 3, "0 ready", "wood")
        play_on(game, f"{round_('stands')}, 0 height 50, {others}, {round_('falls')}, {others}")
        for _ in range(2):
            play_on(game, f"{round_('stands')}, 0 height 50, {others}")
        before = game.beans[0]
        assert play_on(game, "0 remeasure 1 150").beans[0] == before + 1

    @pytest.mark.parametrize(
        ("game", "recipe", "words"),
        [
            ("knock-out", {"passing": {}}, "already passes pieces round"),
            ("dare", {"passing": {}}, "could pass the piece to a bettor"),
            ("babel", {"passing": {}}, "needs beans"),
            ("market", {"payments": "piece"}, "passed on.*for passing, choose paid"),
            ("market", {"collapse": {"kind": "restart", "take": 1}}, "for supply, choose hand"),
            (
                "market",
                {"collapse": {"kind": "restart", "fallen_pieces": "return"}},
                "another end.*for length, choose rounds",
            ),
            ("duel", {"collapse": "restart"}, "nobody is ever out"),
            (
                "baukette",
                {"supply": {"kind": "hand", "refill": True}, "winner": "empty-hand"},
                "never empties",
            ),
            ("babel", {"winner": {"kind": "most-points", "step": 50}}, "a tower for each player"),
        ],
    )
    def test_what_cannot_combine_is_refused_with_its_reason(self, game, recipe, words):
        with pytest.raises(ChicheError, match=words):
            new_game(game, 2, recipe=recipe)
