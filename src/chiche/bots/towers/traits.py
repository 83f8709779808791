"""What counts in a tower game. An aim gives some traits, each a number for every seat."""

import math
from collections.abc import Callable, Sequence

from chiche.bots.towers.piles import Future, easiest_first, future, pile
from chiche.bots.towers.toppling import groups_held, topplers
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.bets import Bets
from chiche.games.towers.parts.collapse import Loses
from chiche.games.towers.parts.earnings import HeightIncome
from chiche.games.towers.parts.supplies.loose import OpenTable
from chiche.games.towers.parts.winners import Race, Tallest, Target
from chiche.games.towers.verdicts import HEIGHTS

Traits = dict[str, Sequence[float]]
Aim = Callable[[TowerGame], Traits]

HOPELESS = 1e-4
# The risk that each later turn adds, as some leave nothing but awkward pieces.
BAD_LUCK, BAD_LUCK_IN_A_FREE_CHOICE = 0.05, 0.01
# In beans: one that is expected as income, one more turn, and being the last one in. These are set
# by play, as a fit to who wins overrates them, and bots then pay too much to be safe.
INCOME, TURN, LAST = 0.58, 0.4, 1.2
# The life of a tower on which nobody builds any more.
STOPPED = 100.0
# The numbers of pieces after which a climber thinks of stopping.
GOALS = (2, 8, 18)
# Below 1, this evens out what rivals expect from climbing on, as much can still happen.
TRUST_IN_A_CLIMB = 0.4
# Where height is the score, a seat's “chance” is the share of this that it can expect.
FULL_HEIGHT = HEIGHTS[-1]


def _futures(game: TowerGame) -> dict[int, Future]:
    """Those of the seats that still build, with the pieces that they are known to hold."""
    futures, held = {}, groups_held(game)
    luck = BAD_LUCK_IN_A_FREE_CHOICE if isinstance(game.supply, OpenTable) else BAD_LUCK
    for seat in game.builders:
        tower = pile(game, seat)
        coming = tuple(easiest_first(tower.model, held[seat])) if held else ()
        futures[seat] = future(tower, coming, luck)
    return futures


def _lives(game: TowerGame, futures: dict[int, Future], stopped: float) -> list[float]:
    """How many more pieces each tower should take. A seat that is out has next to none."""
    return [
        futures[seat].life if seat in futures else stopped if seat in game.alive else HOPELESS
        for seat in range(game.players)
    ]


def _for_side(game: TowerGame, numbers: Sequence[float]) -> Sequence[float]:
    """By seat, the total of its side."""
    if (sides := game.sides) == game.players:
        return numbers
    return [math.fsum(numbers[seat % sides :: sides]) for seat in range(game.players)]


def _pieces_left(game: TowerGame) -> int:
    return game.supply.pieces_left() if game.has_begun else len(game.box)


def _needed(game: TowerGame) -> list[float]:
    race = game.part(Race)
    return [max(1, race.goal() - count) for count in _for_side(game, race.counts)]


def purse_unit(game: TowerGame) -> float:
    """Beans that only buy things count for as much as the others have."""
    return 3 + sum(game.beans) / game.players


def _purse(game: TowerGame) -> Traits:
    """Each kind of supply may have its own weight for what its beans buy."""
    if not (beans := game.beans):
        return {}
    unit, builders = purse_unit(game), game.builders
    return {f"purse_{game.supply.kind}": [n * (s in builders) / unit for s, n in enumerate(beans)]}


def outlasting(game: TowerGame) -> Traits:
    """The sturdiest tower wins, or the tallest if the game ends with several."""
    players, alive, lives = game.players, len(game.alive), _lives(game, _futures(game), STOPPED)
    usual, traits = math.fsum(lives) / alive, _purse(game)
    traits["life"] = list(map(math.log, lives))
    traits["wait"] = [(seat - game.turn) % players / players / usual for seat in range(players)]
    if isinstance(game.winner, Tallest):
        nearness = math.exp(-2 * _pieces_left(game) / alive / usual)
        if isinstance(game.parts[Loses.role], Loses):
            nearness = max(nearness, 1 - 2 / alive)
        traits["height"] = [nearness * game.height_of(seat) / 50 for seat in range(players)]
    return traits


def collecting(game: TowerGame) -> Traits:
    """A race for red pieces, on towers that must stand."""
    needed = _needed(game)
    # The seller opens, and so wins an auction against as many beans.
    means = [beans + (seat == game.turn) / 2 for seat, beans in enumerate(game.beans)]
    richest = means.index(max(means)) if means else None
    return _purse(game) | {
        "life": list(map(math.log, _lives(game, _futures(game), stopped=1))),
        "reds": [-math.log(reds) for reds in needed],
        "threat": [seat == richest and reds == 1 for seat, reds in enumerate(needed)],
    }


def earning(game: TowerGame) -> Traits:
    """The most beans win, and only a tower that stands brings in more."""
    income, futures = game.parts.get(HeightIncome.role), _futures(game)
    lives, rounds = _lives(game, futures, STOPPED), 1 + _pieces_left(game) / len(game.alive)
    turns, incomes = [0.0] * game.players, [0.0] * game.players
    for seat in game.alive:
        ahead, others = futures.get(seat), math.fsum(lives) - lives[seat]
        stands, rise = (ahead.soon, ahead.rise) if ahead else (1, 0)
        # A seat plays on until its tower falls, or all the others have, or the pieces run out.
        later = 1 / (stands / lives[seat] + 1 / others + 1 / rounds)
        turns[seat] = stands * later + (seat not in game.yet_to_play)
        if isinstance(income, HeightIncome):
            height = game.height_of(seat) + rise * later
            incomes[seat] = turns[seat] * (0.5 + height / income.step)
    swing = purse_unit(game) * math.sqrt(max(turns)) / 6 if Bets.role in game.parts else 0
    spread, longest = 1.5 + 0.7 * max(incomes) + swing, max(lives)
    fortunes = [
        beans + INCOME * incomes[seat] + TURN * turns[seat] + LAST * lives[seat] / longest
        for seat, beans in enumerate(game.beans)
    ]
    return {"beans": [fortune / spread for fortune in _for_side(game, fortunes)]}


def climbing(game: TowerGame) -> Traits:
    """A builder picks the height to stop at. The others then climb until they pass it or fall.

    A seat can count on the chance that it has by stopping now. The rest goes to those who have the
    most to gain by climbing.
    """
    futures, sides = _futures(game), game.sides
    totals = _for_side(game, list(map(game.height_of, range(game.players))))
    top = max(totals)

    def holds(seat: int, total: float) -> float:
        """The chance that no rival passes a `total` which none has passed yet."""
        chance = 1.0
        for other in game.alive:
            if (other - seat) % sides and (ahead := futures.get(other)):
                chance *= 1 - math.exp(-ahead.hazard(total - totals[other]))
            elif (other - seat) % sides and totals[other] == total:
                chance /= 2
        return chance

    stopping, climb = [0.0] * game.players, [0.0] * game.players
    for seat in game.alive:
        total = totals[seat]
        stopping[seat] = now = holds(seat, total) if total == top else 0.0
        if ahead := futures.get(seat):
            best = now + HOPELESS
            for goal in (top + 1, *[total + ahead.rise * more for more in GOALS]):
                if goal > top and (reach := math.exp(-ahead.hazard(goal - total))) > best:
                    best = max(best, reach * holds(seat, goal))
            climb[seat] = (best - now) ** TRUST_IN_A_CLIMB
    # Partners count on the same chance.
    rest = max(0, game.players // sides - math.fsum(stopping)) / (math.fsum(climb) + HOPELESS)
    shares = [now + rest * more for now, more in zip(stopping, climb, strict=True)]
    return {"chance": [math.log(share + HOPELESS) for share in shares]}


def scoring(game: TowerGame) -> Traits:
    """Points come when the next player topples a shared tower."""
    needed, falls = _needed(game), topplers(game)
    coming = [falls[game.next_builder(seat)] / math.sqrt(n) for seat, n in enumerate(needed)]
    return _purse(game) | {"points": [-math.sqrt(n) for n in needed], "coming": coming}


def dodging(game: TowerGame) -> Traits:
    """Toppling a shared tower costs beans."""
    lives = [math.sqrt(beans + 1) for beans in game.beans]
    dangers = [fall / life for fall, life in zip(topplers(game), lives, strict=True)]
    return {"lives": lives, "danger": dangers}


def surviving(game: TowerGame) -> Traits:
    """Toppling a shared tower loses the game."""
    falls = topplers(game)
    later = (1 - math.fsum(falls)) / game.players
    return _purse(game) | {"chance": [math.log(1 + HOPELESS - fall - later) for fall in falls]}


def reaching(game: TowerGame) -> Traits:
    """All win if the most promising tower reaches the target, while the others stand."""
    if game.shares_table:
        futures = [future(pile(game, game.turn, number)) for number in game.towers or [1]]
    else:
        futures = list(_futures(game).values())

    def log_chance(ahead: Future) -> float:
        pieces = max(0, game.part(Target).height - ahead.height) / ahead.rise + 1
        growing = [ahead] if game.shares_table else futures
        missing = max(0, pieces * len(growing) - _pieces_left(game))
        return -math.fsum([tower.hazard(pieces * tower.rise) for tower in growing]) - missing / 4

    return {"chance": [max(map(log_chance, futures))] * game.players}


def soaring(game: TowerGame) -> Traits:
    """The height to expect, for builders who stop at the best moment."""
    ahead = future(pile(game, game.turn))
    gains = [ahead.rise * more for more in range(1, _pieces_left(game) + 1)]
    best = max([1, ahead.height, *((ahead.height + g) * math.exp(-ahead.hazard(g)) for g in gains)])
    return {"chance": [math.log(best / FULL_HEIGHT)] * game.players}


def leading(game: TowerGame) -> Traits:
    """For a part that the bots do not know: a high score, and no collapse."""
    scores = _for_side(game, game.winner.scores(game))
    spread = 1 + math.fsum(map(abs, scores)) / len(scores) / 3
    traits = _purse(game) | {"score": [score / spread for score in scores]}
    if game.shares_table:
        return traits | {"danger": topplers(game)}
    return traits | {"life": [math.log(1 + life) for life in _lives(game, _futures(game), 1)]}
