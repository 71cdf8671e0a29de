from itertools import product


def echo_times(parents: list[int], delays: list[int]) -> list[int]:
    n = len(parents) + 1
    time = [[0 if a == b else 10**9 for b in range(n)] for a in range(n)]
    for i, parent in enumerate(parents):
        time[i + 1][parent] = time[parent][i + 1] = delays[i]
    for via, a, b in product(range(n), repeat=3):
        time[a][b] = min(time[a][b], time[a][via] + time[via][b])
    return [max(row) for row in time]
