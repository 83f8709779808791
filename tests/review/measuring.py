"""Games to review, and measures of the reviews, for the tests and the benchmarks."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from chiche.bots.generic import some_moves
from chiche.bots.odds import shares_of_win
from chiche.bots.playing import move_of, play_game
from chiche.bots.towers.piles import pile
from chiche.bots.towers.shortlist import MOST_MOVES, played
from chiche.core.chance import Chance
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.records import Record
from chiche.games import BUILT_IN, new_game
from chiche.games.basari.game import Basari
from chiche.games.basari.moves import OFFER
from chiche.games.towers.game import TowerGame
from chiche.games.towers.parts.supplies.bidding import BID
from chiche.lab.intervals import Estimate
from chiche.review.results import Decision, Review, Story
from chiche.review.reviewing import judge, review
from chiche.review.walking import analyst_for, walk

Options = dict[str, Any] | None

# A planted blunder gives this many gems or beans more than `hard` would, or adds this much risk.
WASTED_GEMS, WASTED_BEANS, ADDED_RISK = 6, 6, 0.3


def usual_players(game: str) -> int:
    return BUILT_IN[game].usual_players or BUILT_IN[game].player_counts[0]


def record_of(game: str, bots: Sequence[str], seed: int, options: Options = None) -> Record:
    return Record.of(play_game(game, len(bots), options, bots, seed).game)


class Tenth(NamedTuple):
    """The mean of the chances stated in one tenth, and the share of them that were won."""

    stated: float
    won: Estimate

    def is_calibrated(self) -> bool:
        return abs(self.won.value - self.stated) <= 0.07 or not self.won.side_of(self.stated)


def tenths(stories: Iterable[Story]) -> list[Tenth]:
    """Compare the chances before each game's end with its result. Intervals count whole games."""
    by_tenth = defaultdict(list)
    for story in stories:
        *rows, result = story.chances
        pairs = defaultdict(list)
        for row in rows:
            for chance, won in zip(row, result, strict=True):
                pairs[min(9, int(10 * chance))].append((chance, won))
        for tenth, found in pairs.items():
            by_tenth[tenth].append((len(found), *map(math.fsum, zip(*found, strict=True))))
    measured = []
    for _, games in sorted(by_tenth.items()):
        count, stated, won = map(math.fsum, zip(*games, strict=True))
        share = won / count
        reach = 1.96 * math.hypot(*(wins - share * size for size, _, wins in games)) / count
        measured.append(Tenth(stated / count, Estimate(share, share - reach, share + reach)))
    return measured


def mean_losses(found: Review, least_chance: float = 0.0) -> dict[int, float]:
    """Return each seat's mean loss, in decisions made with that chance to win, and to lose."""
    losses, rows = defaultdict(list), [found.story.start, *found.story.chances]
    for decision in found.decisions:
        if least_chance <= rows[decision.move - 1][decision.seat] <= 1 - least_chance:
            losses[decision.seat].append(decision.loss)
    return {seat: fmean(own) for seat, own in losses.items()}


def judgements_with_other_secrets(record: Record) -> Iterator[tuple[Decision, Decision | None]]:
    """Yield each decision as judged, and as judged with what its seat cannot see redrawn."""
    analyst = analyst_for(record)
    for position in walk(record):
        if decision := judge(position, analyst):
            other = position.game.imagine(decision.seat, Random(position.number + 1))
            yield decision, judge(position._replace(game=other), analyst)


def blunder(game: Game, seat: int, sound: Move) -> Move | None:
    """Return a move that is plainly worse than `sound`, if there is one, without any valuation."""
    if isinstance(game, Basari):
        spare = game.hands[seat].total - (sound.args[0].total if sound.verb is OFFER else 0)
        move = OFFER(game.hands[seat])
        return move if spare >= WASTED_GEMS and not game.refusal(seat, move) else None
    assert isinstance(game, TowerGame)
    if BID in game.asked[seat]:
        spare = game.beans[seat] - (sound.args[0] if sound.verb is BID else 0)
        move = BID(game.beans[seat])
        return move if spare >= WASTED_BEANS and not game.refusal(seat, move) else None

    def after(move: Move) -> TowerGame:
        return played(game.imagine(seat, Random(0)), seat, move)

    def risk(move: Move) -> float:
        building = after(move).building
        if not building or building.seat != seat:
            return 0.0
        return pile(game, seat, building.tower).risk(building.piece)

    move = max(some_moves(game, seat, Random(0), MOST_MOVES), key=risk)
    # A risky piece may be sound if it saves beans, or if it is a trap on a shared tower.
    is_cheaper = game.beans and after(move).beans[seat] > after(sound).beans[seat]
    is_plain = not (is_cheaper or game.shares_table)
    return move if is_plain and risk(move) >= risk(sound) + ADDED_RISK else None


def with_blunder(name: str, seed: int, options: Options = None) -> tuple[Record, int] | None:
    """Play a game between `hard` bots with one blunder, at a random one of the chances for it.

    Returns the record and the blunder's number, or None if the game gave no chance for one.
    """
    players, rng = usual_players(name), Random(seed)
    game = new_game(name, players, options, seed=seed, referee="model", events=False)
    chances = []
    while not game.over:
        seat = game.to_move[0]
        sound = move_of("hard", game, seat, rng)
        if move := blunder(game, seat, sound):
            chances.append((game.copy(), seat, move))
        game.apply(seat, sound)
    if not chances:
        return None
    game, seat, move = rng.choice(chances)
    number = len(game.history) + 1
    game.apply(seat, move)
    _play_on(game, "hard", rng)
    return Record.of(game), number


def is_shown(record: Record, number: int) -> bool:
    return any(each.move == number for seat in review(record).seats for each in seat.mistakes)


def gains_of_advice(record: Record, bot: str, seeds: range) -> Iterator[tuple[float, float]]:
    """For each mistake shown, yield its stated loss, and how much more the better move wins.

    Both moves are played out by `bot` on the same fresh seeds.
    """
    mistakes = {each.move: each for seat in review(record).seats for each in seat.mistakes}
    for position in walk(record):
        if mistake := mistakes.get(position.number + 1):
            fresh = [seed + 1000 * mistake.move for seed in seeds]
            better, worse = (
                fmean(_share_after(position.game, mistake.seat, move, bot, seed) for seed in fresh)
                for move in (mistake.best, mistake.played)
            )
            yield mistake.loss, better - worse


def _share_after(start: Game, seat: int, move: str, bot: str, seed: int) -> float:
    game = start.copy()
    game.chance, game.events = Chance(Random(seed), {}), None
    if isinstance(game, TowerGame):
        game.use_model()
    game.play(seat, move)
    _play_on(game, bot, Random(f"bots {seed}"))
    return shares_of_win(game)[seat]


def _play_on(game: Game, bot: str, rng: Random) -> None:
    while not game.over:
        seat = game.to_move[0]
        game.apply(seat, move_of(bot, game, seat, rng))
