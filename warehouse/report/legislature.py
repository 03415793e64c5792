"""The legislature's own words, and the place of each of its terms on a time axis."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from loaders.engine import parts
from warehouse.report.words import listed, ordinal


class Term(NamedTuple):
    label: str
    start_year: int | None
    # A Congress stands at its first year. Other terms can share a year, so they are counted.
    x: int


@dataclass(frozen=True)
class Legislature:
    name: str
    is_congress: bool
    noun: str
    nouns: str
    has_parties: bool
    terms: dict[int, Term]

    @classmethod
    def read(cls, connection: DuckDBPyConnection) -> "Legislature":
        [(name, is_congress, noun, nouns, has_parties)] = connection.execute(
            "select name, is_congress, term_noun, term_noun_plural, has_parties from legislature"
        ).fetchall()
        rows = connection.execute("select congress, label, start_year from terms order by congress")
        terms = {
            congress: Term(label, year, year if is_congress else place)
            for place, (congress, label, year) in enumerate(rows.fetchall())
        }
        return cls(name, is_congress, noun, nouns, has_parties, terms)

    @property
    def step(self) -> int:
        """Return the distance between successive terms on the time axis."""
        return 2 if self.is_congress else 1

    def term(self, congress: int) -> str:
        return ordinal(congress) if self.is_congress else self.terms[congress].label

    def name_terms(self, congresses: Iterable[int]) -> str:
        """Name some terms. Congresses come in runs, as in "the 1st, 3rd and 101st-103rd"."""
        if not self.is_congress:
            return listed(map(self.term, sorted(congresses)))
        names = re.sub(r"\d+", lambda number: ordinal(int(number[0])), parts.spans(congresses))
        return names and f"the {listed(names.split(', '))}"

    def chamber(self, row: Any) -> str:
        """Name a chamber in one term, to follow "the"."""
        term = self.term(row.congress)
        return f"{term} {row.chamber}" if self.is_congress else f"{row.chamber} ({term})"

    def peers(self, chamber: str) -> str:
        """Return the plural for one chamber's terms."""
        return f"{chamber}s" if self.is_congress else self.nouns

    def when(self, congress: int) -> str:
        term = self.terms[congress]
        return str(term.start_year or term.label)

    def years(self, congress: int) -> str:
        """Return the years of a term, unless its label has them."""
        label, year, _ = self.terms[congress]
        if year is None or str(year) in label:
            return ""
        return f"{year}–{year + 2}" if self.is_congress else str(year)
