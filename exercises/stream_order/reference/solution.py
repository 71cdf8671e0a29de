from __future__ import annotations


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def stretches_by_order(mouth: TreeNode | None) -> list[int]:
    lengths = values_of(mouth)
    assert len(lengths) <= 2000 and all(1 <= value <= 1000 for value in lengths)
    totals: list[int] = []

    def visit(node: TreeNode | None) -> int:
        if node is None:
            return 0
        left, right = visit(node.left), visit(node.right)
        order = left + 1 if left == right else max(left, right)
        if order > len(totals):
            totals.append(0)
        totals[order - 1] += node.val
        return order

    visit(mouth)
    return totals


def values_of(root: TreeNode | None) -> list[int]:
    values = []
    stack = [root]
    while stack:
        node = stack.pop()
        if node is not None:
            values.append(node.val)
            stack += [node.left, node.right]
    return values
