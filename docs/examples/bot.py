"""A Baize bot that sheds as many cards as it can with each move.

baize simulate force-majeure --bots "exec:python3 bot.py,random"
"""

import json
import random
import sys
from typing import Any


def choose(view: dict[str, Any], legal: list[str]) -> str:
    """Returns one of the legal moves, which are text such as "play LN1 2"."""

    def cards_shed(move: str) -> int:
        return sum(word in view["hand"] for word in move.split())

    return max(legal, key=lambda move: (cards_shed(move), random.random()))


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])  # So that a run repeats.
    elif message["type"] == "turn":
        # message["events"] is what happened since the last turn, for a bot with a memory.
        move = choose(message["view"], message["legal"])
        print(json.dumps({"move": move}), flush=True)
    elif message["type"] == "end":
        pass  # message["result"]["winners"] lists the seats that won.
