"""Random legal moves a second, observations included: Parlor's batches beside a plain NumPy loop."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

import parlor

Array = NDArray[Any]

SIZE, SECONDS = 1024, 3
LINES = [(0, 1), (1, 0), (1, 1), (1, -1)]
DIRECTIONS = LINES + [(-down, -across) for down, across in LINES]


def shift(boards: Array, down: int, across: int) -> Array:
    side = boards.shape[-1]
    moved = np.zeros_like(boards)
    rows, columns = slice(max(down, 0), side + min(down, 0)), slice(max(across, 0), side + min(across, 0))
    moved[:, rows, columns] = boards[:, max(-down, 0) : side - max(down, 0), max(-across, 0) : side - max(across, 0)]
    return moved


def run_from(start: Array, through: Array, direction: tuple[int, int]) -> Array:
    run = shift(start, *direction) & through
    for _ in range(5):
        run |= shift(run, *direction) & through
    return run


def othello(own: Array, other: Array, placed: Array) -> tuple[Array, Array, Array]:
    """The next side's discs, the mover's, and the next side's moves. A side without one ends the game here."""
    for direction in DIRECTIONS:
        run = run_from(placed, other, direction)
        run &= (shift(run, *direction) & own).any(axis=(1, 2), keepdims=True)
        own, other = own | run, other & ~run
    own = own | placed
    reached = np.any([shift(run_from(other, own, direction), *direction) for direction in DIRECTIONS], axis=0)
    return other, own, reached & ~own & ~other


def gomoku(own: Array, other: Array, placed: Array) -> tuple[Array, Array, Array]:
    own, won = own | placed, np.zeros((len(own), 1, 1), np.bool_)
    for direction in LINES:
        run = own
        for _ in range(4):
            run = shift(run, *direction) & own
        won |= run.any(axis=(1, 2), keepdims=True)
    return other, own, ~(own | other | won)


def sample(masks: Array, random: np.random.Generator) -> Array:
    keys = np.frombuffer(random.bit_generator.random_raw(masks.size // 4), np.uint16).reshape(masks.shape)
    return np.asarray(((keys | 1) * masks).argmax(axis=1))


def rate(step: Callable[[], int]) -> float:
    began, moves = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < SECONDS:
        moves += step()
    return moves / elapsed


def compare(spec: str, rules: Callable[[Array, Array, Array], tuple[Array, Array, Array]]) -> None:
    random = np.random.default_rng(1)
    with parlor.Batch(spec, SIZE) as batch:
        first = last = batch.reset(seed=1)

        def step_batch() -> int:
            nonlocal last
            moves, last = SIZE - int(last.over.sum()), batch.step(sample(last.masks, random))
            return moves

        ours = rate(step_batch)

    start = first.observations > 0
    start[:, 2] = first.masks.reshape(start[:, 2].shape)
    planes = start.copy()

    def step_numpy() -> int:
        nonlocal planes
        placed = np.zeros(first.masks.shape, np.bool_)
        placed[np.arange(SIZE), sample(planes[:, 2].reshape(SIZE, -1), random)] = True
        planes = np.stack(rules(planes[:, 0], planes[:, 1], placed.reshape(planes[:, 0].shape)), 1)
        over = ~planes[:, 2].any(axis=(1, 2))
        planes[over] = start[over]
        return SIZE

    plain = rate(step_numpy)
    print(f"{spec}: {ours:,.0f} steps a second; plain NumPy {plain:,.0f}; ratio {ours / plain:.1f}")


if __name__ == "__main__":
    compare("othello", othello)
    compare("gomoku", gomoku)
