"""A starter bot for every game. Try it:

    parlor play othello human "engine:cmd=python3 bot.py"
"""
import json
import random
import sys


def choose(turn):
    """Pick one of turn["legal"]. turn["position"] is the board, such as "XO-/-X-/--- O"."""
    # Standard output belongs to Parlor: debug with print(..., file=sys.stderr).
    return random.choice(turn["legal"])


for line in sys.stdin:
    request = json.loads(line)
    if request["type"] == "hello":
        print(json.dumps({"name": "Python starter"}), flush=True)
    elif request["type"] == "turn":
        print(json.dumps({"move": choose(request)}), flush=True)
