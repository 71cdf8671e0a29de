from __future__ import annotations


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def prune_tree(trunk: TreeNode | None, cut_cost: int) -> TreeNode | None:
    values = values_of(trunk)
    assert len(values) <= 2000 and all(-1000 <= value <= 1000 for value in values)
    assert 0 <= cut_cost <= 1000

    def best(node: TreeNode) -> int:
        """Prune below a node that stays, and return the result of its subtree."""
        left = best(node.left) if node.left else 0
        right = best(node.right) if node.right else 0
        if left < -cut_cost:
            node.left = None
            left = -cut_cost
        if right < -cut_cost:
            node.right = None
            right = -cut_cost
        return node.val + left + right

    if trunk:
        best(trunk)
    return trunk


def values_of(root: TreeNode | None) -> list[int]:
    values = []
    stack = [root]
    while stack:
        node = stack.pop()
        if node is not None:
            values.append(node.val)
            stack += [node.left, node.right]
    return values
