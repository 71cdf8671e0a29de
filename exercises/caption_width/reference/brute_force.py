from itertools import combinations


def narrowest_box(words: list[int], lines: int, indent: int) -> int:
    widths = []
    for count in range(min(lines, len(words))):
        for breaks in combinations(range(1, len(words)), count):
            edges = [0, *breaks, len(words)]
            rows = [words[edges[i] : edges[i + 1]] for i in range(count + 1)]
            widths.append(
                max(sum(row) + len(row) - 1 + (indent if i else 0) for i, row in enumerate(rows))
            )
    return min(widths)
