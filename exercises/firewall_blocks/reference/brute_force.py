def port_blocks(first: int, last: int, largest: int) -> list[list[int]]:
    def cover(start: int, size: int) -> list[list[int]]:
        if start > last or start + size <= first:
            return []
        if first <= start and start + size - 1 <= last and size <= largest:
            return [[start, size]]
        return cover(start, size // 2) + cover(start + size // 2, size // 2)

    return cover(0, 65_536)
