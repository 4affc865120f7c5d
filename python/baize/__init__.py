"""Card games as fast training environments, played by the ``baize`` binary.

>>> with baize.make("hearts", num_envs=1024) as env:
...     step = env.reset(seed=1)
...     step = env.step(baize.random_actions(step.mask))

Gymnasium's interfaces are in ``baize.gym``.
"""

from baize._bot import play
from baize._env import Env, Guesses, Step, make, random_actions
from baize._errors import BaizeError, BinaryError, IllegalActionError, RequestError
from baize._spec import Part, Spec

__all__ = [
    "BaizeError",
    "BinaryError",
    "Env",
    "Guesses",
    "IllegalActionError",
    "Part",
    "RequestError",
    "Spec",
    "Step",
    "make",
    "play",
    "random_actions",
]
