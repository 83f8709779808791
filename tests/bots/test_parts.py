"""The one tower bot, with recipes that are none of our games, and with other packages' parts."""

from collections import Counter
from random import Random

import pytest

from chiche import NUMBER, ChicheError, Verb, checks, lists, plays
from chiche.bots import WORDS, decide, hint
from chiche.bots.playing import move_of, play_game
from chiche.core.moves import AMOUNT
from chiche.core.pieces import colour_of
from chiche.games import BUILT_IN, new_game
from chiche.games.towers.part import Part
from chiche.games.towers.parts.supplies.loose import FreeChoice
from chiche.games.towers.parts.supplies.supply import PICK
from chiche.games.towers.recipe import Recipe
from chiche.games.towers.roles import Supply, Winner
from tests.bots.matches import side_wins
from tests.bots.positions import position, seen
from tests.games.random_recipes import fitting_recipe

# These are the very verbs of some of our own parts, with another meaning.
ROLL, BID, CHOOSE = Verb("roll"), Verb("bid", AMOUNT), Verb("choose", NUMBER)
WORK, REST = Verb("work"), Verb("rest")


class Lottery(Supply):
    """Roll for three pieces, then choose one. It does not say how many pieces are left."""

    kind, verbs = "lottery", (ROLL,)

    def lay_out(self, game, pieces):
        self.bag, self.hand = pieces, []

    def is_empty(self):
        return len(self.bag) < 3

    @plays(ROLL)
    def roll(self, game, seat):
        self.hand = [game.chance.draw(self.bag) for _ in range(3)]
        game.ask(seat, CHOOSE)

    @lists(CHOOSE)
    def any_of_three(self, game, seat):
        return (range(3),)

    @plays(CHOOSE)
    def choose(self, game, seat, number):
        game.hand_over(seat, self.hand[number])


class OddPieces(FreeChoice):
    kind = "odd"

    @checks(PICK)
    def must_be_odd(self, game, seat, piece):
        is_allowed = int(piece[1:]) % 2 or piece == self.offered[-1]
        return None if is_allowed else "Not that one."


class Wages(Part):
    """Before each turn all bid for nothing, and then the builder may work for a bean."""

    role, kind = "wages", "daily"

    def start_turn(self, game):
        for seat in game.alive:
            game.ask(seat, BID)

    @lists(BID)
    def any_amount(self, game, seat):
        return (range(10**6),)

    @plays(BID)
    def bid(self, game, seat, amount):
        if not game.asked:
            game.ask(game.turn, REST, WORK)

    @plays(REST)
    def rest(self, game, seat):
        game.offer_pieces()

    @plays(WORK)
    def work(self, game, seat):
        game.bank.pay(game, seat, 1, "found")
        game.offer_pieces()


class MostColour(Winner):
    kind = "colour"

    def scores(self, game):
        towers = [game.towers.get(seat + 1, ()) for seat in range(game.players)]
        return [sum(colour_of(piece) != "white" for piece in tower) for tower in towers]

    def is_decided(self, game):
        return max(self.scores(game)) >= 2


class StartOver(Part):
    role, kind = "collapse", "start-over"


def with_part(game, *parts, players=2, seed=1):
    parts = BUILT_IN[game].parts | {part.role: part({}) for part in parts}
    recipe = Recipe("plug-in", parts, [players])
    return recipe.start(players, None, seed=seed, deal=None, referee="model", events=False)


def play(game, bots, moves=10_000, hints=0):
    rng = Random(game.chance.random())
    while not game.over and len(game.history) < moves:
        seat = game.to_move[0]
        if len(game.history) < hints:
            move, _, reason = hint(seen(game, seat), seat, 1)
            assert not game.refusal(seat, move)
            assert WORDS.text(reason, "en") != WORDS.text(reason, "fr")
        game.play(seat, move_of(bots[seat % len(bots)], game, seat, rng))
    return game


@pytest.mark.parametrize("seed", range(25))
def test_any_recipe_gets_legal_moves_and_hints(seed):
    game, tables, players = fitting_recipe(seed)
    game = new_game(game, players, seed=seed, referee="model", recipe=tables)
    assert play(game, ["normal", "easy"], moves=50, hints=12).history


@pytest.mark.parametrize("part", [Lottery, OddPieces, Wages, MostColour, StartOver])
@pytest.mark.parametrize("game", ["market", "knock-out", "babel", "last-one"])
def test_so_does_the_part_of_another_package(game, part):
    if (game, part) == ("knock-out", Wages):
        with pytest.raises(ChicheError, match="both have the move “bid AMOUNT”"):
            with_part(game, part)
    elif (game, part) != ("babel", Wages):
        assert play(with_part(game, part), ["normal", "easy"], moves=24, hints=10).history


@pytest.mark.parametrize("parts", [[Lottery], [OddPieces, MostColour]])
def test_an_unknown_supply_or_winner_is_played_to_win(parts):
    won = 0
    for seed in range(80):
        bots = ["normal", "random"] if seed % 2 else ["random", "normal"]
        game = play(with_part("baukette", *parts, seed=seed), bots)
        won += game.winners == [bots.index("normal")]
    assert won >= 52


@pytest.mark.slow
def test_an_unknown_move_is_valued_by_what_it_does():
    games = [play(with_part("market", Wages, seed=seed), ["normal"], moves=30) for seed in range(3)]
    verbs = Counter(move.verb for game in games for _, move in game.history)
    assert verbs[WORK] >= 6
    assert not verbs[REST]


@pytest.mark.parametrize("game", ["market", "circle"])
def test_a_recipe_plays_alike_under_any_name(game):
    bots, spelled_out = ["hard", "normal", "easy"], BUILT_IN[game].recipe({})
    copy = play_game("babel", 3, None, bots, 1, recipe=spelled_out).game
    assert copy.history == play_game(game, 3, None, bots, 1).game.history


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_outbids_a_rival_for_the_winning_piece_but_not_its_partner(level):
    recipe = {"player_counts": [4], "teams": {"size": 2}, "winner": {"kind": "reds", "reds": 1}}
    opened = "0 auction r16, 0 bid 1"
    game = position("knock-out", 4, opened, seed=1, recipe=recipe)
    assert decide(level, seen(game, 1), 1, 1).verb is BID
    game.play(1, "pass")
    assert str(decide(level, seen(game, 2), 2, 1)) == "pass"


@pytest.mark.parametrize("game", ["babel", "baukette"])
def test_a_shared_goal_is_reached_by_choosing_well(game):
    recipe, seeds = {"winner": {"kind": "target", "height": 250}}, range(30)
    thoughtful = side_wins(game, recipe, 2, "normal", "normal", seeds)
    assert thoughtful >= 15
    assert thoughtful >= side_wins(game, recipe, 2, "last", "last", seeds) + 10
