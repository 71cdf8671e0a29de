import unittest

from office import Office


def office(readings: str, prices: str = "01/2023, 1.20", payments: str = "") -> Office:
    """Adds the heading rows."""
    return Office(
        f"plot, month, reading\n{readings}",
        f"from, price\n{prices}",
        f"plot, month, amount\n{payments}",
    )


class PublicTests(unittest.TestCase):
    def test_the_bill_in_the_report(self) -> None:
        readings = """
            14, 03/2023, 120
            14, 09/2023, 145
            14, 02/2024, 156
        """
        bill = office(readings, payments="14, 10/2023, 30.00").bill(14)
        self.assertEqual(bill.splitlines()[-1], "Please pay £13.20")

    def test_a_whole_letter(self) -> None:
        bill = office("3, 04/2023, 10\n3, 08/2023, 20", payments="3, 09/2023, £15").bill(3)
        self.assertEqual(
            bill, "Plot 3\nUnits used: 10\nCharged: £12.00\nPaid: £15.00\nYou are £3.00 in credit"
        )

    def test_the_opening_reading_is_free(self) -> None:
        self.assertIn("Nothing to pay", office("5, 06/2023, 4071").bill(5))

    def test_a_meter_goes_round(self) -> None:
        self.assertIn("Units used: 15\n", office("8, 05/2023, 9990\n8, 07/2023, 5").bill(8))

    def test_a_new_price_holds_from_its_month(self) -> None:
        society = office("2, 03/2023, 0\n2, 05/2023, 10\n2, 06/2023, 20", "01/2023, 1\n06/2023, 2")
        self.assertEqual(society.balance(2, "05/2023"), 1000)
        self.assertEqual(society.balance(2, "06/2023"), 3000)

    def test_plots_that_are_due_a_reading(self) -> None:
        society = office("9, 04/2023, 1\n7, 08/2023, 1\n4, 07/2023, 1")
        self.assertEqual(society.unread_since("08/2023"), [4, 9])
