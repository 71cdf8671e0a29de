from bisect import bisect_left


def nth_free(taken: list[int], requests: list[list[int]]) -> list[int]:
    assert len(taken) <= 200_000 and all(1 <= number <= 10**9 for number in taken)
    assert all(taken[i - 1] < taken[i] for i in range(1, len(taken)))
    assert len(requests) <= 100_000
    assert all(len(r) == 2 and 1 <= r[0] <= 10**9 and 1 <= r[1] <= 10**9 for r in requests)
    free_below = [number - 1 - index for index, number in enumerate(taken)]
    answers = []
    for start, k in requests:
        rank = start - 1 - bisect_left(taken, start) + k
        answers.append(rank + bisect_left(free_below, rank))
    return answers
