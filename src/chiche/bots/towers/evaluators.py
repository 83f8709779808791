"""One evaluator for each goal that a tower game can have.

An evaluator returns named features of a position, each with one number for every seat.
`weights.toml` has their weights, under the evaluator's name.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from chiche.bots.towers.emptying import chances_to_empty
from chiche.bots.towers.outlooks import (
    BAD_LUCK,
    HORIZON,
    expected_scores,
    pieces_to_come,
)
from chiche.bots.towers.piles import Forecast, easiest_first, forecast, ordinary_piece, pile
from chiche.bots.towers.toppling import hands_held, topplers
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import NEW_BEANS, STAKES
from chiche.games.towers.parts.winners import Race, Target
from chiche.games.towers.roles import Collapse
from chiche.games.towers.verdicts import HEIGHTS

Features = dict[str, Sequence[float]]
Evaluator = Callable[[TowerGame], Features]

# A tiny chance or life, used in place of zero so that its logarithm exists.
HOPELESS = 1e-4
# Where any piece may be named, later turns are seldom awkward.
BAD_LUCK_IN_A_FREE_CHOICE = 0.01
# In a race, rivals also take the pieces that a builder wants.
BAD_LUCK_IN_A_RACE = 0.15
# The worth, in beans, of one bean of expected income, of one more turn, and of being the last one
# in. These were tuned by play: a fit to who wins overrates them, and bots then pay too much for
# safety.
INCOME, TURN, LAST = 0.58, 0.4, 1.2
# The share of `TURN` and `LAST` that is left where nobody can gain a bean.
IDLE_LIFE = 0.05
# The life, in pieces, given to a tower on which nobody builds any more.
STOPPED = 100.0
# A builder considers stopping after each of these numbers of further pieces.
GOALS = (2, 8, 18)
# An exponent below 1, which evens out what rivals expect from building on, since much can still
# happen.
TRUST_IN_A_CLIMB = 0.4
# Where height is the score, a seat's “chance” is its expected height as a share of this.
FULL_HEIGHT = HEIGHTS[-1]


def _forecasts(game: TowerGame) -> dict[int, Forecast]:
    """Return the forecast for each builder's tower, using any pieces in their hand."""
    forecasts, held = {}, hands_held(game)
    luck = BAD_LUCK_IN_A_FREE_CHOICE if game.supply.offers_any_piece else BAD_LUCK
    for seat in game.builders:
        tower = pile(game, seat)
        coming = tuple(easiest_first(tower.model, held[seat])) if held else ()
        forecasts[seat] = forecast(tower, coming, luck)
    return forecasts


def _lives(game: TowerGame, forecasts: dict[int, Forecast], stopped: float) -> list[float]:
    """Return how many more pieces each tower should take. A seat that is out has almost none."""
    return [
        forecasts[seat].life if seat in forecasts else stopped if seat in game.alive else HOPELESS
        for seat in range(game.players)
    ]


def _for_side(game: TowerGame, numbers: Sequence[float]) -> Sequence[float]:
    """Return, for each seat, the total of its side."""
    if (sides := game.sides) == game.players:
        return numbers
    return [math.fsum(numbers[seat % sides :: sides]) for seat in range(game.players)]


def _needed(game: TowerGame) -> list[float]:
    """Return how many more points or reds each seat's side needs."""
    race = game.part(Race)
    return [max(1, race.goal() - count) for count in _for_side(game, race.counts)]


def purse_unit(game: TowerGame) -> float:
    """Return the scale for beans that only buy things: about what the average player has."""
    return 3 + sum(game.beans) / game.players


def purse_name(game: TowerGame) -> str:
    """Return the feature for beans held, which is named for what they buy."""
    return "purse_passing" if game.passing else f"purse_{game.supply.kind}"


def _purse(game: TowerGame) -> Features:
    """Return the feature for beans held. Each kind of supply may have its own weight for it."""
    if not (beans := game.beans):
        return {}
    unit, builders = purse_unit(game), game.builders
    return {purse_name(game): [n * (s in builders) / unit for s, n in enumerate(beans)]}


def last_tower(game: TowerGame) -> Features:
    """Evaluate a game won by the last tower standing, or by the tallest if several are left."""
    players, alive, lives = game.players, len(game.alive), _lives(game, _forecasts(game), STOPPED)
    usual, features = math.fsum(lives) / alive, _purse(game)
    features["life"] = list(map(math.log, lives))
    features["wait"] = [(seat - game.turn) % players / players / usual for seat in range(players)]
    if game.winner.aim == "tallest":
        nearness = math.exp(-2 * pieces_to_come(game) / alive / usual)
        if game.part(Collapse).ends_game:
            nearness = max(nearness, 1 - 2 / alive)
        features["height"] = [nearness * game.height_of(seat) / 50 for seat in range(players)]
    return features


def reds_race(game: TowerGame) -> Features:
    """Evaluate a race for red pieces, on towers that must stay standing."""
    needed = _needed(game)
    # The seller opens, and so wins an auction against as many beans.
    means = [beans + (seat == game.turn) / 2 for seat, beans in enumerate(game.beans)]
    richest = means.index(max(means)) if means else None
    return _purse(game) | {
        "life": list(map(math.log, _lives(game, _forecasts(game), stopped=1))),
        "reds": [-math.log(reds) for reds in needed],
        "threat": [seat == richest and reds == 1 for seat, reds in enumerate(needed)],
    }


def most_beans(game: TowerGame) -> Features:
    """Evaluate a game won by the most beans, where only a standing tower earns more."""
    expected, spread = fortunes(game)
    return {"beans": [fortune / spread for fortune in _for_side(game, expected)]}


def fortunes(game: TowerGame) -> tuple[list[float], float]:
    """Return the beans with which each seat should end, and about how wrong that may be."""
    parts, forecasts = game.parts.values(), _forecasts(game)
    lives, rounds = _lives(game, forecasts, STOPPED), 1 + pieces_to_come(game) / len(game.alive)
    turns, incomes = [0.0] * game.players, [0.0] * game.players
    payers, all_lives = [part for part in parts if part.pays_players], math.fsum(lives)
    for seat in game.alive:
        ahead, others = forecasts.get(seat), all_lives - lives[seat]
        stands, rise = (ahead.soon, ahead.rise) if ahead else (1, 0)
        # A seat plays on until its tower falls, or all the others have, or the pieces run out.
        later = 1 / (stands / lives[seat] + 1 / others + 1 / rounds)
        turns[seat] = stands * later + (seat not in game.yet_to_play)
        height = game.height_of(seat) + rise * later
        for part in payers:
            incomes[seat] += turns[seat] * part.expected_income(height)
    has_stakes = STAKES in game.ruleset.given
    swing = purse_unit(game) * math.sqrt(max(turns)) / 6 if has_stakes else 0
    spread, longest = 1.5 + 0.7 * max(incomes) + swing, max(lives)
    # Where beans can only be spent, a longer life is worth next to none of them.
    worth = 1 if payers or NEW_BEANS in game.ruleset.given else IDLE_LIFE
    expected = [
        beans + INCOME * incomes[seat] + worth * (TURN * turns[seat] + LAST * lives[seat] / longest)
        for seat, beans in enumerate(game.beans)
    ]
    return expected, spread


def tallest_tower(game: TowerGame) -> Features:
    """Evaluate a game in which builders may stop, and the tallest tower wins."""
    gains = {seat: (ahead.chance_to_gain, ahead.rise) for seat, ahead in _forecasts(game).items()}
    return _stop_or_build_on(game, gains, GOALS)


def reds_with_stopping(game: TowerGame) -> Features:
    """Evaluate a race for red pieces in which builders may stop, and keep the reds they have."""
    if game.builders == game.alive:
        return reds_race(game)
    goal, model = game.part(Race).goal(), game.fitted_model
    reds = easiest_first(model, game.unbuilt_pieces("red"))[:goal]
    # Unless any piece can be named, a builder has to take others while waiting for a red.
    waiting = () if game.supply.offers_any_piece else (ordinary_piece(model),)
    # For each builder, the chance of adding one red, two reds and so on.
    chances: dict[int, list[float]] = {}
    for seat in game.builders:
        tower, chance, chances[seat] = pile(game, seat), 1.0, []
        for red in reds:
            for piece in (*waiting, red):
                chance *= (1 - tower.risk(piece)) * (1 - BAD_LUCK_IN_A_RACE)
                tower = tower.plus(piece)
            chances[seat].append(chance)

    def chance_to_gain(seat: int, more: float) -> float:
        return chances[seat][int(more) - 1] if more <= len(reds) else 0.0

    gains = {seat: (partial(chance_to_gain, seat), 1) for seat in game.builders}
    purse = _purse(game) if len(game.builders) > 1 else {}
    return purse | _stop_or_build_on(game, gains, range(1, goal + 1), goal)


def _stop_or_build_on(
    game: TowerGame,
    gains: Mapping[int, tuple[Callable[[float], float], int]],
    aims: Sequence[int],
    winning_score: float = math.inf,
) -> Features:
    """Evaluate a game in which a builder who stops keeps their score, and the highest wins.

    `gains` has, for each builder, the chance of adding so much to their score without a collapse,
    and what one piece adds. `aims` lists the numbers of pieces that they might try for. Each seat
    is credited with the chance that it would have by stopping now. The remaining chance is shared
    among those who gain most by building on.
    """
    sides = game.sides
    totals = _for_side(game, game.winner.scores(game))
    top = max(totals)

    def holds(seat: int, total: float) -> float:
        """Return the chance that no rival passes `total`, which none has passed yet."""
        chance = 1.0
        for other in game.alive if total < winning_score else ():
            if (other - seat) % sides:
                passes = gains[other][0](total + 1 - totals[other]) if other in gains else 0.0
                # A rival who is level can stop, and share the win.
                chance *= min(1 - passes, 0.5) if totals[other] == total else 1 - passes
        return chance

    stopping, climb = [0.0] * game.players, [0.0] * game.players
    for seat in game.alive:
        total = totals[seat]
        stopping[seat] = now = holds(seat, total) if total == top else 0.0
        if seat in gains:
            best, (chance_to_gain, step) = now + HOPELESS, gains[seat]
            for goal in (top + 1, *[total + step * more for more in aims]):
                if goal > top and (reach := chance_to_gain(goal - total)) > best:
                    best = max(best, reach * holds(seat, goal))
            climb[seat] = (best - now) ** TRUST_IN_A_CLIMB
    # Partners count on the same chance.
    rest = max(0, game.players // sides - math.fsum(stopping)) / (math.fsum(climb) + HOPELESS)
    shares = [now + rest * more for now, more in zip(stopping, climb, strict=True)]
    return {"chance": [math.log(share + HOPELESS) for share in shares]}


def points_race(game: TowerGame) -> Features:
    """Evaluate a race for points, which a player scores when the next one topples the tower."""
    needed, falls = _needed(game), topplers(game)
    coming = [falls[game.next_builder(seat)] / math.sqrt(n) for seat, n in enumerate(needed)]
    # A player who cannot pay a fine is out, whatever their points.
    means = fewest_fines(game) if game.part(Collapse).is_a_fine else _purse(game)
    return means | {"points": [-math.sqrt(n) for n in needed], "coming": coming}


def fewest_fines(game: TowerGame) -> Features:
    """Evaluate a game in which toppling a shared tower costs beans."""
    lives = [math.sqrt(beans + 1) for beans in game.beans]
    dangers = [fall / life for fall, life in zip(topplers(game), lives, strict=True)]
    return {"lives": lives, "danger": dangers}


def avoid_collapse(game: TowerGame) -> Features:
    """Evaluate a game that is lost by toppling a shared tower."""
    falls = topplers(game)
    later = (1 - math.fsum(falls)) / game.players
    return _purse(game) | {"chance": [math.log(1 + HOPELESS - fall - later) for fall in falls]}


def target_height(game: TowerGame) -> Features:
    """Evaluate a shared goal: one tower must reach the target while the others stand."""
    if game.shares_table:
        forecasts = [forecast(pile(game, game.turn, number)) for number in game.towers or [1]]
    else:
        forecasts = list(_forecasts(game).values())

    def log_chance(ahead: Forecast) -> float:
        pieces = max(0, game.part(Target).height - ahead.height) / ahead.rise + 1
        growing = [ahead] if game.shares_table else forecasts
        missing = max(0, pieces * len(growing) - pieces_to_come(game))
        return -math.fsum([tower.hazard(pieces * tower.rise) for tower in growing]) - missing / 4

    return {"chance": [max(map(log_chance, forecasts))] * game.players}


def kept_height(game: TowerGame) -> Features:
    """Evaluate a game scored by height, assuming that builders stop at the best moment."""
    ahead = forecast(pile(game, game.turn))
    gains = [ahead.rise * more for more in range(1, pieces_to_come(game) + 1)]
    best = max([1, ahead.height, *((ahead.height + g) * ahead.chance_to_gain(g) for g in gains)])
    return {"chance": [math.log(best / FULL_HEIGHT)] * game.players}


def final_score(game: TowerGame) -> Features:
    """Evaluate a game won by points, or one in which fallen towers start again."""
    rounds = min(pieces_to_come(game) / len(game.builders), HORIZON)
    scores = _for_side(game, expected_scores(game))
    features: Features = {"score": [score / math.sqrt(1 + rounds) for score in scores]}
    return features if game.winner.aim == "beans" else _purse(game) | features


def empty_hand(game: TowerGame) -> Features:
    """Evaluate a race to build all the pieces of one's hand."""
    chances = [math.log(chance + HOPELESS) for chance in chances_to_empty(game)]
    return _purse(game) | {"chance": chances}


def highest_score(game: TowerGame) -> Features:
    """Evaluate a game with a plug-in part, by the winner's scores and the risk of a collapse."""
    scores = _for_side(game, game.winner.scores(game))
    spread = 1 + math.fsum(map(abs, scores)) / len(scores) / 3
    features = _purse(game) | {"score": [score / spread for score in scores]}
    if game.shares_table:
        return features | {"danger": topplers(game)}
    return features | {"life": [math.log(1 + life) for life in _lives(game, _forecasts(game), 1)]}
