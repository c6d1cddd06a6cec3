"""A ledger's amounts, times and ids, as they are exported or as a spreadsheet has rewritten them.

A column is read as a whole, since one cell alone may not say which way it is written.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from functools import partial
from typing import TypeVar

from dateutil import parser

from bot.text.amounts import MOST_CHIPS
from bot.text.dates import day_and_month
from bot.text.phrases import Phrase, Refusal, phrase, quoted
from bot.text.tidying import tidied

T = TypeVar("T")

_DECORATION = re.compile(r"[ '$€£¥₽₹]")
_NUMBERS = {
    point: re.compile(
        rf"([1-9]\d{{0,2}}(?:\{mark}\d{{3}})+|\d{{1,13}})(?:\{point}(\d{{1,9}}))?(e[-+]?\d\d?)?"
    )
    for point, mark in (".,", ",.")
}
"""By the decimal mark."""
_DAY_NUMBER = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_DAY_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
"""Spreadsheets count days from here."""
_UNLIKE = datetime(2000, 1, 1), datetime(2004, 3, 2)
"""dateutil fills what is missing from a default, so two defaults show whether anything is."""
_YEARS = range(2000, 2100)
_IN_NUMBERS = re.compile(r"(?:[^\W\d]+\W+)?(\d\d?)[-/.] ?(\d\d?)[-/.] ?\d\d", re.ASCII)
_WITH_STOPS = re.compile(r"\d\d?\. ?\d\d?\. ?\d\d")
_SPOILT_ID = re.compile(r"#.*|err:\d+|\d[.,]\d+e\+?\d+|\d{15}0{2,}(?:[.,]0+)?", re.IGNORECASE)
"""A spreadsheet has taken it for a formula, or rounded it as a number."""


class BadCell(Exception):
    def __init__(self, place: int, cause: Phrase) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause


def player_id(cell: str) -> str:
    """Empty if it can no longer tell one player from another."""
    return "" if _SPOILT_ID.fullmatch(cell) else cell


def amounts(cells: Sequence[str]) -> list[Fraction]:
    """An empty cell is 0. Chips have no thousandths, so `1.500` is 1500 if all the rest allow."""
    readings = _readings(cells, [partial(_amount, point=point) for point in _NUMBERS])
    return max(readings, key=lambda column: sum(map(abs, column)))


def day_first(games: Sequence[Sequence[str]]) -> bool | None:
    """Whether these games' dates have the day before the month, or None if nothing shows it."""
    cells = {cell for game in games for cell in game}
    for numbers in filter(None, map(_IN_NUMBERS.match, sorted(cells))):
        if max(first := int(numbers[1]), int(numbers[2])) > 12:
            return first > 12
    for game in games:
        # A game that passes midnight does not last a month.
        days = {found.groups() for cell in game if (found := _IN_NUMBERS.match(cell))}
        firsts, seconds = ({day[part] for day in days} for part in (0, 1))
        if (len(firsts) > 1) != (len(seconds) > 1):
            return len(firsts) > 1
    # Nobody who puts the month first parts it from the day with a full stop.
    return True if any(_WITH_STOPS.match(cell) for cell in cells) else None


def times(cells: Sequence[str], day_first: bool | None) -> list[float | None]:
    """Those without a zone are in UTC, as they were exported."""
    (column,) = _readings(cells, [partial(_time, day_first=bool(day_first))])
    for place, cell in enumerate(cells if day_first is None else ()):
        if (found := _IN_NUMBERS.match(cell)) and int(found[1]) != int(found[2]):
            one, other = (date(2000, int(found[a]), int(found[b])) for a, b in ((1, 2), (2, 1)))
            cause = phrase(
                "{cell} could be {one} or {other}. Use the file as it was exported, or write its"
                " dates with the year first.",
                cell=quoted(cell),
                one=day_and_month(one),
                other=day_and_month(other),
            )
            raise BadCell(place, cause)
    return column


def _readings(cells: Sequence[str], ways: Sequence[Callable[[str], T]]) -> list[list[T]]:
    """One for each way that reads them all. If none does, the one that got furthest says why."""
    columns, failures = [], []
    for read in ways:
        known: dict[str, T] = {}
        try:
            for cell in cells:
                known[cell] = known[cell] if cell in known else read(cell)
            columns.append([known[cell] for cell in cells])
        except Refusal as refusal:
            failures.append(BadCell(cells.index(cell), refusal.phrase))
    if not columns:
        raise max(failures, key=lambda failure: failure.place)
    return columns


def _amount(cell: str, point: str) -> Fraction:
    text = cell if cell.isascii() else tidied(cell)
    text = _DECORATION.sub("", text.lower()).removeprefix("+")
    negative = text.startswith(("-", "(")) or text.endswith("-")
    digits = (
        text[1:-1] if text[:1] + text[-1:] == "()" else text.removeprefix("-").removesuffix("-")
    )
    if not cell or text == "-":
        return Fraction(0)
    if found := _NUMBERS[point].fullmatch(digits):
        whole = re.sub("[.,]", "", found[1])
        amount = Fraction(f"{whole}.{found[2] or 0}{found[3] or ''}")
        if amount <= MOST_CHIPS:
            return -amount if negative else amount
    raise Refusal("I can't read {cell} as an amount.", cell=quoted(cell))


def _time(cell: str, day_first: bool) -> float | None:
    if not cell:
        return None
    with suppress(ValueError, OverflowError):
        if (moment := _moment(cell, day_first)) and moment.year in _YEARS:
            return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    raise Refusal("I can't read {cell} as a date.", cell=quoted(cell))


def _moment(cell: str, day_first: bool) -> datetime | None:
    if _DAY_NUMBER.fullmatch(cell):
        return _DAY_ZERO + timedelta(days=float(cell.replace(",", ".")))
    with suppress(ValueError):
        return datetime.fromisoformat(cell)
    # A date that begins with its year always goes on with its month.
    day_first &= not re.match(r"\d{4}", cell)
    one, other = (
        parser.parse(cell[:64], default=default, dayfirst=day_first) for default in _UNLIKE
    )
    return one if one == other else None
