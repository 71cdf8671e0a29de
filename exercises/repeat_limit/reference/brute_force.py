from __future__ import annotations

from itertools import groupby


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


def limit_repeats(head: ListNode | None, most: int) -> ListNode | None:
    return list_of([song for _, run in groupby(values_of(head)) for song in list(run)[:most]])
