from __future__ import annotations


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def count_crooked(root: TreeNode | None, slack: int) -> int:
    weights = values_of(root)
    assert len(weights) <= 2000 and all(1 <= value <= 1000 for value in weights)
    assert 0 <= slack <= 1_000_000

    def weigh(node: TreeNode | None) -> tuple[int, int]:
        """Return the weight of this subtree and its number of crooked ornaments."""
        if node is None:
            return 0, 0
        left, crooked_left = weigh(node.left)
        right, crooked_right = weigh(node.right)
        crooked = abs(left - right) > slack
        return node.val + left + right, crooked_left + crooked_right + crooked

    return weigh(root)[1]


def values_of(root: TreeNode | None) -> list[int]:
    values = []
    stack = [root]
    while stack:
        node = stack.pop()
        if node is not None:
            values.append(node.val)
            stack += [node.left, node.right]
    return values
