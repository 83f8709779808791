"""What counts in a tower game. Each trait is a number for every seat."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache

from chiche.bots.odds import normalised
from chiche.bots.towers.duelling import outlook
from chiche.bots.towers.piles import Future, future, pile
from chiche.core.rulesets import Ruleset
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import OWN_TOWERS, STOPPING
from chiche.games.towers.parts.collapse import Fine
from chiche.games.towers.parts.earnings import HeightIncome
from chiche.games.towers.parts.supplies.groups import Groups
from chiche.games.towers.parts.winners import MostBeans, Points, Race, Reds
from chiche.games.towers.recipe import Recipe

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


def _beans(game: TowerGame) -> list[int]:
    return game.beans or [0] * game.players


def purse_unit(game: TowerGame) -> float:
    """Beans that only buy things count for as much as the others have."""
    return 3 + sum(game.beans) / game.players


def _purse(game: TowerGame) -> list[float]:
    unit = purse_unit(game)
    return [beans / unit for beans in _beans(game)]


@lru_cache(maxsize=256)
def aim_of(recipe: Ruleset) -> Callable[[TowerGame], Traits]:
    """What players are after, by a recipe's parts. Each aim has its weights."""
    assert isinstance(recipe, Recipe)
    kinds = set(map(type, recipe.parts.values()))
    if MostBeans in kinds:
        return earning if HeightIncome in kinds else hoarding
    if Points in kinds:
        return scoring
    if Reds in kinds:
        return collecting
    if OWN_TOWERS in recipe.given:
        return climbing if STOPPING in recipe.given else last_standing
    return dividing if Groups in kinds and Fine not in kinds else dodging


def _pieces_left(game: TowerGame) -> int:
    return game.supply.pieces_left() if game.has_begun else len(game.unbuilt_pieces())


def _needed(game: TowerGame) -> list[int]:
    race = game.part(Race)
    counts = game.by_side(race.counts)
    return [max(1, race.goal() - counts[seat % game.sides]) for seat in range(game.players)]


def chance_of_reaching(game: TowerGame, target: int) -> float:
    """That the most promising tower reaches `target`, while those of the others stand."""
    piles = [pile(game, seat) for seat in game.builders]
    piles += [pile(game, game.turn, number) for number in game.towers if game.shares_table]
    best, rounds = HOPELESS, 0.0
    for tower in piles:
        standing, heights, _ = future(tower)
        steps = max(
            0.0, (target - tower.height) * len(heights) / max(1, heights[-1] - tower.height)
        )
        whole = min(int(steps), len(standing) - 2)
        usual = standing[whole + 1] / max(standing[whole], HOPELESS)
        if (chance := standing[whole] * math.pow(usual, steps - whole - 1)) > best:
            best, rounds = chance, steps
    for tower in () if game.shares_table else piles:
        best *= math.pow(future(tower).standing[min(int(rounds), 9)], 1 - 1 / len(piles))
    return min(best, 0.99)


def last_standing(game: TowerGame) -> Traits:
    """The sturdiest tower wins, or the tallest if the pieces run out."""
    lives = {seat: ahead.life + 0.5 for seat, ahead in _futures(game, game.alive).items()}
    usual = math.fsum(lives.values()) / len(lives)
    nearness = math.exp(-2 * _pieces_left(game) / len(lives) / usual)
    traits: Traits = {
        "life": _by_seat(game, {seat: math.log(life) for seat, life in lives.items()}),
        "wait": [wait / usual for wait in _wait(game)],
        "height": [nearness * game.height_of(seat) / 50 for seat in range(game.players)],
    }
    if game.beans:
        traits["purse"] = _purse(game)
    return traits


def collecting(game: TowerGame) -> Traits:
    needed = _needed(game)
    # The seller opens, and so wins an auction against as many beans.
    means = [beans + (seat == game.turn) / 2 for seat, beans in enumerate(_beans(game))]
    richer = [sorted(means)[-2] < mean for mean in means]
    lives = {seat: math.log(ahead.life + 0.5) for seat, ahead in _futures(game, game.alive).items()}
    return {
        "life": _by_seat(game, lives),
        "purse": _purse(game),
        "wait": _wait(game),
        "reds": [-math.log(reds) for reds in needed],
        "richer": richer,
        "threat": [is_richer and reds == 1 for is_richer, reds in zip(richer, needed, strict=True)],
    }


def _rounds_in(game: TowerGame) -> dict[int, list[float]]:
    """For each seat still in, its chances of being in a game that goes on, round after round."""
    rounds = _pieces_left(game) // len(game.alive)
    curves = {seat: ahead.standing[:rounds] for seat, ahead in _futures(game, game.alive).items()}
    fallen = [[1.0001 - chance for chance in curve] for curve in curves.values()]
    all_fallen = list(map(math.prod, zip(*fallen, strict=True)))
    return {
        seat: [(1 - own) * (1 - every / own) for own, every in zip(falls, all_fallen, strict=True)]
        for seat, falls in zip(curves, fallen, strict=True)
    }


def earning(game: TowerGame) -> Traits:
    step, rounds_in = game.part(HeightIncome).step, _rounds_in(game)
    incomes, turns = {}, {}
    for seat, chances in rounds_in.items():
        heights = future(pile(game, seat)).heights
        paid = zip(chances, heights, strict=False)
        incomes[seat] = math.fsum([chance * (0.5 + height / step) for chance, height in paid])
        turns[seat] = math.fsum(chances)
    spread = 2 + 0.7 * max(incomes.values())
    return {
        "beans": [beans / spread for beans in game.beans],
        "income": [income / spread for income in _by_seat(game, incomes)],
        "turns": [turn / spread for turn in _by_seat(game, turns)],
        "wait": [wait / spread for wait in _wait(game)],
    }


def hoarding(game: TowerGame) -> Traits:
    turns = {seat: math.fsum(chances) for seat, chances in _rounds_in(game).items()}
    spread = 1 + purse_unit(game) * math.sqrt(max(0, *turns.values())) / 6
    return {
        "beans": [beans / spread for beans in game.beans],
        "turns": [turn / spread for turn in _by_seat(game, turns)],
        "is_in": [(seat in turns) / spread for seat in range(game.players)],
        "wait": [wait / spread for wait in _wait(game)],
    }


def climbing(game: TowerGame) -> Traits:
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


def scoring(game: TowerGame) -> Traits:
    coming, before = [0.0] * game.players, 1.0
    for turns, standing in enumerate(future(pile(game, game.turn)).standing):
        coming[(game.turn + turns - 1) % game.players] += before - standing
        before = standing
    needed = _needed(game)
    return {
        "points": [-math.sqrt(points) for points in needed],
        "coming": [more / math.sqrt(points) for more, points in zip(coming, needed, strict=True)],
    }


def dodging(game: TowerGame) -> Traits:
    heads = list(game.supply.numbered().values())
    piles = [pile(game, game.turn, tower) for tower in game.towers]
    usual = min([tower.next_risk() for tower in piles], default=0.0)
    danger = min([tower.risk(head) for tower in piles for head in heads], default=usual)
    lives = [math.sqrt(beans + 1) for beans in _beans(game)]
    return {
        "lives": lives,
        "danger": _by_seat(game, {game.turn: danger / lives[game.turn]}),
        "wait": [wait * usual / life for wait, life in zip(_wait(game), lives, strict=True)],
    }


def dividing(game: TowerGame) -> Traits:
    first, second = outlook(game).shares
    return {"chance": [math.log(first + HOPELESS), math.log(second + HOPELESS)]}
