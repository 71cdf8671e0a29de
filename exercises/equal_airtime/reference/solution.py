def fair_clip(seconds: str) -> list[int]:
    assert len(seconds) <= 300_000 and set(seconds) <= set("abc.")
    spoken = dict.fromkeys("abc.", 0)
    first_seen = {(0, 0): 0}
    best_start = best_length = 0
    for end, speaker in enumerate(seconds, 1):
        spoken[speaker] += 1
        leads = (spoken["a"] - spoken["b"], spoken["a"] - spoken["c"])
        start = first_seen.setdefault(leads, end)
        if end - start > best_length:
            best_start, best_length = start, end - start
    return [best_start, best_length] if best_length else []
