"""Gymnasium's environments, against any Parlor player."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .batch import Batch, Step
from .game import Game

Observation = NDArray[np.int8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


def _spaces(game: Game) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    return spaces.Box(0, 1, game.shape, np.int8), spaces.Discrete(len(game.moves))


def _info(step: Step) -> Info:
    # Discrete.sample takes a mask only as int8.
    return {"action_mask": step.masks.view(np.int8), "seat": step.seats, "illegal": step.illegal}


def _own_rewards(step: Step) -> NDArray[np.float32]:
    return step.rewards[np.arange(len(step.seats)), step.seats - 1].astype(np.float32)


class Env(gymnasium.Env[Observation, int]):
    """One game against an opponent, such as "smart:level=2". Without a seat, one is drawn for each game."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, game: str, opponent: str = "random", seat: int | None = None, render_mode: str | None = None
    ) -> None:
        self._batch = Batch(game, opponent=opponent, seat=seat)
        self._last: Step | None = None
        self.game = self._batch.game
        self.observation_space, self.action_space = _spaces(self.game)
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Begin a game, from the written position in options["position"] if there is one."""
        super().reset(seed=seed)
        return self._keep(self._batch.reset(seed, (options or {}).get("position")))

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """Play an action, and let the opponent answer. An illegal action loses the game."""
        if self._playing().over[0]:
            raise gymnasium.error.ResetNeeded("the game is over; call reset")
        step = self._batch.step([action])
        observation, info = self._keep(step)
        return observation, float(_own_rewards(step)[0]), bool(step.over[0]), False, info

    def action_masks(self) -> Flags:
        """The legal actions, under the name by which Stable-Baselines3's MaskablePPO asks."""
        mask: Flags = self._playing().masks[0].copy()
        return mask

    def render(self) -> Any:
        """In the mode "ansi", the written position with a line for each row."""
        return self._batch.positions()[0].replace("/", "\n") + "\n" if self.render_mode == "ansi" else None

    def close(self) -> None:
        """End the `parlor` program."""
        self._batch.close()

    def _playing(self) -> Step:
        if self._last is None:
            raise gymnasium.error.ResetNeeded("no game has begun; call reset")
        return self._last

    def _keep(self, step: Step) -> tuple[Observation, Info]:
        self._last = step
        return step.observations[0], {key: values[0] for key, values in _info(step).items()}


class VectorEnv(gymnasium.vector.VectorEnv[Observation, NDArray[np.integer[Any]], NDArray[Any]]):
    """Many games against an opponent, in one process. The step after a game's end begins the next."""

    metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, game: str, num_envs: int = 1, opponent: str = "random", seat: int | None = None) -> None:
        self._batch = Batch(game, num_envs, opponent=opponent, seat=seat)
        self.game = self._batch.game
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = _spaces(self.game)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Begin every game, from the written position in options["position"] if there is one."""
        if options and "reset_mask" in options:
            raise ValueError("games begin again by themselves, and cannot be reset one by one")
        super().reset(seed=seed)
        step = self._batch.reset(seed, (options or {}).get("position"))
        return step.observations, self._info(step)

    def step(self, actions: NDArray[np.integer[Any]]) -> tuple[Observation, NDArray[np.float32], Flags, Flags, Info]:
        """Play an action in each game, and let the opponent answer. An illegal action loses the game."""
        step = self._batch.step(actions)
        return step.observations, _own_rewards(step), step.over, np.zeros_like(step.over), self._info(step)

    def close_extras(self, **_: Any) -> None:
        """End the `parlor` program."""
        self._batch.close()

    def _info(self, step: Step) -> Info:
        # Gymnasium's wrappers read from "_key" which games have a key.
        info = _info(step)
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
