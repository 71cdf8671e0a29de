class Lineage:
    def __init__(self) -> None:
        self.ancestors = [{0}]

    def culture(self, parent: int) -> int:
        self.ancestors.append(self.ancestors[parent] | {len(self.ancestors)})
        return len(self.ancestors[-1]) - 1

    def shared_ancestor(self, a: int, b: int) -> int:
        return max(self.ancestors[a] & self.ancestors[b])
