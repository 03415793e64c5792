"""What the migration of an older warehouse does to the rows that it has loaded."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders import catalog
from loaders.engine.marks import judge_everything
from loaders.engine.record import count_parts, delete_parts, read_record, write_record
from loaders.legislatures import read_legislature
from loaders.legislatures.adapter import Adapter, Bundle
from loaders.legislatures.codes import parse_codes
from loaders.legislatures.options import Options
from loaders.reading.layout import Layout
from loaders.sources.legiscan import committees
from loaders.sql import literal, temporary_objects

_OWN = "source_id = (select source_id from given)"
# Format 2 has no rows in raw.terms for a chamber that met only in committee.
_TERMS = r"""
    create temp table loaded_terms as
    select
        congress, congress as term_number, min(start_year) as start_year,
        coalesce(bool_or(is_special), congress % 10 > 0) as is_special,
        coalesce(min(label), congress // 10 || ' session') as term_label,
        regexp_replace(lower(term_label), '\s+', ' ', 'g') as folded,
        case
            when min(source) = 'table'
                then regexp_replace(folded, '^term (\d+)$', '\1')
            else congress::varchar
        end as term,
        starts_with(min(source), 'LegiScan') as is_legiscan
    from (from raw.terms union all by name select distinct congress from raw.other_rollcalls)
    cross join raw.legislature
    group by congress
"""

_LOADED = Adapter(
    "loaded",
    (),
    rollcalls=f"""
    insert into given_rollcalls by name
    with sizes as (
        select congress, chamber, rollnumber, count(*) as size
        from raw.votes where {_OWN} group by all
    ),
    fullest as (
        select
            congress, chamber,
            max(size) filter ({committees.may_show_size("vote_question")}) as seats
        from sizes
        inner join raw.rollcalls using (congress, chamber, rollnumber)
        group by congress, chamber
    ),
    -- Format 2 could take the largest committee for the chamber.
    floors as (
        select
            congress, chamber,
            max(if(chamber = 'Senate', seats, 0)) over (partition by congress) as senate,
            coalesce(seats, 0) >= greatest(1, {committees.LEAST_SHARE} * senate) as is_floor
        from fullest
    )
    select
        loaded_terms.* exclude (congress, folded, is_legiscan), chamber, rollcall_id as rollcall,
        coalesce(kind, if(is_legiscan and not is_floor, 'committee', 'floor')) as kind,
        if(is_legiscan, try_cast(rollcall_id as bigint), null) as entry,
        coalesce(entry, rollnumber) as place, if(entry is null, rollnumber, null) as number,
        if(entry is not null and year(date) <= 1970, null, date) as date, bill_number as bill,
        vote_question as question, vote_desc as description, dtl_desc as detail,
        yea_count as yeas, nay_count as nays
    from (from raw.rollcalls union all by name from raw.other_rollcalls)
    inner join loaded_terms using (congress)
    left join floors using (congress, chamber)
    where {_OWN}
    """,
    # Format 2 stored "not voting" as an absence. A member who is absent for nearly all of a long
    # session is taken to have been "not voting", which is how a presiding officer is listed.
    votes=f"""
    with floor_votes as (
        select
            congress, chamber, icpsr, rollcall_id, cast_code,
            max(rollnumber) over (partition by congress, chamber) as held,
            held >= 100 and count(*) filter (cast_code = 9)
                over (partition by congress, chamber, icpsr) > 0.98 * held as never_votes
        from (from raw.members where {_OWN})
        left join raw.votes using (congress, chamber, icpsr)
        left join raw.rollcalls using (congress, chamber, rollnumber)
    )
    select
        null as line, term, chamber, rollcall_id as rollcall,
        if(is_legiscan and never_votes and cast_code = 9, 'not voting', cast_code::varchar) as vote,
        coalesce(person_id, icpsr::varchar) as member, coalesce(bioname, name) as name,
        party_name as party, party_code, state_abbrev as state, district_code as district
    from (from floor_votes union all by name from raw.committee_votes where {_OWN})
    inner join loaded_terms using (congress)
    left join raw.members using (congress, chamber, icpsr)
    left join raw.parties using (congress, chamber, party_code)
    """,
    codes={str(code): code for code in range(11)},
)


def from_format_1(connection: DuckDBPyConnection) -> list[str]:
    """Mark the partial chambers, which format 1 took for whole ones. Return the notes."""
    return judge_everything(connection, catalog.held(connection))


def from_format_2(connection: DuckDBPyConnection) -> list[str]:
    """Put another legislature's loaded rows through today's steps. Return notes on what changed."""
    # Format 1 kept no versions, and passed over the members in a file of votes joined with them.
    # Without its stamp such a file is looked at again when it is next given.
    connection.execute("""
        update meta.sources
        set reader_version = 1, file_stamp = if(kind = 'votes', null, file_stamp)
        where reader_version is null
    """)
    for id, label in connection.execute("select source_id, kind from meta.sources").fetchall():
        kind, _, codes = label.partition(", --codes ")
        if codes:
            options = Options(parse_codes(codes)).to_json()
            connection.execute(f"""
                update meta.sources set kind = {literal(kind)}, options = {literal(options)}
                where source_id = {id}
            """)
    return _restage(connection) if read_legislature(connection) else []


def _restage(connection: DuckDBPyConnection) -> list[str]:
    # Imported here because a warehouse that is up to date should not wait for Arrow.
    from loaders.legislatures import people, repeats, staging, storing

    readings, current = read_record(connection, catalog.REGISTRY)
    ids = {
        offer.source_id for offer in current.values() if readings[offer.source_id].kind.is_bundle
    }
    if not ids:
        return []
    layout, own = Layout(_LOADED.kind), f"source_id in ({', '.join(map(str, ids))})"
    bundles = {
        id: Bundle(id, Path(readings[id].path), layout, "", "", 0, None, _LOADED, {}, {})
        for id in sorted(ids)
    }
    # When a bundle replaced a chamber, format 2 kept any parts that only the earlier bundle had.
    # Delete those.
    newest = {o.part.key: o.source_id for o in current.values() if o.part.table == "votes"}
    stale = (o for o in current.values() if newest.get(o.part.key, o.source_id) != o.source_id)
    delete_parts(connection, (offer for offer in stale if offer.source_id in ids))
    with temporary_objects(connection):
        connection.execute(f"{staging.TABLES}; {_TERMS}")
        for bundle in bundles.values():
            staging.stage(connection, bundle, "")
        connection.execute("""
            update sittings set congress = term_number;
            create temp table old_numbers as
            select congress, chamber, rollnumber, rollcall_id as rollcall from raw.rollcalls
        """)
        for kind in {offer.kind for offer in current.values() if offer.source_id in ids}:
            if kind.table != "topics":
                connection.execute(f"delete from raw.{kind.table} where {own}")
        people.identify(connection, bundles)
        notes = repeats.count_once(connection, bundles)
        storing.store(connection, bundles)
        connection.execute("""
            create temp table moved_topics as
            select distinct topics.* replace (placed.rollnumber as rollnumber)
            from raw.topics
            inner join old_numbers using (congress, chamber, rollnumber)
            inner join (
                select distinct congress, sittings.chamber, rollcall, call
                from listings inner join sittings using (sitting)
            ) using (congress, chamber, rollcall)
            inner join placed using (call)
            where placed.kind = 'floor';
            delete from raw.topics
            where (congress, chamber, rollnumber) in (select * exclude (rollcall) from old_numbers);
            insert into raw.topics from moved_topics
        """)
    labels = {offer.source_id: readings[offer.source_id].label for offer in current.values()}
    offers = count_parts(connection, catalog.REGISTRY, labels)
    superseded = [
        o for reading in readings.values() for o in reading.offers if current.get(o.part) != o
    ]
    write_record(connection, (), None, offers + superseded, {o.part: o for o in offers}, ())
    return notes


STEPS = {2: from_format_1, 3: from_format_2}
"""By the format that each leads to."""
