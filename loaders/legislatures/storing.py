"""One bundle of files into the raw tables, by way of its adapter's SQL."""

from collections.abc import Collection, Iterator
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyConnection

from loaders.errors import refusal
from loaders.legislatures import codes, read_legislature
from loaders.legislatures.adapter import GIVEN, Bundle
from loaders.limits import MAX_ROLLCALLS
from loaders.reading.layout import Layout
from loaders.reading.tables import NUMBER, read_tables
from loaders.sql import insert_rows, literal

_TEMPORARY = "select table_name from duckdb_tables() where temporary"
_INDEPENDENT = r"independents?|ind\.?|ni|non.?(attached|inscrits?|partisan|affiliated)|unaffiliated"


def _number(text: str) -> str:
    """Return SQL for a number that depends on the text alone, above any that is taken as given."""
    return f"(10_000_000 + md5_number_lower({text}) % 2_137_000_000)::integer"


_SHAPE = f"""
    create temp table ballots as
    with decoded as (
        select
            given_votes.* exclude (vote, party), cast_code,
            coalesce(party, max(party) over (partition by term, chamber, member)) as party
        from given_votes
        left join cast_codes using (vote)
        where cast_code > 0 or rollcall is null
    )
    select
        * exclude (party, party_code),
        if(regexp_full_match(lower(party), '{_INDEPENDENT}'), 'Independent', party) as party_name,
        rtrim(lower(party_name), '.') as party,
        party_code
    from decoded;

    create temp table numbered as
    select
        *,
        coalesce(number, row_number() over (
            partition by term, chamber, kind order by undated, if(undated, null, date), place
        )) as rollnumber
    from (
        select *, count(date) over own < 0.9 * count(*) over own as undated
        from given_rollcalls
        semi join ballots using (term)
        where kind <> 'floor' or (term, chamber) in (select term, chamber from ballots)
        window own as (partition by term, chamber)
    );

    -- As at Voteview, a member who changes party within a term takes a second number.
    create temp table seats as
    with spells as (
        select
            term, chamber, member, party, min(party_name) as party_name,
            min(party_code) as given_code, coalesce(max(name), member) as name, max(state) as state,
            max(district) as district,
            min(rollnumber) filter (cast_code <> 9) as first_rollnumber,
            bool_or(kind is null or kind = 'floor') as is_seated
        from ballots
        left join numbered using (term, chamber, rollcall)
        group by term, chamber, member, party
    )
    select
        *,
        if(
            row_number() over (partition by term, chamber, member order by first_rollnumber, party)
            = 1, member, concat(member, chr(31), party)
        ) as identity,
        case
            when regexp_full_match(identity, '[1-9][0-9]{{0,6}}') then identity::integer
            else {_number("identity")}
        end as icpsr,
        coalesce(given_code, if(party = 'independent', 328, {_number("party")})) as party_code
    from spells;

    create temp table positions as
    select
        term, chamber, rollcall, member, arg_min(party, (cast_code = 9, party)) as party,
        arg_min(cast_code, cast_code = 9) as cast_code, min(line) as first_line, max(line) as line,
        min(cast_code) filter (cast_code <> 9) <> max(cast_code) filter (cast_code <> 9)
            as conflicts
    from ballots
    where rollcall is not null
    group by term, chamber, rollcall, member
"""

_CHECKS = (
    "select null, 'the file holds no votes.', true from positions having count(*) = 0",
    """
    select null, 'its session has no year, or is a tenth special one, so has no number.', true
    from given_rollcalls where term is null
    """,
    """
    select line, 'member ' || member || ' votes on roll call ' || rollcall || ' here and, '
        || 'differently, at ' || first_line || '. Remove one or, if the file holds several terms '
        || 'or chambers, add a column term or chamber.', true
    from positions where conflicts
    """,
    """
    select null, 'the chamber is written both ' || min(chamber) || ' and ' || max(chamber)
        || '. Choose one spelling.', true
    from (select chamber from seats union select chamber from raw.terms)
    group by lower(chamber) having count(*) > 1
    """,
    """
    select null, 'a member is written both ' || min(member) || ' and ' || max(member)
        || '. Choose one spelling.', true
    from (select member, name from seats)
    group by rtrim(lower(member), '.'), rtrim(lower(name), '.') having min(member) <> max(member)
    """,
    f"""
    select null, chamber || ' ' || term || ' has ' || format('{{:,}}', count(*))
        || ' roll calls; the limit is {MAX_ROLLCALLS:,}.', true
    from numbered where kind = 'floor' group by term, chamber having count(*) > {MAX_ROLLCALLS}
    """,
    """
    select null, 'by rare chance, the members ' || min(member) || ' and ' || max(member)
        || ' would get the same number. Change the id of one.', true
    from (select icpsr, member from seats union select icpsr, person_id from raw.members)
    group by icpsr having count(*) > 1
    """,
)

_STORE = """
    create temp table stored_votes as
    select term, chamber, rollcall, kind, rollnumber, icpsr, name, cast_code
    from (select * replace (coalesce(party, '') as party) from positions)
    inner join numbered using (term, chamber, rollcall)
    inner join (select * replace (coalesce(party, '') as party) from seats)
        using (term, chamber, member, party)
    where {wanted};

    insert into raw.votes by name
    select {key}, rollnumber, icpsr, cast_code from stored_votes where kind = 'floor' order by all;

    insert into raw.committee_votes by name
    select {key}, rollcall as rollcall_id, icpsr, name, cast_code
    from stored_votes where kind <> 'floor' order by all;

    insert into raw.rollcalls by name
    select {key}, rollnumber, {about}, detail as dtl_desc
    from numbered where kind = 'floor' and {wanted} order by all;

    insert into raw.other_rollcalls by name
    select {key}, kind, {about} from numbered where kind <> 'floor' and {wanted} order by all;

    insert into raw.topics by name
    select distinct {key}, rollnumber, 'issue' as scheme, topic
    from (select *, unnest(topics) as topic from numbered where kind = 'floor' and {wanted})
    where topic is not null;

    insert into raw.members by name
    select
        {key}, icpsr, member as person_id, name as bioname, party_code, state as state_abbrev,
        district as district_code
    from seats where is_seated and {wanted} order by all;

    insert into raw.parties by name
    select {key}, party_code, min(party_name) as party_name, count(*) as n_members
    from seats where is_seated and party is not null and {wanted} group by all;

    insert into raw.terms by name
    select distinct {key}, term_label as label, start_year, is_special
    from numbered where kind = 'floor' and {wanted}
"""
_ABOUT = """
    rollcall as rollcall_id, date, bill as bill_number, question as vote_question,
    description as vote_desc, yeas as yea_count, nays as nay_count
"""


def store(
    connection: DuckDBPyConnection,
    bundle: Bundle,
    source_id: int,
    name: str,
    is_named: bool,
    terms: Collection[int] | None,
) -> list[str]:
    """Append the bundle's rows, and return notes. `is_named` says that this load gave the name."""
    (path, layout), adapter = next(iter(bundle.files.items())), bundle.adapter
    kept = connection.execute(_TEMPORARY).fetchall()
    notes = _read(connection, bundle)
    given = f"select {literal(name)} as legislature, {literal(path.absolute())} as path"
    connection.execute(f"create temp table given as {given}; {GIVEN}; {adapter.sql}")
    notes += _check(connection, adapter.checks, path, layout)
    notes += _decode(connection, bundle, path, layout)
    connection.execute(_SHAPE)
    notes += _check(connection, _CHECKS, path, layout)
    _claim(connection, bundle, path, name, is_named, source_id)
    connection.execute(
        _STORE.format(
            key=f"{source_id} as source_id, term as congress, chamber",
            about=_ABOUT,
            wanted=f"term in ({', '.join(map(str, terms))})" if terms else "true",
        )
    )
    for (table,) in set(connection.execute(_TEMPORARY).fetchall()) - set(kept):
        connection.execute(f"drop table {table}")
    return notes


def _read(connection: DuckDBPyConnection, bundle: Bundle) -> list[str]:
    notes: list[str] = []
    for kind in bundle.adapter.files:
        columns = ", ".join(f"{column.name} {column.type}" for column in kind.columns)
        connection.execute(f"create temp table {kind.table} (line bigint, nth integer, {columns})")
    for path, layout in bundle.files.items():
        for table in read_tables(path, layout, notes):
            rows = pa.concat_tables(_stacked(table, layout)).rename_columns({NUMBER: "line"})  # noqa: F841
            target = (layout.stacked or layout.kind).table
            connection.execute(f"insert into {target} by name from rows")
    return notes


def _stacked(table: pa.Table, layout: Layout) -> Iterator[pa.Table]:
    """Turn a wide table's columns of votes into rows. Any other table stays as it is."""
    if not layout.stacked:
        yield table
        return
    members = table.select([n for n in table.column_names if not n.startswith("vote ")])
    for nth, name in enumerate(table.column_names):
        if name.startswith("vote "):
            rows = members.append_column("vote", table[name])
            rows = rows.append_column("nth", pa.repeat(nth, len(rows)))
            yield rows.append_column("rollcall", pa.repeat(name.removeprefix("vote "), len(rows)))


def _check(
    connection: DuckDBPyConnection, checks: Collection[str], path: Path, layout: Layout
) -> list[str]:
    notes = []
    for query in checks:
        for line, cause, is_fatal in connection.execute(
            f"from ({query}) order by all limit 1"
        ).fetchall():
            if is_fatal:
                raise refusal(cause, path, line, layout.unit)
            notes.append(f"{path}: {cause}")
    return notes


def _decode(
    connection: DuckDBPyConnection, bundle: Bundle, path: Path, layout: Layout
) -> list[str]:
    """Fill cast_codes. With --codes, a number that it leaves out counts as an absence."""
    found = "select vote, min(line) from given_votes where vote is not null group by all"
    lines = dict(connection.execute(found).fetchall())
    decoded, unknown = codes.decode(lines, {**bundle.adapter.codes, **bundle.codes})
    absences = [value for value in unknown if bundle.codes and codes.is_number(value)]
    if unknown := [value for value in unknown if value not in absences]:
        cause = codes.how_to_say(unknown)
        if not bundle.adapter.takes_codes:
            cause = f"{bundle.adapter.name} has no vote such as {codes.listed(unknown)}."
        elif layout.stacked:
            own = ", ".join(n for n in layout.kind.names if not n.startswith("vote "))
            cause += f" Every column but {own} is taken for a roll call."
        raise refusal(cause, path, min(lines[value] for value in unknown), layout.unit)
    decoded |= dict.fromkeys(absences, codes.CAST_CODES["absent"])
    connection.execute("create temp table cast_codes (vote varchar, cast_code tinyint)")
    insert_rows(connection, "cast_codes", ["vote, cast_code"], decoded.items())
    notes = [f"{path}: --codes leaves out {codes.listed(absences)}, which count as absent."]
    # A wide table may have a column of another kind, or one from before anybody in it sat.
    empty = connection.execute("""
        delete from given_rollcalls
        where kind = 'floor' and number is null and yeas is null and (term, chamber, rollcall) in (
            select term, chamber, rollcall from given_votes left join cast_codes using (vote)
            group by all having count(*) filter (cast_code not in (0, 9)) = 0
        )
        returning rollcall
    """).fetchall()
    names = codes.listed(sorted({name for (name,) in empty}))
    return notes * bool(absences) + [f"{path}: nobody votes on {names}, so left out."] * bool(empty)


def _claim(
    connection: DuckDBPyConnection,
    bundle: Bundle,
    path: Path,
    name: str,
    is_named: bool,
    source_id: int,
) -> None:
    """Record the legislature, or refuse files that are plainly of another."""
    adapter, held = bundle.adapter, read_legislature(connection)
    ((state, is_strange),) = connection.execute(f"""
        select
            ({adapter.state}),
            not exists (from raw.members inner join seats on person_id = member and bioname = name)
            and exists (from raw.members where source_id < {source_id})
    """).fetchall()
    source = f"{adapter.name} {state or ''}".strip()
    apart = "Two legislatures, or two sources of one, never share a warehouse: keep the files apart"
    if held and not (source.startswith(held.source) or held.source.startswith(source)):
        cause = f"these are {source} files, and {name} is loaded from {held.source} files."
        raise refusal(f"{cause} {apart}, and use --warehouse to name another.", path)
    if held and is_strange and not is_named and not (state and source == held.source):
        raise refusal(
            f"none of its members is known in {name}, which this warehouse holds. If they do sit "
            "there, say so with --legislature; if not, use --warehouse to name another.",
            path,
        )
    source = max(source, held.source if held else "")
    connection.execute("delete from raw.legislature")
    row = (name, source, adapter.abstentions)
    insert_rows(connection, "raw.legislature", ["name, source, abstentions"], [row])
