def spotlight_runs(cues: list[int]) -> int:
    runs = 0
    for start in range(len(cues)):
        lit: set[int] = set()
        for cue in cues[start:]:
            lit ^= {lamp for lamp in range(10) if cue >> lamp & 1}
            runs += len(lit) == 1
    return runs
