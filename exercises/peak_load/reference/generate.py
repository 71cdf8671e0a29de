from random import Random


def small(rng: Random, level: int) -> str:
    # Few distinct times and sizes make handovers and equal peaks common.
    hour, seat = rng.choice([(1, 1), (1, 1), (1, 1), (10**11, 5 * 10**8)])
    bookings = []
    for _ in range(rng.randint(1, 6)):
        start, end = sorted(rng.sample(range(7), 2))
        bookings.append(f"{start * hour} {end * hour} {rng.randint(1, 2) * seat}\n")
    return f"{len(bookings)}\n" + "".join(bookings)
