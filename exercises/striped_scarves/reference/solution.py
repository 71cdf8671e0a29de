from collections import Counter


def scarf_patterns(balls: str) -> list[str]:
    assert 1 <= len(balls) <= 8 and all("a" <= ball <= "z" for ball in balls)
    left = Counter(balls)
    colours = sorted(left)
    patterns: list[str] = []

    def knit(pattern: str) -> None:
        if len(pattern) == len(balls):
            if pattern <= pattern[::-1]:
                patterns.append(pattern)
            return
        for colour in colours:
            if left[colour] and not pattern.endswith(colour):
                left[colour] -= 1
                knit(pattern + colour)
                left[colour] += 1

    knit("")
    return patterns
