"""Plays whole games between bots. The same arguments always give the same game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from chiche.bots.basari.habits import HABITS
from chiche.bots.deciding import choose_move, place
from chiche.bots.levels import CARE, LEVELS, Bot
from chiche.bots.own import own_move, own_placement
from chiche.bots.thoughtless import THOUGHTLESS
from chiche.bots.varied import Player
from chiche.core.errors import ChicheError, quoted, suggestion
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.rulesets import Ruleset
from chiche.games import new_game
from chiche.games.basari.game import Basari
from chiche.games.towers.bodies import bodies_after
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL, Fit
from chiche.physics.availability import require_engine
from chiche.physics.types import Build, Placement

if TYPE_CHECKING:
    from chiche.physics.referee import Referee

BOT_NAMES = (*LEVELS, *THOUGHTLESS, *HABITS)
# Added to a game's seed, so that the bots' chance is not the game's.
_BOTS_STREAM = 1 << 96

# Called after each decision, with the true game, the seat and its move.
Observer = Callable[[Game, int, Move], object]


class Played(NamedTuple):
    """A finished game. `builds` has one item for each verdict of the physics, in order."""

    game: Game
    builds: list[Build]
    decisions: int


def bots_for(game: Ruleset) -> tuple[str, ...]:
    """Return the names of the bots that can play a game."""
    return BOT_NAMES if game is Basari.ruleset else (*LEVELS, *THOUGHTLESS)


def check_bots(game: Ruleset, bots: Sequence[str | Bot]) -> None:
    known = bots_for(game)
    for bot in bots:
        if isinstance(bot, str) and bot not in known:
            raise ChicheError(f"No bot {quoted(bot)} plays {game.id}. {suggestion(bot, known)}")


def play_game(
    game_id: str,
    players: int,
    options: Mapping[str, Any] | None,
    bots: Sequence[str | Bot],
    seed: int,
    referee: str = "model",
    events: bool = False,
    *,
    observer: Observer | None = None,
    on_build: Callable[[TowerGame, Build], object] | None = None,
    care: int | None = None,
    fit: Fit | None = None,
    recipe: Mapping[str, Any] | None = None,
) -> Played:
    """Play a game with one bot a seat, each a name or a function.

    A level or a varied player places its pieces with its own care, and any other bot like `normal`.
    With `care`, all place with that care, so that only their decisions differ. `on_build` is called
    with each result of the physics, before its verdict is played. With a `fit`, the model judges by
    that, while the bots expect what they would at a real table.
    """
    game = new_game(
        game_id, players, options, seed=seed, referee=referee, events=events, recipe=recipe
    )
    if len(bots) != players:
        raise ChicheError(f"There are {len(bots)} bots for {players} seats.")
    rng = Random(seed + _BOTS_STREAM)
    physics = None
    if isinstance(game, TowerGame):
        game.care = list(map(care_of, bots)) if care is None else [care] * players
        physics = start_physics(game) if game.referee_traits.has_physics else None
        game.model = game.model.with_fit(fit) if game.model and fit else game.model
    check_bots(game.ruleset, bots)

    builds: list[Build] = []
    decisions = 0
    while not game.over:
        seat = next(iter(game.asked))
        if physics and isinstance(game, TowerGame) and game.building:
            builds.append(build := _build(bots[seat], game, physics, rng))
            if on_build:
                on_build(game, build)
            game.apply(seat, move := game.verdict(build.height, build.fallen))
            physics = replace(physics, bodies=bodies_after(game, build, physics.bodies))
        else:
            game.apply(seat, move := move_of(bots[seat], game, seat, rng, physics))
        decisions += 1
        if observer:
            observer(game, seat, move)
    return Played(game, builds, decisions)


def care_of(bot: str | Bot) -> int:
    if isinstance(bot, Player):
        return bot.care
    return CARE.get(bot, CAREFUL) if isinstance(bot, str) else CAREFUL


def move_of(
    bot: str | Bot, game: Game, seat: int, rng: Random, physics: "Referee | None" = None
) -> Move:
    """Return a bot's move. `game` may be the true game: the bot is given only what its
    seat knows.
    """
    if bot == "random":
        return game.random_move(seat, rng)
    if not isinstance(bot, str):
        return own_move(bot, game, seat, rng)
    if bot in THOUGHTLESS:
        return THOUGHTLESS[bot](game, seat, rng)
    return choose_move(bot, game.imagine(seat, rng), seat, rng, physics)


def placement_of(bot: str | Bot, game: TowerGame, physics: "Referee", rng: Random) -> Placement:
    """Return the bot's own placement, or else the built-in one at the builder's level of care."""
    assert game.building
    seat = game.building.seat
    own = own_placement(bot, game, seat, rng, physics.bodies)
    return own or place(game, physics, rng, game.care[seat])


def start_physics(game: TowerGame) -> "Referee":
    require_engine()
    from chiche.physics.referee import Referee

    options = game.options
    return Referee.start(
        game.shares_table, game.first_base, options["tremor"], options["pieces"] or None
    )


def _build(bot: str | Bot, game: TowerGame, physics: "Referee", rng: Random) -> Build:
    assert game.building
    _, piece, tower = game.building
    return physics.build(piece, tower, placement_of(bot, game, physics, rng), rng.getrandbits(32))
