from itertools import permutations


def least_health(damage: list[int], healing: list[int]) -> int:
    needs = []
    for order in permutations(range(len(damage))):
        need = 1
        for i in reversed(order):
            need = damage[i] + max(1, need - healing[i])
        needs.append(need)
    return min(needs)
