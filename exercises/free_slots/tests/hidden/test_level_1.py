from solution import free_slots


def test_a_booking_inside_another_frees_nothing():
    assert free_slots([(1, 9), (2, 3), (5, 6)], (0, 12), 1) == [(0, 1), (9, 12)]


def test_bookings_outside_the_day_are_ignored():
    assert free_slots([(30, 40), (0, 5), (50, 60)], (10, 20), 1) == [(10, 20)]


def test_bookings_across_both_edges_are_cut():
    assert free_slots([(18, 25), (5, 12)], (10, 20), 1) == [(12, 18)]


def test_empty_and_backward_bookings_split_nothing():
    assert free_slots([(4, 4), (8, 6)], (0, 10), 10) == [(0, 10)]


def test_touching_bookings_leave_no_empty_slot():
    assert free_slots([(0, 3), (3, 6), (3, 6), (7, 9)], (0, 9), -1) == [(6, 7)]


def test_a_slot_of_exactly_the_shortest_length_counts():
    assert free_slots([(3, 4), (6, 7)], (0, 11), 3) == [(0, 3), (7, 11)]


def test_length_is_measured_inside_the_day():
    assert free_slots([(0, 8), (30, 40)], (0, 10), 3) == []


def test_an_empty_day_has_no_slot():
    assert free_slots([], (5, 5), 0) == []
    assert free_slots([(6, 7)], (9, 5), 0) == []


def test_the_bookings_are_left_as_they_were():
    busy = [(6, 7), (1, 2)]
    assert free_slots(busy, (0, 8), 2) == [(2, 6)]
    assert busy == [(6, 7), (1, 2)]


def test_times_may_be_negative_or_huge():
    assert free_slots([(-5, 7)], (-9, 10**12), 1) == [(-9, -5), (7, 10**12)]
