"""A subject that is broken in the way that its first argument names."""

import json
import os
import random
import subprocess
import sys
import time
from typing import Any

FAULT = sys.argv[1]


def send(line: dict[str, Any]) -> None:
    print(json.dumps(line), flush=True)


def run(tape: list[int]) -> dict[str, Any]:
    if FAULT == "rolls-without-end":
        return {"rolls": [{"below": 2}] * (len(tape) + 1)}
    if FAULT == "hides-values":
        return {"rolls": [{"below": 2}]}
    if FAULT in ("two-ways", "two-ways-guided"):
        return {"messages": [str(random.random())]}
    if FAULT == "hostile-text":
        return {"messages": ["\x1b[2J</failure>]]><b>&\x00\uffff"]}
    return {}


sys.stdin.readline()
send({
    "protocol": 1,
    "mode": {"one-sample": "odds", "two-ways-guided": "guided", "hides-values": "guided"}.get(FAULT, "tape"),
    "feilds" if FAULT == "misspells" else "fields": ["messages"],
})
for line in sys.stdin:
    request = json.loads(line)
    print("last words", file=sys.stderr, flush=True)
    if FAULT == "crashes":
        sys.exit(7)
    if FAULT == "hangs":
        helper = subprocess.Popen(["sleep", "600"])
        with open(sys.argv[2], "a") as pids:
            print(os.getpid(), helper.pid, file=pids)
        time.sleep(600)
    if FAULT == "prints-noise":
        print("Welcome to my port!", flush=True)
    while FAULT == "endless-line":
        sys.stdout.write("x" * 65536)
    if FAULT == "declines":
        send({"id": request["id"], "unsupported": "nothing is ported"})
        continue
    if FAULT == "one-sample":
        send({"id": request["id"], "runs": [{"probability": "1/1"}], "samples": 1})
        continue
    for _ in range(2 if FAULT == "answers-twice" else 1):
        send({"id": request["id"], "runs": [run(tape) for tape in request["tapes"]]})
