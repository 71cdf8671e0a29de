from __future__ import annotations

import sys
from collections import Counter


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class Sampler:
    def __init__(self, label: str, start: int) -> None:
        self._label = label
        self._total = start
        self._history: list[int] = []

    # Level 1

    def describe(self) -> str:
        return f"{self._label}:{self._total}"

    def add(self, amount: int) -> None:
        self._total += amount
        self._history.append(amount)

    def total(self) -> int:
        return self._total

    def negate(self, flag: bool) -> bool:
        return not flag

    def shift(self, value: int, step: int) -> int:
        return value + step

    def scale(self, value: float, factor: float) -> float:
        return value * factor

    def next_char(self, letter: str) -> str:
        return chr(ord(letter) + 1)

    def join(self, words: list[str], separator: str) -> str:
        return separator.join(words)

    def or_default(self, value: int | None, fallback: str | None) -> str | None:
        return fallback if value is None else str(value)

    def use(self, type: int, default: int) -> int:
        return type - default

    def delete(self, match: str, range: str) -> bool:
        return match == range

    # Level 2

    def history(self) -> list[int]:
        return self._history

    def evens(self, numbers: list[int]) -> tuple[int, ...]:
        return tuple(number for number in numbers if number % 2 == 0)

    def transpose(self, grid: list[list[str]]) -> list[list[str]]:
        return [[row[column] for row in grid] for column in range(len(grid[0]) if grid else 0)]

    def flip_all(self, flags: list[bool]) -> list[bool]:
        return [not flag for flag in flags]

    def halves(self, values: list[float]) -> list[float]:
        return [value / 2 for value in values]

    def reverse_gaps(self, values: list[int | None]) -> list[int | None]:
        return values[::-1]

    def first_items(self, numbers: list[int], count: int) -> list[int] | None:
        return numbers[:count] if count <= len(numbers) else None

    def count_words(self, words: list[str]) -> dict[str, int]:
        return Counter(words)

    def sorted_keys(self, table: dict[str, int]) -> list[str]:
        return sorted(table)

    def drop_empty(self, groups: dict[str, list[int]]) -> dict[str, list[int]]:
        return {key: group for key, group in groups.items() if group}

    def sort_in_place(self, numbers: list[int]) -> None:
        numbers.sort()

    def double_values(self, table: dict[str, int]) -> None:
        for key in table:
            table[key] *= 2

    def distinct(self, numbers: list[int]) -> list[int]:
        return sorted(set(numbers))

    def group_by_length(self, words: list[str]) -> list[list[str]]:
        groups: dict[int, list[str]] = {}
        for word in words:
            groups.setdefault(len(word), []).append(word)
        return list(groups.values())

    def any_index(self, numbers: list[int], wanted: int) -> int:
        assert wanted in numbers
        return len(numbers) - 1 - numbers[::-1].index(wanted)

    def reverse_list(self, head: ListNode | None) -> ListNode | None:
        result = None
        while head:
            result = ListNode(head.val, result)
            head = head.next
        return result

    def list_heads(self, lists: list[ListNode | None]) -> list[int]:
        return [head.val for head in lists if head]

    def increment_list(self, head: ListNode | None) -> None:
        while head:
            head.val += 1
            head = head.next

    def mirror(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            root.left, root.right = self.mirror(root.right), self.mirror(root.left)
        return root

    def depth(self, n: int) -> int:
        return 0 if n == 0 else 1 + self.depth(n - 1)

    def shout(self, text: str) -> int:
        print(text, end="")
        print("!", end="", file=sys.stderr)
        return len(text)

    # Level 3

    def square(self, n: int) -> int:
        return n * n

    def item_at(self, numbers: list[int], index: int) -> int:
        return numbers[index] if index < len(numbers) else -1

    def survive(self, n: int) -> int:
        return n

    def count_down(self, n: int) -> int:
        while n > 0:
            n -= 1
        return 0

    def triangle(self, n: int) -> int:
        return 0 if n < 1 else n + self.triangle(n - 1)

    def make_list(self, n: int) -> ListNode | None:
        head = None
        for value in range(n, 0, -1):
            head = ListNode(value, head)
        return head

    def make_tree(self, n: int) -> TreeNode | None:
        root = None
        for value in range(n, 0, -1):
            root = TreeNode(value, None, root)
        return root

    def mean(self, values: list[float]) -> float:
        return sum(values) / len(values) if values else 0

    def rotate(self, numbers: list[int]) -> None:
        numbers[:] = numbers[1:] + numbers[:1]

    def unfinished(self, n: int) -> int:
        return n

    def absent(self, n: int) -> int:
        return n
