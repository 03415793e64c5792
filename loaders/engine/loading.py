"""Carry out a plan: append the files' rows, check them, and drop the rows that they replace."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from duckdb import DuckDBPyConnection

from loaders import catalog, voteview
from loaders.engine import checks
from loaders.engine.parts import Offer, Part, choose, describe, spans
from loaders.engine.planning import LoadPlan
from loaders.engine.record import Source, read_record, write_record
from loaders.errors import refusal
from loaders.reading.inserting import IrregularFileError, insert_sources, refuse_odd_lines
from loaders.sql import insert_rows, transaction, unordered_inserts

_CHAMBER_TABLES = ("votes", "members", "rollcalls", "ord_members")


@dataclass(frozen=True)
class LoadReport:
    file_count: int = 0
    row_counts: dict[str, int] = field(default_factory=dict)
    """Rows loaded, by raw table."""
    changed_parts: list[Part] = field(default_factory=list)
    """The parts that are new or whose rows differ from before."""
    notes: list[str] = field(default_factory=list)
    """What the user should know, a line each."""


def load(connection: DuckDBPyConnection, plan: LoadPlan) -> LoadReport:
    """Load the plan's files in one transaction, or raise LoadError and change nothing."""
    if plan.is_empty:
        return LoadReport()
    # Imported here because a load with nothing to read should not wait for it.
    from tqdm import tqdm

    size = sum(source.size for source in plan.sources)
    irregular: set[int] = set()
    with tqdm(desc="Loading", total=size, unit="B", unit_scale=True, disable=None) as bar:
        while True:
            try:
                with unordered_inserts(connection), transaction(connection):
                    insert_sources(
                        connection,
                        plan.sources,
                        plan.congresses,
                        irregular,
                        lambda source: bar.update(source.size),
                    )
                    return _replace_parts(connection, plan)
            except IrregularFileError as error:
                refuse_odd_lines(error.source)
                irregular.add(error.source.id)
                # Files saved alike fail alike, and each failure starts the load again.
                if len(irregular) > 2:
                    irregular.update(source.id for source in plan.sources)
                bar.reset()
            except OSError as error:
                place = error.filename or "the temporary folder"
                raise refusal(f"{error.strerror}.", place) from error


def _replace_parts(connection: DuckDBPyConnection, plan: LoadPlan) -> LoadReport:
    sources = {source.id: source for source in plan.sources}
    readings, before = read_record(connection)
    paths: dict[int, object] = {id: reading.path for id, reading in readings.items()}
    paths |= plan.unchanged | {source.id: source.path for source in plan.sources}

    fresh = list(_offers(connection, sources))
    given = fresh + [o for id in plan.unchanged for o in plan.wanted(readings[id].offers)]
    if plan.congresses and not given:
        raise refusal(f"The files hold nothing for Congresses {spans(plan.congresses)}.")
    checks.summarise_votes(connection, _voting_sources(fresh, before))
    checks.check_sizes(connection, sources)
    checks.check_keys(connection, sources)
    notes = list(checks.check_last_rollcalls(connection, sources, plan.allow_fewer))
    notes += checks.check_last_states(connection, sources, plan.allow_fewer)

    chosen = choose(given, paths)
    loaded = {part: offer for part, offer in chosen.items() if offer.source_id in sources}
    changed = sorted(p for p in loaded if p not in before or before[p].digest != loaded[p].digest)
    replacements = [(before[part], loaded[part]) for part in changed if part in before]
    notes += checks.check_replacements(connection, replacements, sources, plan.allow_fewer)

    current = before | loaded
    _delete(connection, (o for o in [*before.values(), *fresh] if current.get(o.part) != o))
    offers = fresh + [offer for reading in readings.values() for offer in reading.offers]
    given_ids = [*sources, *plan.unchanged]
    write_record(connection, plan.sources, plan.congresses, offers, current, given_ids)
    _complete_members(connection)

    _narrow_to_loaded_chambers(connection, loaded)
    checks.check_voters(connection, sources, paths)
    if any(offer.is_ord for offer in current.values()):
        checks.check_ord_order(connection, paths)
    notes += checks.check_coverage(connection, paths)
    notes += _file_notes(plan, fresh, chosen)
    connection.execute("drop table vote_words; drop table current_words")

    row_counts: Counter[str] = Counter()
    for part, offer in loaded.items():
        if part.is_listed:
            row_counts[part.table] += offer.row_count
    return LoadReport(len(sources), dict(row_counts), changed, notes)


def _part_sql(table: str) -> str:
    kind = catalog.BY_TABLE[table]
    return "congress, chamber" if kind.is_by_congress else f"0, {kind.part}::varchar"


def _offers(connection: DuckDBPyConnection, sources: Mapping[int, Source]) -> Iterator[Offer]:
    """Count and hash the parts that were just appended."""
    for table, kind in catalog.BY_TABLE.items():
        for source_id, congress, name, row_count, digest in connection.execute(f"""
            select source_id, {_part_sql(table)}, count(*), sum(hash(hash({", ".join(kind.names)})))
            from raw.{table}
            where source_id >= {min(sources)}
            group by all
            order by all
        """).fetchall():
            is_ord = sources[source_id].layout.kind is voteview.ORD
            yield Offer(Part(table, congress, name), source_id, row_count, f"{digest:x}", is_ord)


def _voting_sources(fresh: Sequence[Offer], before: Mapping[Part, Offer]) -> list[int]:
    """Return the new sources of votes, and the old ones whose chambers got another new file."""
    chambers = {o.part._replace(table="votes") for o in fresh if o.part.table in _CHAMBER_TABLES}
    new_votes = [offer for offer in fresh if offer.part.table == "votes"]
    kept = chambers.intersection(before) - {offer.part for offer in new_votes if not offer.is_ord}
    return sorted({o.source_id for o in new_votes} | {before[part].source_id for part in kept})


def _delete(connection: DuckDBPyConnection, offers: Iterable[Offer]) -> None:
    by_table = defaultdict(list)
    for offer in offers:
        by_table[offer.part.table].append((offer.source_id, offer.part.congress, offer.part.name))
    for table, rows in by_table.items():
        connection.execute("create temp table dropped (id integer, number smallint, name varchar)")
        insert_rows(connection, "dropped", ["id, number, name"], rows)
        # The plain filter lets DuckDB skip the row groups of other sources.
        connection.execute(f"""
            delete from raw.{table}
            where source_id in ({", ".join(map(str, {row[0] for row in rows}))})
                and (source_id, {_part_sql(table)}) in (select id, number, name from dropped);
            drop table dropped
        """)


def _complete_members(connection: DuckDBPyConnection) -> None:
    """Give raw.members each president once, and the ORD voters whom no members CSV describes."""
    connection.execute("""
        delete from raw.members where source_id is null;

        insert into raw.members by name
        with listings as (
            select *, 0 as rank, 'President' as seat from raw.president_listings
            union all by name
            select
                ord.* exclude (cast_codes),
                1 as rank,
                case when state_icpsr = 99 then 'President' else chamber end as seat
            from raw.ord_members as ord
            where (source_id, congress) in (
                select source_id, congress from raw.parts where table_name = 'votes' and is_current
            ) or (congress, chamber) not in (select congress, chamber from raw.members)
        )
        select listings.* exclude (rank, seat, chamber, source_id), seat as chamber
        from listings
        anti join raw.members
            on listings.congress = members.congress and listings.icpsr = members.icpsr
            and listings.seat = members.chamber
        qualify row_number() over (
            partition by listings.congress, listings.icpsr, seat
            order by rank, listings.bioguide_id nulls last, listings.chamber
        ) = 1
    """)


def _narrow_to_loaded_chambers(connection: DuckDBPyConnection, loaded: Iterable[Part]) -> None:
    """Keep, as `current_words`, the votes that stay in the chambers which this load touched."""
    places = {f"'{part.place}'" for part in loaded if part.table in _CHAMBER_TABLES}
    connection.execute(f"""
        create or replace temp table current_words as
        select vote_words.*
        from vote_words
        semi join raw.parts
            on parts.table_name = 'votes' and parts.is_current
            and vote_words.source_id = parts.source_id
            and vote_words.congress = parts.congress and vote_words.chamber = parts.part
            and parts.part || ' ' || parts.congress in ({", ".join(places) or "null"})
    """)


def _file_notes(
    plan: LoadPlan, fresh: Sequence[Offer], chosen: Mapping[Part, Offer]
) -> Iterator[str]:
    if passed_over := [o.part for o in fresh if o.is_ord and not chosen[o.part].is_ord]:
        yield f"Both ORD and CSV files hold the votes of {describe(passed_over)}: used the CSV."
    holding_rows = {offer.source_id for offer in fresh}
    for source in plan.sources:
        kind, found = source.layout.kind, source.layout.positions
        if source.id not in holding_rows:
            if plan.congresses is None:
                yield f"{source.path} holds no rows."
        elif found and (absent := [n for n in kind.names if n not in found and n != "prob"]):
            yield f"{source.path} lacks the columns {', '.join(absent)}, which are left null."
