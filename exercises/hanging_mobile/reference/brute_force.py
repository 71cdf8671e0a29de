from __future__ import annotations


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def count_crooked(root: TreeNode | None, slack: int) -> int:
    if root is None:
        return 0
    gap = abs(sum(values_of(root.left)) - sum(values_of(root.right)))
    return int(gap > slack) + count_crooked(root.left, slack) + count_crooked(root.right, slack)


def values_of(root: TreeNode | None) -> list[int]:
    values = []
    stack = [root]
    while stack:
        node = stack.pop()
        if node is not None:
            values.append(node.val)
            stack += [node.left, node.right]
    return values
