"""Positions for the bots' tests."""

from random import Random

from chiche.games import new_game

# Long games only repeat the same kinds of decision.
SHORT = {
    "basari": {"rounds": 2, "turns": 3},
    "babel": {"points": 1},
    "baukette": {"row": 4},
    "last-one": {"beans": 1},
}


def position(game, players, moves="", options=None, **settings):
    """A game after moves written as "0 money, 1 gems"."""
    played = new_game(game, players, options, **(settings or {"seed": 1}))
    for line in filter(None, moves.split(",")):
        seat, move = line.split(maxsplit=1)
        played.play(int(seat), move)
    return played


def seen(game, seat, seed=0):
    return game.imagine(seat, Random(seed))


def haggle(gems, offer=None, card="6:GB", **options):
    """Seats 0 and 1 haggle for the money, in the last turn unless `options` say otherwise."""
    options = {"gems": gems, "rounds": 1, "turns": 1} | options
    moves = "0 money, 1 money, 2 event" + (f", 0 offer {offer}" if offer else "")
    return position("basari", 3, moves, options, deal={"cards": [card], "events": ["money:5"]})
