from itertools import combinations


def count_signposts(routes: list[str]) -> int:
    forks = set()
    for a, b in combinations(routes, 2):
        for i in range(min(len(a), len(b))):
            if a[i] != b[i]:
                forks.add(a[:i])
                break
    return len(forks)
