"""A suite that a waiting worker runs, to touch the memory that a real one will."""

import sys
import unittest

# Only if the exercise uses it: importing it for nothing would cost more than it saves.
if "dataclasses" in sys.modules:
    from dataclasses import dataclass, field

    @dataclass
    class Item:
        name: str
        sizes: list[int] = field(default_factory=list)


class Rehearsal(unittest.TestCase):
    def test_comparisons(self) -> None:
        self.assertEqual(sorted({"b": 2, "a": 1}), ["a", "b"])
        self.assertEqual(f"{1}", "1")
