"""The `easy`, `normal` and `hard` tower players: one search, seen more or less sharply."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from chiche.bots.towers import betting
from chiche.bots.towers.piles import pile
from chiche.bots.towers.search import Search, bid, is_bidding, is_blind, played
from chiche.bots.towers.shortlist import Sight, glanced, trouble, without_early_traps
from chiche.core.moves import Move
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building
from chiche.games.towers.parts.bets import BET, Bets
from chiche.games.towers.parts.supplies.groups import CHOOSE, FOLLOW, LEAD, SPLIT
from chiche.games.towers.parts.supplies.hidden import HIDDEN
from chiche.games.towers.parts.supplies.lines import DRAFT, TAKE_NEW, DraftedRows
from chiche.games.towers.parts.supplies.loose import DRAW
from chiche.games.towers.parts.supplies.ring import ROLL
from chiche.games.towers.parts.towers import ON, STOP
from chiche.games.towers.pieces import ALL_PIECES

# The chance that a piece brings down the tower with that number, as the physics finds it.
Trial = Callable[[str, int], float]

EVERY_PIECE = len(ALL_PIECES)
TRIALS = 3
# Trials are slower on tall towers, so a decision may simulate only this many pieces in all.
PIECES_TRIED = 25
# A few trials know the very tower, and the model has seen many.
TRUST_IN_TRIALS = 0.6
# With more towers than this to choose from, there is no time to look further ahead.
CROWD = 8
# A wider gap than this between two chances of winning is ever plainer to see.
PLAIN_GAP = 0.15


class Style(NamedTuple):
    """`blur` is the error in judging a move, as a share of the gap from the best to the worst."""

    sight: Sight
    blur: float
    # By how much a bid jumps, as a share of the way to the likely price.
    haste: float


STYLES = {
    "easy": Style(Sight(glance=2, width=2, depth=1, patience=5), blur=1.5, haste=0.9),
    "normal": Style(Sight(glance=5, width=3, depth=1, patience=5), blur=0.5, haste=0.7),
    "hard": Style(Sight(glance=EVERY_PIECE, width=8, depth=1, patience=0), blur=0.0, haste=0.5),
}
# Where looking further ahead has proved to pay, in moves, by the kind of supply.
HARD_DEPTHS = {"draft": 3, "lines": 2, "free": 2}


class Thought:
    """One decision. `chances` has the moves weighed, and `limit` the most that it would bid."""

    def __init__(
        self, level: str, game: TowerGame, seat: int, rng: Random, trial: Trial | None = None
    ) -> None:
        # Without a model the engine asks for each verdict, so that both can be followed.
        self.game = game = game.copy()
        game.model = None
        self.seat, self.rng, self.is_hard = seat, rng, level == "hard"
        self.style = STYLES[level]
        self.trial = trial if self.is_hard else None
        sight = self.style.sight
        if self.is_hard and len(game.towers) <= CROWD:
            sight = sight._replace(depth=HARD_DEPTHS.get(game.supply.kind, sight.depth))
        self.search = Search(sight, rng)
        self.chances: dict[Move, float] = {}
        self.limit = 0
        self.move = self._choose()

    def _choose(self) -> Move:
        game, seat = self.game, self.seat
        if is_bidding(game):
            return self._bid(game)
        if DRAFT in game.asked[seat]:
            return self._draft(game)
        if Bets.role in game.parts and game.part(Bets).bettors and ON not in game.asked[seat]:
            return self._with_bets(game)
        moves = self.search.moves(game, seat, self.search.sight)
        if TAKE_NEW in game.asked[seat] and self.search.sight.patience:
            moves = without_early_traps(game, seat, moves)
        self._weigh(moves)
        if self.trial:
            best = sorted(moves, key=self.chances.__getitem__, reverse=True)[:TRIALS]
            self._weigh([move for move in best if self._try(self.first_build(move))])
        return self._best()

    def _weigh(self, moves: list[Move]) -> None:
        game, seat, search = self.game, self.seat, self.search
        for move in moves:
            self.chances[move] = search.after(game, seat, move, search.sight.depth)[seat]

    def _best(self) -> Move:
        """However blurred its sight, no bot gives up a game that it could still win."""
        top = max(self.chances.values())
        chances = {move: odds for move, odds in self.chances.items() if odds >= top / 50}
        blur = self.style.blur * min(top - min(chances.values()), PLAIN_GAP)
        return max(chances, key=lambda move: self.rng.gauss(chances[move], blur))

    def first_build(self, move: Move) -> Building | None:
        """The build that a move is expected to lead to at once."""
        if move.verb in (ROLL, DRAW, HIDDEN, STOP, SPLIT, CHOOSE, LEAD, FOLLOW):
            return None
        return self.search.next_build(played(self.game, self.seat, move))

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

    def _bid(self, game: TowerGame) -> Move:
        seat = self.seat
        assert game.lot
        if not is_blind(game, seat):
            self._try(Building(seat, game.lot, 1 if game.shares_table else seat + 1))
        limits = self.search.limits(game, seat)
        mood = self.rng.lognormvariate(0, self.style.blur / 2)
        self.limit = limits[seat] = round(mood * limits[seat])
        return bid(game, seat, limits, self.style.haste)

    def _draft(self, game: TowerGame) -> Move:
        """Good pieces to start on, then awkward ones, which a better player dodges more often."""
        supply, sight = game.part(DraftedRows), self.search.sight
        row = supply.laid[self.seat]
        tower = pile(game, self.seat)
        tower = tower.plus(row[0]) if row else tower
        seen = glanced(supply.offered, sight.glance, self.rng)
        choose = max if len(row) > sight.patience else min
        return DRAFT(choose(seen, key=lambda piece: trouble(tower, piece)))

    def _with_bets(self, game: TowerGame) -> Move:
        seat, rng, is_naive = self.seat, self.rng, self.style is STYLES["easy"]
        is_betting = BET in game.asked[seat]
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
