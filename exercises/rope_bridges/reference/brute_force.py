def stranded_by(people: list[int], bridges: list[list[int]]) -> list[int]:
    def served(standing: list[list[int]]) -> int:
        reached = {0}
        for _ in people:
            for bridge in standing:
                if reached & set(bridge):
                    reached.update(bridge)
        return sum(people[village] for village in reached)

    return [served(bridges) - served(bridges[:i] + bridges[i + 1 :]) for i in range(len(bridges))]
