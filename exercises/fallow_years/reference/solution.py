def best_harvest(rested: list[int], tired: list[int]) -> int:
    assert len(rested) == len(tired) <= 10_000 and all(
        0 <= value <= 1000 for value in rested + tired
    )
    impossible = -(10**9)
    # The best totals so far, by how many years running the field has just been sown.
    fallow, once, twice = 0, impossible, impossible
    for year in range(len(rested)):
        fallow, once, twice = max(fallow, once, twice), fallow + rested[year], once + tired[year]
    return max(fallow, once, twice)
