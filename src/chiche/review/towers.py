"""The analysts for tower games: one for known pieces, and one for unnamed real wood."""

import math
from collections.abc import Sequence

from chiche.bots.odds import softmax
from chiche.bots.towers.judging import chances
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import FALLS, STANDS
from chiche.review import tower_decisions
from chiche.review.analyst import Analyst, Judgement, Luck
from chiche.review.tower_chances import bots_odds, stated_chances
from chiche.review.tower_reasons import are_bets_placed


class TowerAnalyst(Analyst[TowerGame]):
    """Uses the search of the `hard` bot, with the model's risks for careful builders."""

    def __init__(self, game: TowerGame) -> None:
        self.measure = "score" if game.ruleset.keeps_score else "win"

    def chances(self, game: TowerGame) -> Sequence[float]:
        return stated_chances(game, bots_odds(game))

    def result(self, game: TowerGame) -> Sequence[float]:
        by_side = stated_chances(game, chances(game)) if game.ruleset.keeps_score else chances(game)
        is_paid = [game.ruleset.keeps_score or seat in game.winners for seat in range(game.players)]
        return [odds * paid for odds, paid in zip(by_side, is_paid, strict=True)]

    def luck_in(self, game: TowerGame, move: Move) -> Luck | None:
        if game.building and move.verb in game.report_verbs:
            is_too_low = move.verb is STANDS and game.is_too_low(*move.args)
            return "fell" if move.verb is FALLS or is_too_low else "stood"
        if move.verb not in game.ruleset.role_of:
            return None
        part = game.part_playing(move.verb)
        if part is game.supply and are_bets_placed(game):
            return "choices"
        if move.verb in part.die_verbs:
            return "roll"
        return "draw" if move.verb in part.blind_verbs else None

    def is_decision(self, game: TowerGame, seat: int, move: Move) -> bool:
        return move.verb not in game.report_verbs and super().is_decision(game, seat, move)

    def judge(self, game: TowerGame, seat: int, move: Move) -> Judgement:
        return tower_decisions.judge(game, seat, move)


class WoodAnalyst(TowerAnalyst):
    """Follows what the players entered: who is still in, and their beans, points or heights."""

    is_rough, why_unjudged = True, "wood"

    def __init__(self, game: TowerGame) -> None:
        # Players who build together have no standings, and measure their tower only at the end.
        self.measure = "none" if game.sides == 1 else "win"

    def chances(self, game: TowerGame) -> Sequence[float]:
        sides = game.sides
        if sides == 1:
            return [0.5] * game.players
        standings = game.by_side(game.winner.standings(game))
        playing = {seat % sides for seat in game.winner.contenders(game)} or range(sides)
        spread = 1 + math.fsum(map(abs, standings)) / sides / 2
        scores = [standings[side] if side in playing else -math.inf for side in range(sides)]
        return softmax(scores, spread) * (game.players // sides)

    def result(self, game: TowerGame) -> Sequence[float]:
        if game.sides == 1:
            return [float(seat in game.winners) for seat in range(game.players)]
        return super().result(game)
