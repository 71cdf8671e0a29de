from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    picture = "".join(rng.choices("#.", k=rng.randint(1, 10)))
    runs = [len(run) for run in picture.split(".") if run]
    row = "".join(rng.choice("????" + cell) for cell in picture)
    return [
        (
            "deduce_row",
            row,
            [rng.randint(1, 3) for _ in range(rng.randint(0, 3))] if rng.random() < 0.2 else runs,
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    length = min(size, 200)
    return [("deduce_row", "?" * length, [rng.randint(1, 3) for _ in range(length // 6)])]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "wide_open_row", sized(rng, 200)
    yield (
        1,
        "no_room_for_the_last_run",
        [("deduce_row", "?" * 150 + "." + "?" * 49, [1] * 30 + [100])],
    )
