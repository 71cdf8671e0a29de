def watch_progress(plays: list[list[int]], length: int) -> list[int]:
    edges = sorted({0, length, *(edge for play in plays for edge in play)})
    missed = [i for i in range(len(edges) - 1) if not any(a <= edges[i] < b for a, b in plays)]
    return [
        length - sum(edges[i + 1] - edges[i] for i in missed),
        edges[missed[0]] if missed else length,
    ]
