import json
import operator
import os
import weakref
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from baize._binary import Binary
from baize._errors import BinaryError, IllegalActionError, RequestError
from baize._spec import Spec, read_spec

_Self = TypeVar("_Self", bound="Env")


@dataclass(frozen=True)
class Step:
    """A batch after a reset or a step, with a row for each game. The arrays are the caller's to keep or change."""

    observation: NDArray[np.int8]
    """What ``seat`` sees and remembers, as ``Spec.parts`` describes."""
    mask: NDArray[np.bool_]
    """The actions that are legal."""
    seat: NDArray[np.uint8]
    """Who is to act, from 1."""
    reward: NDArray[np.float32]
    """The payoff of the seat that acted, if that ended the game, and otherwise 0."""
    terminated: NDArray[np.bool_]
    """Whether the game ended by its rules."""
    truncated: NDArray[np.bool_]
    """Whether it was stopped, by the turn limit or by a fault in a written game."""
    payoffs: NDArray[np.float32]
    """Each seat's part of the win in a game that ended, from 0 to 1. Seat n is in column n - 1."""
    scores: NDArray[np.float32]
    """Each seat's score in a game that ended, if the game keeps one."""
    end: NDArray[np.uint8]
    """How it ended, as an index of ``Spec.ends``."""

    @property
    def done(self) -> NDArray[np.bool_]:
        return self.terminated | self.truncated


class Env:
    """A batch of games that are stepped together. ``make`` returns one."""

    spec: Spec
    num_envs: int

    def __init__(self, binary: Binary, batch: int, spec: Spec, num_envs: int, *, owner: bool = False) -> None:
        self.spec, self.num_envs = spec, num_envs
        self._binary, self._number, self._owner = binary, batch, owner
        self._drop = weakref.finalize(self, binary.unused.append, batch)

    def reset(self, seed: SupportsIndex | None = None) -> Step:
        """Deals every game. A seed fixes all that follow; without one, each goes on to its next."""
        return self._read(self._binary.send(b"deal", self._batch, json.dumps({"seed": _seed(seed)}).encode()))

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each game, and plays on to the next choice."""
        chosen = np.atleast_1d(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "iu":
            raise IllegalActionError(
                f"actions must be whole numbers in the shape ({self.num_envs},), not {chosen.dtype} in {chosen.shape}"
            )
        sent = chosen.astype("<i4")
        if (sent != chosen).any():
            game = int((sent != chosen).argmax())
            raise IllegalActionError(f"game {game}: there is no action {chosen[game]}")
        return self._read(self._binary.send(b"step", self._batch, sent.tobytes()))

    def current(self) -> Step:
        """Returns the last Step again. For clones and guesses, that is at first the games as they were made."""
        return self._read(self._binary.send(b"look", self._batch, b""))

    def clone(self, indices: Iterable[SupportsIndex] | None = None) -> "Env":
        """Returns a batch of copies of some games, or of all: hidden cards and shuffles to come.

        An index may be repeated. A copy that finishes stays so, and its actions are ignored.
        An opponent that searches thinks afresh in a copy, and so may choose otherwise.
        """
        chosen = self._indices(indices)
        return Env(self._binary, self._ask(b"copy", indices=chosen)["batch"], self.spec, len(chosen))

    def guess(self, indices: Iterable[SupportsIndex] | None = None, seed: SupportsIndex | None = None) -> "Guesses":
        """Is like ``clone``, but deals afresh all that the acting seat has not seen. The caller plays every seat."""
        chosen = self._indices(indices)
        made = self._ask(b"fork", indices=chosen, seed=_seed(seed))
        guesses = Guesses(self._binary, made["batch"], self.spec, len(chosen))
        guesses.exact = np.array(made["exact"], np.bool_)
        return guesses

    def moves(self, index: SupportsIndex = 0) -> list[str]:
        """Lists the whole moves that are open in one game, given any actions so far, as a record writes them."""
        return list(self._ask(b"show", index=_whole("index", index))["moves"])

    def view(self, index: SupportsIndex = 0) -> dict[str, Any]:
        """Returns the acting seat's view of one game, as a bot program is sent it."""
        return dict(self._ask(b"show", index=_whole("index", index))["view"])

    def render(self, index: SupportsIndex = 0) -> str:
        """Puts that view into words."""
        shown = self._ask(b"show", index=_whole("index", index))
        lines = [f"You are in seat {shown['seat']}.", *shown["lines"]]
        return "\n".join(lines)

    def record(self, index: SupportsIndex = 0, *, finished: bool = False) -> str:
        """Returns the record of one game so far or, with ``finished``, of the latest there to have ended."""
        return str(self._ask(b"save", index=_whole("index", index), finished=finished)["record"])

    def save(self, path: str | os.PathLike[str], index: SupportsIndex = 0, *, finished: bool = False) -> None:
        """Writes that record to a ``.baize`` file, for ``baize replay`` or the replay page."""
        Path(path).write_bytes(self.record(index, finished=finished).encode())

    def close(self) -> None:
        """Frees the batch. Closing one from ``make`` ends the binary, and so its clones and guesses too."""
        self._drop()
        if self._owner:
            self._binary.close()

    def __enter__(self: _Self) -> _Self:  # noqa: PYI019 (Self needs Python 3.11)
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<baize.{type(self).__name__}: {self.num_envs} of {self.spec.game} for {self.spec.players}>"

    def __reduce__(self) -> str:
        raise TypeError("a baize environment cannot be pickled or copied: use clone(), or make another")

    @property
    def _batch(self) -> int:
        if not self._drop.alive:
            raise BinaryError("the environment is closed")
        return self._number

    def _ask(self, kind: bytes, **arguments: object) -> Any:
        return self._binary.ask(kind, self._batch, **arguments)

    def _indices(self, indices: Iterable[SupportsIndex] | None) -> list[int]:
        return list(range(self.num_envs)) if indices is None else [_whole("an index", i) for i in indices]

    def _read(self, data: NDArray[np.uint8]) -> Step:
        spec, games, at = self.spec, self.num_envs, 0
        if len(data) != games * (8 + 8 * spec.players + spec.size + len(spec.actions)):
            raise BinaryError(f"the binary sent {len(data)} bytes, which are not the arrays of this batch")

        def take(dtype: str, *width: int) -> Any:
            nonlocal at
            array: NDArray[Any] = np.ndarray((games, *width), dtype, data.data, at)
            at += array.nbytes
            return array

        # The small arrays are copied, so that to keep one is not to keep the whole reply.
        return Step(
            reward=take("<f4").copy(),
            payoffs=take("<f4", spec.players).copy(),
            scores=take("<f4", spec.players).copy(),
            observation=take("i1", spec.size),
            mask=take("?", len(spec.actions)),
            seat=take("u1").copy(),
            terminated=take("?").copy(),
            truncated=take("?").copy(),
            end=take("u1").copy(),
        )


class Guesses(Env):
    """A batch of games that their seats could not tell from the real ones."""

    exact: NDArray[np.bool_]
    """False where a written game's guess was given up: it has the cards in sight, but may not fit all history."""


def make(
    game: str | os.PathLike[str],
    num_envs: int = 1,
    *,
    players: int | None = None,
    options: Mapping[str, str | int | bool] | None = None,
    opponents: str | Sequence[str] | None = None,
    seat: int | None = None,
    skip_forced: bool = True,
    autoreset: Literal["same-step", "next-step", "never"] = "same-step",
    illegal: Literal["raise", "lose"] = "raise",
    workers: int | None = None,
    timeout: float = 10,
) -> Env:
    """Starts the binary, and returns a batch of games that must be reset.

    Args:
        game: A name that ``baize games`` lists, or a ``.game`` file.
        num_envs: How many games are stepped together.
        players: By default two, or the nearest number that the game takes.
        options: As ``baize games GAME`` lists them.
        opponents: A bot for all other seats, or one for each from the agent's left. With None, the agent has them all.
        seat: The agent's seat among opponents. By default it is drawn for each game.
        skip_forced: Whether a move that is the only one is made without asking.
        autoreset: When a finished game gives way to the next.
        illegal: Whether an action that the mask forbids raises, or loses that game.
        workers: How many cores the binary uses. By default, all.
        timeout: The seconds of silence after which the binary is taken for dead. It is never silent while it works.
    """
    num_envs = _whole("num_envs", num_envs)
    config = {
        "game": os.fspath(game),
        "num_envs": num_envs,
        "players": None if players is None else _whole("players", players),
        "options": {name: _option(value) for name, value in (options or {}).items()},
        "opponents": opponents.split(",") if isinstance(opponents, str) else list(opponents or ()),
        "seat": None if seat is None else _whole("seat", seat),
        "skip_forced": bool(skip_forced),
        "autoreset": str(autoreset),
        "illegal": str(illegal),
    }
    binary = Binary(None if workers is None else _whole("workers", workers), timeout)
    try:
        made = binary.ask(b"make", 0, **config)
    except BaseException:
        binary.close()
        raise
    return Env(binary, made["batch"], read_spec(made["spec"]), num_envs, owner=True)


def random_actions(mask: NDArray[np.bool_], rng: np.random.Generator | None = None) -> NDArray[np.intp]:
    """Picks one of each row's legal actions, all equally often. A row that has none gets 0."""
    games, width = mask.shape
    legal = np.flatnonzero(mask)
    starts = np.arange(games + 1) * width
    edges = np.searchsorted(legal, starts)
    counts = np.diff(edges)
    picks = edges[:-1] + ((rng or np.random.default_rng()).random(games) * counts).astype(np.intp)
    return np.where(counts > 0, np.append(legal, 0)[picks] - starts[:-1], 0)


def _whole(name: str, value: SupportsIndex) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise RequestError(f"{name} must be a whole number, not {value!r}") from None


def _seed(seed: SupportsIndex | None) -> int | None:
    if seed is not None and not 0 <= _whole("seed", seed) < 1 << 64:
        raise RequestError(f"seed must be from 0 to 2**64 - 1, not {seed}")
    return None if seed is None else int(seed)


def _option(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "on" if value else "off"
    return str(value)
