import unittest

from solution import Cache


class PublicTests(unittest.TestCase):
    def test_worked_example(self):
        cache = Cache(2, 10)
        cache.put(0, "a", 1)
        cache.put(1, "b", 2)
        self.assertEqual(cache.get(2, "a"), 1)
        cache.put(3, "c", 3)
        self.assertEqual(cache.keys(3), ["c", "a"])
        self.assertIsNone(cache.get(10, "a"))

    def test_a_missing_key_has_no_value(self):
        cache = Cache(2, 10)
        self.assertIsNone(cache.get(0, "a"))

    def test_a_put_replaces_the_value(self):
        cache = Cache(2, 10)
        cache.put(0, "a", 1)
        cache.put(1, "a", 2)
        self.assertEqual(cache.get(2, "a"), 2)

    def test_an_entry_lives_to_its_last_moment(self):
        cache = Cache(2, 10)
        cache.put(5, "a", 0)
        self.assertEqual(cache.get(14, "a"), 0)
