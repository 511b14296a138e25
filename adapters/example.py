"""One rule behind Touchstone's protocol: how long a web holds a hero who walks into it.

    touchstone check -- python3 adapters/example.py
"""

import json
import sys
from typing import Any

Json = dict[str, Any]

STEPS = {
    "northwest": (-1, -1), "north": (0, -1), "northeast": (1, -1), "west": (-1, 0),
    "east": (1, 0), "southwest": (-1, 1), "south": (0, 1), "southeast": (1, 1),
}


class Unsupported(Exception):
    """The port does not have this part of the game."""


class TapeEnded(Exception):
    """Touchstone will come back with a longer tape."""


class Dice:
    """Stands in for the port's generator: it answers from a tape, and notes each roll."""

    def __init__(self, tape: list[int]) -> None:
        self.tape = tape
        self.rolls: list[Json] = []

    def below(self, limit: int) -> int:
        self.rolls.append({"below": limit})
        if len(self.rolls) > len(self.tape):
            raise TapeEnded
        return self.tape[len(self.rolls) - 1]


def stuck_turns(strength: str, dice: Dice) -> int:
    """The port's rule."""
    points, _, percent = strength.partition("/")
    for weakest, fewest, spread in [(15, 1, 2), (12, 2, 2), (9, 2, 4), (6, 4, 4), (4, 4, 6), (3, 6, 6)]:
        if weakest <= int(points) < 18:
            return fewest + dice.below(spread)
    return int(points == "18" and percent != "**" and int(percent or 0) <= 50)


def step(scene: Json, action: Json, dice: Dice) -> Json:
    """Sets the scene up, does the action, and gives what changed."""
    hero = scene["hero"]
    unusual = ["form", "riding", "wearing", "stuck_turns", "confused", "stunned"]
    if "who" in action or any(hero[field] for field in unusual):
        raise Unsupported("only a plain human's step is ported")
    (x, y), (dx, dy) = hero["at"], STEPS[action["toward"]]
    webs = [trap for trap in scene["traps"] if trap["kind"] == "web" and trap["at"] == [x + dx, y + dy]]
    if not webs or any(monster["at"] == webs[0]["at"] for monster in scene["monsters"].values()):
        raise Unsupported("only a step into an empty web is ported")
    if webs[0]["seen"] and not hero["fumbling"] and dice.below(5) == 0:
        return {}
    return {"hero": {"stuck_turns": stuck_turns(hero["strength"], dice)}}


def run(request: Json, tape: list[int]) -> Json:
    dice = Dice(tape)
    try:
        return {"changes": step(request["scene"], request["action"], dice), "rolls": dice.rolls}
    except TapeEnded:
        return {"rolls": dice.rolls}


def answer(request: Json) -> Json:
    if "touchstone" in request:
        return {"protocol": 1, "mode": "tape", "rules": ["3.6.7"], "actions": ["move"], "fields": ["hero.stuck_turns"]}
    try:
        return {"id": request["id"], "runs": [run(request, tape) for tape in request["tapes"]]}
    except Unsupported as reason:
        return {"id": request["id"], "unsupported": str(reason)}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
