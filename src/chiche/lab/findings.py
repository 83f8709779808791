"""The page on each game's balance, with every sentence drawn from games just played."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from chiche.bots.levels import Bot
from chiche.core.options import by_seat
from chiche.games import BUILT_IN, usual_players
from chiche.games.towers.bases import ChosenBases
from chiche.games.towers.dare import Dare
from chiche.lab import habits
from chiche.lab.facts import Facts, wins_of_first_bot
from chiche.lab.intervals import Estimate, amount, mean, percent, share
from chiche.lab.matches import Match
from chiche.lab.measures import seat_shares
from chiche.lab.variants import title_of
from chiche.lab.verdicts import fairness

# Plays so many games of each match.
Play = Callable[[Sequence[Match], int], list[list[Facts]]]

# A game on the physics costs as much as dozens on the model.
PHYSICS_DIVISOR = 40


def findings(play: Play, games: int, seed: int) -> str:
    introduction = [
        "# Findings",
        f"`chiche findings --games {games} --seed {seed}` plays the games and writes this page. "
        "The players are `normal` bots and the rules are the standard ones, so people may find "
        "otherwise. Brackets are 95% confidence intervals, and a shared win is split. "
        "[The lab](lab.md) defines the verdicts, and tries your own variants.",
    ]
    parts = (part(play, games, seed) for part in (_first_seat, _widest_base, _going_broke))
    return "\n\n".join([*introduction, *(block for part in parts for block in part)]) + "\n"


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]])) or "no game"


def _first_seat(play: Play, games: int, seed: int) -> Iterator[str]:
    matches = [Match.of(game, None, None, "normal", seed, "model") for game in BUILT_IN]
    rows, by_side = [], dict[int, list[str]]({1: [], 0: [], -1: []})
    for match, played in zip(matches, play(matches, games), strict=True):
        title, fair = title_of(match.game), 1 / match.players
        first, *others = map(percent, seat_shares(played, match.players))
        by_side[seat_shares(played, match.players, len(matches))[0].side_of(fair)].append(title)
        verdict = fairness(played, match.players).verdict
        rows.append([title, match.players, f"{fair:.0%}", first, ", ".join(others), verdict])
    yield "## Does the first seat have an edge?"
    yield (
        f"It has an edge in {_listed(by_side[1])}, and a handicap in {_listed(by_side[-1])}. "
        f"Elsewhere, any gap is one that luck could give in one of {len(matches)} rows."
    )
    yield _table(["Game", "Players", "Equal share", "First seat", "Other seats", "Verdict"], rows)
    yield f"Each row is {games:,} games, with towers judged by the `model` referee."


def _widest_base(play: Play, games: int, seed: int) -> Iterator[str]:
    based = [game for game in BUILT_IN.values() if issubclass(game, ChosenBases)]
    games = max(2, games // PHYSICS_DIVISOR)
    rivals = {"the best of the rest": habits.next_best_base, "any other": habits.random_base}
    players = max(map(usual_players, based))
    wins: dict[str, list[float]] = {}
    for name, rival in rivals.items():
        bots = [habits.widest_base, *[rival] * (players - 1)]
        matches = [Match.of(game.id, players, None, bots, seed, "physics") for game in based]
        wins[name] = [wins_of_first_bot(played, players) for played in play(matches, games)]
    pooled = {name: share(sum(won), games * len(based)) for name, won in wins.items()}
    yield "## Does the widest base decide?"
    yield " ".join(
        f"Against {name}, it {_worth(estimate, 1 / players)}." for name, estimate in pooled.items()
    )
    rows = [
        [title_of(game.id), *(percent(share(won[place], games)) for won in wins.values())]
        for place, game in enumerate(based)
    ]
    header = ["Game", *(f"Against {name}" for name in rivals)]
    yield _table(header, [*rows, ["Together", *map(percent, pooled.values())]])
    yield (
        f"One of {players} players takes the big cuboid, in each seat in turn. An equal share is "
        f"{1 / players:.0%}. The others take their favourite white piece, or one at random. "
        f"Each cell is {games:,} games on the `physics` referee: the answer lies in the shapes."
    )


def _worth(wins: Estimate, fair: float) -> str:
    if wins.side_of(0.5) > 0:
        return f"decides most games, winning {wins.value:.0%}"
    if (side := wins.side_of(fair)) > 0:
        return f"helps, winning {wins.value:.0%} of games"
    if side < 0:
        return f"hurts, winning {wins.value:.0%} of games"
    return f"shows no edge, and wins at most {wins.high:.0%} of games"


def _going_broke(play: Play, games: int, seed: int) -> Iterator[str]:
    players = usual_players(Dare)
    usual = by_seat(Dare.resolve_options(players)["beans"], players)
    bots: list[str | Bot] = [habits.all_in, *["normal"] * (players - 1)]
    (played,) = play([Match.of(Dare.id, players, None, bots, seed, "model")], games)
    # For each way to play: the games, each with the seat that did and its beans at the start.
    trials = {"Stakes every bean on every bet": [(f, f.number % players, usual[0]) for f in played]}
    for start, name in ((usual[0] // 2, "Starts with half the beans"), (0, "Starts broke")):
        trials[name] = []
        for seat in range(players):
            options = {"beans": [*usual[:seat], start, *usual[seat + 1 :]]}
            match = Match.of(Dare.id, players, options, "normal", seed + seat, "model")
            trials[name] += [(f, seat, start) for f in play([match], games // players + 1)[0]]
    wins = {
        name: share(sum(facts.win_of(seat) for facts, seat, _ in trial), len(trial))
        for name, trial in trials.items()
    }
    gains = {
        name: mean([facts.standings[seat] - start for facts, seat, start in trial])
        for name, trial in trials.items()
    }
    all_in, _, broke = trials
    yield "## Does going broke pay in Dare You?"
    yield (
        "A builder who cannot pay the right bets takes their stakes instead, so being broke has "
        f"its uses. In beans it {_PAYS[gains[broke].side_of(0)]}, and in wins it "
        f"{_PAYS[wins[broke].side_of(1 / players)]}. Courting it, by staking everything, "
        f"{_worth(wins[all_in], 1 / players)}."
    )
    rows = [[name, percent(wins[name]), amount(gains[name])] for name in trials]
    yield _table(["One player", "Wins", "Beans gained"], rows)
    yield (
        f"The other {players - 1} start with {usual[0]} beans and play as usual. Among equals "
        f"a player wins {1 / players:.0%} and gains nothing. Each row is about {games:,} games, in "
        "each seat in turn, on the `model` referee: the effect lies in the payments."
    )


_PAYS = {1: "pays", 0: "makes no clear difference", -1: "does not pay"}
