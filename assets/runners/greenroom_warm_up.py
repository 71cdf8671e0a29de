"""A small suite that an idle worker runs, to page in the memory that real tests will use."""

from __future__ import annotations

import sys
import unittest

# Only if it is preloaded: importing it here would cost more time than it saves.
if "dataclasses" in sys.modules:
    from dataclasses import dataclass, field

    @dataclass
    class Item:
        name: str
        sizes: list[int] = field(default_factory=list)


class WarmUp(unittest.TestCase):
    def test_comparisons(self) -> None:
        self.assertEqual(sorted({"b": 2, "a": 1}), ["a", "b"])
        self.assertEqual(f"{1}", "1")
