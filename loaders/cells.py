"""One cell as people spell it, into its value. These parsers alone say what is valid.

A parser takes the cell and whether its file separates columns with commas, since that decides what
a comma in a number can mean. It raises ValueError with what it expected.
"""

import math
import re
import unicodedata
from collections.abc import Callable

Parser = Callable[[str, bool], object]

SPREADSHEET_ERROR = re.compile(r"#+|#[A-Z/][A-Z/0]+[!?]?")
MISSING = frozenset(
    {"", ".", "-", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "None", r"\N"}
)
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,.'’\s])\d{3}(\1\d{3})*(?P<fraction>(?!\1)[.,]\d+)?")
_FRACTIONS = {"12": "1/2", "23": "2/3", "35": "3/5"}
_MONTHS = {"jan": "1", "feb": "2", "mar": "3", "may": "5"}


def _to_float(cell: str, is_comma_separated: bool, is_whole: bool) -> float:
    cell = cell.replace("−", "-").removesuffix("%").strip()
    if grouped := _GROUPED.fullmatch(cell):
        mark = grouped[1]
        could_be_decimal = mark in ".," and cell.count(mark) == 1 and not grouped["fraction"]
        if could_be_decimal and mark == "," and is_comma_separated and not is_whole:
            raise ValueError("no comma, since here it could mark decimals or thousands")
        is_decimal = mark == "." if is_comma_separated else not is_whole
        if not (could_be_decimal and is_decimal):
            cell = cell.replace(mark, "")
    cell = cell.replace(",", ".")
    return float(cell) if _NUMBER.fullmatch(cell) else math.nan


def whole(low: int, high: int) -> Parser:
    def parse(cell: str, is_comma_separated: bool) -> int:
        value = _to_float(cell, is_comma_separated, is_whole=True)
        if not value.is_integer():
            raise ValueError("a whole number")
        if not low <= value <= high:
            raise ValueError(f"{low}-{high}" if low >= 0 else f"{low} to {high}")
        return int(value)

    return parse


def real(low: float = -1e15, high: float = 1e15) -> Parser:
    def parse(cell: str, is_comma_separated: bool) -> float:
        value = _to_float(cell, is_comma_separated, is_whole=False)
        if math.isnan(value):
            raise ValueError("a number")
        if not low <= value <= high:
            raise ValueError(f"{low:g} to {high:g}")
        # Adding zero turns -0.0, which spreadsheets do not keep, into 0.0.
        return value + 0.0

    return parse


def threshold(cell: str, _: bool) -> str:
    """Undo a spreadsheet's taking a fraction for a day and a month.

    >>> [threshold(cell, True) for cell in ("2/3", "3-Feb", "05.03.2026", "2026-01-02", "QUORUM")]
    ['2/3', '2/3', '3/5', '1/2', 'QUORUM']
    """
    words = (_MONTHS.get(word, word.lstrip("0")) for word in re.findall(r"\w+", cell.lower()))
    return _FRACTIONS.get("".join(sorted(word for word in words if len(word) == 1)), text(cell, _))


def probability(cell: str, _: bool) -> float | None:
    """Voteview fills `prob` with assorted placeholders, so what is no percentage is null."""
    value = _to_float(cell, is_comma_separated=False, is_whole=False)
    return value if 0 <= value <= 100 else None


def text(cell: str, _: bool) -> str:
    return unicodedata.normalize("NFC", cell).replace("\xa0", " ").replace("\0", "")


def as_it_is(cell: str, _: bool) -> str:
    return cell


def identifier(cell: str, _: bool) -> str:
    """Keep text as it is, but for a whole number that was saved as 12.0 or 1,200."""
    cell = text(cell, _).replace("−", "-")
    if whole := re.fullmatch(r"(-?\d+|[1-9]\d{0,2}([,'’\s]\d{3})+)([.,]0{1,2})?", cell):
        return re.sub(r"[^-\d]", "", whole[1])
    return cell


def chamber(cell: str, _: bool) -> str:
    """A slash would end a chamber's name in raw.parts."""
    name = text(cell, _).replace("/", "-")
    return name.title() if name.lower() in ("house", "senate", "joint", "president") else name


def code(cell: str, _: bool) -> str:
    return cell.upper()


def label(cell: str, _: bool) -> str:
    return text(cell, _).lower()


def state(cell: str, _: bool) -> str:
    if not re.fullmatch("[A-Za-z]{2,3}", cell):
        raise ValueError("a postal code such as AL")
    return cell.upper()


def one_of(*choices: str) -> Parser:
    by_lower_case = {choice.lower(): choice for choice in choices}

    def parse(cell: str, _: bool) -> str:
        if cell.lower() not in by_lower_case:
            raise ValueError(" or ".join(choices))
        return by_lower_case[cell.lower()]

    return parse


def boolean(cell: str, _: bool) -> bool:
    if cell.lower() in ("true", "t", "yes", "y", "1", "1.0"):
        return True
    if cell.lower() in ("false", "f", "no", "n", "0", "0.0"):
        return False
    raise ValueError("TRUE or FALSE")
