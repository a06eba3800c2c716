"""Learn a game by PPO with a small network, and then meet Parlor's levels. It never searches.

python3 learn.py othello
parlor match othello "engine:cmd=python3 learn.py othello --serve" smart:level=1
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

import parlor

Array = NDArray[Any]
Weights = dict[str, Array]

GAMES, STEPS, HIDDEN, MINIBATCH = 1024, 32, 256, 1024
RATE, TRACE, CLIP, VALUE_WEIGHT, ENTROPY_WEIGHT = 1e-3, 0.85, 0.2, 0.5, 0.003


def untrained(game: parlor.Game, random: np.random.Generator) -> Weights:
    inputs, outputs = int(np.prod(game.shape)) + len(game.moves) + 1, len(game.moves) + 1
    return {
        "hidden": random.standard_normal((inputs, HIDDEN), np.float32) * inputs**-0.5,
        "output": random.standard_normal((HIDDEN, outputs), np.float32) * 0.01,
    }


def forward(weights: Weights, planes: Array, masks: Array) -> tuple[Array, Array, Array, Array]:
    """The network's two layers, each action's probability, and the expected reward."""
    inputs = np.hstack([planes.reshape(len(planes), -1), masks, np.ones((len(planes), 1))], dtype=np.float32)
    hidden = np.maximum(inputs @ weights["hidden"], 0)
    outputs = hidden @ weights["output"]
    logits = np.where(masks, outputs[:, :-1], -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return inputs, hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]


def gradients(weights: Weights, planes: Array, masks: Array, actions: Array, targets: Array) -> Weights:
    """Uphill: good actions grow likelier, the policy stays curious, and the value nears the return."""
    inputs, hidden, policy, values = forward(weights, planes, masks)
    chances, gains, returns = targets.T
    rows = np.arange(len(actions))
    ratios = policy[rows, actions] / chances
    # An action whose chance has already moved far enough teaches no more.
    gains = gains * np.minimum(ratios, 2) * (np.sign(gains) * (ratios - 1) < CLIP)
    surprise = -np.log(policy + 1e-9)
    by_logit = ENTROPY_WEIGHT * policy * (surprise - (policy * surprise).sum(axis=1, keepdims=True))
    by_logit -= policy * gains[:, None]
    by_logit[rows, actions] += gains
    by_output = np.hstack([by_logit, VALUE_WEIGHT * (returns - values)[:, None]]) / len(actions)
    return {"hidden": inputs.T @ (by_output @ weights["output"].T * (hidden > 0)), "output": hidden.T @ by_output}


def train(weights: Weights, spec: str, rounds: int, random: np.random.Generator) -> None:
    env = parlor.VectorEnv(spec, GAMES, opponent="random")
    planes, info = env.reset(seed=int(random.integers(2**32)))
    over = np.zeros(GAMES, np.bool_)
    means, squares = ({name: np.zeros_like(layer) for name, layer in weights.items()} for _ in range(2))
    for number in range(rounds):
        steps = []
        for _ in range(STEPS):
            _, _, policy, values = forward(weights, planes, info["action_mask"])
            actions = (policy / (random.standard_exponential(policy.shape, np.float32) + 1e-9)).argmax(axis=1)
            # After a game's end, a step only begins the next game.
            before = planes, info["action_mask"], actions, policy[np.arange(GAMES), actions], values, ~over
            planes, rewards, over, _, info = env.step(actions)
            steps.append((*before, rewards, over))
        seen, masks, actions, chances, values, played, rewards, ended = map(np.array, zip(*steps, strict=True))

        returns, ahead = np.empty_like(values), forward(weights, planes, info["action_mask"])[3]
        for step in reversed(range(STEPS)):
            returns[step] = np.where(ended[step], rewards[step], ahead)
            ahead = TRACE * returns[step] + (1 - TRACE) * values[step]
        targets = np.stack([chances, returns - values, returns], axis=-1)
        samples = [column[played] for column in (seen, masks, actions, targets)]

        for rows in np.array_split(random.permutation(played.sum()), GAMES * STEPS // MINIBATCH):
            seen, masks, actions, targets = (column[rows] for column in samples)
            # A turned board is as good an example as the one that was played.
            turn = env.game.symmetries[random.integers(len(env.game.symmetries))]
            turned = turn.observation(seen), turn.policy(masks), turn.action(actions)
            for name, slope in gradients(weights, *turned, targets).items():
                # This is Adam, at a falling rate.
                means[name] += 0.1 * (slope - means[name])
                squares[name] += 0.01 * (slope**2 - squares[name])
                weights[name] += RATE * (1 - number / rounds) * means[name] / (np.sqrt(squares[name]) + 1e-8)
        if number % 20 == 19:
            print(f"round {number + 1} of {rounds}: {(rewards[ended].mean() + 1) / 2:.0%}", flush=True)
    env.close()


def choose(weights: Weights, planes: Array, masks: Array) -> Array:
    return np.asarray(forward(weights, planes, masks)[2].argmax(axis=1))


def score(weights: Weights, game: parlor.Game, opponent: str, games: int, seed: int) -> float:
    """The share of the points, over equally many games from each seat."""
    results = []
    for seat in range(1, game.seats + 1):
        with parlor.Batch(game.spec, games // game.seats, opponent=opponent, seat=seat) as batch:
            step, done = batch.reset(seed), np.zeros(batch.size, np.bool_)
            while not done.all():
                step = batch.step(choose(weights, step.observations, step.masks))
                # Only each board's first game counts, or short games would count more often.
                results += list(step.rewards[step.over & ~done, seat - 1])
                done |= step.over
    return float(np.mean(results) + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="?", default="othello")
    parser.add_argument("--rounds", type=int, default=200, help="how long to train")
    parser.add_argument("--games", type=int, default=1000, help="how many games to measure over")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--weights", default="weights.npz", help="the file that training writes and --serve reads")
    parser.add_argument("--serve", action="store_true", help="be a bot, with the weights of an earlier run")
    flags = parser.parse_args()
    if flags.serve:
        with np.load(flags.weights) as file:
            weights = dict(file)
        parlor.serve(lambda planes, mask: choose(weights, planes[None], mask[None])[0], name="Learner")
        return

    game, random = parlor.Game.load(flags.game), np.random.default_rng(flags.seed)
    weights = untrained(game, random)
    print(f"untrained against random: {score(weights, game, 'random', flags.games, flags.seed):.1%}", flush=True)
    train(weights, game.spec, flags.rounds, random)
    np.savez(flags.weights, hidden=weights["hidden"], output=weights["output"])
    for opponent in ["random", *(f"smart:level={level}" for level in range(4))]:
        print(f"against {opponent}: {score(weights, game, opponent, flags.games, flags.seed):.1%}", flush=True)


if __name__ == "__main__":
    main()
