"""Accepts numbers within 1e-5, as the site does, because its examples show five decimals."""

from __future__ import annotations

from typing import Any


def check(arguments: list[Any], expected: Any, actual: Any) -> bool:
    if isinstance(expected, list) and isinstance(actual, list):
        pairs = zip(expected, actual)
        return len(expected) == len(actual) and all(check(arguments, *pair) for pair in pairs)
    if isinstance(expected, float) and type(actual) in (int, float):
        return bool(abs(expected - actual) <= 1e-5 * max(1.0, abs(expected)))
    return bool(expected == actual)
