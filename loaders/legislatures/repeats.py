"""Each physical vote once: a member once on a roll call, and a roll call once for all its bills.

Equal ballots alone prove no repeat, since two party-line amendments on one day are two votes.
"""

from collections.abc import Mapping

from duckdb import DuckDBPyConnection

from loaders.legislatures.adapter import Bundle
from loaders.legislatures.codes import BOTH, NOT_VOTING, listed

_IS_ABSENT = f"cast_code in (9, {NOT_VOTING})"
# The words that announce a chamber's own number for a vote. "Vote 35-2" gives a tally instead.
_SERIAL = (
    r"\b(?:vote|roll ?call|roll|tally|division|ballot|seq|sequence|rcs|rsn|rc|rv)\b[ .:]*"
    r"(?:(?:no|num|number)\b\.?)? *#? *(\d+)\b( *(?:[-/] *\d|to \d|y\b|yea|yes|aye))?"
)
# A number that is not announced as the vote's own still counts as its serial number if enough of
# its values are different. The share is under a half because numbering may restart in a second
# year.
_LEAST_SERIALS, _LEAST_NEW_SHARE = 20, 0.45
_IS_UNIQUE = "count(distinct (serial, date)) >= 0.95 * count(distinct (serial, date, division))"
# A source gives a bill's roll calls neighbouring ids. Two like entries that are this far apart are
# therefore one vote that was entered twice.
_ENTRY_GAP = 50
_MAY_RECUR = r"amend(ment)?\b|amd|motion"

_DOUBLES = f"""
    create temp table persons as
    select voter, dense_rank() over (order by sitting, member)::integer as person from voters;

    -- Find the members who are listed twice. Counting roll calls as bits, 64 to an integer, takes
    -- little memory.
    create temp table doubles as
    select
        call, person, min(line) as first_line, max(line) as line,
        arg_min(voter, ({_IS_ABSENT}, voter)) as voter,
        arg_min(cast_code, ({_IS_ABSENT}, cast_code)) as code,
        not bool_and({_IS_ABSENT}) as is_cast,
        count(distinct cast_code) filter (not {_IS_ABSENT}) > 1 as conflicts,
        conflicts and bool_and(cast_code in (1, 6) or {_IS_ABSENT}) as is_both
    from ballots
    inner join persons using (voter)
    where person in (
        select person
        from ballots
        inner join persons using (voter)
        group by person, call >> 6
        having count(*) > bit_count(bit_or(1::ubigint << (call & 63)::ubigint))
    )
    group by call, person
    having count(*) > 1
"""
_UNDOUBLE = """
    delete from ballots using persons, doubles
    where ballots.voter = persons.voter
        and (ballots.call, persons.person) = (doubles.call, doubles.person);
    insert into ballots
    select call, voter, code, line, is_cast from doubles where not conflicts and code > 0
"""
_REPEATS = rf"""
    create temp table calls as
    select *, lower(coalesce(question, description, '')) as said
    from (from listings qualify row_number() over (partition by call order by place, bill) = 1)
    left join (
        select call, sum(hash(hash(person, if({_IS_ABSENT}, 9, cast_code)))) as division
        from ballots
        inner join persons using (voter)
        group by call
    ) using (call);

    create temp table twins as
    with numbers as (
        select
            *, regexp_extract(marked, '^\pL*') as word, regexp_extract(marked, '\d+$') as serial
        from (
            select *, unnest(regexp_extract_all(said, '\pL*[ .:(]*(?:#|\bno\b\.?) *\d+')) as marked
            from calls where kind = 'floor' and date is not null
        )
    ),
    counters as (
        select sitting, word
        from numbers
        group by all
        having count(distinct serial) >= {_LEAST_SERIALS}
            and count(distinct serial) >= {_LEAST_NEW_SHARE} * count(distinct (serial, date))
            and {_IS_UNIQUE}
    ),
    announced as (
        select call, sitting, date, division, found.number as serial
        from (select *, regexp_extract(said, '{_SERIAL}', ['number', 'tally']) as found from calls)
        where kind = 'floor' and found.number <> '' and found.tally = ''
    ),
    by_serial as (
        select call, (sitting, date, division, serial) as vote
        from announced
        -- A number that different votes of one day share is not the chamber's own for a vote.
        semi join (select sitting from announced group by sitting having {_IS_UNIQUE})
            using (sitting)
        union all
        select call, (sitting, date, division, min(said))
        from numbers
        semi join counters using (sitting, word)
        where not regexp_matches(said, '{_SERIAL}')
        group by call, sitting, date, division
    ),
    entries as (
        select
            *,
            coalesce(date, min(date) over (partition by sitting, bill, said, division)) as day,
            -- `stretch` numbers the unbroken runs of one bill's entries.
            row_number() over (partition by sitting order by entry)
            - row_number() over (partition by sitting, bill order by entry) as stretch
        from calls
        where entry is not null and bill is not null and division is not null
    ),
    breaks as (
        select
            *,
            entry - lag(entry) over alike >= {_ENTRY_GAP}
            or (date is null) <> (lag(date) over alike is null)
            or (stretch > lag(stretch) over alike and not regexp_matches(said, '{_MAY_RECUR}'))
                as is_break
        from entries
        window alike as (partition by sitting, bill, said, division, day order by entry)
    ),
    -- Pair repeated entries in order, so that two like amendments that were each entered twice
    -- remain two votes.
    by_entry as (
        select
            call, sitting, day, division,
            concat_ws(' ', bill, said, row_number() over (
                partition by sitting, bill, said, division, day, batch order by entry
            )) as nth
        from (
            select *, count(*) filter (is_break) over (
                partition by sitting, bill, said, division, day order by entry
            ) as batch
            from breaks
        )
    )
    select call, vote, 1 as rule from by_serial where vote[3] is not null
    union all
    select call, (sitting, day, division, nth), 2 from by_entry
"""
# The first dated entry stands for the others.
_MERGE = """
    create or replace temp table merged as
    select call, first(call) over (partition by vote order by date is null, place, call) as kept
    from twins
    inner join calls using (call)
    where rule = {rule}
    qualify call <> kept;

    delete from ballots where call in (select call from merged);
    delete from calls where call in (select call from merged);
    update listings set call = kept from merged where listings.call = merged.call
"""


def count_once(connection: DuckDBPyConnection, bundles: Mapping[int, Bundle]) -> list[str]:
    """Leave `calls` with one row for each physical vote, and `ballots` one for each voter."""
    notes = _settle_doubles(connection, bundles)
    connection.execute(_REPEATS)
    connection.execute(";".join(_MERGE.format(rule=rule) for rule in (2, 1)))
    for source_id, repeats in connection.execute("""
        select source_id, count(distinct (sitting, rollcall)) - count(distinct call) as repeats
        from listings inner join sittings using (sitting)
        group by all having repeats > 0 order by all
    """).fetchall():
        notes.append(
            f"{bundles[source_id].path}: {repeats:,} of its roll calls repeat another, for a "
            "further bill or the same one. Each vote counts once."
        )
    return notes


def _settle_doubles(connection: DuckDBPyConnection, bundles: Mapping[int, Bundle]) -> list[str]:
    """Keep one of a member's rows on a roll call. A vote outweighs an absence."""
    connection.execute(_DOUBLES)
    of_bundle = "voter in (select voter from voters natural join sittings where source_id = {})"
    for bundle in bundles.values():
        if BOTH in bundle.codes:
            connection.execute(f"""
                update doubles set code = {bundle.codes[BOTH]}, conflicts = false
                where is_both and {of_bundle.format(bundle.id)}
            """)
    notes = []
    for source_id, count, (line, first_line, member, rollcall, is_both) in connection.execute("""
        select
            source_id, count(distinct (call, person)),
            min((doubles.line, first_line, member, rollcall, is_both))
        from doubles
        inner join voters using (voter)
        inner join sittings using (sitting)
        inner join listings using (call)
        where conflicts
        group by all
        order by all
    """).fetchall():
        bundle = bundles[source_id]
        cause = (
            f"member {listed([member])} votes on roll call {listed([rollcall])} here and, "
            f"differently, at {first_line}."
        )
        if bundle.adapter.is_published:
            notes.append(f"{bundle.path}, line {line}: {cause} Set aside {count:,} such in all.")
            continue
        cause += " Remove one or, if the file holds several terms or chambers, add a column term"
        cause += " or chamber."
        cause += (
            f" To count a vote both ways as an abstention, add --codes abstain={BOTH}." * is_both
        )
        raise bundle.refusal(cause, line)
    connection.execute(_UNDOUBLE)
    return notes
