LAMPS = [1 << lamp for lamp in range(10)]


def spotlight_runs(cues: list[int]) -> int:
    assert len(cues) <= 200_000 and all(0 <= cue < 1_024 for cue in cues)
    seen = [0] * 1_024
    seen[0] = 1
    state = 0
    for cue in cues:
        state ^= cue
        seen[state] += 1
    # Each pair of states is counted from the one in which the lamp is lit.
    return sum(seen[lit] * seen[lit ^ lamp] for lit in range(1_024) for lamp in LAMPS if lit & lamp)
