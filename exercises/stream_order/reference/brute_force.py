from __future__ import annotations


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def order(node: TreeNode) -> int:
    feeders = [order(child) for child in (node.left, node.right) if child]
    if not feeders:
        return 1
    return max(feeders) + (feeders.count(max(feeders)) == 2)


def stretches_by_order(mouth: TreeNode | None) -> list[int]:
    if mouth is None:
        return []
    nodes = [mouth]
    for node in nodes:
        nodes.extend(child for child in (node.left, node.right) if child)
    return [
        sum(node.val for node in nodes if order(node) == rank + 1) for rank in range(order(mouth))
    ]
