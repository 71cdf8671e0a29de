import re


def best_snippet(words: list[str], terms: list[str], needed: int) -> list[int]:
    assert len(words) <= 200_000
    assert 1 <= needed <= len(terms) == len(set(terms)) <= 1_000
    assert all(re.fullmatch("[a-z]{1,10}", word) for word in {*words, *terms})
    counts = dict.fromkeys(terms, 0)
    best: list[int] = []
    first = shown = 0
    for last, word in enumerate(words):
        if word in counts:
            counts[word] += 1
            shown += counts[word] == 1
        while shown >= needed:
            if not best or last - first < best[1] - best[0]:
                best = [first, last]
            leaving = words[first]
            if leaving in counts:
                counts[leaving] -= 1
                shown -= counts[leaving] == 0
            first += 1
    return best
