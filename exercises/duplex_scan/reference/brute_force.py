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


def collate(head: ListNode | None) -> ListNode | None:
    scans = values_of(head)
    pages = []
    while scans:
        pages += [scans.pop(0), scans.pop()]
    return list_of([page for page in pages if page])
