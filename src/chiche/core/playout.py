"""Random games at speed: `Game.random_move` and `Game.apply` as one loop, with the same draws."""

from math import floor
from random import Random
from typing import Any

from chiche.core.game import Game
from chiche.core.moves import Move, new_move


def play_out(game: Game, rng: Random) -> int:
    """Play to the end a game that overrides neither method, and count the decisions."""
    asked, history, rules = game.asked, game.history, game._rules
    decisions = 0
    while asked:
        seat = next(iter(asked))
        verbs = asked[seat]
        verb = verbs[floor(rng.random() * len(verbs))]
        rule = rules[verb]
        lists, checks, plays = rule.lists, rule.checks, rule.plays
        # Python inlines only the calls whose arguments are spelt out.
        if not lists:
            if checks and checks(game, seat):
                continue
            del asked[seat]
            history.append((seat, rule.bare_move))
            plays(game, seat)
        elif len(ranges := lists(game, seat)) == 1:
            if not (count := len(values := ranges[0])):
                continue
            value = values[floor(rng.random() * count)]
            if checks and checks(game, seat, value):
                continue
            del asked[seat]
            history.append((seat, new_move(Move, (verb, (value,)))))
            plays(game, seat, value)
        else:
            args: tuple[Any, ...] = ()
            for values in ranges:
                if not (count := len(values)):
                    break
                args += (values[floor(rng.random() * count)],)
            if not count or (checks and checks(game, seat, *args)):
                continue
            del asked[seat]
            history.append((seat, new_move(Move, (verb, args))))
            plays(game, seat, *args)
        decisions += 1
    return decisions
