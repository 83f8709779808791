from collections import Counter
from itertools import islice
from random import Random

import pytest

from chiche import ChicheError, new_game
from chiche.games.basari.cards import standard_decks
from chiche.games.basari.gems import Gems, Handfuls, read_gems, spell
from chiche.games.basari.offers import better_offers, is_better, rank, smallest_raise
from tests.costs import calls_made
from tests.games.scripts import play_on, played, refusal

CARDS = ["5:RY", "6:GG", "4:RBB", "7:YB", "4:RYGB"]
SEAT_0_TAKES_EVENT = "0 event, 1 money, 2 gems, 0 visible"


def basari(players, moves, events=("money:7",), **options):
    return played("basari", players, moves, {"cards": CARDS, "events": list(events)}, **options)


def gems(game):
    return game.summary()["gems"]


def test_the_decks_have_the_cards_that_the_rules_list():
    decks = standard_decks()
    assert len(decks["gem_cards"]) == 30
    assert all(card[0] in "4567" and 2 <= len(card[2:]) <= 4 for card in decks["gem_cards"])
    frequencies = ["".join(decks["gem_cards"]).count(colour) for colour in "RYGB"]
    assert max(frequencies) - min(frequencies) <= 1
    kinds = Counter(card.partition(":")[0] for card in decks["event_cards"])
    assert kinds == {"certificate": 14, "money": 6, "gems": 6, "score": 5, "dividend": 4, "swap": 4}


@pytest.mark.parametrize(("players", "turns"), [(2, 10), (3, 8), (4, 7), (5, 6)])
def test_a_round_is_shorter_with_more_players(players, turns):
    assert new_game("basari", players).options["turns"] == turns


@pytest.mark.parametrize(
    ("order", "better", "worse"),
    [
        ("best-gem", "BBB", "RR"),
        ("best-gem", "RBB", "YYY"),
        ("value", "YYY", "RBB"),
        ("value", "BBB", "RR"),
    ],
)
def test_which_offer_is_better(order, better, worse):
    assert is_better(read_gems(better), read_gems(worse), order)
    assert not is_better(read_gems(worse), read_gems(better), order)


def test_an_equal_value_is_not_better():
    game = basari(3, "0 money, 1 money, 2 gems, 0 offer YG", offer_order="value")
    assert "RB does not beat YG" in refusal(game, "1 offer RB")


@pytest.mark.parametrize("order", ["best-gem", "value"])
def test_the_raises_are_those_found_by_trying_every_offer(order):
    rng = Random(0)
    for _ in range(1500):
        hand, offer = (Gems(*rng.choices((0, 0, 1, 2, most), k=4)) for most in (5, 3))
        better = [gems for gems in Handfuls(hand) if is_better(gems, offer, order)]
        assert list(better_offers(hand, offer, order)) == better
        least = min(better, key=lambda gems: (rank(gems, order), gems), default=None)
        assert smallest_raise(hand, offer, order) == least


@pytest.mark.parametrize("order", ["best-gem", "value"])
@pytest.mark.parametrize("offer", ["RYGB" * 24, "R" * 24 + "Y" * 24, "B" * 24], ids=len)
def test_large_hands_cost_little_more_than_small_ones(order, offer):
    hands = ["RYGB" * 24, "RYGB" * 75, ""]
    game = basari(3, "0 money, 1 money, 2 money", gems=hands, supply=99, offer_order=order)
    play_on(game, "0 money, 1 money, 2 event")

    def offer_and_show():
        game.play(0, f"offer {offer}")
        return game.view(1), game.menu(1), game.forced_move(1), list(islice(game.legal_moves(1), 9))

    assert calls_made(offer_and_show) < 3000


def test_the_few_raises_of_a_large_hand_are_listed_at_once():
    game = basari(3, "0 money, 1 money, 2 event", gems=["RYGB" * 12] * 2 + [""], supply=24)
    play_on(game, f"0 offer {'RYG' * 12}{'B' * 11}")
    assert calls_made(lambda: list(game.legal_moves(1))) < 300
    assert list(map(str, game.legal_moves(1))) == ["accept", f"offer {gems(game)[1]}"]


def test_handfuls_are_all_the_parts_of_a_hand():
    assert sorted(map(spell, Handfuls(read_gems("RRB")))) == ["B", "R", "RB", "RR", "RRB"]


def test_an_offer_must_be_ones_own_and_the_opener_cannot_accept():
    game = basari(3, "0 money, 1 money, 2 gems", gems=["B", "R", ""])
    assert "all your own" in refusal(game, "0 offer R")
    assert "cannot play “accept” now" in refusal(game, "0 accept")


def test_who_is_poorer_is_judged_when_the_action_is_settled():
    moves = "0 event, 1 gems, 2 gems, 3 money, 0 visible"
    game = basari(4, moves, ["score:R"], gems=["", "RRRR", "RRR", ""])
    assert game.to_move == [1]


@pytest.mark.parametrize(("shortage", "hand"), [("partial", "RB"), ("nothing", "")])
def test_a_short_reserve(shortage, hand):
    game = basari(3, SEAT_0_TAKES_EVENT, gems=["B", "", ""], supply=2, shortage=shortage)
    assert gems(game)[2] == hand


def test_a_score_card_pays_and_hands_back_at_once():
    game = basari(3, SEAT_0_TAKES_EVENT, ["score:all"], gems=["RRR", "YY", "YYG"])
    assert game.money == [14, 6 + 6, 6 + 10]
    assert gems(game) == ["R", "Y", "RYBB"]


def test_a_dividend_is_paid_before_majorities_and_then_discarded():
    game = basari(3, SEAT_0_TAKES_EVENT, ["dividend:Y"], gems=["YYYY", "", ""], turns=1)
    assert game.money[0] == 4 + 12
    assert game.dividends == ["", "", ""]


def test_a_swap_needs_two_colours_that_are_there():
    game = basari(3, SEAT_0_TAKES_EVENT, ["swap"], gems=["R", "RB", ""])
    assert "different colours" in refusal(game, "0 swap R 1 R")
    assert "does not have G" in refusal(game, "0 swap R 1 G")
    assert "another player" in refusal(game, "0 swap R 0 B")
    assert gems(play_on(game, "0 swap R 1 B"))[:2] == ["B", "RR"]


@pytest.mark.parametrize(
    ("held", "paid"),
    [
        ([2, 1, 0], [10, 4, 0]),
        ([1, 1, 1], [4, 4, 4]),
        ([2, 2, 1], [7, 7, 0]),
        ([3, 1, 1], [10, 2, 2]),
        ([1, 0, 0], [10, 0, 0]),
    ],
)
@pytest.mark.parametrize("keep", [False, True])
def test_certificates(held, paid, keep):
    game = basari(3, "", gems="", turns=1, keep_certificates=keep)
    game.certificates = list(held)
    play_on(game, "0 money, 1 money, 2 money")
    assert game.money == paid
    assert game.certificates == (held if keep else [0, 0, 0])


def test_a_free_trade_may_take_back_the_gem_put_down():
    moves = "0 free, 1 money, 2 money, 3 money, 4 event, 4 visible"
    game = basari(5, moves, gems=["R", "", "", "", ""], supply=1)
    assert "exactly two" in refusal(game, "0 trade R Y")
    assert "does not hold YY" in refusal(game, "0 trade R YY")
    assert gems(play_on(game, "0 trade R RY"))[0] == "RY"


@pytest.mark.parametrize(
    ("hands", "winners"), [(["", "", ""], [0, 1, 2]), (["RR", "YYYY", ""], [1])]
)
def test_a_tie_goes_to_the_most_gems_and_is_then_shared(hands, winners):
    options = {"gems": hands, "rounds": 1, "turns": 1, "payouts": [0, 0, 0, 0]}
    assert basari(3, "0 money, 1 money, 2 money", **options).winners == winners


@pytest.mark.parametrize(
    ("hands", "payouts", "told"),
    [
        (["RR", "YYYY", ""], [0, 0, 0, 0], True),
        (["RR", "YY", ""], [0, 0, 0, 0], True),
        (["RR", "YY", "GG"], [0, 0, 0, 0], False),
        (["RR", "YYYY", ""], [0, 1, 0, 0], False),
    ],
)
def test_a_tie_settled_by_gems_is_told(hands, payouts, told):
    game = basari(3, "0 money, 1 money, 2 money", gems=hands, rounds=1, turns=1, payouts=payouts)
    assert ("most gems" in game.words.text(game.events[-1])) == told


@pytest.mark.parametrize(
    ("hands", "first_turn", "why"),
    [
        (["RYYYY", "RR"], "", "fewer reds"),
        (["RGGGG", "RY"], "", "fewer yellows"),
        (["RBBBB", "RG"], "", "fewer greens"),
        (["R", "RB"], "", "fewer blues"),
        (["R", "R"], "0 event, 1 money, 2 gems, 0 visible,", "less money"),
        (["R", "R"], "", "sits first"),
    ],
)
def test_a_haggle_says_why_its_opener_is_the_poorer(hands, first_turn, why):
    moves = first_turn + "0 money, 1 money, 2 event"
    game = basari(3, moves, ["certificate"], gems=[*hands, ""])
    assert game.to_move == [0]
    assert why in game.words.text(game.events[-1])


@pytest.mark.parametrize(
    ("moves", "money"),
    [
        ("0 money, 1 guess money gems", [0, 0]),
        ("1 guess event gems, 0 money", [5, 0]),
        ("0 money, 1 guess gems money, 0 offer B, 1 offer G, 0 accept", [0, 5]),
        ("0 money, 1 guess money gems, 1 money, 0 guess event gems", [0, 6]),
    ],
)
def test_two_players(moves, money):
    assert basari(2, moves).money == money


def test_own_decks_are_shuffled_and_rebuilt():
    options = {"gem_cards": [" 9 : b "], "event_cards": ["Money:1", "money:2"], "rounds": 1}
    game = played("basari", 3, "0 event, 1 money, 2 gems, 0 draw," * 8, **options)
    assert game.over
    assert game.ledger[7][1] == 7 * 9


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"round": 2}, "Did you mean 'rounds'"),
        ({"rounds": 0}, "from 1 to 20"),
        ({"rounds": True}, "from 1 to 20"),
        ({"gems": ["R", "R"]}, "each of the 3 seats"),
        ({"gems": "RX"}, "not a set of gems"),
        ({"supply": 8}, "9 red gems"),
        ({"payouts": [1, 2]}, "list of 4"),
        ({"shortage": "partiel"}, "Did you mean 'partial'"),
        ({"event_cards": ["certificat"]}, "Did you mean 'certificate'"),
        ({"event_cards": ["certificate", "swap"]}, "at least 2"),
        ({"gem_cards": ["5"]}, "not a gem card"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(ChicheError, match=cause):
        new_game("basari", 3, options)
