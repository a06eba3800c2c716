"""Parlor's games for learning programs. The rules and the opponents are those of the `parlor` program."""

import gymnasium

from .batch import Batch, Step
from .bot import serve
from .envs import Env, VectorEnv
from .game import Game, Symmetry
from .process import ParlorError

__all__ = ["Batch", "Env", "Game", "ParlorError", "Step", "Symmetry", "VectorEnv", "serve"]

gymnasium.register("Parlor-v0", entry_point="parlor:Env", vector_entry_point="parlor:VectorEnv")
