import unittest

from solution import Cache


class HiddenTests(unittest.TestCase):
    def test_an_entry_is_gone_at_the_end_of_its_lifetime(self):
        cache = Cache(2, 10)
        cache.put(5, "a", 1)
        self.assertEqual(cache.keys(15), [])

    def test_replacing_a_value_counts_as_a_use(self):
        cache = Cache(2, 10)
        cache.put(0, "a", 1)
        cache.put(1, "b", 2)
        cache.put(2, "a", 3)
        self.assertEqual(cache.keys(2), ["a", "b"])
        cache.put(3, "c", 4)
        self.assertEqual(cache.keys(3), ["c", "a"])

    def test_replacing_a_value_evicts_nothing(self):
        cache = Cache(2, 10)
        cache.put(0, "a", 1)
        cache.put(1, "b", 2)
        cache.put(2, "b", 3)
        self.assertEqual(cache.keys(2), ["b", "a"])

    def test_replacing_a_value_renews_its_life(self):
        cache = Cache(2, 10)
        cache.put(0, "a", 1)
        cache.put(8, "a", 2)
        self.assertEqual(cache.get(17, "a"), 2)

    def test_a_recently_used_entry_expires_on_time(self):
        cache = Cache(2, 10)
        cache.put(0, "a", 1)
        cache.put(5, "b", 2)
        self.assertEqual(cache.get(6, "a"), 1)
        self.assertIsNone(cache.get(12, "a"))
        self.assertEqual(cache.keys(12), ["b"])

    def test_an_expired_entry_makes_room_before_a_live_one(self):
        cache = Cache(2, 10)
        cache.put(0, "a", 1)
        cache.put(5, "b", 2)
        self.assertEqual(cache.get(6, "a"), 1)
        cache.put(11, "c", 3)
        self.assertEqual(cache.keys(11), ["c", "b"])

    def test_misses_and_listings_use_nothing(self):
        cache = Cache(2, 10)
        cache.put(0, "a", 1)
        cache.put(0, "b", 2)
        self.assertIsNone(cache.get(1, "z"))
        self.assertEqual(cache.keys(1), ["b", "a"])
        cache.put(2, "c", 3)
        self.assertEqual(cache.keys(2), ["c", "b"])
