"""Which of Congress's files this is."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from pathlib import Path

from loaders.errors import refusal
from loaders.kinds import Kind
from loaders.reading.layout import Layout
from loaders.reading.recognition import Start, headings_in, missing_columns, read_start
from loaders.reading.unusable import what_is_wrong
from loaders.sources import voteview
from loaders.sources.topics import VOTEVIEW_TOPICS

VOTEVIEW_NAME = re.compile(
    r"(?:HS|H|S)(?:(?P<congress>\d+)|all)_(?P<kind>votes|members|rollcalls|parties)\b.*"
    r"\.(?P<form>csv|ord|json|parquet)(\.gz)?",
    re.IGNORECASE,
)
_ROW = re.compile(r"\W*(\d+\W+)?\d+(\.0)?\W+(House|Senate|President)\W+\d")
_AS_PUBLISHED = "Use the file as it was published, or move it away."


@dataclass(frozen=True)
class Recogniser:
    kinds: tuple[Kind, ...] = voteview.KINDS
    headerless: tuple[Callable[[Path, list[str]], Layout | None], ...] = ()

    def __call__(self, path: Path, notes: list[str] | None = None) -> Layout | None:
        """Return None for a file that is no input. If it is data all the same, say why in `notes`.

        Refuse a file that is evidently a broken input.
        """
        start, notes = read_start(path), [] if notes is None else notes
        for find in self.headerless:
            if layout := find(path, start.lines):
                return layout
        header, kind = start.header(self.kinds)
        if kind and kind.lookalike and re.search(kind.lookalike, "".join(start.lines)):
            return None
        if kind and not missing_columns(kind, header.names):
            for other in kind.joins:
                if other.key and len(missing := missing_columns(other, header.names)) == 1:
                    notes.append(
                        f"{path} lacks the column {missing[0]}, so it gives no {other.name}."
                    )
            layout = header.layout(kind)
            if layout.is_json and kind is voteview.ROLLCALLS and not layout.also:
                topics = replace(VOTEVIEW_TOPICS, is_simulated=layout.is_simulated)
                return replace(layout, also=(topics,))
            return layout

        named, line = VOTEVIEW_NAME.fullmatch(path.name), header.line
        cause = _lacks(kind, header.names) if kind else _what_is_wrong(start)
        # Voteview's JSON for a Congress that has not voted yet is an empty list.
        if named and not cause and start.head.strip() != b"[]":
            cause = _why_not_voteviews(named, header.names, start.lines)
        if cause and (named or (kind and line and not kind.may_repeat)):
            raise refusal(cause, path, line)
        if cause:
            notes.append(f"Passed over {path}: {cause}")
        return None


def _what_is_wrong(start: Start) -> str | None:
    if _ROW.match(start.first_line):
        return (
            "the file has no header row. Put back the line that names its columns, such as "
            "congress,chamber,rollnumber,icpsr,cast_code."
        )
    return what_is_wrong(start)


def _why_not_voteviews(named: re.Match[str], header: Collection[str], lines: list[str]) -> str:
    first = next(filter(str.strip, lines), "")
    if not first and not header:
        return "the file is empty or is not text. Download it again."
    if named["form"].lower() == "ord":
        return "no line is in the ORD layout. Download the file again."
    if not header and first.lstrip().startswith(("{", "[")):
        return "expected a JSON list of objects, one for each row."
    kind = next(kind for kind in voteview.KINDS if kind.table == named["kind"].lower())
    return _lacks(kind, header or headings_in(first))


def _lacks(kind: Kind, header: Collection[str]) -> str:
    missing = ", ".join(missing_columns(kind, header))
    if not missing:
        return f"this has other columns than Voteview's {kind.name} file. {_AS_PUBLISHED}"
    return f"this {kind.name} file lacks the columns {missing}. {_AS_PUBLISHED}"
