"""Every game as a PettingZoo environment of the AEC kind: `env("basari", players=4)`."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np

from chiche.adapters._actions import Draft, actions_of
from chiche.adapters._extras import needs_extra
from chiche.adapters._observations import LIMIT, flattened, observe, rewards
from chiche.core.errors import ChicheError, quoted, suggestion
from chiche.core.game import Game
from chiche.core.rulesets import Ruleset
from chiche.games import ruleset_of

with needs_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper

__all__ = ["env"]

Observation = dict[str, Any]


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    recipe: Mapping[str, Any] | None = None,
) -> AECEnv:
    """An environment whose agents are `player_0`, `player_1`… The winners share a reward of 1."""
    return OrderEnforcingWrapper(_Table(game, players, options, render_mode, recipe))


class _Table(AECEnv):  # type: ignore[misc]
    render_modes: ClassVar[list[str]] = ["ansi", "human"]

    def __init__(
        self,
        game: str,
        players: int | None,
        options: Mapping[str, Any] | None,
        render_mode: str | None,
        recipe: Mapping[str, Any] | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.render_modes):
            hint = suggestion(render_mode, self.render_modes)
            raise ChicheError(f"Unknown render_mode {quoted(render_mode)}. {hint}")
        chosen = ruleset_of(game, recipe)
        players = chosen.usual_players if players is None else players
        self.render_mode = render_mode
        self.metadata = {
            "name": f"chiche_{chosen.id.replace('-', '_')}_v0",
            "render_modes": self.render_modes,
            "is_parallelizable": False,
        }
        self.action_names = actions_of(chosen).names
        self._rng = Random()
        self._start(chosen, players, options)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        shape, count = self.observe("player_0")["observation"].shape, len(self.action_names)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LIMIT, LIMIT, shape, np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def _start(self, ruleset: Ruleset, players: int, options: Mapping[str, Any] | None) -> None:
        seed, tells = self._rng.getrandbits(64), self.render_mode is not None
        self.game: Game = ruleset.start(
            players, options, seed=seed, deal=None, referee="model", events=tells
        )
        self._draft: Draft | None = Draft(self.game)
        self._told = 0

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
        self.agent_selection = self.agents[min(self.game.asked)]

    def observe(self, agent: str) -> Observation:
        seat, draft = self.possible_agents.index(agent), self._draft
        mask = np.zeros(len(self.action_names), np.int8)
        if draft and draft.seat == seat:
            mask[list(draft.legal)] = 1
        return {"observation": flattened(observe(self.game, seat, draft)), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if not self._draft:
            self._was_dead_step(action)
            return
        # Policies often give an array that holds one number.
        number = action.item() if isinstance(action, np.ndarray) else action
        draft = self._draft = self._draft.after(number)
        if draft.move:
            self.game.apply(draft.seat, draft.move)
            self._draft = None if self.game.over else Draft(self.game)
        if self._draft:
            self.agent_selection = self.agents[self._draft.seat]
        else:
            self.rewards = dict(zip(self.agents, rewards(self.game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def actions_for(self, move: str) -> list[int]:
        """The actions by which the selected agent makes a move."""
        return (self._draft or Draft(self.game)).actions_for(move)

    def render(self) -> str | None:
        """What has happened since the last call, in words."""
        events = self.game.events or []
        text = "".join(f"{self.game.words.text(event)}\n" for event in events[self._told :])
        self._told = len(events)
        if self.render_mode == "human":
            print(text, end="")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for it beside `render`."""
