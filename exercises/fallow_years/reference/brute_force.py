from itertools import product


def best_harvest(rested: list[int], tired: list[int]) -> int:
    plans = ["." + "".join(plan) for plan in product("s.", repeat=len(rested))]
    return max(
        sum(
            tired[i] if plan[i] == "s" else rested[i]
            for i in range(len(rested))
            if plan[i + 1] == "s"
        )
        for plan in plans
        if "sss" not in plan
    )
