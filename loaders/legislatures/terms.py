"""The numbers of terms, which depend on the terms that are loaded and not on the order of loads."""

import re
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from itertools import count, pairwise
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from loaders.engine.record import Registry, delete_parts, read_record, rehash
from loaders.legislatures import staging
from loaders.legislatures.adapter import Adapter
from loaders.legislatures.codes import listed
from loaders.sql import literal

_TIMES_OF_YEAR = "jan winter feb mar spring apr may jun summer jul aug sep fall autumn oct nov dec"


class Term(NamedTuple):
    id: str
    label: str
    own_number: int | None
    start_year: int | None
    first_date: date | None
    loaded_as: int | None


def by_date(terms: Sequence[Term]) -> dict[str, int]:
    """Number a table's terms as their labels do if that puts them in order, and else from 1."""
    are_dated = all(term.first_date for term in terms)
    ordered = sorted(terms, key=lambda term: (are_dated and term.first_date, _by_label(term)))
    numbers = [term.own_number or 0 for term in ordered]
    are_numbers = all(term.id == str(term.own_number) for term in terms)
    if not are_numbers and not all(a < b for a, b in pairwise([0, *numbers])):
        numbers = list(range(1, len(terms) + 1))
    return {term.id: number for term, number in zip(ordered, numbers, strict=True)}


def as_published(terms: Sequence[Term]) -> dict[str, int]:
    """Give each term its own number or, if that is taken, the next free one.

    Of two terms that want one number, one whose id is a plain number wins, and then the earlier.
    """
    wanted, numbers = {term.own_number for term in terms}, dict[str, int]()
    for term in sorted(terms, key=lambda t: (not t.id.isdigit(), t.first_date or date.max, t.id)):
        own, taken = term.own_number or 1, set(numbers.values())
        numbers[term.id] = next(
            n for n in count(own) if n not in taken and (n == own or n not in wanted)
        )
    return numbers


def keep_only(
    connection: DuckDBPyConnection, wanted: Collection[int] | None, adapter: Adapter
) -> None:
    """Number the staged terms for now, and drop those that were not asked for."""
    _set_numbers(connection, _numbers(_read_terms(connection), adapter))
    if wanted is not None:
        staging.drop(connection, f"congress not in ({', '.join(map(str, wanted))})")


def number(connection: DuckDBPyConnection, registry: Registry, adapter: Adapter) -> list[str]:
    """Number the staged terms, and move the loaded ones that must make room. Return notes."""
    terms = _read_terms(connection)
    numbers = _numbers(terms, adapter)
    _set_numbers(connection, numbers)
    moves = {
        t.loaded_as: numbers[t.id] for t in terms if t.loaded_as and t.loaded_as != numbers[t.id]
    }
    if moves:
        _renumber(connection, registry, moves)
    notes = []
    if any(numbers[t.id] not in (t.loaded_as or t.own_number,) for t in terms):
        ordered = sorted(terms, key=lambda term: numbers[term.id])
        shown = [
            f"{numbers[t.id]} is {t.label}"
            for t in ordered
            if numbers[t.id] != t.own_number or t.loaded_as in moves
        ]
        note = f"Terms have numbers that their labels do not give: {listed(shown)}."
        notes.append(
            note + " Loaded terms were renumbered, with their topics and governments." * bool(moves)
        )
        if adapter.is_plain_table and not all(term.first_date for term in terms):
            notes.append("Some terms have no dates, so their order is taken from their labels.")
    return notes


def _numbers(terms: Sequence[Term], adapter: Adapter) -> dict[str, int]:
    return by_date(terms) if adapter.is_plain_table else as_published(terms)


def _by_label(term: Term) -> tuple[object, ...]:
    times = [n for n, time in enumerate(_TIMES_OF_YEAR.split()) if re.search(rf"\b{time}", term.id)]
    return term.start_year or 0, times, list(map(int, re.findall("[0-9]+", term.id))), term.id


def _read_terms(connection: DuckDBPyConnection) -> list[Term]:
    rows = connection.execute("""
        with loaded as (
            select term_id as term, chamber, label, own_number, start_year, date, congress
            from raw.terms
            left join raw.rollcalls using (congress, chamber)
        ),
        staged as (
            select
                sittings.term, sittings.chamber, sittings.term_label as label,
                sittings.term_number as own_number, sittings.start_year,
                if(kind = 'floor', date, null) as date
            from sittings
            inner join listings using (sitting)
        )
        select
            term, min(label), min(own_number), min(start_year), min(date),
            (select min(congress) from raw.terms where term_id = term)
        from (from staged union all by name (from loaded anti join staged using (term, chamber)))
        group by term
    """).fetchall()
    return [Term(*row) for row in rows]


def _set_numbers(connection: DuckDBPyConnection, numbers: Mapping[str, int]) -> None:
    if cases := " ".join(f"when {literal(id)} then {number}" for id, number in numbers.items()):
        connection.execute(f"update sittings set congress = case term {cases} end")


def _renumber(connection: DuckDBPyConnection, registry: Registry, moves: Mapping[int, int]) -> None:
    """Change the terms' numbers in every loaded row, and in the record of where it came from."""
    kinds = [kind for kind in registry.stored if kind.is_by_congress or kind.part == "term"]
    # Topics or a government may be loaded under a number that no term has. If a term now moves to
    # that number, they would wrongly become its own.
    claimed = set(moves.values()) - set(moves)
    strays = [
        offer
        for part, offer in read_record(connection, registry).current.items()
        if offer.kind in kinds and (part.congress or int(part.name)) in claimed
    ]
    delete_parts(connection, strays)
    for offer in strays:
        key = ", ".join(map(literal, (offer.source_id, *offer.part)))
        connection.execute(
            f"delete from raw.parts where (source_id, table_name, congress, part) = ({key})"
        )

    def update(table: str, column: str, where: str = "true") -> None:
        cases = " ".join(f"when {old} then {new}" for old, new in moves.items())
        number = f"try_cast({column} as integer)"
        connection.execute(f"""
            update raw.{table} set {column} = case {number} {cases} end
            where {number} in ({", ".join(map(str, moves))}) and {where}
        """)

    for kind in kinds:
        update(kind.table, "congress" if kind.is_by_congress else kind.part)
        update(
            "parts", "congress" if kind.is_by_congress else "part", f"table_name = '{kind.table}'"
        )
    update("partial_chambers", "congress")
    rehash(connection, kinds)
