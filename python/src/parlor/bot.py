"""A policy as a bot, by Parlor's `jsonl` protocol."""

import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .batch import Batch

Policy = Callable[[NDArray[np.int8], NDArray[np.bool_]], int | np.integer[Any]]


def serve(policy: Policy, name: str = "Python policy") -> None:
    """Play as `engine:cmd=python3 FILE`, until Parlor has no more games.

    The policy is given one observation and its mask, and gives an action. What it prints goes to standard error.
    """
    answers = sys.stdout
    with contextlib.ExitStack() as stack, contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin:
            request = json.loads(line)
            if request["type"] == "hello":
                batch = stack.enter_context(Batch(request["game"]))
                print(json.dumps({"name": name}), file=answers, flush=True)
            elif request["type"] == "turn":
                step = batch.reset(position=request["position"])
                move = batch.game.move(policy(step.observations[0], step.masks[0]))
                print(json.dumps({"move": move}), file=answers, flush=True)
