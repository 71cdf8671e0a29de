"""Accepts any order that meets every rule. The answer file says whether there is one."""

from __future__ import annotations

import os
import sys


def objection(case: str, answer: str, output: list[str]) -> str | None:
    if answer.strip() == "IMPOSSIBLE":
        return None if output == ["IMPOSSIBLE"] else "no order meets every rule"
    if output == ["IMPOSSIBLE"]:
        return "there is an order that meets every rule"
    n, _, *rules = case.split()
    if sorted(output) != sorted(str(task) for task in range(1, int(n) + 1)):
        return f"print each task from 1 to {n} exactly once"
    position = {task: index for index, task in enumerate(output)}
    for before, after in zip(rules[::2], rules[1::2]):
        if position[before] > position[after]:
            return f"task {before} must come before task {after}"
    return None


sys.exit(
    objection(os.environ["TEST_STDIN"], os.environ["EXPECTED_STDOUT"], sys.stdin.read().split())
)
