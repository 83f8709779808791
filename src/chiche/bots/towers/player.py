"""The `easy`, `normal` and `hard` tower bots: one search, with different limits and errors."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from chiche.bots.levels import EVEN_TEMPER, Temperament
from chiche.bots.towers import betting
from chiche.bots.towers.evaluators import FULL_HEIGHT, last_tower
from chiche.bots.towers.heights import to_gain
from chiche.bots.towers.judging import evaluator_for
from chiche.bots.towers.piles import forecast, pile, trouble
from chiche.bots.towers.search import Search, bid, is_bidding
from chiche.bots.towers.shortlist import MOST_MOVES, SearchLimits, is_stop, sampled, shortlist
from chiche.core.moves import Move, Verb
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building
from chiche.games.towers.parts.bets import BET, Bets
from chiche.games.towers.parts.supplies.bidding import BID, PASS

# Given a piece and a tower's number, returns the risk of a collapse as measured in the physics.
Trial = Callable[[str, int], float]
# Also given the height that later pieces should add, returns that risk and the expected score.
HeightTrial = Callable[[str, int, float], tuple[float, float]]

TRIALS = 3
# Trials are slower on tall towers, so a decision may simulate only this many pieces in all.
PIECES_TRIED = 25
# The weight of the trials against the model. Trials use the real tower, but are few.
TRUST_IN_TRIALS = 0.6
# With more towers than this to choose from, there is no time to look further ahead.
CROWD = 8
# The error in judging a move stops growing once the chances differ by this much.
PLAIN_GAP = 0.15
# In this many last rounds before the pieces run out, height is worth paying for.
LAST_ROUNDS = 4
# A piece must lengthen a tower's life by this much to be worth the least bid.
CLEAR_GAIN = 1.05
# A bot builds on only if that is better than stopping by this share.
WORTH_GOING_ON = 0.01


class Style(NamedTuple):
    """How a level plays. `blur` is its error, as a share of the gap between its best and worst
    move.
    """

    breadth: SearchLimits
    blur: float
    # By how much a bid jumps, as a share of the way to the likely price.
    haste: float


STYLES = {
    "easy": Style(
        SearchLimits(2, width=2, depth=1, patience=5, sees_every_base=False), 1.5, haste=0.9
    ),
    "normal": Style(SearchLimits(6, width=3, depth=1, patience=5), blur=0.1, haste=0.7),
    "hard": Style(SearchLimits(MOST_MOVES, width=8, depth=1, patience=1), blur=0.0, haste=0.5),
}


def _tempered(style: Style, temperament: Temperament) -> Style:
    patience = max(1, style.breadth.patience + temperament.patience)
    return style._replace(breadth=style.breadth._replace(patience=patience))


class Decision:
    """Chooses one `move`. For hints, `chances` keeps the moves weighed, and `limit` the highest
    bid.
    """

    def __init__(
        self,
        level: str,
        game: TowerGame,
        seat: int,
        rng: Random,
        trial: Trial | None = None,
        height_trial: HeightTrial | None = None,
        temperament: Temperament = EVEN_TEMPER,
    ) -> None:
        self.level, self.game, self.seat, self.rng = level, game, seat, rng
        self.temperament, self.is_hard = temperament, level == "hard"
        self.style = _tempered(STYLES[level], temperament)
        self.trial = trial if self.is_hard else None
        self.height_trial = height_trial if self.is_hard and game.ruleset.keeps_score else None
        self.search = Search(rng, {}, is_rough=not self.is_hard, caution=temperament.caution)
        self.chances: dict[Move, float] = {}
        self.limit = 0
        self.move = self._choose()

    def _choose(self) -> Move:
        game, seat, breadth = self.game, self.seat, self.style.breadth
        part = game.part_playing(verb := game.asked[seat][0])
        if is_bidding(game):
            return self._bid()
        if verb in game.supply.drafting_verbs:
            return self._draft(verb)
        bets = game.parts.get(Bets.role)
        if isinstance(bets, Bets) and (part is bets or (part is game.supply and bets.offer)):
            return self._restaked(self._with_bets(part is bets))
        moves = shortlist(game, seat, breadth, self.rng)
        if len(moves) == 1 and not self.is_hard:
            return moves[0]
        depth = breadth.depth
        if self.is_hard and len(game.towers) <= CROWD:
            depth = game.supply.search_depth
        # The benefit of a plug-in's move may show only after the next move.
        depth = 2 if part.is_plug_in and part is not game.supply else depth
        self._weigh(moves, depth)
        if self.height_trial and game.towers:
            self._try_for_height(self.height_trial)
        elif self.trial:
            best = sorted(moves, key=self.chances.__getitem__, reverse=True)[:TRIALS]
            self._weigh([move for move in best if self._try(self.first_build(move))], depth)
        return self._best()

    def _weigh(self, moves: list[Move], depth: int) -> None:
        for move in moves:
            self.chances[move] = self.search.after(self.game, self.seat, move, depth)[self.seat]

    def _best(self) -> Move:
        """Return the best move after random error. Moves that all but lose the game are
        ruled out.
        """
        top = max(self.chances.values())
        chances = {move: odds for move, odds in self.chances.items() if odds >= top / 50}
        # Stopping cannot be taken back, so no random error is applied to that choice.
        for stop in [move for move in chances if is_stop(self.game, move.verb)]:
            if chances.pop(stop) >= top * (1 - WORTH_GOING_ON):
                return stop
        blur = self.style.blur * min(top - min(chances.values()), PLAIN_GAP)
        return max(chances, key=lambda move: self.rng.gauss(chances[move], blur))

    def first_build(self, move: Move) -> Building | None:
        """Return the build that a move should lead to, or None if that depends on chance."""
        after, *others = self.search.outcomes(self.game, self.seat, move)
        return None if others else self.search.line(after)[-1].building

    def _try(self, building: Building | None) -> bool:
        """Measure the risk of a build in the physics if time allows. Return False if it
        has none.
        """
        if not (self.trial and building and building.tower in self.game.towers):
            return False
        seat, piece, number = building
        tower, tried = pile(self.game, seat, number), self.search.tried
        towers = self.game.towers.values() if self.game.shares_table else [tower.pieces]
        is_affordable = (len(tried) + 1) * sum(map(len, towers)) <= PIECES_TRIED
        if is_affordable and (piece, tower.pieces) not in tried:
            expected = tower.risk(piece)
            surprise = self.trial(piece, number) - expected
            tried[piece, tower.pieces] = expected + TRUST_IN_TRIALS * surprise
        return True

    def _try_for_height(self, trial: HeightTrial) -> None:
        """Judge the best moves again in the physics, as the model cannot see where
        there is room.
        """
        game, weighed = self.game, self.chances
        self.chances = {move: odds for move, odds in weighed.items() if is_stop(game, move.verb)}
        builds = sorted(weighed.keys() - self.chances.keys(), key=lambda m: (-weighed[m], str(m)))
        for move in builds[:TRIALS]:
            after, *others = self.search.outcomes(game, self.seat, move)
            after = self.search.line(after)[-1]
            if others or not after.building:
                self.chances[move] = weighed[move]
                continue
            _, piece, tower = after.building
            risk, height = trial(piece, tower, to_gain(after))
            self.search.tried[piece, game.towers[tower]] = risk
            self.chances[move] = int(height) / FULL_HEIGHT

    def _bid(self) -> Move:
        game, seat = self.game, self.seat
        if self.trial and game.lot and not game.supply.is_hidden_from(game, seat):
            self._try(Building(seat, game.lot, 1 if game.shares_table else seat + 1))
        if forced := game.forced_move(seat):
            return forced
        if not self.is_hard and game.lot and self._is_a_burden(game.lot):
            return bid(game, seat, {seat: -1}, haste=0)
        limits = self.search.limits(game, seat)
        mood = self.rng.lognormvariate(0, self.style.blur / 2) * self.temperament.spending
        self.limit = limits[seat] = round(mood * limits[seat])
        return bid(game, seat, limits, self.style.haste)

    def _is_a_burden(self, lot: str) -> bool:
        """Return whether the last tower wins, and the lot would not improve the bot's own."""
        game, tower = self.game, pile(self.game, self.seat)
        is_for_keeps = BID in game.asked[self.seat] and not game.supply.buyer_may_give
        if not (is_for_keeps and tower.pieces and evaluator_for(game.ruleset) is last_tower):
            return False
        if game.supply.is_hidden_from(game, self.seat) or PASS not in game.asked[self.seat]:
            return True
        life = (1 - tower.risk(lot)) * forecast(tower.plus(lot)).life
        is_early = game.supply.pieces_left() > LAST_ROUNDS * len(game.alive)
        return is_early and life < CLEAR_GAIN * forecast(tower).life

    def _draft(self, verb: Verb) -> Move:
        """Draft steady pieces first, then awkward ones, which a better player avoids more often."""
        supply = self.game.supply
        row, breadth, tower = (
            supply.drafted(self.seat),
            self.style.breadth,
            pile(self.game, self.seat),
        )
        seen = supply.on_table()
        if row or not breadth.sees_every_base:
            seen = list(sampled(seen, breadth.glance, self.rng))
        tower = tower.plus(row[0]) if row else tower
        choose = max if len(row) >= breadth.patience and self.game.sides > 1 else min
        return verb(choose(seen, key=lambda piece: trouble(tower, piece)))

    def _restaked(self, move: Move) -> Move:
        """Return the move, with the stake that suits the bot's temperament if it is a bet."""
        if move.verb is not BET:
            return move
        number, stake = move.args
        most = max(stake, self.game.beans[self.seat])
        return BET(number, max(1, min(round(stake * self.temperament.spending), most)))

    def _with_bets(self, is_betting: bool) -> Move:
        game, seat, rng, is_naive = self.game, self.seat, self.rng, self.level == "easy"
        if not self.is_hard and is_betting:
            return betting.simple_bet(game, seat, rng, is_naive=is_naive)
        if not self.is_hard:
            return betting.simple_take(self.search, game, rng, is_naive=is_naive)
        if not (is_betting or game.shares_table):
            pieces = game.supply.numbered().values()
            for piece in sorted(pieces, key=pile(game, seat).risk)[:TRIALS]:
                self._try(Building(seat, piece, seat + 1))
        self.chances = (betting.bets if is_betting else betting.takes)(self.search, game, seat)
        return betting.mixed(self.chances, rng)
