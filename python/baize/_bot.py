import base64
import contextlib
import json
import sys
from collections.abc import Callable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from baize._binary import VERSION
from baize._errors import BinaryError


def play(
    policy: Callable[[NDArray[np.int8], NDArray[np.bool_]], SupportsIndex],
    on_start: Callable[[Mapping[str, Any]], object] | None = None,
) -> None:
    """Plays as an ``exec:`` bot until standard input ends. Whatever the callbacks print goes to standard error.

    Args:
        policy: Takes one observation and its mask, just as an Env gives them, and returns an action.
        on_start: Takes each game's ``start`` message, which has its ``game``, ``options``, ``seat`` and ``seed``.
    """
    out = sys.stdout

    def answer(**fields: object) -> None:
        print(json.dumps(fields), file=out, flush=True)

    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            message = json.loads(line)
            if message["type"] == "start":
                if message.get("arrays") != VERSION:
                    raise BinaryError(
                        f"this package needs version {VERSION} of the arrays, and the binary has "
                        f"{message.get('arrays', 'none')}: take both from one release"
                    )
                if on_start:
                    on_start(message)
            elif message["type"] == "turn" and len(message["legal"]) == 1:
                answer(move=message["legal"][0])
            elif message["type"] == "turn":
                answer(arrays=True)
            elif message["type"] == "arrays":
                observation = np.frombuffer(bytearray(base64.b64decode(message["observation"])), np.int8)
                mask = np.zeros(message["actions"], np.bool_)
                mask[message["legal"]] = True
                answer(action=int(policy(observation, mask)))
