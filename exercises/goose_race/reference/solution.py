def finish_chance(track: list[int], sides: int, turns: int) -> float:
    last = len(track) - 1
    assert (
        1 <= last <= 99
        and all(0 <= value <= last for value in track)
        and track[0] == 0
        and track[last] == last
    )
    assert 1 <= sides <= min(12, last) and 0 <= turns <= 200
    chance = [1.0] + [0.0] * last
    for _ in range(turns):
        following = [0.0] * last + [chance[last]]
        for square in range(last):
            for roll in range(1, sides + 1):
                landing = last - abs(last - square - roll)
                following[track[landing]] += chance[square] / sides
        chance = following
    return chance[last]
