"""Many games that are stepped together."""

import json
import math
import operator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .game import Game
from .process import Process

PLAYING, LOST_BY_ILLEGAL_ACTION = 0, 2


class Step(NamedTuple):
    """The games after a reset or a step. Each array has a row for every game, and is the caller's to keep."""

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    """The legal actions. In a game that is over, all are."""
    rewards: NDArray[np.int8]
    """A column for each seat: 1 for a win, -1 for a loss, and otherwise 0."""
    seats: NDArray[np.int8]
    """Whose view the observation is, and so who moves next. Seats count from 1."""
    over: NDArray[np.bool_]
    illegal: NDArray[np.bool_]
    """The games that the last action lost by being illegal."""


class Batch:
    """Games in which the caller moves for every seat, unless an opponent takes all seats but one."""

    def __init__(self, game: str, size: int = 1, *, opponent: str | None = None, seat: int | None = None) -> None:
        flags = {"games": size, "opponent": opponent, "seat": seat}
        self._process = Process([*(f"--{k}={v}" for k, v in flags.items() if v is not None), "--", game])
        self.game = Game.greet(self._process)
        self.size = size
        widths = [math.prod(self.game.shape), len(self.game.moves), self.game.seats, 1]
        self._ends = size * np.cumsum(widths)

    def reset(self, seed: int | None = None, position: str | None = None) -> Step:
        """Begin every game. From a written position, the caller has the side to move."""
        request = {"seed": None if seed is None else operator.index(seed), "position": position}
        return self._decode(self._process.ask(b"R", json.dumps(request).encode()))

    def step(self, actions: ArrayLike) -> Step:
        """Play an action in each game. A game that is over ignores its action, and begins again."""
        given, count = np.asarray(actions), len(self.game.moves)
        if given.shape != (self.size,) or given.dtype.kind not in "iu" or given.min() < 0 or given.max() >= count:
            raise ValueError(f"a step takes a whole number from 0 to {count - 1} for each game, {self.size} in all")
        return self._decode(self._process.ask(b"S", given.astype("<u2").tobytes()))

    def positions(self) -> list[str]:
        """Each game's position in written form, as `parlor show --position` takes it."""
        return list(json.loads(self._process.ask(b"P").tobytes()))

    def close(self) -> None:
        """End the `parlor` program."""
        self._process.close()

    def __enter__(self) -> "Batch":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _decode(self, frame: NDArray[np.uint8]) -> Step:
        observations, masks, rewards, seats, states = np.split(frame.view(np.int8), self._ends)
        return Step(
            observations.reshape(self.size, *self.game.shape),
            masks.reshape(self.size, -1).view(np.bool_),
            rewards.reshape(self.size, -1),
            seats,
            states != PLAYING,
            states == LOST_BY_ILLEGAL_ACTION,
        )
