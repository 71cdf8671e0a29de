"""Reads the sheets that the treasurer exports."""

import csv
from collections.abc import Iterator

from .accounts import Payment
from .meters import Meter, Reading
from .money import parse_pounds
from .months import Month
from .tariffs import Tariff


def read_meters(sheet: str) -> dict[int, Meter]:
    meters: dict[int, Meter] = {}
    for row in _rows(sheet):
        reading = Reading(Month.parse(row["month"]), int(row["reading"]))
        meters.setdefault(int(row["plot"]), Meter()).record(reading)
    return meters


def read_tariff(sheet: str) -> Tariff:
    return Tariff({Month.parse(row["from"]): parse_pounds(row["price"]) for row in _rows(sheet)})


def read_payments(sheet: str) -> dict[int, list[Payment]]:
    payments: dict[int, list[Payment]] = {}
    for row in _rows(sheet):
        payment = Payment(Month.parse(row["month"]), parse_pounds(row["amount"]))
        payments.setdefault(int(row["plot"]), []).append(payment)
    return payments


def _rows(sheet: str) -> Iterator[dict[str, str]]:
    lines = [line.strip() for line in sheet.splitlines() if line.strip()]
    yield from csv.DictReader(lines, skipinitialspace=True)
