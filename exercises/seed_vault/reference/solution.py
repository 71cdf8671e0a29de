def jar_depths(labels: list[int]) -> list[int]:
    n = len(labels)
    assert n <= 150_000 and all(0 <= value <= 1_000_000 for value in labels)
    # Link the jars in label order; equal labels stay in order of arrival. Index n means no jar.
    order = sorted(range(n), key=lambda jar: labels[jar])
    before = [n] * (n + 1)
    after = [n] * (n + 1)
    for i in range(1, n):
        before[order[i]] = order[i - 1]
        after[order[i - 1]] = order[i]
    # Unlinking the newest first leaves each jar pointing at the neighbours it had on arrival.
    for jar in reversed(range(n)):
        after[before[jar]] = after[jar]
        before[after[jar]] = before[jar]
    depths = [-1] * (n + 1)
    for jar in range(n):
        depths[jar] = 1 + max(depths[before[jar]], depths[after[jar]])
    return depths[:n]
