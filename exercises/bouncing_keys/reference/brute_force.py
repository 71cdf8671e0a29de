def could_produce(meant: str, seen: str, most: int) -> bool:
    if not meant:
        return not seen
    return any(
        seen.startswith(meant[0] * k) and could_produce(meant[1:], seen[k:], most)
        for k in range(1, most + 1)
    )
