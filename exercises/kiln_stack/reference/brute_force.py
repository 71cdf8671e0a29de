def tallest_stack(weights: list[int], strengths: list[int]) -> int:
    def extend(used: list[int]) -> int:
        load = sum(weights[i] for i in used)
        return max(
            (
                extend([*used, i])
                for i in range(len(weights))
                if i not in used and strengths[i] >= load
            ),
            default=len(used),
        )

    return extend([])
