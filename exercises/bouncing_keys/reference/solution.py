import re


def run_end(text: str, start: int) -> int:
    end = start
    while end < len(text) and text[end] == text[start]:
        end += 1
    return end


def could_produce(meant: str, seen: str, most: int) -> bool:
    assert all(re.fullmatch("[a-z]{0,10000}", text) for text in (meant, seen))
    assert 1 <= most <= 100
    i = j = 0
    while i < len(meant) and j < len(seen):
        presses, copies = run_end(meant, i) - i, run_end(seen, j) - j
        if meant[i] != seen[j] or not presses <= copies <= presses * most:
            return False
        i += presses
        j += copies
    return i == len(meant) and j == len(seen)
