"""A match behind PettingZoo's agent-environment cycle."""

from collections.abc import Mapping
from os import PathLike
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from mechtable.api import start
from mechtable.engine.match import position_of
from mechtable.errors import MechtableError, Refused, no_such
from mechtable.pettingzoo.features import BOUND, OPTION_FEATURES, Encoder


class Environment(AECEnv):  # type: ignore[misc]
    """`match` is the game in play."""

    metadata = {  # noqa: RUF012
        "name": "mechtable_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        scenario: str | PathLike[str],
        options: Mapping[str, object] | None,
        most_options: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise MechtableError(no_such("render mode", render_mode, ["ansi"]))
        self._scenario, self._options, self._seeds = scenario, options, Random()
        self.match = start(scenario, seed=0, options=options)
        self.possible_agents, self.render_mode = self.match.seats, render_mode
        self._encoder = Encoder(position_of(self.match), most_options)
        self._observations = {seat: self._observation_space() for seat in self.possible_agents}
        self._actions = {seat: spaces.Discrete(most_options) for seat in self.possible_agents}

    def _observation_space(self) -> spaces.Dict:
        size, most = self._encoder.size, self._encoder.most_options
        return spaces.Dict(
            observation=spaces.Box(-BOUND, BOUND, (size,), np.float32),
            action_mask=spaces.Box(0, 1, (most,), np.int8),
            options=spaces.Box(-BOUND, BOUND, (most, OPTION_FEATURES), np.float32),
        )

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observations[agent]

    def action_space(self, agent: str) -> Any:
        return self._actions[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Without a seed, the next of a series that the last seed began."""
        if seed is not None:
            self._seeds.seed(int(seed))
        seed = self._seeds.getrandbits(53) if seed is None else seed
        self.match = start(self._scenario, seed=seed, options=self._options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {seat: {} for seat in self.agents}
        self.agent_selection = self.agents[0]
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        return self._encoder.observe(position_of(self.match), agent)

    def step(self, action: SupportsIndex | None) -> None:
        question = self.match.question
        if question is None:
            self._was_dead_step(action)
            return
        count = len(question.options)
        if not isinstance(action, SupportsIndex) or not 0 <= int(action) < count:
            raise Refused(f"The action must be a number from 0 to {count - 1}, not {action!r}.")
        self.match.answer(question.options[int(action)].id)
        self._move_on()

    def _move_on(self) -> None:
        if question := self.match.question:
            self.agent_selection = question.seat
        elif result := self.match.result:
            for seat in self.agents:
                self.rewards[seat] = 0.0 if result.draw else 1.0 if seat in result.winners else -1.0
                self.terminations[seat] = True
            self._accumulate_rewards()

    def render(self) -> str | None:
        """A watcher's log."""
        return "\n".join(line.text for line in self.match.log()) if self.render_mode else None

    def close(self) -> None:
        pass
