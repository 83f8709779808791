"""Plug-ins that keep a secret without saying so, or that reuse the names of our verbs."""

from random import Random

import pytest

import chiche
from chiche import NUMBER, ChicheError, Game, Part, Supply, Verb, lists, plays
from chiche.bots import decide, hint
from chiche.bots.own import own_move
from chiche.games import BUILT_IN
from chiche.games.basari.game import Basari
from chiche.games.positions import write_position
from chiche.games.towers.recipe import Recipe
from tests.browser.pebbles import Pebbles

GUESS, HIDE, PAY, PEEK = Verb("guess", NUMBER), Verb("hide", NUMBER), Verb("pay"), Verb("peek")
FACES = range(1, 7)


class HiddenDie(Game):
    """The view has a number that the die will sometimes equal by chance."""

    id = "hidden-die"

    def setup(self):
        self.die = self.chance.roll(6)
        self.ask(0, GUESS)

    @lists(GUESS, HIDE)
    def faces(self, seat):
        return (FACES,)

    @plays(GUESS)
    def guess(self, seat, number):
        self.finish([0 if number == self.die else 1])

    def view(self, seat):
        return {"round": 1}


class HiddenMove(HiddenDie):
    def setup(self):
        self.die = None
        self.ask(1, HIDE)

    @plays(HIDE)
    def hide(self, seat, number):
        self.die = number
        self.ask(0, GUESS)

    def view(self, seat):
        return {"die": self.die if seat == 1 else None}


class OpenDie(HiddenDie):
    def view(self, seat):
        return {"the die shows": self.die}


class DeclaredOpen(HiddenDie):
    has_secrets = False


def with_die(game_class, die):
    game = game_class(2, deal={"dice": [die]})
    if game_class is HiddenMove:
        game.play(1, HIDE(die))
    return game


@pytest.mark.parametrize("game_class", [HiddenDie, HiddenMove])
def test_bots_and_hints_learn_nothing_of_an_undeclared_secret(game_class):
    def peeker(game, seat, rng):
        assert game.view(seat) == games[0].view(seat)
        return GUESS(getattr(game, "die", 1))

    games = [with_die(game_class, die) for die in FACES]
    seen = [game.imagine(0, Random(0)) for game in games]
    assert len({decide("hard", game, 0, 1) for game in seen}) == 1
    assert len({chiche.bot("normal")(game, 0, Random(1)) for game in games}) == 1
    assert {own_move(peeker, game, 0, Random(1)) for game in games} == {GUESS(1)}
    for game, imagined in zip(games, seen, strict=True):
        with pytest.raises(ChicheError, match="redraw_secrets"):
            hint(imagined, 0, 1)
        with pytest.raises(ChicheError, match="another process"):
            write_position(game, 0)


@pytest.mark.parametrize("game_class", [OpenDie, DeclaredOpen])
def test_a_game_that_hides_nothing_keeps_its_hints(game_class):
    for die in (1, 4):
        assert hint(with_die(game_class, die).imagine(0, Random(0)), 0, 1).move == GUESS(die)


def test_only_a_move_that_may_be_secret_is_covered():
    assert HiddenMove(2).is_choice_secret(1)
    assert not Pebbles(2).is_choice_secret(0)


class Toll(Part):
    role, kind = "toll", "test"

    def start_turn(self, game):
        game.ask(game.turn, PAY, PEEK)

    @plays(PAY)
    def pay(self, game, seat):
        """Pay the toll."""
        game.resume_turn()

    @plays(PEEK)
    def peek(self, game, seat):
        self.has_peeked = True
        game.resume_turn()


class DeclaredSecret(Toll):
    has_secrets = True


class RolledSecret(Toll):
    def setup(self, game):
        self.die = game.chance.roll()


class ShownToOne(Toll):
    def setup(self, game):
        self.die = 4

    def show(self, game, seat, view):
        if seat == 1:
            view["notes"] = [{"label": "Die", "value": self.die, "seat": 1}]


class Dip(Supply):
    kind, verbs = "dip", (PEEK,)

    def lay_out(self, game, pieces):
        self.bag = pieces

    def is_empty(self):
        return not self.bag

    @plays(PEEK)
    def dip(self, game, seat):
        game.hand_over(seat, game.draw(self.bag))


def with_part(part, game="circle", referee="reported"):
    recipe = Recipe("plug-in", BUILT_IN[game].parts | {part.role: part({})}, [2])
    game = recipe.start(2, None, seed=1, deal=None, referee=referee, events=True)
    while not game.has_begun:
        game.play(game.to_move[0], game.random_move(game.to_move[0], Random(0)))
    return game


@pytest.mark.parametrize("part", [DeclaredSecret, RolledSecret, ShownToOne])
def test_a_parts_secret_is_kept_from_bots(part):
    game = with_part(part)
    assert not hasattr(game.imagine(0, Random(0)), "parts")
    game.play(0, "pay")
    game.play(0, "roll")
    assert not hasattr(game.imagine(0, Random(0)).parts["toll"], "die")


@pytest.mark.parametrize(
    ("part", "is_final"),
    [(Toll, False), (DeclaredSecret, True), (RolledSecret, True), (ShownToOne, True), (Dip, True)],
)
def test_a_move_that_may_show_a_parts_secret_cannot_be_undone(part, is_final):
    before = with_part(part)
    after = before.copy()
    after.play(0, "peek")
    assert after.has_revealed_since(before) == is_final


class Taxed(Basari):
    def setup(self):
        super().setup()
        self.ask(0, Verb("offer"))

    @plays(Verb("offer"))
    def make_offer(self, seat):
        pass

    def menu(self, seat):
        return Game.menu(self, seat)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_plug_ins_verb_does_not_take_our_text(language):
    game = with_part(Toll)
    assert game.words.text(game.label(0, PAY()), language) == "pay"
    assert game.words.text(game.prompt(0), language) == "Pay the toll."
    assert [game.verb_name(verb) for verb in (PAY, PEEK)] == ["test:pay", "peek"]
    game.play(0, "pay")
    assert game.label(0, game.parse("pay 2")).key == "label.pay"
    game = Taxed(3)
    assert game.words.text(game.menu(0)[0].label, language) == "offer"
