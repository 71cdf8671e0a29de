"""The default output validator of Kattis packages, for tolerances that exercise.toml cannot state.

It takes the paths of the input, the answer and a feedback folder, and then the package's flags.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path

ACCEPTED, REJECTED = 42, 43
FLAGS = sys.argv[4:]


def tolerance(kind: str) -> float:
    for flag in (f"float_{kind}_tolerance", "float_tolerance"):
        if flag in FLAGS:
            return float(FLAGS[FLAGS.index(flag) + 1])
    return 0.0


def words(text: bytes) -> list[bytes]:
    text = text if "case_sensitive" in FLAGS else text.lower()
    return re.split(rb"(\s+)", text) if "space_change_sensitive" in FLAGS else text.split()


def agree(expected: bytes, actual: bytes) -> bool:
    try:
        allowed = max(tolerance("absolute"), tolerance("relative") * abs(float(expected)))
        return expected == actual or abs(float(expected) - float(actual)) <= allowed
    except ValueError:
        return expected == actual


answer, output = words(Path(sys.argv[2]).read_bytes()), words(sys.stdin.buffer.read())
is_right = len(answer) == len(output) and all(map(agree, answer, output))
sys.exit(ACCEPTED if is_right else REJECTED)
