def port_blocks(first: int, last: int, largest: int) -> list[list[int]]:
    assert 0 <= first <= last <= 65_535 and 1 <= largest <= 65_536
    blocks = []
    while first <= last:
        room = min(largest, last - first + 1)
        size = 1 << (room.bit_length() - 1)
        if first > 0:
            size = min(size, first & -first)
        blocks.append([first, size])
        first += size
    return blocks
