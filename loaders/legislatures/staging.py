"""One bundle of files into the staging tables, by way of its adapter's SQL.

A vote is staged as a few small numbers, so that ten million of them fit in little memory.
"""

from collections.abc import Iterable, Mapping
from statistics import median_low

from duckdb import DuckDBPyConnection

from loaders.legislatures import codes
from loaders.legislatures.adapter import (
    GIVEN_BILLS,
    GIVEN_HISTORY,
    GIVEN_ROLLCALLS,
    GIVEN_VOTES,
    Bundle,
)
from loaders.legislatures.options import spell_columns
from loaders.limits import MAX_ROLLCALLS
from loaders.reading.recognition import IGNORED
from loaders.reading.tables import NUMBER, read_tables
from loaders.sql import insert_rows, literal, temporary_objects

TABLES = f"""
    -- One chamber in one term, as one bundle has it. `congress` is the term's number, once known.
    create temp table sittings (
        sitting integer, source_id integer, term varchar, chamber varchar, term_number integer,
        term_label varchar, start_year integer, is_special boolean, congress integer
    );
    -- One row for each roll call, which `call` numbers, and bill.
    create temp table listings (call integer, sitting integer, {GIVEN_ROLLCALLS});
    -- One row for each way in which a sitting describes a member.
    create temp table voters (
        voter integer, sitting integer, member varchar, name varchar, party varchar,
        party_code integer, state varchar, district integer, line bigint, votes bigint,
        is_listed boolean
    );
    create temp table ballots (
        call integer, voter integer, cast_code tinyint, line integer,
        is_party_sure boolean default true
    );
    create temp table staged_bills (source_id integer, {GIVEN_BILLS});
    create temp table staged_history (source_id integer, {GIVEN_HISTORY})
"""
_MEMBER = ("member", "name", "party", "party_code", "state", "district")
_IS_SAME_VOTER = " and ".join(
    f"given_votes.{name} is not distinct from new_voters.{name}"
    for name in ("term", "chamber", *_MEMBER)
)

_STAGE = f"""
    create temp table new_voters as
    select
        (select coalesce(max(voter), 0) from voters) + row_number() over (order by min(line))
            as voter,
        term, chamber, {", ".join(_MEMBER)}, min(line) as line, sum(votes) as votes,
        bool_or(is_listed) as is_listed
    from spellings
    left join cast_codes using (vote)
    where cast_code > 0 or is_listed
    group by term, chamber, {", ".join(_MEMBER)};

    create temp table new_calls as
    select
        (select coalesce(max(call), 0) from listings) + row_number() over (order by min(place))
            as call,
        term, chamber, rollcall
    from given_rollcalls
    group by term, chamber, rollcall;

    insert into ballots by name
    select call, voter, cast_code, given_votes.line
    from given_votes
    inner join cast_codes using (vote)
    inner join new_calls using (term, chamber, rollcall)
    inner join new_voters
        on {_IS_SAME_VOTER}
    where cast_code > 0
"""
# Drop roll calls on which nobody voted. A wide table may have a column for a roll call held before
# any of its members sat.
_DROP_EMPTY = f"""
    delete from given_rollcalls
    where kind = 'floor' and number is null and yeas is null and (term, chamber, rollcall) in (
        select term, chamber, rollcall
        from new_calls
        anti join (
            select distinct call from ballots
            where call >= (select min(call) from new_calls)
                and cast_code not in (9, {codes.NOT_VOTING})
        ) using (call)
    )
    returning rollcall
"""
_KEEP = """
    delete from ballots where call in (
        select call from new_calls anti join given_rollcalls using (term, chamber, rollcall)
    );
    delete from given_rollcalls
    where term not in (select term from new_voters)
        or (kind = 'floor' and (term, chamber) not in (select term, chamber from new_voters));

    create temp table new_sittings as
    select
        (select coalesce(max(sitting), 0) from sittings)
        + row_number() over (order by term, chamber) as sitting,
        (select source_id from given) as source_id, term, chamber, min(term_number) as term_number,
        min(term_label) as term_label, min(start_year) as start_year,
        bool_or(is_special) as is_special
    from given_rollcalls
    group by term, chamber;

    insert into sittings by name from new_sittings;
    insert into voters by name
    select sitting, new_voters.* exclude (term, chamber)
    from new_voters inner join new_sittings using (term, chamber);
    insert into listings by name
    select call, sitting, given_rollcalls.*
    from given_rollcalls
    inner join new_calls using (term, chamber, rollcall)
    inner join new_sittings using (term, chamber);
    insert into staged_bills select source_id, given_bills.* from given, given_bills;
    insert into staged_history select source_id, given_history.* from given, given_history
"""
_JOINED = """
    create temp table joined_headings (nth integer, heading varchar);
    create temp table joined_cells (line integer, nth integer, cell varchar)
"""
_SPLIT = """
    insert into joined_cells
    select line, generate_subscripts(cells, 1), unnest(cells)
    from (select line, {}::json::varchar[] as cells from rows)
"""
_LIMIT = f"""
    select null, chamber || ' has ' || format('{{:,}}', count(distinct rollcall))
        || ' roll calls in ' || min(term_label) || '; the limit is {MAX_ROLLCALLS:,}.', true
    from given_rollcalls where kind = 'floor'
    group by term, chamber having count(distinct rollcall) > {MAX_ROLLCALLS}
"""


def stage(
    connection: DuckDBPyConnection, bundle: Bundle, legislature: str
) -> tuple[list[str], str | None]:
    """Add the bundle to the staging tables. Return notes, and the state that its files name."""
    adapter = bundle.adapter
    with temporary_objects(connection):
        notes = _read(connection, bundle)
        connection.execute(f"""
            create temp table given as select
                {bundle.id} as source_id, {literal(legislature)} as legislature,
                {literal(bundle.path.absolute())} as path;
            create temp table given_rollcalls ({GIVEN_ROLLCALLS});
            create temp table given_bills ({GIVEN_BILLS});
            create temp table given_history ({GIVEN_HISTORY});
            {adapter.rollcalls};
            {adapter.bills};
            create temp table no_votes ({GIVEN_VOTES});
            create temp view given_votes as from no_votes union all by name ({adapter.votes})
        """)
        ((state,),) = connection.execute(f"select ({adapter.state})").fetchall()
        notes += _check(connection, (*adapter.checks, _LIMIT), bundle)
        notes += _decode(connection, bundle)
        connection.execute(_STAGE)
        empty = {name for (name,) in connection.execute(_DROP_EMPTY).fetchall()}
        kept = connection.execute("select rollcall from given_rollcalls").fetchall()
        if unused := sorted(empty.difference(name for (name,) in kept)):
            notes.append(f"{bundle.path}: nobody votes on {codes.listed(unused)}, so left out.")
        connection.execute(_KEEP)
        if not connection.execute("from new_sittings").fetchall():
            notes = [f"Passed over {bundle.path}, which holds no votes."]
    return notes, state


def drop(connection: DuckDBPyConnection, condition: str) -> None:
    """Take the sittings that meet a condition out of the staging tables."""
    connection.execute(f"""
        delete from sittings where {condition};
        delete from listings where sitting not in (select sitting from sittings);
        delete from voters where sitting not in (select sitting from sittings);
        delete from ballots where call not in (select call from listings)
    """)


def _check(connection: DuckDBPyConnection, checks: Iterable[str], bundle: Bundle) -> list[str]:
    """Refuse the bundle for the first fatal finding of the queries, and return the others."""
    notes = []
    for query in checks:
        for line, cause, is_fatal in connection.execute(
            f"from ({query}) order by all limit 1"
        ).fetchall():
            if is_fatal:
                raise bundle.refusal(cause, line)
            notes.append(f"{bundle.path}: {cause}")
    return notes


def _read(connection: DuckDBPyConnection, bundle: Bundle) -> list[str]:
    """Give each of the adapter's kinds a view, over a table of just the columns that files have."""
    notes: list[str] = []
    for kind in bundle.adapter.files:
        layouts = {path: layout for path, layout in bundle.files.items() if layout.kind is kind}
        present = {name for layout in layouts.values() for name in layout.positions}
        stored = "".join(f", {c.name} {c.type}" for c in kind.columns if c.name in present)
        absent = "".join(
            f", null::{c.type} as {c.name}" for c in kind.columns if c.name not in present
        )
        connection.execute(f"""
            create temp table {kind.table}_rows (line bigint{stored});
            create temp view {kind.table} as select *{absent} from {kind.table}_rows
        """)
        for path, layout in layouts.items():
            notes += [f"{path}: {remark}" for remark in layout.remarks]
            if layout.joined:
                connection.execute(_JOINED)
                headings = enumerate(layout.joined, 1)
                insert_rows(connection, "joined_headings", ["nth, heading"], headings)
            for table in read_tables(path, layout, notes):
                rows = table.rename_columns({NUMBER: "line"})  # noqa: F841
                connection.execute(f"""
                    insert into {kind.table}_rows by name
                    select line, {", ".join(layout.positions)} from rows;
                    {_SPLIT.format(kind.names[-1]) if layout.joined else ""}
                """)
    return notes


def _decode(connection: DuckDBPyConnection, bundle: Bundle) -> list[str]:
    """Fill cast_codes, or refuse the votes whose meaning is not known. Return notes."""
    connection.execute(f"""
        create temp table spellings as
        select
            term, chamber, {", ".join(_MEMBER)}, vote, rollcall is null as is_listed,
            min(line) as line, count(*) as votes
        from given_votes
        group by all;
        create temp table cast_codes (vote varchar, cast_code tinyint)
    """)
    found = "select vote, min(line) from spellings where vote is not null group by all"
    lines = dict(connection.execute(found).fetchall())
    decoded, unknown = codes.decode(lines, {**bundle.adapter.codes, **bundle.codes})
    insert_rows(connection, "cast_codes", ["vote, cast_code"], decoded.items())
    if not unknown:
        return []
    if not bundle.adapter.takes_codes:
        cause = f"{bundle.adapter.name} has no vote such as {codes.listed(unknown)}."
        raise bundle.refusal(cause, min(map(lines.__getitem__, unknown)))
    notes: list[str] = []
    if bundle.files[bundle.path].joined:
        notes, unknown = _leave_out_other_columns(connection, bundle)
    return notes + _take_as_absent(connection, bundle, {value: lines[value] for value in unknown})


def _is_absence(bundle: Bundle, value: str) -> bool:
    return codes.is_whole(bundle.codes) and codes.is_number(value)


def _take_as_absent(
    connection: DuckDBPyConnection, bundle: Bundle, lines: Mapping[str, int]
) -> list[str]:
    """Count as absences the numbers that a whole scheme of --codes leaves out. Refuse the rest."""
    if unknown := [value for value in lines if not _is_absence(bundle, value)]:
        raise bundle.refusal(codes.how_to_say(unknown), min(map(lines.__getitem__, unknown)))
    absent = codes.CAST_CODES["absent"]
    insert_rows(connection, "cast_codes", ["vote, cast_code"], ((v, absent) for v in lines))
    note = f"{bundle.path}: --codes leaves out {codes.listed(lines)}, which count as absent."
    return [note] if lines else []


def _leave_out_other_columns(
    connection: DuckDBPyConnection, bundle: Bundle
) -> tuple[list[str], list[str]]:
    """Drop a wide table's columns that hold no vote. Return notes, and the unknown values left.

    They are dropped only if most columns do hold votes, since otherwise it is the codes that are
    missing. A column that mixes votes with many strange values is refused.
    """
    rows = connection.execute("""
        select
            rollcall, count(*) filter (cast_code > 0) > 0,
            coalesce(list(vote order by vote) filter (cast_code is null and vote <> ''), [])
        from (select distinct rollcall, vote from given_votes)
        left join cast_codes using (vote)
        group by rollcall
        order by rollcall
    """).fetchall()
    strange = {heading: values for heading, has_votes, values in rows if has_votes or values}
    others = [heading for heading, has_votes, values in rows if values and not has_votes]
    notes = []
    if others and 2 * len(others) < len(strange):
        found = dict.fromkeys(value for heading in others for value in strange.pop(heading))
        names = ", ".join(map(literal, others))
        connection.execute(f"delete from given_rollcalls where rollcall in ({names})")
        notes.append(
            f"{bundle.path}: left out the column{'s' * (len(others) > 1)} {codes.listed(others)}, "
            f"in which no value is a known vote: {codes.listed(found, 5)}. If these are votes, say "
            "what they mean with --codes."
        )
    unknown = sorted({v for values in strange.values() for v in values}, key=lambda v: (len(v), v))
    usual = median_low(map(len, strange.values()))
    most = max(2 * usual, 2 if all(_is_absence(bundle, value) for value in unknown) else 1)
    if odd := [heading for heading, values in strange.items() if len(values) > most]:
        columns = spell_columns(dict.fromkeys(odd[:10], IGNORED))
        raise bundle.refusal(
            f"the column {codes.listed(odd[:1])} would be a roll call, but holds "
            f"{codes.listed(strange[odd[0]], 5)}. If it is none, add --columns {columns}. "
            "If these are votes, say what they mean with --codes."
        )
    return notes, unknown
