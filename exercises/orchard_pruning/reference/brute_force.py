from __future__ import annotations

from itertools import product


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def options(
    node: TreeNode | None, cost: int, may_cut: bool
) -> list[tuple[int, int, TreeNode | None]]:
    if node is None:
        return [(0, 0, None)]
    found: list[tuple[int, int, TreeNode | None]] = [(-cost, 0, None)] if may_cut else []
    for a, b in product(options(node.left, cost, True), options(node.right, cost, True)):
        found.append((node.val + a[0] + b[0], 1 + a[1] + b[1], TreeNode(node.val, a[2], b[2])))
    return found


def prune_tree(trunk: TreeNode | None, cut_cost: int) -> TreeNode | None:
    return max(options(trunk, cut_cost, False), key=lambda option: option[:2])[2]
