from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    terms = rng.sample("abcde", rng.randint(1, 4))
    return [
        (
            "best_snippet",
            rng.choices("abcde", k=rng.randint(0, 12)),
            terms,
            rng.randint(1, len(terms)),
        )
    ]


def sized(rng: Random, size: int) -> list[Call]:
    words = rng.choices(["the", "oak", "desk", "with", "top"], k=size)
    words[size // 8], words[-2] = "brass", "lock"
    return [("best_snippet", words, ["oak", "desk", "brass", "lock", "key"], 4)]


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "rare_terms_far_apart", sized(rng, 200_000)
