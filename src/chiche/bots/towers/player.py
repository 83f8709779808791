"""The `easy`, `normal` and `hard` tower players: one search, seen more or less sharply."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from chiche.bots.towers import betting
from chiche.bots.towers.heights import to_gain
from chiche.bots.towers.judging import aim_of, is_known
from chiche.bots.towers.piles import future, pile, trouble
from chiche.bots.towers.search import Search, bid, is_bidding, is_blind, part_behind
from chiche.bots.towers.shortlist import MOST_MOVES, Sight, glanced, shortlist
from chiche.bots.towers.traits import FULL_HEIGHT, outlasting
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building
from chiche.games.towers.parts.bets import Bets
from chiche.games.towers.parts.supplies.auctions import BuildOrGive
from chiche.games.towers.parts.supplies.bidding import BID, PASS
from chiche.games.towers.parts.supplies.lines import DRAFT, DraftedRows
from chiche.games.towers.parts.towers import STOP

# The chance that a piece brings down the tower with that number, as the physics finds it.
Trial = Callable[[str, int], float]
# The same and the score to expect, given what the pieces to come should add to the height.
HeightTrial = Callable[[str, int, float], tuple[float, float]]

TRIALS = 3
# Trials are slower on tall towers, so a decision may simulate only this many pieces in all.
PIECES_TRIED = 25
# A few trials know the very tower, and the model has seen many.
TRUST_IN_TRIALS = 0.6
# With more towers than this to choose from, there is no time to look further ahead.
CROWD = 8
# A wider gap than this between two chances of winning is ever plainer to see.
PLAIN_GAP = 0.15
# In these, before the pieces run out, height is worth paying for.
LAST_ROUNDS = 4
# A piece must lengthen a tower's life by this much to be worth the least bid.
CLEAR_GAIN = 1.05
# To go on building must promise this share more than to stop.
WORTH_GOING_ON = 0.01


class Style(NamedTuple):
    """`blur` is the error in judging a move, as a share of the gap from the best to the worst."""

    sight: Sight
    blur: float
    # By how much a bid jumps, as a share of the way to the likely price.
    haste: float


STYLES = {
    "easy": Style(Sight(2, width=2, depth=1, patience=5, sees_every_base=False), 1.5, haste=0.9),
    "normal": Style(Sight(6, width=3, depth=1, patience=5), blur=0.1, haste=0.7),
    "hard": Style(Sight(MOST_MOVES, width=8, depth=1, patience=1), blur=0.0, haste=0.5),
}
# Where looking further ahead has proved to pay, in moves, by the kind of supply.
HARD_DEPTHS = {"draft": 3, "lines": 2, "free": 2}


class Thought:
    """One decision. `chances` has the moves weighed, and `limit` the most that it would bid."""

    def __init__(
        self,
        level: str,
        game: TowerGame,
        seat: int,
        rng: Random,
        trial: Trial | None = None,
        height_trial: HeightTrial | None = None,
    ) -> None:
        self.level, self.game, self.seat, self.rng = level, game, seat, rng
        self.style, self.is_hard = STYLES[level], level == "hard"
        self.trial = trial if self.is_hard else None
        self.height_trial = height_trial if self.is_hard and game.ruleset.keeps_score else None
        self.search = Search(rng, {}, is_rough=not self.is_hard)
        self.chances: dict[Move, float] = {}
        self.limit = 0
        self.move = self._choose()

    def _choose(self) -> Move:
        game, seat, sight = self.game, self.seat, self.style.sight
        part = part_behind(game, verb := game.asked[seat][0])
        if is_bidding(game):
            return self._bid()
        if isinstance(part, DraftedRows) and verb is DRAFT:
            return self._draft(part)
        bets = game.parts.get(Bets.role)
        if isinstance(bets, Bets) and (part is bets or (part is game.supply and bets.offer)):
            return self._with_bets(part is bets)
        moves = shortlist(game, seat, sight, self.rng)
        if len(moves) == 1 and not self.is_hard:
            return moves[0]
        depth = sight.depth
        if self.is_hard and len(game.towers) <= CROWD:
            depth = HARD_DEPTHS.get(game.supply.kind, depth)
        # What another package's move is for may show only with the next one.
        depth = depth if is_known(part) or part is game.supply else 2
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
        """However blurred its sight, no bot gives up a game that it could still win."""
        top = max(self.chances.values())
        chances = {move: odds for move, odds in self.chances.items() if odds >= top / 50}
        # Stopping cannot be taken back, so it is never done or put off on a whim.
        if chances.pop(STOP(), -1) >= top * (1 - WORTH_GOING_ON):
            return STOP()
        blur = self.style.blur * min(top - min(chances.values()), PLAIN_GAP)
        return max(chances, key=lambda move: self.rng.gauss(chances[move], blur))

    def first_build(self, move: Move) -> Building | None:
        """The build that a move is expected to lead to, unless that is left to chance."""
        after, *others = self.search.outcomes(self.game, self.seat, move)
        return None if others else self.search.line(after)[-1].building

    def _try(self, building: Building | None) -> bool:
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
        """The model does not know where a tower has room, so the best moves are judged afresh."""
        game, weighed = self.game, self.chances
        self.chances = {move: odds for move, odds in weighed.items() if move.verb is STOP}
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
        if self.trial and game.lot and not is_blind(game, seat):
            self._try(Building(seat, game.lot, 1 if game.shares_table else seat + 1))
        if forced := game.forced_move(seat):
            return forced
        if not self.is_hard and game.lot and self._is_a_burden(game.lot):
            return bid(game, seat, {seat: -1}, haste=0)
        limits = self.search.limits(game, seat)
        mood = self.rng.lognormvariate(0, self.style.blur / 2)
        self.limit = limits[seat] = round(mood * limits[seat])
        return bid(game, seat, limits, self.style.haste)

    def _is_a_burden(self, lot: str) -> bool:
        """Where the last tower wins, a piece that does not mend one's own is not worth a raise."""
        game, tower = self.game, pile(self.game, self.seat)
        is_for_keeps = BID in game.asked[self.seat] and not isinstance(game.supply, BuildOrGive)
        if not (is_for_keeps and tower.pieces and aim_of(game.ruleset) is outlasting):
            return False
        if is_blind(game, self.seat) or PASS not in game.asked[self.seat]:
            return True
        life = (1 - tower.risk(lot)) * future(tower.plus(lot)).life
        is_early = game.supply.pieces_left() > LAST_ROUNDS * len(game.alive)
        return is_early and life < CLEAR_GAIN * future(tower).life

    def _draft(self, supply: DraftedRows) -> Move:
        """Good pieces to start on, then awkward ones, which a better player dodges more often."""
        row, sight, tower = supply.laid[self.seat], self.style.sight, pile(self.game, self.seat)
        seen = supply.offered
        if row or not sight.sees_every_base:
            seen = list(glanced(seen, sight.glance, self.rng))
        tower = tower.plus(row[0]) if row else tower
        choose = max if len(row) >= sight.patience and self.game.sides > 1 else min
        return DRAFT(choose(seen, key=lambda piece: trouble(tower, piece)))

    def _with_bets(self, is_betting: bool) -> Move:
        game, seat, rng, is_naive = self.game, self.seat, self.rng, self.level == "easy"
        if not self.is_hard and is_betting:
            return betting.bet_by_eye(game, seat, rng, is_naive=is_naive)
        if not self.is_hard:
            return betting.take_by_eye(self.search, game, rng, is_naive=is_naive)
        if not (is_betting or game.shares_table):
            pieces = game.supply.numbered().values()
            for piece in sorted(pieces, key=pile(game, seat).risk)[:TRIALS]:
                self._try(Building(seat, piece, seat + 1))
        self.chances = (betting.bets if is_betting else betting.takes)(self.search, game, seat)
        return betting.mixed(self.chances, rng)
