from itertools import permutations


def scarf_patterns(balls: str) -> list[str]:
    orders = {"".join(order) for order in permutations(balls)}
    return sorted(
        {
            min(order, order[::-1])
            for order in orders
            if all(colour * 2 not in order for colour in balls)
        }
    )
