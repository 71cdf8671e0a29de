def open_entries(amounts: list[int]) -> list[int]:
    assert len(amounts) <= 10_000
    assert all(1 <= abs(amount) <= 1_000_000 for amount in amounts)
    charges: dict[int, list[int]] = {}
    closed: set[int] = set()
    for index, amount in enumerate(amounts):
        if amount > 0:
            charges.setdefault(amount, []).append(index)
        elif charges.get(-amount):
            closed.add(charges[-amount].pop())
            closed.add(index)
    return [index for index in range(len(amounts)) if index not in closed]
