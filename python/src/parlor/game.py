"""What is fixed about a game: its actions, its planes and its symmetries."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .process import ParlorError, Process

PROTOCOL = 1

Scalar = TypeVar("Scalar", bound=np.generic)


class Symmetry:
    """One way to turn or mirror the board. Each method takes one item, or an array of them."""

    def __init__(self, board: tuple[int, ...], cells: list[int], actions: list[int]) -> None:
        self._board = board
        self._cell_sources = np.argsort(cells)
        self._action_images = np.array(actions, np.int64)
        self._action_sources = np.argsort(actions)

    def observation(self, planes: NDArray[Scalar]) -> NDArray[Scalar]:
        """The planes of the turned board."""
        flat = planes.reshape(*planes.shape[: -len(self._board)], len(self._cell_sources))
        return flat.take(self._cell_sources, axis=-1).reshape(planes.shape)

    def policy(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        """A mask, or any other value for each action, on the turned board."""
        return values.take(self._action_sources, axis=-1)

    def action(self, actions: ArrayLike) -> NDArray[np.int64]:
        """The same actions on the turned board."""
        return self._action_images.take(np.asarray(actions))


@dataclass(frozen=True, eq=False)
class Game:
    """A game with its options. `Game.load("othello")` makes one, and every environment has its own as `game`."""

    spec: str
    seats: int
    shape: tuple[int, ...]
    """That of one observation: planes, rows and columns. The cube has layers before the rows."""
    moves: tuple[str, ...]
    """The written move of each action."""
    symmetries: tuple[Symmetry, ...]
    """The identity comes first."""

    @classmethod
    def load(cls, spec: str) -> "Game":
        """Ask `parlor` about a game, such as "gomoku:size=19"."""
        process = Process(["--", spec])
        game = cls.greet(process)
        process.close()
        return game

    @classmethod
    def greet(cls, process: Process) -> "Game":
        """Read the description that a process begins with."""
        hello: dict[str, Any] = json.loads(process.receive().tobytes())
        if hello["protocol"] != PROTOCOL:
            raise ParlorError("this package and the parlor program are of different releases")
        shape = tuple(hello["shape"])
        symmetries = tuple(Symmetry(shape[1:], each["cells"], each["actions"]) for each in hello["symmetries"])
        return cls(hello["game"], hello["seats"], shape, tuple(hello["moves"]), symmetries)

    def move(self, action: int | np.integer[Any]) -> str:
        """The written move of an action, such as "f5"."""
        if not 0 <= action < len(self.moves):
            raise ValueError(f"{self.spec} has no action {action}; its actions are 0 to {len(self.moves) - 1}")
        return self.moves[action]

    def action(self, move: str) -> int:
        """The action of a written move, in any letter case."""
        for action, known in enumerate(self.moves):
            if known.lower() == move.strip().lower():
                return action
        raise ValueError(f"{self.spec} has no action for {move!r}; its moves are {self.moves[0]} to {self.moves[-1]}")
