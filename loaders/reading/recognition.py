"""What kind of file this is, and where its columns are, from its first lines."""

import csv
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from loaders import catalog, elections, voteview
from loaders.errors import refusal
from loaders.kinds import Kind
from loaders.reading.text import read_head

VOTEVIEW_NAME = re.compile(
    r"(?:HS|H|S)(?:(?P<congress>\d+)|all)_(?P<kind>votes|members|rollcalls|parties)\b.*"
    r"\.(csv|ord)(\.gz)?",
    re.IGNORECASE,
)
_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 30
_ORD_LINE = re.compile(r"[ \d]{2}\d[ \d]{4}\d[ \d]\d[ \d]{2}[A-Za-z].{6}[ \d]{3}\d[ \d]{2}.{11}\d")
_KING_LINE = re.compile(r"\s*\d\d?\s+\d\d?\s+-?\d\s+-?\d+\s+-?\d+\s*")
_KING_EXCEPTIONS_HEADER = ["year", "state", "district", "dem", "rep", "minor", "votes"]


@dataclass(frozen=True)
class Layout:
    kind: Kind
    is_gzipped: bool
    header_line: int = 0
    delimiter: str = ","
    width: int = 0
    positions: dict[str, int] = field(default_factory=dict)
    first_row: tuple[str, ...] = ()
    is_simulated: bool = False
    year: str = ""
    """A King file's election year, which only its name gives."""

    @property
    def names(self) -> list[str]:
        """A CSV's columns in order, with a made-up name for each that is not read."""
        known = {position: name for name, position in self.positions.items()}
        return [known.get(position, f"unused_{position}") for position in range(self.width)]


def recognise(path: Path) -> Layout | None:
    """Return None for an unrelated file, and refuse one that is evidently a broken input."""
    lines, is_gzipped = read_head(path)
    for index, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        if kind := _kind_of_header(line):
            # MIT publishes its returns for other offices under nearly the same header.
            if kind is elections.MIT and re.search("(?i)US (SENATE|PRESIDENT)", "".join(lines)):
                return None
            return _csv_layout(path, kind, is_gzipped, lines, index)
        if _ORD_LINE.match(line):
            return Layout(voteview.ORD, is_gzipped)
        if re.findall("[a-z]+", line.lower()) == _KING_EXCEPTIONS_HEADER:
            return Layout(elections.KING_EXCEPTIONS, is_gzipped, header_line=index + 1)
    filled = [line for line in lines if line.strip()]
    if filled and _KING_LINE.fullmatch(filled[0]):
        if year := re.search(r"(?<!\d)(1[789]|20)\d[02468](?!\d)", path.name):
            return Layout(elections.KING, is_gzipped, year=year[0])
        if ".asc" in path.name.lower():
            raise refusal("a King file gives its year only in its name. Name it as 1992.asc.", path)
    _refuse_if_broken(path, filled)
    return None


def _refuse_if_broken(path: Path, lines: list[str]) -> None:
    is_data = re.search(r"\.(csv|tab|ord|asc)(\.gz)?$", path.name, re.IGNORECASE)
    if is_data and lines and re.match(r"\s*<(!doctype|html|head|body|\?xml|h1)", lines[0].lower()):
        raise refusal("this is an HTML page, not data. Download the file again.", path)
    if named := VOTEVIEW_NAME.fullmatch(path.name):
        if not lines:
            raise refusal("the file is empty or is not text. Download it again.", path)
        if path.name.lower().removesuffix(".gz").endswith(".ord"):
            raise refusal("no line is in the ORD layout. Download the file again.", path)
        kind = catalog.BY_TABLE[named["kind"].lower()]
        _require_columns(path, kind, _names(lines[0]), line=1)


def _plain(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name.lower())


def _names(line: str) -> set[str]:
    return {_plain(name) for name in re.split(f"[{_DELIMITERS}]", line)} - {""}


@cache
def _kind_of_header(line: str) -> Kind | None:
    """Return the kind that a header has the columns for or, failing that, most columns of."""
    names = _names(line) - {"simulated"}
    near_miss = None
    for kind in catalog.CSV_KINDS:
        known = {_plain(name) for name in kind.names}
        is_marked = any(_plain(mark) in names for mark in kind.marks)
        if not _missing(kind, names) and (is_marked or names <= known):
            return kind
        if is_marked and len(names & known) > 0.6 * len(known):
            near_miss = near_miss or kind
    return near_miss


def _missing(kind: Kind, names: set[str]) -> list[str]:
    return [c.name for c in kind.columns if c.is_required and _plain(c.name) not in names]


def _require_columns(path: Path, kind: Kind, names: set[str], line: int) -> None:
    if missing := _missing(kind, names):
        cause = f"this {kind.name} file lacks the columns {', '.join(missing)}."
        raise refusal(f"{cause} Use the file as it was published, or move it away.", path, line)


@cache
def _split_header(line: str) -> tuple[str, tuple[str, ...]]:
    delimiter = csv.Sniffer().sniff(line.replace('"', ""), _DELIMITERS).delimiter
    return delimiter, tuple(map(_plain, next(csv.reader([line], delimiter=delimiter))))


def _csv_layout(path: Path, kind: Kind, is_gzipped: bool, lines: list[str], index: int) -> Layout:
    delimiter, header = _split_header(lines[index])
    _require_columns(path, kind, set(header), index + 1)
    rows = csv.reader(lines[index + 1 :], delimiter=delimiter, skipinitialspace=True)
    first_row = tuple(next(filter(any, rows), ()))
    # R's write.table gives its column of row names no heading.
    if len(first_row) == len(header) + 1 and first_row[-1] and _starts_with_row_name(lines, index):
        header = ("", *header)
    positions = {}
    for name in kind.names:
        if header.count(_plain(name)) > 1:
            raise refusal(f"two columns are named {name}. Remove one.", path, index + 1)
        if _plain(name) in header:
            positions[name] = header.index(_plain(name))
    return Layout(
        kind, is_gzipped, index + 1, delimiter, len(header), positions, first_row,
        is_simulated="simulated" in header,
    )  # fmt: skip


def _starts_with_row_name(lines: list[str], header_index: int) -> bool:
    """Tell row names from one row with a cell too many: they differ from row to row."""
    starts = [re.match(r'"?(\d+)\b', line) for line in lines[header_index + 1 : header_index + 4]]
    return len({start[1] for start in starts if start}) == len(starts)
