import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

_Scalar = TypeVar("_Scalar", bound=np.generic)


@dataclass(frozen=True)
class Part:
    """A named stretch of an observation."""

    name: str
    about: str
    start: int
    shape: tuple[int, ...]
    low: int
    high: int
    labels: tuple[str, ...]
    """The names of the entries along the last axis."""

    @property
    def stop(self) -> int:
        return self.start + math.prod(self.shape)

    def of(self, observation: NDArray[_Scalar]) -> NDArray[_Scalar]:
        """Returns this part of one observation, or of a batch, in its shape."""
        return observation[..., self.start : self.stop].reshape(observation.shape[:-1] + self.shape)


@dataclass(frozen=True, repr=False)
class Spec:
    """What a setup's observations and actions mean. Print it to read about every part."""

    game: str
    players: int
    teams: int
    """The number of teams, or 0. Seat n is in team (n - 1) % teams + 1."""
    options: Mapping[str, str]
    size: int
    """The length of an observation."""
    parts: Mapping[str, Part]
    actions: tuple[str, ...]
    """The text of each action, by its number."""
    ends: tuple[str, ...]
    """The ways in which a game ends, by the numbers in ``Step.end``. The first is "": it has not."""

    @property
    def low(self) -> NDArray[np.int8]:
        """The least that each entry of an observation can be."""
        return self._spread([part.low for part in self.parts.values()])

    @property
    def high(self) -> NDArray[np.int8]:
        """The most that each entry can be."""
        return self._spread([part.high for part in self.parts.values()])

    def _spread(self, by_part: list[int]) -> NDArray[np.int8]:
        return np.repeat(np.array(by_part, np.int8), [part.stop - part.start for part in self.parts.values()])

    def __repr__(self) -> str:
        return f"<Spec of {self.game} for {self.players}: {self.size} entries, {len(self.actions)} actions>"

    def __str__(self) -> str:
        rows = [
            (part.name, "x".join(map(str, part.shape)), f"{part.low}..{part.high}", part.about)
            for part in self.parts.values()
        ]
        width = max(len(name) for name in self.parts)
        lines = [f"{name:{width}}  {shape:7} {span:9} {about}" for name, shape, span, about in rows]
        return "\n".join([repr(self)[1:-1], *lines])


def read_spec(sent: Mapping[str, Any]) -> Spec:
    parts = [
        Part(p["name"], p["about"], p["start"], tuple(p["shape"]), p["low"], p["high"], tuple(p["labels"]))
        for p in sent["parts"]
    ]
    return Spec(
        game=sent["game"],
        players=sent["players"],
        teams=sent["teams"],
        options=sent["options"],
        size=sent["size"],
        parts={part.name: part for part in parts},
        actions=tuple(sent["actions"]),
        ends=tuple(sent["ends"]),
    )
