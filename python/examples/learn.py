"""Learns Force Majeure by playing it against `easy`, and then plays as a bot.

    python learn.py train agent.npz
    baize simulate force-majeure --bots "exec:python learn.py play agent.npz,easy"

The method is actor-critic, with one hidden layer, in numpy alone.
"""

import argparse
import itertools
import os
import time

# The games take both cores in turn with numpy, whose idle threads would hold on to them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import baize

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

GAMES, STEPS, HIDDEN = 512, 8, 96
RATE, CURIOSITY, TRACE = 0.004, 0.02, 0.7


def inputs(observation: NDArray[np.int8], weights: Weights) -> Floats:
    return observation * weights["scale"]


def forward(x: Floats, weights: Weights) -> tuple[Floats, Floats]:
    """Returns the hidden layer and the outputs: a liking for each action, and last the chance of winning."""
    hidden = np.maximum(x @ weights["in"] + weights["bias"], 0)
    return hidden, hidden @ weights["out"]


def chances(outputs: Floats, mask: NDArray[np.bool_]) -> Floats:
    liking = np.where(mask, outputs[:, :-1], np.float32(-60))
    odds: Floats = np.exp(liking - liking.max(1, keepdims=True)) * mask
    odds /= odds.sum(1, keepdims=True)
    return odds


def train(path: str, seconds: float, updates: int) -> None:
    rng, start = np.random.default_rng(1), time.monotonic()
    env = baize.make("force-majeure", GAMES, opponents="easy")
    weights: Weights = {
        "scale": (1 / np.sqrt(env.spec.high)).astype(np.float32),
        "in": rng.normal(0, 0.1, (env.spec.size, HIDDEN)).astype(np.float32),
        "bias": np.zeros(HIDDEN, np.float32),
        "out": np.zeros((HIDDEN, len(env.spec.actions) + 1), np.float32),
    }
    means = {name: np.zeros_like(w) for name, w in weights.items()}
    squares = {name: np.zeros_like(w) for name, w in weights.items()}
    step, rows, won, played = env.reset(seed=1), np.arange(GAMES), 0.0, 0

    for update in itertools.count(1):
        left = 1 - max((time.monotonic() - start) / seconds, update / updates)
        if left <= 0:
            break
        seen = []
        for _ in range(STEPS):
            x = inputs(step.observation, weights)
            hidden, outputs = forward(x, weights)
            odds = chances(outputs, step.mask)
            actions = (odds.cumsum(1) > rng.random((GAMES, 1), np.float32) * 0.9999).argmax(1)
            step = env.step(actions)
            seen.append((x, hidden, outputs[:, -1], odds, actions, step.reward - 0.5, step.done))
            won, played = won + float(step.reward.sum()), played + int(step.done.sum())

        # Going backwards, an action is credited with how much better things went than was expected.
        gradient = {name: np.zeros_like(weights[name]) for name in ("in", "bias", "out")}
        later = forward(inputs(step.observation, weights), weights)[1][:, -1]
        advantage: Floats = np.zeros(GAMES, np.float32)
        for x, hidden, value, odds, actions, reward, done in reversed(seen):
            advantage = np.where(done, reward - value, later - value + TRACE * advantage)
            later = value
            pull = np.empty((GAMES, odds.shape[1] + 1), np.float32)
            pull[:, :-1] = odds * -advantage[:, None]
            pull[rows, actions] += advantage
            pull[:, -1] = advantage
            # Early on, it is also drawn to try what it seldom does.
            surprise = -odds * np.log(odds + 1e-9)
            pull[:, :-1] += CURIOSITY * left * (surprise - odds * surprise.sum(1, keepdims=True))
            back = (pull @ weights["out"].T) * (hidden > 0)
            gradient["out"] += hidden.T @ pull
            gradient["in"] += x.T @ back
            gradient["bias"] += back.sum(0)

        for name, slope in gradient.items():  # Adam
            means[name] += 0.1 * (slope - means[name])
            squares[name] += max(0.005, 1 / update) * (slope**2 - squares[name])
            weights[name] += RATE * left * means[name] / (np.sqrt(squares[name]) + 1e-3)
        if played >= 100_000:
            print(f"{time.monotonic() - start:3.0f} s: wins {won / played:.1%}", flush=True)
            won, played = 0, 0

    env.close()
    with open(path, "wb") as file:
        np.savez(file, allow_pickle=False, **weights)


def play(path: str) -> None:
    with np.load(path) as file:
        weights = dict(file)

    def best(observation: NDArray[np.int8], mask: NDArray[np.bool_]) -> int:
        _, outputs = forward(inputs(observation, weights), weights)
        return int(np.where(mask, outputs[:-1], -np.inf).argmax())

    baize.play(best)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["train", "play"])
    parser.add_argument("file", help="where the agent is kept")
    parser.add_argument("--seconds", type=float, default=110, help="how long to train (default: 110)")
    parser.add_argument("--updates", type=int, default=10**9, help="stop sooner, after so many updates")
    args = parser.parse_args()
    if args.command == "train":
        train(args.file, args.seconds, args.updates)
    else:
        play(args.file)
