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


def list_of(values: list[int]) -> ListNode | None:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def unload_order(head: ListNode | None, capacity: int) -> ListNode | None:
    loads: list[list[int]] = [[]]
    for weight in values_of(head):
        if sum(loads[-1]) + weight > capacity:
            loads.append([])
        loads[-1].append(weight)
    return list_of([weight for load in loads for weight in load[::-1]])
