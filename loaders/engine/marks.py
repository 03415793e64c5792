"""Refusing the chambers that are only partly there, or marking them in raw.partial_chambers."""

from collections.abc import Collection, Iterable, Mapping

from duckdb import DuckDBPyConnection

from loaders.engine import coverage
from loaders.engine.family import Family
from loaders.engine.faults import REPLACED, Fault, Shortfall
from loaders.engine.parts import Part, Place
from loaders.engine.record import read_record
from loaders.sql import insert_rows

TABLES = {
    "raw.partial_chambers": (
        "One row per chamber whose files hold only part of it, and were loaded all the same.",
        [
            ("congress", "smallint", "Number of the term."),
            ("chamber", "varchar", "Name of the chamber."),
            ("table_name", "varchar", "The raw table that lacks rows."),
            ("fault", "varchar", "A short name for the check that found it."),
            ("reason", "varchar", "The evidence, as a sentence."),
        ],
    )
}


def judge(
    connection: DuckDBPyConnection,
    family: Family,
    shrinkages: Iterable[Shortfall],
    changed: Collection[Part],
    files: Mapping[Part, object],
    allow_fewer: bool,
) -> tuple[list[Fault], list[str]]:
    """Mark the summarised chambers anew. Return the faults that refuse a load, and the notes."""
    earlier = [
        Shortfall(Part(*part), name, reason)
        for *part, name, reason in connection.execute("""
            select table_name, congress, chamber, fault, reason
            from raw.partial_chambers
            semi join judged using (congress, chamber)
        """).fetchall()
    ]
    found = [
        *shrinkages,
        *(mark for mark in earlier if mark.name == REPLACED and mark.part not in changed),
        *coverage.shortfalls(connection, family.lists_everyone),
        *family.shortfalls(connection),
    ]
    # A file that was accepted once is not refused when its companions are refreshed.
    accepted = {mark.part.key for mark in earlier}
    faults = [
        shortfall.refuse(files, is_new=shortfall.part in changed)
        for shortfall in found
        if not allow_fewer and (shortfall.part in changed or shortfall.part.key not in accepted)
    ]
    marks: dict[Place, Shortfall] = {}
    for shortfall in found:
        marks.setdefault(shortfall.part.key, shortfall)
    connection.execute("""
        delete from raw.partial_chambers
        where (congress, chamber) in (select congress, chamber from judged)
    """)
    insert_rows(
        connection,
        "raw.partial_chambers",
        ["table_name, congress, chamber, fault, reason"],
        ((*mark.part, mark.name, mark.reason) for mark in marks.values()),
    )
    notes = [
        f"{files[mark.part]}: {mark.explain(files)} {mark.part.place} is marked incomplete."
        for mark in marks.values()
    ]
    notes += [f"{m.part.place} is no longer partial." for m in earlier if m.part.key not in marks]
    return faults, notes


def judge_everything(connection: DuckDBPyConnection, family: Family) -> list[str]:
    """Judge every loaded chamber and refuse none. Return the notes."""
    readings, current = read_record(connection, family.registry)
    files = {part: readings[offer.source_id].path for part, offer in current.items()}
    coverage.summarise(connection, {p.key for p in current if p.table in ("votes", "rollcalls")})
    _, notes = judge(connection, family, (), (), files, allow_fewer=True)
    coverage.drop_summaries(connection)
    return notes
