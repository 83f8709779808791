"""The page on each game's balance, with every sentence drawn from games just played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import fsum

from chiche.bots.levels import Bot
from chiche.core.options import by_seat
from chiche.games import BUILT_IN, TOWER_GAMES
from chiche.games.towers.parts.bases import BASE
from chiche.games.towers.parts.bets import BET
from chiche.lab import habits
from chiche.lab.facts import Facts, wins_of_first_bot
from chiche.lab.intervals import Estimate, amount, mean, percent, share
from chiche.lab.matches import Match
from chiche.lab.measures import side_shares
from chiche.lab.variants import title_of

# Plays so many games of each match.
Play = Callable[[Sequence[Match], int], list[list[Facts]]]

# A game on the physics costs as much as a hundred on the model.
PHYSICS_DIVISOR = 40


def findings(play: Play, games: int, seed: int) -> str:
    introduction = [
        "# Findings",
        f"`chiche findings --games {games} --seed {seed}` plays the games and writes this page. "
        "The players are `normal` bots and the rules are the standard ones, so people may find "
        "otherwise. Brackets are 95% confidence intervals, and a shared win is split. "
        "To try your own variants, see [the lab](lab.md).",
    ]
    parts = (part(play, games, seed) for part in (_first_seat, _widest_base, _going_broke))
    return "\n\n".join([*introduction, *(block for part in parts for block in part)]) + "\n"


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]])) or "no game"


def _first_seat(play: Play, games: int, seed: int) -> Iterator[str]:
    rivalries = [game.id for game in BUILT_IN.values() if not game.is_cooperative]
    matches = [Match.of(game, None, None, "normal", seed, "model") for game in rivalries]
    rows, later, reach = [], [], 0.0
    seats = sum(match.players for match in matches)
    by_side: dict[int, list[str]] = {1: [], 0: [], -1: []}
    for match, played in zip(matches, play(matches, games), strict=True):
        title, fair = title_of(match.game), 1 / match.players
        first, *others = side_shares(played, match.players)
        side, *sides = (wins.side_of(fair) for wins in side_shares(played, match.players, seats))
        later += [f"{title} (seat {at})" for at, other in enumerate(sides, 2) if other > 0]
        by_side[side].append(title)
        reach = reach if side else max(reach, first.high - fair, fair - first.low)
        rows.append([title, f"{fair:.0%}", percent(first), ", ".join(map(percent, others))])
    yield "## Does the first seat have an edge?"
    if by_side[1] or by_side[-1] or later:
        yield (
            f"It has an edge in {_listed(by_side[1])}, and a handicap in {_listed(by_side[-1])}. "
            f"Elsewhere it is within {100 * reach:.0f} points of an equal share. "
            f"A later seat has an edge in {_listed(later)}."
        )
    else:
        yield (
            "No seat shows an edge in any game. "
            f"The first is always within {100 * reach:.0f} points of an equal share."
        )
    yield _table(["Game", "Equal share", "First seat wins", "Later seats win"], rows)
    yield (
        f"Each row is {games:,} games, with towers judged by the `model` referee. Seats count "
        f"from 1. An edge is named only if luck would hardly give it to any of the {seats} seats."
    )


def _widest_base(play: Play, games: int, seed: int) -> Iterator[str]:
    based = [game for game in TOWER_GAMES if BASE in game.rules]
    players = max(game.usual_players for game in based)
    rivals = {"the best of the rest": habits.next_best_base, "a random base": habits.random_base}

    def wins(rival: Bot, referee: str, count: int) -> list[float]:
        bots = [habits.widest_base, *[rival] * (players - 1)]
        matches = [Match.of(game.id, players, None, bots, seed, referee) for game in based]
        return [wins_of_first_bot(played, players) for played in play(matches, count)]

    few, many = max(2, games // PHYSICS_DIVISOR), games // 2
    real = [share(fsum(wins(bot, "physics", few)), few * len(based)) for bot in rivals.values()]
    modelled = zip(*(wins(bot, "model", many) for bot in rivals.values()), strict=True)
    rows = [[f"All {len(based)} below", "`physics`", few * len(based), *map(percent, real)]]
    for game, won in zip(based, modelled, strict=True):
        rows.append([title_of(game.id), "`model`", many, *(percent(share(w, many)) for w in won)])
    yield "## Does the widest base decide?"
    answer = ("These games do not settle it.", "Yes.", "No.")[real[0].side_of(0.5)]
    worths = [_worth(estimate, 1 / players) for estimate in real]
    yield " ".join([answer, *map("Against {}, it {}.".format, rivals, worths)])
    yield _table(["Game", "Referee", "Games", *(f"Wins against {name}" for name in rivals)], rows)
    yield (
        f"One of {players} players takes the big cuboid, in each seat in turn. An equal share is "
        f"{1 / players:.0%}. The others take their favourite white piece, or one at random. "
        "To decide is to win most games on the physics. The model plays more games, but knows "
        "a base only by its height, its width and the room on it."
    )


def _worth(wins: Estimate, fair: float) -> str:
    if wins.side_of(0.5) > 0:
        return f"decides most games, winning {wins.value:.0%}"
    if (side := wins.side_of(fair)) > 0:
        return f"helps, winning {wins.value:.0%} of games"
    if side < 0:
        return f"hurts, winning {wins.value:.0%} of games"
    return f"shows no clear edge, winning {wins.low:.0%} to {wins.high:.0%} of games"


def _going_broke(play: Play, games: int, seed: int) -> Iterator[str]:
    game = next(game for game in TOWER_GAMES if BET in game.rules)
    players = game.usual_players
    usual = by_seat(game.resolve_options(players)["beans"], players)
    bots: list[str | Bot] = [habits.all_in, *["normal"] * (players - 1)]
    (played,) = play([Match.of(game.id, players, None, bots, seed, "model")], games)
    # For each way to play: the games, each with the seat that did and its beans at the start.
    trials = {"Stakes every bean on every bet": [(f, f.number % players, usual[0]) for f in played]}
    for start, name in ((usual[0] // 2, "Starts with half the beans"), (0, "Starts broke")):
        trials[name] = []
        for seat in range(players):
            options = {"beans": [*usual[:seat], start, *usual[seat + 1 :]]}
            match = Match.of(game.id, players, options, "normal", seed + seat, "model")
            trials[name] += [(f, seat, start) for f in play([match], games // players + 1)[0]]
    wins = {
        name: share(fsum(facts.win_of(seat) for facts, seat, _ in trial), len(trial))
        for name, trial in trials.items()
    }
    gains = {
        name: mean([facts.standings[seat] - start for facts, seat, start in trial])
        for name, trial in trials.items()
    }
    all_in, _, broke = trials
    yield f"## Does going broke pay in {title_of(game.id).rstrip('!')}?"
    yield (
        f"In beans it {_PAYS[gains[broke].side_of(0)]}, and in wins it "
        f"{_PAYS[wins[broke].side_of(1 / players)]}. "
        f"Staking everything to get there {_worth(wins[all_in], 1 / players)}."
    )
    rows = [[name, percent(wins[name]), amount(gains[name])] for name in trials]
    yield _table(["One player", "Wins", "Beans gained"], rows)
    yield (
        "The question arises because a builder who cannot pay the right bets takes their stakes. "
        f"The other {players - 1} start with {usual[0]} beans and play as usual. Among equals "
        f"a player wins {1 / players:.0%} and gains nothing. Each row is about {games:,} games, in "
        "each seat in turn, on the `model` referee: the effect lies in the payments."
    )


_PAYS = {1: "pays", 0: "makes no clear difference", -1: "does not pay"}
