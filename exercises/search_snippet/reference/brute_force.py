def best_snippet(words: list[str], terms: list[str], needed: int) -> list[int]:
    for length in range(1, len(words) + 1):
        for first in range(len(words) - length + 1):
            if len(set(words[first : first + length]) & set(terms)) >= needed:
                return [first, first + length - 1]
    return []
