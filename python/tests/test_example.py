import json
import re
import subprocess
import sys
from pathlib import Path

example = Path(__file__).parents[1] / "examples" / "learn.py"


def test_the_example_is_short():
    assert len(example.read_text().splitlines()) < 150


def test_the_example_learns_and_then_plays_as_a_bot(binary, tmp_path):
    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    report = run(sys.executable, example, "tictactoe", "--rounds", "16", "--games", "200")
    before, after = map(float, re.findall(r"against random: ([\d.]+)%", report))
    assert before < 70 < 85 < after

    bot = f"engine:cmd={sys.executable} {example} --serve"
    verdict = json.loads(run(binary, "check", "tictactoe", bot, "--time", "5s", "--json").splitlines()[-1])
    assert verdict["ok"]


def test_the_manual_runs(tmp_path):
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    blocks = re.findall(r"```python\n(.*?)```", manual.read_text(), re.DOTALL)
    assert len(blocks) == 3
    subprocess.run([sys.executable, "-c", "".join(blocks)], stdin=subprocess.DEVNULL, check=True, cwd=tmp_path)
