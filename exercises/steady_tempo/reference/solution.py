from collections import deque


def steady_passages(tempos: list[int], drift: int, shortest: int) -> int:
    assert 1 <= len(tempos) <= 200_000 and all(1 <= tempo <= 10**6 for tempo in tempos)
    assert 0 <= drift <= 10**6 and 1 <= shortest <= 200_000
    highs: deque[int] = deque()
    lows: deque[int] = deque()
    start = passages = 0
    for end, tempo in enumerate(tempos):
        while highs and highs[-1] < tempo:
            highs.pop()
        while lows and lows[-1] > tempo:
            lows.pop()
        highs.append(tempo)
        lows.append(tempo)
        while highs[0] - lows[0] > drift:
            if highs[0] == tempos[start]:
                highs.popleft()
            if lows[0] == tempos[start]:
                lows.popleft()
            start += 1
        passages += max(0, end - start + 2 - shortest)
    return passages
