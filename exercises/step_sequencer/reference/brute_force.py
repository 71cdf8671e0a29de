def nudge(pattern: int, steps: int, delay: int) -> int:
    return sum(
        2 ** ((bit + delay) % steps if bit < steps else bit)
        for bit in range(16)
        if pattern // 2**bit % 2
    )
