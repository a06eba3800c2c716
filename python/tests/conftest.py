import os
import shutil

import pytest


@pytest.fixture(autouse=True)
def binary():
    found = shutil.which(os.environ.get("PARLOR_BINARY", "parlor"))
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("parlor is not on PATH or in PARLOR_BINARY")
    return found


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOR_HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(
    params=["tictactoe", "five", "gomoku", "renju", "reversi", "othello", "cube", "cube:players=3", "five:size=7x5"]
)
def spec(request):
    return request.param
