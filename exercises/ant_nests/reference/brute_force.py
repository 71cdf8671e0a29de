class AntHill:
    def __init__(self, ants: list[int]) -> None:
        self.ants = ants
        self.nest = list(range(len(ants)))

    def dig(self, a: int, b: int) -> bool:
        kept, gone = self.nest[a], self.nest[b]
        self.nest = [kept if nest == gone else nest for nest in self.nest]
        return kept != gone

    def nest_size(self, chamber: int) -> int:
        return sum(self.ants[i] for i, nest in enumerate(self.nest) if nest == self.nest[chamber])
