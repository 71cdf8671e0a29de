def most_housed(crabs: list[int], shells: list[int]) -> int:
    if not crabs:
        return 0
    options = [
        1 + most_housed(crabs[1:], shells[:i] + shells[i + 1 :])
        for i, shell in enumerate(shells)
        if crabs[0] <= shell <= 2 * crabs[0]
    ]
    return max([most_housed(crabs[1:], shells), *options])
