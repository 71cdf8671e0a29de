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


def unload_order(head: ListNode | None, capacity: int) -> ListNode | None:
    assert len(values_of(head)) <= 5_000 and 1 <= capacity <= 10_000
    assert all(1 <= weight <= 10_000 for weight in values_of(head))
    dummy = tail = ListNode()
    while head is not None:
        bottom = top = head
        weight = bottom.val
        head = head.next
        bottom.next = None
        while head is not None and weight + head.val <= capacity:
            crate = head
            head = crate.next
            weight += crate.val
            crate.next = top
            top = crate
        tail.next = top
        tail = bottom
    return dummy.next
