def fits(words: list[int], lines: int, indent: int, width: int) -> bool:
    used, column = 1, -1
    for word in words:
        column += 1 + word
        if column > width:
            used += 1
            column = indent + word
            if column > width or used > lines:
                return False
    return True


def narrowest_box(words: list[int], lines: int, indent: int) -> int:
    assert 1 <= len(words) <= 50_000 and all(1 <= word <= 1_000 for word in words)
    assert 1 <= lines <= 50_000 and 0 <= indent <= 1_000
    low, high = max(words), sum(words) + len(words) - 1
    while low < high:
        middle = (low + high) // 2
        if fits(words, lines, indent, middle):
            high = middle
        else:
            low = middle + 1
    return low
