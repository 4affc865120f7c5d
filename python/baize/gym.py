"""Gymnasium's interfaces, for one agent among bots. This module alone needs Gymnasium.

Importing it registers ``baize/Game-v1``: ``gymnasium.make("baize/Game-v1", game="hearts")``.
"""

import os
from collections.abc import Sequence
from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

import baize

__all__ = ["Env", "VectorEnv"]


def _make(
    game: str | os.PathLike[str], opponents: str | Sequence[str], render_mode: str | None, **arguments: Any
) -> baize.Env:
    if not opponents:
        raise baize.RequestError("a Gymnasium environment has one agent, and so needs opponents: baize.make does not")
    if render_mode not in (None, "ansi"):
        raise baize.RequestError(f"render_mode may be 'ansi' or None, not {render_mode!r}")
    return baize.make(game, opponents=opponents, **arguments)


def _spaces(spec: baize.Spec) -> tuple[spaces.Box, "spaces.Discrete[np.int64]"]:
    return spaces.Box(spec.low, spec.high, dtype=np.int8), spaces.Discrete(len(spec.actions))


def _refuse_options(options: dict[str, Any] | None) -> None:
    if options:
        raise baize.RequestError("reset takes no options: a game's are given when its environment is made")


class Env(gymnasium.Env[NDArray[np.int8], np.int64]):
    """One game at a time. It takes the arguments of ``baize.make``, and ``games`` is that batch of one.

    Gymnasium lets a caller take any action of the space, so by default one that the mask forbids loses the game.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (as Gymnasium declares it)

    def __init__(
        self,
        game: str | os.PathLike[str],
        *,
        opponents: str | Sequence[str] = "random",
        illegal: Literal["raise", "lose"] = "lose",
        render_mode: str | None = None,
        **arguments: Any,
    ) -> None:
        self.games = _make(game, opponents, render_mode, num_envs=1, autoreset="never", illegal=illegal, **arguments)
        self.render_mode = render_mode
        self.observation_space, self.action_space = _spaces(self.games.spec)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        _refuse_options(options)
        super().reset(seed=seed)
        step = self.games.reset(self.np_random.integers(1 << 63) if seed is None else seed)
        return step.observation[0], self._info(step)

    def step(self, action: SupportsIndex) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        step = self.games.step(np.asarray(action))
        terminated, truncated = bool(step.terminated[0]), bool(step.truncated[0])
        return step.observation[0], float(step.reward[0]), terminated, truncated, self._info(step)

    def _info(self, step: baize.Step) -> dict[str, Any]:
        seat = int(step.seat[0])
        return {
            "action_mask": step.mask[0].astype(np.int8),
            "seat": seat,
            "score": float(step.scores[0, seat - 1]),
            "end": self.games.spec.ends[step.end[0]],
        }

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the legal actions, under the name by which masking learners ask for them."""
        mask: NDArray[np.bool_] = self.games.current().mask[0]
        return mask

    def render(self) -> Any:
        return self.games.render() if self.render_mode else None

    def close(self) -> None:
        self.games.close()


class VectorEnv(gymnasium.vector.VectorEnv[NDArray[np.int8], ArrayLike, NDArray[Any]]):
    """A batch, in one binary. The step after a game's last ignores its action, and deals the next."""

    metadata = {**Env.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str | os.PathLike[str],
        num_envs: int = 1,
        *,
        opponents: str | Sequence[str] = "random",
        illegal: Literal["raise", "lose"] = "lose",
        render_mode: str | None = None,
        **arguments: Any,
    ) -> None:
        self.games = _make(
            game, opponents, render_mode, num_envs=num_envs, autoreset="next-step", illegal=illegal, **arguments
        )
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space, self.single_action_space = _spaces(self.games.spec)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._ends = np.array(self.games.spec.ends, object)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        _refuse_options(options)
        if isinstance(seed, Sequence):
            raise baize.RequestError("seed is one number, from which each game of the batch draws its own")
        super().reset(seed=seed)
        step = self.games.reset(self.np_random.integers(1 << 63) if seed is None else seed)
        return step.observation, self._info(step)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        step = self.games.step(actions)
        return step.observation, step.reward, step.terminated, step.truncated, self._info(step)

    def _info(self, step: baize.Step) -> dict[str, Any]:
        # Any action will do after the end, and a policy cannot sample from none.
        step.mask[step.done] = True
        info = {
            "action_mask": step.mask.view(np.int8),
            "seat": step.seat,
            "score": step.scores[np.arange(self.num_envs), step.seat - 1],
            "end": self._ends[step.end],
        }
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}

    def render(self) -> Any:
        return tuple(self.games.render(i) for i in range(self.num_envs)) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "games"):  # Gymnasium also closes one that could not be made.
            self.games.close()


gymnasium.register("baize/Game-v1", entry_point="baize.gym:Env", vector_entry_point="baize.gym:VectorEnv")
