from __future__ import annotations


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def values_of(head: ListNode | None) -> list[int]:
    values = []
    while head is not None:
        values.append(head.val)
        head = head.next
    return values


def limit_repeats(head: ListNode | None, most: int) -> ListNode | None:
    assert len(values_of(head)) <= 5_000 and 1 <= most <= 5_000
    assert all(0 <= song <= 1_000 for song in values_of(head))
    node, run = head, 1
    while node is not None and node.next is not None:
        run = run + 1 if node.next.val == node.val else 1
        if run > most:
            node.next = node.next.next
        else:
            node = node.next
    return head
