"""Every game as an OpenSpiel game. Import this, then `pyspiel.load_game("chiche_basari")`."""

import json
import warnings
from collections.abc import Callable
from random import Random
from typing import Any, ClassVar, NamedTuple
from urllib.parse import quote, unquote

import numpy as np

from chiche.adapters._actions import PartialMove, actions_of
from chiche.adapters._extras import needs_extra
from chiche.adapters._observations import flattened, observe, rewards
from chiche.adapters._positions import Position, chance_from
from chiche.core.errors import ChicheError, quoted
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.reading import parse_json
from chiche.core.rulesets import Ruleset
from chiche.games import game_ids, ruleset_of
from chiche.games.house_rules import read_house_rules
from chiche.games.towers.game import TowerGame
from chiche.games.variants import Variant

with needs_extra("openspiel"):
    import pyspiel

__all__ = ["state_of"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_OUTCOMES = 256
_CHANCE_OUTCOMES = [(outcome, 1 / _OUTCOMES) for outcome in range(_OUTCOMES)]
_NODES_TO_DEAL = 4
# The rules do not bound a game's length, but OpenSpiel requires a bound, and some algorithms
# allocate memory in proportion to it.
_LONGEST_GAME = 20_000
_DEFAULTS: dict[str, Any] = {"players": 0, "rules": ""}
# OpenSpiel copies and pickles a game as its name and parameters, so the parameters must hold the
# house rules themselves. `rules` is either the path of a file, or this prefix followed by the
# options and the recipe.
_INLINE_PREFIX = "json:"


def state_of(game: Game, seed: int = 0) -> Any:
    """Return an OpenSpiel state at the position of `game`.

    Its history is empty, and its draws from now on follow from `seed`.
    """
    usual, recipe = ruleset_of(game.id), game.ruleset.recipe(game.options)
    is_usual = game.ruleset is usual and game.options == usual.resolve_options(game.players)
    rules = "" if is_usual else _inline_rules(game.options, recipe)
    spiel_game = _load(game.id, {"players": game.players, "rules": rules})
    clone, rng = game.copy(), Random(seed)
    clone.events, clone.chance = None, chance_from(rng)
    if isinstance(clone, TowerGame):
        clone.use_model()
    return _State(spiel_game, _snapshot_at(Position(clone), rng.getrandbits(64)))


class _Snapshot(NamedTuple):
    """The immutable contents of a state. `seed` is derived from the chance outcomes so far."""

    position: Position | None = None
    pending: PartialMove | None = None
    seed: int = 0
    last_move: Move | None = None

    def __deepcopy__(self, memo: object) -> "_Snapshot":
        # OpenSpiel clones a state with `deepcopy`. A snapshot is immutable, so it can be shared.
        return self


def _snapshot_at(position: Position, seed: int, last_move: Move | None = None) -> _Snapshot:
    return _Snapshot(
        position, None if position.game.over else PartialMove(position.game), seed, last_move
    )


class _State(pyspiel.State):  # type: ignore[misc]
    """An OpenSpiel state of a Chiche game.

    A move that needs chance is followed by one chance node, whose outcome seeds all its draws.
    """

    def __init__(self, spiel_game: "_Game", snapshot: _Snapshot | None = None) -> None:
        super().__init__(spiel_game)
        self.snapshot = snapshot or _Snapshot()

    @property
    def game(self) -> Game | None:
        """The Chiche game, or None before the deal.

        Clones of the state share this object, so play only on a copy, such as `game.imagine` makes.
        """
        return self.snapshot.position.game if self.snapshot.position else None

    @property
    def last_move(self) -> Move | None:
        """The move that a player's last action completed, if it completed one."""
        return self.snapshot.last_move

    def actions_for(self, move: Move | str) -> list[int]:
        """Return the actions by which the current player makes a move."""
        return self._pending().actions_for(move)

    def _pending(self) -> PartialMove:
        if not self.snapshot.pending or self.snapshot.pending.move:
            raise ChicheError("No player is to move.")
        return self.snapshot.pending

    def current_player(self) -> int:
        position, pending, _, _ = self.snapshot
        if pending:
            return _CHANCE if pending.move else pending.seat
        return _TERMINAL if position else _CHANCE

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _CHANCE_OUTCOMES.copy()

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._pending().legal)

    def _apply_action(self, action: int) -> None:
        is_chance = self.current_player() == _CHANCE
        self.snapshot = self._after_chance(action) if is_chance else self._after_action(action)

    def _after_action(self, action: int) -> _Snapshot:
        position, _, seed, _ = self.snapshot
        pending = self._pending().after(action)
        if (
            position
            and pending.move
            and (following := position.after_without_chance(pending.seat, pending.move))
        ):
            return _snapshot_at(following, seed, pending.move)
        return _Snapshot(position, pending, seed, pending.move)

    def _after_chance(self, outcome: int) -> _Snapshot:
        position, pending, seed, _ = self.snapshot
        rng = Random(seed * _OUTCOMES + int(outcome))
        seed = rng.getrandbits(64)
        if position and pending and pending.move:
            return _snapshot_at(position.after(pending.seat, pending.move, rng), seed, pending.move)
        if self.move_number() + 1 < _NODES_TO_DEAL:
            return _Snapshot(seed=seed)
        return _snapshot_at(Position(self.get_game().deal(rng)), seed)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"chance {action}" if player == _CHANCE else self.get_game().action_names[action]

    def returns(self) -> list[float]:
        return rewards(self.game) if self.game else [0.0] * self.num_players()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        position, pending, _, _ = self.snapshot
        if not position:
            return _State(self.get_game())
        rng = Random(sampler())
        position = position.imagined(player, rng)
        snapshot = _snapshot_at(position, rng.getrandbits(64))
        if pending and pending.seat == player:
            snapshot = snapshot._replace(
                pending=PartialMove(position.game, pending.begun, pending.move)
            )
        return _State(self.get_game(), snapshot)

    def seen_by(self, player: int, *, with_memory: bool) -> str:
        position, pending, _, _ = self.snapshot
        if not position:
            return f"seat {player}"
        begun = list(pending.begun) if pending and pending.seat == player else []
        memory = f" after {position.memory(player) or 'nothing'}" if with_memory else ""
        return f"seat {player}{memory} begun {begun} sees {position.view_json(player)}"

    def __str__(self) -> str:
        seats = range(self.num_players())
        return "\n".join(self.seen_by(seat, with_memory=False) for seat in seats)


class _Observer:
    """An OpenSpiel observer of one seat.

    With perfect recall it gives only a string: a whole game's views are too large for a tensor.
    """

    def __init__(self, sample: Game, with_memory: bool) -> None:
        self._sample = sample
        self._with_memory = with_memory
        parts = {} if with_memory else observe(sample, 0, None)
        self.tensor = np.zeros(sum(part.size for part in parts.values()), np.float32)
        self.dict, start = {}, 0
        for name, part in parts.items():
            self.dict[name] = self.tensor[start : start + part.size].reshape(part.shape)
            start += part.size

    def __reduce__(self) -> tuple[Any, ...]:
        # Copied one by one, the arrays of `dict` would no longer be views of `tensor`.
        return _Observer, (self._sample, self._with_memory), self.tensor

    def __setstate__(self, tensor: np.ndarray) -> None:
        self.tensor[:] = tensor

    def set_from(self, state: _State, player: int) -> None:
        if state.game and self.dict:
            self.tensor[:] = flattened(observe(state.game, player, state.snapshot.pending))
        else:
            self.tensor.fill(0)

    def string_from(self, state: _State, player: int) -> str:
        return state.seen_by(player, with_memory=self._with_memory)


class _Game(pyspiel.Game):  # type: ignore[misc]
    game_id: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = _DEFAULTS | (params or {})
        house = _house_rules(self.game_id, given["rules"]) if given["rules"] else None
        if house and house.game != self.game_id:
            raise ChicheError(f"These house rules are for {house.game}, not {self.game_id}.")
        self.ruleset = house.ruleset if house else ruleset_of(self.game_id)
        players = given["players"] or (house and house.players) or self.ruleset.usual_players
        self.options = self.ruleset.resolve_options(players, house.options if house else None)
        self.action_names = actions_of(self.ruleset).names
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.action_names),
            max_chance_outcomes=_OUTCOMES,
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None if self.ruleset.is_cooperative else 1.0,
            max_game_length=_LONGEST_GAME,
        )
        inlined = (
            {"players": players, "rules": _inline_rules(house.options, house.recipe)}
            if house
            else params
        )
        super().__init__(_game_type(self.ruleset), info, inlined or {})
        self._given = given if house else None

    def get_parameters(self) -> dict[str, Any]:
        """Return the parameters as they were given, with `rules` still the path of its file."""
        return dict(self._given or super().get_parameters())

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.game_id, super().get_parameters()), self._given

    def __setstate__(self, given: dict[str, Any]) -> None:
        self._given = given

    def deal(self, rng: Random) -> Game:
        players, seed = self.num_players(), rng.getrandbits(64)
        game = self.ruleset.start(
            players, self.options, seed=seed, deal=None, referee="model", events=False
        )
        game.chance = chance_from(rng)
        return game

    def new_initial_state(self) -> _State:
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        is_for_one_seat = not iig_obs_type or (
            iig_obs_type.public_info
            and iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not is_for_one_seat:
            raise ChicheError("An observer sees what one seat sees, and takes no parameters.")
        return _Observer(self.deal(Random(0)), bool(iig_obs_type and iig_obs_type.perfect_recall))


def _inline_rules(options: dict[str, Any], recipe: dict[str, Any] | None) -> str:
    """Return the value of the `rules` parameter that holds these options and this recipe."""
    # The JSON is percent-encoded, because commas, brackets and "=" are syntax in the string by
    # which OpenSpiel names a game.
    return _INLINE_PREFIX + quote(json.dumps([options, recipe], separators=(",", ":")), safe=":")


def _house_rules(game: str, rules: str) -> Variant:
    if not rules.startswith(_INLINE_PREFIX):
        return read_house_rules(rules)
    options, recipe = parse_json(unquote(rules.removeprefix(_INLINE_PREFIX)).encode())
    return Variant(game, options=options, recipe=recipe)


def _short_name(game: str) -> str:
    return f"chiche_{game.replace('-', '_')}"


def _load(game: str, params: dict[str, Any]) -> Any:
    return pyspiel.load_game(_short_name(game), params)


def _game_type(rules: Ruleset) -> Any:
    information = pyspiel.GameType.Information
    utility = pyspiel.GameType.Utility
    return pyspiel.GameType(
        short_name=_short_name(rules.id),
        long_name=f"Chiche {rules.id}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            information.IMPERFECT_INFORMATION
            if rules.has_secrets
            else information.PERFECT_INFORMATION
        ),
        utility=utility.IDENTICAL if rules.is_cooperative else utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=max(rules.player_counts),
        min_num_players=min(rules.player_counts),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


def _register_all() -> None:
    for game in game_ids():
        try:
            rules = ruleset_of(game)
        except ChicheError as error:
            warnings.warn(f"{quoted(game)} is not registered. {error}", stacklevel=2)
        else:
            pyspiel.register_game(_game_type(rules), type("_Game", (_Game,), {"game_id": rules.id}))


_register_all()
