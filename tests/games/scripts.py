"""Games written move by move."""

import pytest

from chiche import IllegalMove, new_game


def played(name, players, moves, deal=None, **options):
    game = new_game(name, players, options, deal=deal or {})
    return play_on(game, moves)


def play_on(game, moves):
    for line in filter(None, map(str.strip, moves.split(","))):
        seat, move = line.split(maxsplit=1)
        game.play(int(seat), move)
    return game


def refusal(game, line):
    with pytest.raises(IllegalMove) as refused:
        play_on(game, line)
    return str(refused.value)


def bases(players):
    return "".join(f"{s} base w{s + 2:02}, {s} stands 20," for s in reversed(range(players)))
