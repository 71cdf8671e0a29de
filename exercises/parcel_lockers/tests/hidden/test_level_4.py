import unittest

from solution import ParcelLockers


class TestLevel4(unittest.TestCase):
    def test_refused_calls_leave_no_events(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        self.assertIsNone(wall.deposit("p1", 9))
        self.assertIsNone(wall.deposit_until("p1", 1, 0))
        self.assertIsNone(wall.collect("p1"))
        self.assertEqual(wall.history("p1"), [])
        wall.deposit("p1", 1)
        self.assertIsNone(wall.deposit("p1", 1))
        self.assertEqual(wall.history("p1"), ["in:A@0"])

    def test_pending_expiry_is_not_listed(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 10)
        wall.advance_to(9)
        self.assertEqual(wall.history("p1"), ["in:A@0"])
        self.assertEqual(wall.parcel_at("A", 9), "p1")

    def test_extended_deadline_dates_the_expiry(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 5)
        wall.extend("p1", 3)
        wall.advance_to(20)
        self.assertEqual(wall.history("p1"), ["in:A@0", "expired:A@8"])
        self.assertEqual(wall.parcel_at("A", 7), "p1")
        self.assertIsNone(wall.parcel_at("A", 8))

    def test_collection_before_the_deadline(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 10)
        wall.advance_to(4)
        wall.collect("p1")
        wall.advance_to(20)
        self.assertEqual(wall.history("p1"), ["in:A@0", "out:A@4"])
        self.assertIsNone(wall.parcel_at("A", 6))

    def test_expiry_comes_before_a_deposit_at_the_same_time(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 5)
        wall.advance_to(5)
        wall.deposit("p1", 1)
        self.assertEqual(wall.history("p1"), ["in:A@0", "expired:A@5", "in:A@5"])
        self.assertEqual(wall.parcel_at("A", 5), "p1")

    def test_events_at_one_timestamp_keep_call_order(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        wall.collect("p1")
        wall.deposit("p1", 1)
        self.assertEqual(wall.history("p1"), ["in:A@0", "out:A@0", "in:A@0"])
        self.assertEqual(wall.parcel_at("A", 0), "p1")
        wall.collect("p1")
        self.assertIsNone(wall.parcel_at("A", 0))

    def test_negative_and_future_timestamps(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 50)
        wall.advance_to(5)
        self.assertIsNone(wall.parcel_at("A", -1))
        self.assertIsNone(wall.parcel_at("A", 6))
        wall.advance_to(6)
        self.assertEqual(wall.parcel_at("A", 6), "p1")

    def test_locker_added_later(self):
        wall = ParcelLockers()
        wall.advance_to(10)
        wall.add_locker("A", 3)
        wall.deposit("p1", 1)
        self.assertIsNone(wall.parcel_at("A", 9))
        self.assertEqual(wall.parcel_at("A", 10), "p1")

    def test_asking_about_the_past_changes_nothing(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.deposit_until("p1", 1, 5)
        wall.advance_to(9)
        self.assertEqual(wall.parcel_at("A", 2), "p1")
        self.assertIsNone(wall.locate("p1"))
        self.assertEqual(wall.deposit("p2", 1), "A")
        self.assertEqual(wall.history("p2"), ["in:A@9"])

    def test_several_expiries_in_one_jump(self):
        wall = ParcelLockers()
        wall.add_locker("A", 3)
        wall.add_locker("B", 3)
        wall.deposit_until("p1", 1, 8)
        wall.deposit_until("p2", 1, 3)
        self.assertEqual(wall.advance_to(30), ["p2", "p1"])
        self.assertEqual(wall.parcel_at("A", 5), "p1")
        self.assertIsNone(wall.parcel_at("B", 5))
        self.assertEqual(wall.parcel_at("B", 2), "p2")
        self.assertIsNone(wall.parcel_at("A", 8))

    def test_looking_back_on_a_busy_day(self):
        wall = ParcelLockers()
        wall.add_locker("big", 9)
        wall.add_locker("small", 2)
        wall.add_locker("mid", 5)
        self.assertEqual(wall.deposit_until("p1", 1, 6), "small")
        wall.advance_to(2)
        self.assertEqual(wall.deposit("p2", 1), "mid")
        self.assertEqual(wall.advance_to(9), ["p1"])
        self.assertEqual(wall.deposit_until("p3", 2, 12), "small")
        self.assertEqual(wall.deposit_until("p1", 1, 11), "big")
        self.assertEqual(wall.extend("p1", 4), 15)
        self.assertEqual(wall.advance_to(13), ["p3"])
        self.assertEqual(wall.collect("p2"), "mid")
        self.assertEqual(wall.deposit("p3", 4), "mid")
        self.assertEqual(wall.collect("p1"), "big")
        self.assertEqual(wall.advance_to(20), [])
        self.assertEqual(wall.history("p2"), ["in:mid@2", "out:mid@13"])
        self.assertEqual(wall.history("p3"), ["in:small@9", "expired:small@12", "in:mid@13"])
        self.assertEqual(wall.parcel_at("small", 5), "p1")
        self.assertIsNone(wall.parcel_at("small", 6))
        self.assertEqual(wall.parcel_at("small", 11), "p3")
        self.assertEqual(wall.parcel_at("mid", 12), "p2")
        self.assertEqual(wall.parcel_at("mid", 13), "p3")
        self.assertEqual(wall.parcel_at("big", 12), "p1")
        self.assertIsNone(wall.parcel_at("big", 13))
        self.assertEqual(wall.busiest_lockers(2), ["mid(2)", "small(2)"])
