"""Every game as a PettingZoo environment of the AEC kind: `env("basari", players=4)`."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, ClassVar

import numpy as np

from chiche.adapters._actions import Draft, actions_of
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
_MOST_DEALS = 100


def env(
    game: str,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    render_mode: str | None = None,
    recipe: Mapping[str, Any] | None = None,
    opponents: Mapping[int, str | Bot] | None = None,
) -> AECEnv:
    """An environment whose agents are `player_0`, `player_1`… The winners share a reward of 1.

    The seats of `opponents` are played by those bots, and are not agents.
    """
    table = _Table(game, players, options, render_mode, recipe, opponents or {})
    return OrderEnforcingWrapper(table)


def observation(game: Game, seat: int) -> Observation:
    """What the agent in `seat` would be given in this position."""
    return _observation(game, seat, Draft(game, seat=seat) if seat in game.asked else None)


def as_bot(policy: Callable[[Observation], Any]) -> Bot:
    """A bot that asks `policy` for an action, and again until they make a whole move."""
    return partial(_move_by, policy)


def _move_by(policy: Callable[[Observation], Any], game: Game, seat: int, rng: Random) -> Move:
    draft = Draft(game, seat=seat)
    while not draft.move:
        draft = draft.after(_number(policy(_observation(game, seat, draft))))
    return draft.move


def _observation(game: Game, seat: int, draft: Draft | None) -> Observation:
    mask = np.zeros(len(actions_of(game.ruleset).names), np.int8)
    if draft and draft.seat == seat:
        mask[list(draft.legal)] = 1
    return {"observation": flattened(observe(game, seat, draft)), "action_mask": mask}


def _number(action: Any) -> Any:
    # Policies often give an array that holds one number.
    return action.item() if isinstance(action, np.ndarray) else action


class _Table(AECEnv):  # type: ignore[misc]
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
        chosen.resolve_options(players, options)
        check_bots(chosen, list(opponents.values()))
        if not set(opponents) < set(range(players)):
            raise ChicheError(f"Opponents take some of the seats 0 to {players - 1}, and not all.")
        self._opponents = dict(opponents)
        self._seats = {f"player_{seat}": seat for seat in range(players) if seat not in opponents}
        self._start(chosen, players, options)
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
        """Opponents may finish a short game before an agent has moved: then deal another."""
        self._draft: Draft | None = None
        self._told, tells = 0, self.render_mode is not None
        for _ in range(_MOST_DEALS):
            seed = self._rng.getrandbits(64)
            self.game: Game = ruleset.start(
                players, options, seed=seed, deal=None, referee="model", events=tells
            )
            if isinstance(self.game, TowerGame):
                bots = map(self._opponents.get, range(players))
                self.game.care = [care_of(bot) if bot else CAREFUL for bot in bots]
            self._let_opponents_play()
            if self._draft:
                return
        raise ChicheError("These games end before any agent has a move.")

    def _let_opponents_play(self) -> None:
        game = self.game
        while waiting := [seat for seat in game.to_move if seat in self._opponents]:
            seat = waiting[0]
            game.apply(seat, move_of(self._opponents[seat], game, seat, self._rng))
        self._draft = None if game.over else Draft(game)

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
        return _observation(self.game, self._seats[agent], self._draft)

    def step(self, action: int | None) -> None:
        if not self._draft:
            self._was_dead_step(action)
            return
        draft = self._draft = self._draft.after(_number(action))
        if draft.move:
            self.game.apply(draft.seat, draft.move)
            self._let_opponents_play()
        if self._draft:
            self.agent_selection = f"player_{self._draft.seat}"
        else:
            by_seat = rewards(self.game)
            self.rewards = {agent: by_seat[seat] for agent, seat in self._seats.items()}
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
