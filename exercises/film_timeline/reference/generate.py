from collections.abc import Iterator
from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    order = list(range(1, rng.randint(1, 7) + 1))
    calls: list[Call] = [("new", len(order))]
    for _ in range(rng.randint(1, 6)):
        if rng.random() < 0.3:
            order.reverse()
            calls.append(("flip",))
            continue
        start, end = sorted(rng.sample(range(len(order) + 1), 2))
        block = order[start:end]
        del order[start:end]
        at = rng.randint(0, len(order))
        calls.append(("shift", block[0], block[-1], order[at - 1] if at else 0))
        order[at:at] = block
    calls.extend(("next_clip", clip) for clip in range(len(order) + 1))
    return calls


def sized(rng: Random, size: int) -> list[Call]:
    # Eight reels are moved whole, so that their ends are always known.
    reels = [(size * i // 8 + 1, size * (i + 1) // 8) for i in range(8)]
    calls: list[Call] = [("new", size)]
    for _ in range(size // 12):
        start = rng.randint(2, 4)
        block = reels[start : start + 4]
        del reels[start : start + 4]
        at = rng.randint(1, 4)
        calls.append(("shift", block[0][0], block[-1][1], reels[at - 1][1]))
        reels[at:at] = block
        reels = [(last, first) for first, last in reversed(reels)]
        calls += [("flip",), ("next_clip", rng.choice(reels)[1])]
    return calls


def large(rng: Random) -> Iterator[tuple[int, str, list[Call]]]:
    yield 1, "long_blocks_and_flips", sized(rng, 300_000)
