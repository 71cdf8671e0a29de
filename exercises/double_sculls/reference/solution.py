def crews_up_to(ordered: list[int], limit: int) -> int:
    crews = 0
    left, right = 0, len(ordered) - 1
    while left < right:
        if ordered[left] + ordered[right] <= limit:
            crews += right - left
            left += 1
        else:
            right -= 1
    return crews


def count_crews(weights: list[int], lightest: int, heaviest: int) -> int:
    assert len(weights) <= 250_000 and all(1 <= weight <= 200_000 for weight in weights)
    assert 1 <= lightest <= heaviest <= 400_000
    ordered = sorted(weights)
    return crews_up_to(ordered, heaviest) - crews_up_to(ordered, lightest - 1)
