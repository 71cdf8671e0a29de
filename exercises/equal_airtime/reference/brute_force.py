def fair_clip(seconds: str) -> list[int]:
    for length in range(len(seconds), 0, -1):
        for start in range(len(seconds) - length + 1):
            clip = seconds[start : start + length]
            if clip.count("a") == clip.count("b") == clip.count("c"):
                return [start, length]
    return []
