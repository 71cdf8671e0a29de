def open_entries(amounts: list[int]) -> list[int]:
    left: list[int] = []
    for i, amount in enumerate(amounts):
        matches = [j for j in left if amount < 0 and amounts[j] == -amount]
        if matches:
            left.remove(max(matches))
        else:
            left.append(i)
    return left
