"""What counts in a tower game. Each trait is a number for every seat."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from chiche.bots.odds import normalised
from chiche.bots.towers.duelling import outlook
from chiche.bots.towers.piles import Future, future, pile
from chiche.games.towers.auction import OpenOrHidden
from chiche.games.towers.babel import Babel
from chiche.games.towers.baukette import Baukette
from chiche.games.towers.beans import Beans
from chiche.games.towers.bidding import FreeAuctions
from chiche.games.towers.circle import Circle
from chiche.games.towers.dare import Dare
from chiche.games.towers.duel import Duel
from chiche.games.towers.game import TowerGame
from chiche.games.towers.high_stacker import HighStacker
from chiche.games.towers.last_one import LastOne
from chiche.games.towers.market import Market
from chiche.games.towers.three_reds import ThreeReds

Traits = dict[str, Sequence[float]]
HOPELESS = 1e-4


def _futures(game: TowerGame, seats: Sequence[int]) -> dict[int, Future]:
    return {seat: future(pile(game, seat)) for seat in seats}


def _by_seat(game: TowerGame, numbers: dict[int, float]) -> list[float]:
    return [numbers.get(seat, 0.0) for seat in range(game.players)]


def _wait(game: TowerGame) -> list[float]:
    """How much of a round passes before each seat's turn."""
    alive = game.alive
    first = alive.index(game.turn)
    return _by_seat(game, {s: (at - first) % len(alive) / len(alive) for at, s in enumerate(alive)})


def purse_unit(game: Beans) -> float:
    """Beans that only buy things count for as much as the others have."""
    return 3 + sum(game.beans) / game.players


def _purse(game: Beans) -> list[float]:
    unit = purse_unit(game)
    return [beans / unit for beans in game.beans]


def _pieces_left(game: TowerGame) -> int:
    match game:
        case Circle():
            return len(game.left)
        case OpenOrHidden():
            return min(len(game.table), game.bag_size)
        case Baukette():
            return len(game.offered) + sum(map(len, game.rows))
    assert isinstance(game, FreeAuctions)
    return len(game.offered)


def last_standing(game: TowerGame) -> Traits:
    """The sturdiest tower wins, or the tallest if the pieces run out."""
    lives = {seat: ahead.life + 0.5 for seat, ahead in _futures(game, game.alive).items()}
    usual = sum(lives.values()) / len(lives)
    nearness = math.exp(-2 * _pieces_left(game) / len(lives) / usual)
    traits: Traits = {
        "life": _by_seat(game, {seat: math.log(life) for seat, life in lives.items()}),
        "wait": [wait / usual for wait in _wait(game)],
        "height": [nearness * game.height_of(seat) / 50 for seat in range(game.players)],
    }
    if isinstance(game, Beans):
        traits["purse"] = _purse(game)
    return traits


def three_reds(game: ThreeReds) -> Traits:
    needed = [game.options["reds"] - reds for reds in game.reds]
    # The seller opens, and so wins an auction against as many beans.
    means = [beans + (seat == game.turn) / 2 for seat, beans in enumerate(game.beans)]
    richer = [means[0] > means[1], means[1] > means[0]]
    return {
        "life": [math.log(ahead.life + 0.5) for ahead in _futures(game, game.alive).values()],
        "purse": _purse(game),
        "wait": _wait(game),
        "reds": [-math.log(reds) for reds in needed],
        "richer": richer,
        "threat": [is_richer and reds == 1 for is_richer, reds in zip(richer, needed, strict=True)],
    }


def _rounds_in(game: Market | Dare) -> dict[int, list[float]]:
    """For each seat still in, its chances of being in a game that goes on, round after round."""
    rounds = (len(game.bag) + len(game.row)) // len(game.alive) if game.has_begun else None
    curves = {seat: ahead.standing[:rounds] for seat, ahead in _futures(game, game.alive).items()}
    fallen = [[1.0001 - chance for chance in curve] for curve in curves.values()]
    all_fallen = list(map(math.prod, zip(*fallen, strict=True)))
    return {
        seat: [(1 - own) * (1 - every / own) for own, every in zip(falls, all_fallen, strict=True)]
        for seat, falls in zip(curves, fallen, strict=True)
    }


def market(game: Market) -> Traits:
    step, rounds_in = game.options["income_step"], _rounds_in(game)
    incomes, turns = {}, {}
    for seat, chances in rounds_in.items():
        heights = future(pile(game, seat)).heights
        paid = zip(chances, heights, strict=False)
        incomes[seat] = sum([chance * (0.5 + height / step) for chance, height in paid])
        turns[seat] = sum(chances)
    spread = 2 + 0.7 * max(incomes.values())
    return {
        "beans": [beans / spread for beans in game.beans],
        "income": [income / spread for income in _by_seat(game, incomes)],
        "turns": [turn / spread for turn in _by_seat(game, turns)],
        "wait": [wait / spread for wait in _wait(game)],
    }


def dare(game: Dare) -> Traits:
    turns = {seat: sum(chances) for seat, chances in _rounds_in(game).items()}
    spread = 1 + purse_unit(game) * math.sqrt(max(0, *turns.values())) / 6
    return {
        "beans": [beans / spread for beans in game.beans],
        "turns": [turn / spread for turn in _by_seat(game, turns)],
        "is_in": [(seat in turns) / spread for seat in range(game.players)],
        "wait": [wait / spread for wait in _wait(game)],
    }


def high_stacker(game: HighStacker) -> Traits:
    """A builder picks the height to stop at. The others then climb until they pass it or fall."""
    futures = _futures(game, game.builders)

    def passes(seat: int, target: int) -> float:
        if (height := game.height_of(seat)) >= target:
            return 1.0 if height > target or seat in futures else 0.5
        if seat not in futures:
            return 0.0
        standing, heights, _ = futures[seat]
        step = bisect_right(heights, target)
        if step == len(heights):
            return standing[-1] * math.pow(0.7, (target - heights[-1]) / 25)
        # Pieces differ, so a target just under a step's height may take one more.
        below = heights[step - 1] if step else height
        part = (target - below) / (heights[step] - below)
        return (
            standing[step] * (1 - part / 2) + standing[min(step + 1, len(heights) - 1)] * part / 2
        )

    def chance(seat: int) -> float:
        goals = [(1.0, game.height_of(seat))]
        if seat in futures:
            goals += zip(*futures[seat][:2], strict=True)
        best = HOPELESS
        for reached, goal in goals:
            if reached <= best:
                break
            rivals = [1 - passes(other, goal) for other in game.alive if other != seat]
            best = max(best, reached * math.prod(rivals))
        return best

    seats, chances = range(game.players), {seat: chance(seat) for seat in game.alive}
    locked = max((game.height_of(seat) for seat in seats if seat not in futures), default=0)
    return {
        "chance": [math.log(share + 0.02) for share in normalised(_by_seat(game, chances))],
        "beaten": [seat not in futures and game.height_of(seat) < locked for seat in seats],
        "purse": [purse * (seat in futures) for seat, purse in enumerate(_purse(game))],
        "may_build": [seat in futures for seat in seats],
    }


def babel(game: Babel) -> Traits:
    coming, before = [0.0] * game.players, 1.0
    for turns, standing in enumerate(future(pile(game, game.turn)).standing):
        coming[(game.turn + turns - 1) % game.players] += before - standing
        before = standing
    needed = [game.options["points"] - points for points in game.points]
    return {
        "points": [-math.sqrt(points) for points in needed],
        "coming": [more / math.sqrt(points) for more, points in zip(coming, needed, strict=True)],
    }


def last_one(game: LastOne) -> Traits:
    heads = [line[0] for line in game.lines if line]
    piles = [pile(game, game.turn, tower) for tower in game.towers]
    danger = min([tower.risk(head) for tower in piles for head in heads], default=0.0)
    usual = min([tower.next_risk() for tower in piles], default=0.0)
    lives = [math.sqrt(beans + 1) for beans in game.beans]
    return {
        "lives": lives,
        "danger": _by_seat(game, {game.turn: danger / lives[game.turn]}),
        "wait": [wait * usual / life for wait, life in zip(_wait(game), lives, strict=True)],
    }


def duel(game: Duel) -> Traits:
    first, second = outlook(game).shares
    return {"chance": [math.log(first + HOPELESS), math.log(second + HOPELESS)]}
