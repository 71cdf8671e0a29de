import unittest

from office import Office


def office(readings: str, prices: str = "01/2023, 1.20", payments: str = "") -> Office:
    """Adds the heading rows."""
    return Office(
        f"plot, month, reading\n{readings}",
        f"from, price\n{prices}",
        f"plot, month, amount\n{payments}",
    )


class HiddenTests(unittest.TestCase):
    def test_use_over_several_years(self) -> None:
        society = office("1, 11/2023, 40\n1, 04/2024, 47\n1, 10/2024, 90\n1, 01/2025, 92")
        self.assertEqual(
            society.bill(1),
            "Plot 1\nUnits used: 52\nCharged: £62.40\nPaid: £0.00\nPlease pay £62.40",
        )

    def test_rows_in_any_order(self) -> None:
        society = office("1, 02/2024, 30\n2, 05/2023, 7\n1, 12/2023, 25\n1, 06/2023, 10")
        self.assertIn("Units used: 20\n", society.bill(1))

    def test_a_meter_goes_round_in_winter(self) -> None:
        society = office("6, 10/2023, 9980\n6, 03/2024, 12\n6, 07/2024, 30")
        self.assertIn("Units used: 50\n", society.bill(6))

    def test_the_same_month_in_two_years(self) -> None:
        society = office("6, 05/2024, 60\n6, 05/2023, 50")
        self.assertEqual(society.balance(6, "05/2024"), 1200)

    def test_an_autumn_price_holds_in_spring(self) -> None:
        society = office("3, 01/2024, 0\n3, 04/2024, 10", "01/2023, 1.00\n10/2023, 1.50")
        self.assertIn("Charged: £15.00\n", society.bill(3))

    def test_a_later_price_does_not_reach_back(self) -> None:
        society = office("3, 04/2023, 0\n3, 09/2023, 10", "03/2024, 2.00\n01/2023, 1.00")
        self.assertIn("Charged: £10.00\n", society.bill(3))

    def test_the_latest_of_several_prices_holds(self) -> None:
        prices = "01/2023, 1.00\n02/2024, 3.00\n06/2023, 2.00"
        self.assertIn("Charged: £30.00\n", office("3, 03/2024, 0\n3, 08/2024, 10", prices).bill(3))

    def test_a_balance_keeps_earlier_years(self) -> None:
        society = office("4, 03/2023, 0\n4, 09/2023, 10", payments="4, 11/2023, 5")
        self.assertEqual(society.balance(4, "01/2024"), 700)

    def test_a_balance_leaves_out_later_years(self) -> None:
        society = office("4, 03/2023, 0\n4, 09/2023, 10\n4, 02/2024, 15", payments="4, 01/2024, 9")
        self.assertEqual(society.balance(4, "12/2023"), 1200)
        self.assertEqual(society.balance(4, "01/2024"), 300)
        self.assertEqual(society.balance(4, "02/2024"), 900)

    def test_unread_plots_across_a_new_year(self) -> None:
        society = office("1, 11/2023, 5\n2, 11/2023, 5\n2, 02/2024, 6\n3, 06/2023, 5")
        self.assertEqual(society.unread_since("01/2024"), [1, 3])
        self.assertEqual(society.unread_since("10/2023"), [3])
