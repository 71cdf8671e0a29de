from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    names = ["".join(rng.choices("ab", k=rng.randint(1, 4))) for _ in range(4)]
    calls: list[Call] = [("new",)]
    return calls + [
        (rng.choice(["learn", "learn", "forget", "shortcut", "shortcut"]), rng.choice(names))
        for _ in range(rng.randint(1, 16))
    ]


def sized(rng: Random, size: int) -> list[Call]:
    names = sorted("".join(rng.choices("abcdefg", k=6)) for _ in range(size // 2))
    calls: list[Call] = [("new",)]
    calls += [("learn", name) for name in names]
    return calls + [("shortcut" if i % 20 else "forget", name) for i, name in enumerate(names)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "thick_spellbook", sized(rng, 90_000)
