"""Writes the page on each game's balance. Every sentence is made from the games just played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import fsum, sqrt

from chiche.bots.levels import Bot
from chiche.bots.varied import CASUAL, MOSTLY_CASUAL, STRONG, Crowd, Group
from chiche.core.options import by_seat
from chiche.games import BUILT_IN, TOWER_GAMES
from chiche.games.towers.parts.bases import BASE
from chiche.games.towers.parts.bets import BET
from chiche.games.towers.parts.supplies.auctions import IMPOSE
from chiche.lab import habits
from chiche.lab.edges import Finding, find_edge, pooled, tallies_of
from chiche.lab.facts import Facts, wins_of_first_bot
from chiche.lab.intervals import Estimate, amount, mean, percent, share
from chiche.lab.matches import Entrant, Match
from chiche.lab.measures import by_group, side_shares
from chiche.lab.variants import title_of

# Plays so many games of each match.
Play = Callable[[Sequence[Match], int], list[list[Facts]]]

# A game on the physics costs as much as a hundred on the model, so fewer are played.
PHYSICS_DIVISOR = 100
# Identical bots are compared with varied ones in a game of refusals and in a game of bets, where
# a bot's fixed thresholds matter most.
COMPARED = [next(game.id for game in TOWER_GAMES if verb in game.rules) for verb in (IMPOSE, BET)]
# The mean gap between the largest and smallest of three standard normal numbers.
MEAN_RANGE_OF_THREE = 1.69


def findings(play: Play, games: int, seed: int) -> str:
    introduction = [
        "# Findings",
        f"`chiche findings --games {games} --seed {seed}` plays the games and writes this page. "
        "The players are bots and the rules are the standard ones, so people may find "
        "otherwise. Brackets are 95% confidence intervals, and a shared win is split. "
        "To try your own variants, see [the lab](lab.md).",
    ]
    questions = _seats, _identical_bots, _widest_base, _going_broke
    blocks = (block for question in questions for block in question(play, games, seed))
    return "\n\n".join([*introduction, *blocks]) + "\n"


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]])) or "no game"


def _seats(play: Play, games: int, seed: int) -> Iterator[str]:
    rivalries = [game.id for game in BUILT_IN.values() if not game.is_cooperative]
    matches = [Match.of(game, None, None, [MOSTLY_CASUAL], seed, "model") for game in rivalries]
    rows, of_rules, of_players = [], [], []
    for match, played in zip(matches, play(matches, games), strict=True):
        title, groups = title_of(match.game), by_group(played)
        tallies = tallies_of(played, match.players)
        finding = find_edge(tallies)
        of_rules += [f"{title} ({_edge_in(finding)})"] if finding.kind == "rules" else []
        of_players += [title] if finding.kind in ("group", "depends") else []
        shares = (side_shares(groups[group.name], match.players) for group in (CASUAL, STRONG))
        verdict = _edge_in(finding) or f"{finding.kind}, within {pooled(tallies).reach()} points"
        cells = (", ".join(map(percent, sides)) for sides in shares)
        rows.append([title, match.players, *cells, verdict[0].upper() + verdict[1:]])
    yield "## Does a seat have an edge?"
    yield (
        f"The rules make the seats unequal in {_listed(of_rules)}. An edge shows for one kind of "
        f"player only, or moves to another seat, in {_listed(of_players)}."
    )
    header = ["Game", "Players", "Wins by seat, casual players", "Strong players", "Verdict"]
    yield _table(header, rows)
    yield (
        f"Each row is {len(groups[CASUAL.name]):,} games between "
        f"[casual players](lab.md#who-plays) and {len(groups[STRONG.name]):,} between strong ones, "
        "with towers judged by the `model` referee. Seats count from 1. Each game has "
        "[its own verdict](lab.md#verdicts), and the points are those from an equal share over "
        "all its games. A smaller edge than these games can show may still be there."
    )


def _edge_in(finding: Finding) -> str:
    """Describe the edge that a finding names, or return "" if it names none."""
    told = [f"seat {it.side + 1} {'ahead' if it.sign > 0 else 'behind'}" for it in finding.leans]
    among = [
        f"{it} among {lean.group} players" for it, lean in zip(told, finding.leans, strict=True)
    ]
    named = {"rules": told[:1], "group": among[:1], "depends": among}
    return ", ".join(named.get(finding.kind, []))


def _identical_bots(play: Play, games: int, seed: int) -> Iterator[str]:
    players, count = 3, max(2, games // 4)
    tables: dict[tuple[str, bool], Entrant] = {("easy", False): "easy"}
    for level in ("normal", "hard"):
        varied = Group(f"varied {level}", (level, level))
        tables |= {(level, False): level, (level, True): Crowd(varied.name, (varied,))}
    rows, sentences = [], []
    for game in COMPARED:
        matches = [Match.of(game, players, None, [it], seed, "model") for it in tables.values()]
        gaps = {}
        for (level, is_varied), played in zip(tables, play(matches, count), strict=True):
            shares = side_shares(played, players)
            values = [wins.rounded(100).value for wins in shares]
            gaps[level, is_varied] = gap = max(values) - min(values)
            temperaments = "Varied" if is_varied else "Identical"
            wins_told = ", ".join(map(percent, shares))
            rows.append([title_of(game), f"`{level}`", temperaments, wins_told, gap])
        sentences.append(
            f"In {title_of(game).rstrip('!')}, varied temperaments take the gap between the best "
            f"and worst seat from {gaps['normal', False]} points to {gaps['normal', True]} among "
            f"`normal` bots, and from {gaps['hard', False]} to {gaps['hard', True]} among "
            "`hard` ones."
        )
    yield "## How much of an edge comes from identical bots?"
    yield " ".join(sentences)
    yield _table(["Game", "Level", "Temperaments", "Wins by seat", "Gap"], rows)
    luck = 100 * MEAN_RANGE_OF_THREE / sqrt(players * count)
    yield (
        f"Each row is {count:,} games between {players} bots of one level, so only their "
        "[temperaments](lab.md#who-plays) differ. Between equal seats, luck alone would leave a "
        f"gap of about {luck:.0f} points."
    )


def _widest_base(play: Play, games: int, seed: int) -> Iterator[str]:
    based = [game for game in TOWER_GAMES if BASE in game.rules]
    players = max(game.usual_players for game in based)
    rivals = {"the best of the rest": habits.next_best_base, "a random base": habits.random_base}

    def wins(rival: Bot, referee: str, count: int) -> list[float]:
        bots = [habits.widest_base, *[rival] * (players - 1)]
        matches = [Match.of(game.id, players, None, bots, seed, referee) for game in based]
        return [wins_of_first_bot(played, players) for played in play(matches, count)]

    few, many = max(2, games // PHYSICS_DIVISOR), max(2, games // 4)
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
        f"{1 / players:.0%}. All are `normal` bots. "
        "The others take their favourite white piece, or one at random. "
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
    players, games = game.usual_players, max(2, games // 2)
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
        f"The other {players - 1} start with {usual[0]} beans and play as `normal` does. "
        "Among equals "
        f"a player wins {1 / players:.0%} and gains nothing. Each row is about {games:,} games, in "
        "each seat in turn, on the `model` referee: the effect lies in the payments."
    )


_PAYS = {1: "pays", 0: "makes no clear difference", -1: "does not pay"}
