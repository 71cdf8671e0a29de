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


def collate(head: ListNode | None) -> ListNode | None:
    assert len(values_of(head)) <= 5_000 and len(values_of(head)) % 2 == 0
    assert all(0 <= image <= 10_000 for image in values_of(head))
    middle = fast = head
    while middle is not None and fast is not None and fast.next is not None:
        middle, fast = middle.next, fast.next.next
    back: ListNode | None = None
    while middle is not None:
        following = middle.next
        middle.next = back
        back, middle = middle, following
    dummy = tail = ListNode()
    front = head
    while front is not None and back is not None:
        sheet = (front, back)
        front, back = front.next, back.next
        for side in sheet:
            if side.val != 0:
                tail.next = side
                tail = side
    tail.next = None
    return dummy.next
