"""Every game as a PettingZoo environment of the AEC kind: `env("basari", players=4)`."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, ClassVar

import numpy as np

from chiche.adapters._actions import PartialMove, actions_of
from chiche.adapters._extras import needs_extra
from chiche.adapters._observations import LIMIT, flattened, observe, rewards
from chiche.bots.levels import Bot
from chiche.bots.playing import care_of, check_bots, move_of
from chiche.core.errors import ChicheError, quoted, suggestion
from chiche.core.game import Game
from chiche.core.moves import Move
from chiche.core.rulesets import Ruleset
from chiche.games import ruleset_of
from chiche.games.towers.game import TowerGame
from chiche.games.towers.model import CAREFUL

with needs_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper

__all__ = ["as_bot", "env", "observation"]

Observation = dict[str, Any]
_MAX_STARTS = 100


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    recipe: Mapping[str, Any] | None = None,
    opponents: Mapping[int, str | Bot] | None = None,
) -> AECEnv:
    """Return an environment whose agents are `player_0`, `player_1` and so on.

    The winners share a reward of 1. The seats in `opponents` are played by those bots, and are not
    agents.
    """
    table = _Environment(game, players, options, render_mode, recipe, opponents or {})
    return OrderEnforcingWrapper(table)


def observation(game: Game, seat: int) -> Observation:
    """Return the observation that an agent in `seat` would get in this position."""
    return _observation(game, seat, PartialMove(game, seat=seat) if seat in game.asked else None)


def as_bot(policy: Callable[[Observation], Any]) -> Bot:
    """Return a bot that asks `policy` for actions until they make a whole move."""
    return partial(_move_by, policy)


def _move_by(policy: Callable[[Observation], Any], game: Game, seat: int, rng: Random) -> Move:
    pending = PartialMove(game, seat=seat)
    while not pending.move:
        pending = pending.after(_number(policy(_observation(game, seat, pending))))
    return pending.move


def _observation(game: Game, seat: int, pending: PartialMove | None) -> Observation:
    mask = np.zeros(len(actions_of(game.ruleset).names), np.int8)
    if pending and pending.seat == seat:
        mask[list(pending.legal)] = 1
    return {"observation": flattened(observe(game, seat, pending)), "action_mask": mask}


def _number(action: Any) -> Any:
    # Policies often give an array that holds one number.
    return action.item() if isinstance(action, np.ndarray) else action


class _Environment(AECEnv):  # type: ignore[misc]
    render_modes: ClassVar[list[str]] = ["ansi", "human"]

    def __init__(
        self,
        game: str,
        players: int | None,
        options: Mapping[str, Any] | None,
        render_mode: str | None,
        recipe: Mapping[str, Any] | None,
        opponents: Mapping[int, str | Bot],
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.render_modes):
            hint = suggestion(render_mode, self.render_modes)
            raise ChicheError(f"Unknown render_mode {quoted(render_mode)}. {hint}")
        ruleset = ruleset_of(game, recipe)
        players = ruleset.usual_players if players is None else players
        self.render_mode = render_mode
        self.metadata = {
            "name": f"chiche_{ruleset.id.replace('-', '_')}_v0",
            "render_modes": self.render_modes,
            "is_parallelizable": False,
        }
        self.action_names = actions_of(ruleset).names
        self._rng = Random()
        ruleset.resolve_options(players, options)
        check_bots(ruleset, list(opponents.values()))
        if not set(opponents) < set(range(players)):
            raise ChicheError(f"Opponents take some of the seats 0 to {players - 1}, and not all.")
        self._opponents = dict(opponents)
        self._seats = {f"player_{seat}": seat for seat in range(players) if seat not in opponents}
        self._start(ruleset, players, options)
        self.possible_agents = list(self._seats)
        shape, count = observation(self.game, 0)["observation"].shape, len(self.action_names)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LIMIT, LIMIT, shape, np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def _start(self, ruleset: Ruleset, players: int, options: Mapping[str, Any] | None) -> None:
        """Start a game, and start again if the opponents finish it before any agent has a move."""
        self._pending: PartialMove | None = None
        self._rendered, keeps_events = 0, self.render_mode is not None
        for _ in range(_MAX_STARTS):
            seed = self._rng.getrandbits(64)
            self.game: Game = ruleset.start(
                players, options, seed=seed, deal=None, referee="model", events=keeps_events
            )
            if isinstance(self.game, TowerGame):
                bots = map(self._opponents.get, range(players))
                self.game.care = [care_of(bot) if bot else CAREFUL for bot in bots]
            self._let_opponents_play()
            if self._pending:
                return
        raise ChicheError("These games end before any agent has a move.")

    def _let_opponents_play(self) -> None:
        game = self.game
        while waiting := [seat for seat in game.to_move if seat in self._opponents]:
            seat = waiting[0]
            game.apply(seat, move_of(self._opponents[seat], game, seat, self._rng))
        self._pending = None if game.over else PartialMove(game)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self._start(self.game.ruleset, self.game.players, self.game.options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{min(self.game.asked)}"

    def observe(self, agent: str) -> Observation:
        return _observation(self.game, self._seats[agent], self._pending)

    def step(self, action: int | None) -> None:
        if not self._pending:
            self._was_dead_step(action)
            return
        pending = self._pending = self._pending.after(_number(action))
        if pending.move:
            self.game.apply(pending.seat, pending.move)
            self._let_opponents_play()
        if self._pending:
            self.agent_selection = f"player_{self._pending.seat}"
        else:
            by_seat = rewards(self.game)
            self.rewards = {agent: by_seat[seat] for agent, seat in self._seats.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def actions_for(self, move: str) -> list[int]:
        """Return the actions by which the selected agent makes a move."""
        return (self._pending or PartialMove(self.game)).actions_for(move)

    def render(self) -> str | None:
        """Print or return, in words, the events since the last call."""
        events = self.game.events or []
        text = "".join(f"{self.game.words.text(event)}\n" for event in events[self._rendered :])
        self._rendered = len(events)
        if self.render_mode == "human":
            print(text, end="")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing. PettingZoo requires `close` of an environment that has `render`."""
