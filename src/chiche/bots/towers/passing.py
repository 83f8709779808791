"""Predicts where a piece that is being passed on will end up, and what each player will pay."""

from collections.abc import Mapping
from math import fsum

from chiche.bots.odds import log_odds
from chiche.bots.towers.judging import Odds, bean_worth
from chiche.bots.towers.shortlist import is_passing, played, unjudged
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.passing import ACCEPT, GIVE_TO, PaidPassing

# For each seat that could build the piece, the odds if it does.
OddsByBuilder = Mapping[int, Odds]


def left_with(game: TowerGame, builder: int) -> TowerGame:
    """Return the position in which `builder` must build the piece, and nobody pays any more."""
    twin = unjudged(game)
    twin.asked.clear()
    passing = twin.part(PaidPassing)
    piece = passing.piece
    assert piece
    passing.abandon_turn(twin)
    twin.layout.hand_over(twin, builder, piece)
    return twin


def pass_out(game: TowerGame, if_built_by: OddsByBuilder) -> None:
    """Play on until someone accepts the piece. Each pays, in all, what avoiding it is worth."""
    bean, passing = bean_worth(game), game.part(PaidPassing)
    spent = [0] * game.players
    while is_passing(game):
        seat = passing.holders[-1]
        moves = list(game.legal_moves(seat))
        if GIVE_TO in game.asked[seat]:
            game.apply(seat, max(moves, key=lambda move: _worth(game, seat, move, if_built_by)))
            continue
        others = [odds[seat] for builder, odds in if_built_by.items() if builder != seat]
        relief = log_odds(fsum(others) / len(others)) - log_odds(if_built_by[seat][seat])
        move = min(moves[1:], key=lambda move: passing.price(move.verb), default=ACCEPT())
        spent[seat] += passing.price(move.verb)
        is_worth_it = relief > bean * (spent[seat] + game.payments.reward(game, seat))
        game.apply(seat, move if is_worth_it else ACCEPT())


def _worth(game: TowerGame, seat: int, move: Move, if_built_by: OddsByBuilder) -> float:
    """Return about the log-odds that `seat` has once a move and the passes after it are made."""
    pass_out(after := played(game, seat, move), if_built_by)
    builder = next(iter(after.asked))
    rivals = [after.beans[other] for other in game.builders if other != seat] if game.beans else ()
    lead = after.beans[seat] - fsum(rivals) / len(rivals) if rivals else 0
    return log_odds(if_built_by[builder][seat]) + bean_worth(game) * lead
