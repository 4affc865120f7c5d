"""Measures steps a second: python -m baize.bench GAME

A step is one action, chosen at random from the mask in numpy, for which one game returns its next observation
and mask. Forced moves, opponents' moves and deals are played in that time, and are not counted.
"""

import argparse
import json
import os
import sys
import time

import numpy as np

import baize


def measure(env: baize.Env, seconds: float) -> dict[str, float]:
    """Steps a batch for so long, after one step to warm it."""
    rng = np.random.default_rng(1)
    step = env.step(baize.random_actions(env.reset(seed=1).mask, rng))
    steps = games = 0
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds or not steps:
        step = env.step(baize.random_actions(step.mask, rng))
        steps += env.num_envs
        games += int(np.count_nonzero(step.done))
    return {
        "steps_per_second": round(steps / elapsed),
        "games_per_second": round(games / elapsed),
        "steps": steps,
        "seconds": round(elapsed, 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m baize.bench", description=__doc__)
    parser.add_argument("game", help="a name that 'baize games' lists, or a .game file")
    parser.add_argument("--num-envs", type=int, default=512, help="games in a batch (default: 512)")
    parser.add_argument("--players", type=int)
    parser.add_argument("--rules", nargs="+", default=[], metavar="NAME=VALUE", help="the game's options")
    parser.add_argument("--opponents", help="bots for the other seats (default: self-play)")
    parser.add_argument("--workers", type=int, help="cores for the binary (default: all)")
    parser.add_argument("--seconds", type=float, default=3, help="how long to measure (default: 3)")
    args = parser.parse_args()
    options = {name: value for name, _, value in (rule.partition("=") for rule in " ".join(args.rules).split())}
    before = os.times()
    try:
        with baize.make(
            args.game,
            args.num_envs,
            players=args.players,
            options=options,
            opponents=args.opponents,
            workers=args.workers,
        ) as env:
            speeds = measure(env, args.seconds)
    except baize.BaizeError as error:
        sys.exit(f"baize.bench: {error}")
    # The binary's time is known once it has ended, and not at all on Windows.
    cpu = sum(os.times()[:4]) - sum(before[:4])
    report = {
        "game": env.spec.game,
        "players": env.spec.players,
        "opponents": args.opponents,
        "num_envs": env.num_envs,
        "observation_size": env.spec.size,
        "actions": len(env.spec.actions),
        **speeds,
        "steps_per_cpu_second": round(speeds["steps"] / cpu) if cpu and sys.platform != "win32" else None,
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
