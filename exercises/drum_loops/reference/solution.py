import re


def group_loops(patterns: list[str]) -> list[list[int]]:
    assert len(patterns) <= 2_000
    assert all(re.fullmatch("[ks.]{1,32}", pattern) for pattern in patterns)
    groups: dict[str, list[int]] = {}
    for index, pattern in enumerate(patterns):
        period = (pattern + pattern).index(pattern, 1)
        unit = pattern[:period]
        key = min(unit[shift:] + unit[:shift] for shift in range(len(unit)))
        groups.setdefault(key, []).append(index)
    return list(groups.values())
