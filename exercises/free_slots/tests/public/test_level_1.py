from solution import free_slots


def test_worked_example():
    assert free_slots([(2, 4)], (0, 9), 1) == [(0, 2), (4, 9)]
    assert free_slots([(2, 4)], (0, 9), 5) == [(4, 9)]
    assert free_slots([(4, 6), (2, 4)], (2, 9), 0) == [(6, 9)]
    assert free_slots([(7, 12)], (0, 9), 1) == [(0, 7)]
    assert free_slots([(5, 5)], (0, 9), 1) == [(0, 9)]


def test_an_empty_calendar_is_one_slot():
    assert free_slots([], (10, 20), 1) == [(10, 20)]


def test_overlapping_bookings_join():
    assert free_slots([(1, 5), (3, 7)], (0, 10), 1) == [(0, 1), (7, 10)]


def test_a_full_day_has_no_slot():
    assert free_slots([(0, 10)], (0, 10), 1) == []
