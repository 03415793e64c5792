"""How alike the staged sittings are to the loaded ones, and to each other.

Two sittings are compared on the roll calls that they share. Unanimous roll calls look alike in any
term, so the divided ones decide. Loaded sittings and roll calls have negative numbers here.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from loaders.legislatures.adapter import Bundle
from loaders.legislatures.people import Voter, read_voters
from loaders.legislatures.spelling import fold
from loaders.sql import insert_rows

# The share of divided roll calls that stay the same under a correction.
_SAME_SHARE = 0.8
# How many different divisions of the members two sittings must share, under the same roll call ids,
# to rule out chance. The first number is for sittings with dates, and the second for those without.
_DATED_PROOF, _UNDATED_PROOF = 3, 8
_MOST_MEMBERS_CORRECTED = 2
_SAMPLE = 200

_PAIRS = rf"""
    -- Someone who has voted only in committee is not a loaded member, and is known by their id.
    insert into persons
    select -icpsr, min(person)
    from (select distinct icpsr from raw.committee_votes)
    inner join voters on member = icpsr::varchar
    inner join persons using (voter)
    where -icpsr not in (select voter from persons)
    group by icpsr;

    create temp table sides as
    select
        -row_number() over (order by congress, chamber) as sitting, source_id, term_id as term,
        chamber, label, congress, path, sha256, false as is_table
    from raw.terms
    inner join meta.sources using (source_id)
    union all
    select sitting, source_id, term, chamber, term_label, congress, path, sha256, is_table
    from sittings
    inner join files using (source_id);

    create temp table calls as
    select
        *, regexp_replace(id, '^0+(\d+)$', '\1') as plain_id,
        if(is_floor, row_number() over (partition by sitting, is_floor order by turn), null) as nth
    from (
        select
            -row_number() over () as call, sitting, rollcall_id as id, date, rollnumber,
            rollnumber is not null as is_floor, (null::date, rollnumber::bigint) as turn
        from (from raw.rollcalls union all by name from raw.other_rollcalls)
        inner join (from sides where sitting < 0) using (congress, chamber)
        union all
        select
            call, sitting, min(rollcall), min(date), null, bool_or(kind = 'floor'),
            (min(date), min(place))
        from listings
        group by call, sitting
    );

    create temp table rivals as
    select
        earlier.sitting as a, later.sitting as b, earlier.path = later.path as is_same_path,
        (earlier.term, earlier.chamber) = (later.term, later.chamber) as is_same_place,
        later.is_table
    from sides as earlier
    inner join sides as later on earlier.sitting < later.sitting and later.sitting > 0
    where earlier.source_id <> later.source_id and not (is_same_place and earlier.sitting > 0);

    create temp view cells as
    with loaded as (
        select *, id as rollcall_id from calls inner join sides using (sitting) where sitting < 0
    )
    select call, voter, cast_code from ballots
    union all
    select call, -icpsr, cast_code
    from raw.votes inner join loaded using (congress, chamber, rollnumber)
    union all
    select call, -icpsr, cast_code
    from raw.committee_votes inner join loaded using (congress, chamber, rollcall_id);

    -- Roll calls may come back under new ids. They are then known by their day and votes.
    create temp table by_votes as
    with prints as materialized (
        select
            sitting, call, date, division, count(*) over (partition by sitting) as size,
            row_number() over (partition by sitting, date, division order by nth) as repeat
        from calls
        inner join (
            select call, sum(hash(hash(person, cast_code <= 3))) as division
            from cells
            inner join persons using (voter)
            where cast_code <= 6 and call in (
                select call from calls
                where is_floor and date is not null and sitting in (
                    select unnest([a, b]) from rivals where is_table or is_same_place
                )
            )
            group by call
        ) using (call)
    )
    select a, b, earlier.call as a_call, later.call as b_call, true as is_same_day
    from prints as earlier
    inner join prints as later using (date, division, repeat)
    inner join rivals on earlier.sitting = a and later.sitting = b
    window own as (partition by a, b)
    qualify count(*) over own >= {_SAME_SHARE} * least(earlier.size, later.size)
        and count(distinct division) over own >= {_DATED_PROOF};

    create temp table pairs as
    with same_ids as (
        select
            a, b, earlier.call as a_call, later.call as b_call,
            earlier.date = later.date as is_same_day, true as is_by_id
        from calls as earlier
        inner join calls as later using (plain_id)
        inner join rivals on earlier.sitting = a and later.sitting = b
        where is_same_place or is_same_day is not false
    ),
    -- Where all the ids changed, roll calls are compared in order.
    in_order as (
        select a, b, earlier.call, later.call, earlier.date = later.date as is_same_day, false
        from (
            from rivals anti join same_ids using (a, b)
            where (is_same_path and is_table) or (a, b) in (select a, b from by_votes)
        )
        inner join calls as earlier on earlier.sitting = a
        inner join calls as later on later.sitting = b and earlier.nth = later.nth
        where is_same_day is not false
    )
    select *, true as is_by_id from by_votes
    union all
    from (from same_ids union all from in_order)
    anti join by_votes using (a, b, a_call)
    anti join by_votes using (a, b, b_call)
"""
_COMPARE = f"""
    with sample as materialized (
        from pairs
        qualify row_number() over (partition by a, b order by hash(b_call), a_call) <= {_SAMPLE}
    ),
    -- Each person is a bit, so that a pair of roll calls is compared without a row for each voter.
    positions as materialized (
        select
            call, bitstring_agg(person, 0, {{persons}}) as voting, bit_count(voting) as size,
            coalesce(
                bitstring_agg(person, 0, {{persons}}) filter (cast_code <= 3), xor(voting, voting)
            ) as yeas
        from cells
        inner join persons using (voter)
        where cast_code <= 6 and call in (select unnest([a_call, b_call]) from sample)
        group by call
    ),
    compared as (
        select
            a, b, is_same_day, is_by_id, earlier.voting & later.voting as in_both,
            bit_count(in_both) as shared, xor(earlier.yeas, later.yeas) & in_both as changed,
            bit_count(changed) = 0 and shared >= {_SAME_SHARE} * least(earlier.size, later.size)
                as is_equal,
            shared >= {_SAME_SHARE} * greatest(earlier.size, later.size) as is_same_size,
            bit_count(earlier.yeas & in_both) not in (0, shared)
            or bit_count(later.yeas & in_both) not in (0, shared) as is_divided,
            hash(in_both, earlier.yeas & in_both) as division
        from sample
        inner join positions as earlier on a_call = earlier.call
        inner join positions as later on b_call = later.call
        where shared > 0
    )
    select
        a, b, is_same_place, is_same_path, bool_and(is_by_id), avg(is_same_day::integer),
        count(*) filter (is_divided), count(*) filter (is_divided and is_equal),
        count(distinct division) filter (is_divided and is_equal), bool_and(is_equal),
        bool_and(is_same_size), bit_count(bit_or(changed))
    from compared
    inner join rivals using (a, b)
    group by a, b, is_same_place, is_same_path
    order by a, b
"""
_HOLDINGS = """
    with weighed as (
        from calls
        where sitting in (select b from heirs union select a from rivals where is_same_place)
            or sitting in (select a from heirs)
    ),
    sizes as materialized (
        select call, count(*) as votes from cells semi join weighed using (call) group by call
    ),
    inherited as (
        select a_call as call, sum(votes) as votes
        from pairs
        semi join heirs using (a, b)
        left join sizes on b_call = call
        group by a_call
    )
    select
        sitting, is_floor, coalesce(sum(sizes.votes), 0),
        coalesce(list(id order by nth, id) filter (inherited.call is null), []),
        sum(greatest(0, coalesce(sizes.votes, 0) - coalesce(inherited.votes, 0)))
    from weighed
    left join sizes using (call)
    left join inherited on weighed.call = inherited.call
    group by sitting, is_floor
"""


@dataclass(frozen=True)
class Side:
    """A loaded or a staged sitting."""

    sitting: int
    source_id: int
    term: str
    chamber: str
    label: str
    congress: int
    path: str
    sha256: str
    members: Mapping[int, Voter]
    """By a number that is the same for one person on every side."""

    @property
    def is_loaded(self) -> bool:
        return self.sitting < 0

    def __str__(self) -> str:
        return f"{self.chamber}, {self.label}"


class Likeness(NamedTuple):
    earlier: int
    later: int
    is_same_place: bool
    is_same_path: bool
    is_by_id: bool
    same_days: float | None
    """The share of the roll calls that have one date in both, of those dated in both."""
    divided: int
    equal: int
    """Of the divided roll calls, those on which everyone takes the same side in both."""
    divisions: int
    """The different ways in which those divide the members."""
    are_all_equal: bool
    is_same_size: bool
    members_changed: int

    @property
    def is_close(self) -> bool:
        return self.equal >= _SAME_SHARE * self.divided if self.divided else self.are_all_equal

    @property
    def proves_same_votes(self) -> bool:
        if self.same_days is None:
            is_same_file, proof = self.is_same_path and self.are_all_equal, _UNDATED_PROOF
        else:
            is_same_file, proof = self.is_same_path or self.is_same_size, _DATED_PROOF
        return self.is_close and (is_same_file or self.divisions >= proof)

    @property
    def is_correction(self) -> bool:
        """Whether a sitting under the same label can be a new version of the loaded one."""
        if not self.is_by_id:
            return self.proves_same_votes
        if self.same_days is None:
            return 2 * self.equal >= self.divided or self.members_changed <= _MOST_MEMBERS_CORRECTED
        return self.same_days > 0.5 or (self.divided > 0 and self.is_close)


class Holding(NamedTuple):
    """A sitting's votes on the floor or off it, and what its heirs lack of them."""

    votes: int = 0
    lost_rollcalls: Sequence[str] = ()
    lost_votes: int = 0


def compare(
    connection: DuckDBPyConnection, bundles: Iterable[Bundle]
) -> tuple[dict[int, Side], list[Likeness]]:
    """Return every sitting by its number, and the likeness of those that share any votes."""
    voters = read_voters(connection)
    persons, members = _persons(voters), defaultdict[tuple, dict[int, Voter]](dict)
    for voter in voters:
        members[voter.source_id, voter.term, voter.chamber][persons[voter.voter]] = voter
    connection.execute("""
        create temp table persons (voter integer, person integer);
        create temp table files (source_id integer, path varchar, sha256 varchar, is_table boolean)
    """)
    insert_rows(connection, "persons", ["voter, person"], persons.items())
    files = ((b.id, b.path.absolute(), b.sha256, b.adapter.is_plain_table) for b in bundles)
    insert_rows(connection, "files", ["source_id, path, sha256, is_table"], files)
    connection.execute(_PAIRS)
    rows = connection.execute("select * exclude (is_table) from sides order by 1").fetchall()
    sides = {row[0]: Side(*(*row, members[row[1:4]])) for row in rows}
    query = _COMPARE.format(persons=len(set(persons.values())))
    return sides, [Likeness(*row) for row in connection.execute(query).fetchall()]


def weigh(
    connection: DuckDBPyConnection, heirs: Mapping[int, Sequence[Side]]
) -> dict[tuple[int, bool], Holding]:
    """Return the holdings of the compared sittings, by number and whether they are the floor's."""
    connection.execute("create temp table heirs (a integer, b integer)")
    pairs = ((sitting, heir.sitting) for sitting, own in heirs.items() for heir in own)
    insert_rows(connection, "heirs", ["a, b"], pairs)
    return {row[:2]: Holding(*row[2:]) for row in connection.execute(_HOLDINGS).fetchall()}


def _persons(voters: Sequence[Voter]) -> dict[int, int]:
    """Number the voters so that one person has one number, though a correction changed their id."""
    spellings = defaultdict(set)
    for v in voters:
        spellings[v.source_id, v.term, v.chamber, fold(v.member)].add((v.member, v.name))
    # Two ids that fold alike are two people only if one sitting has them under two names.
    shared = {
        id
        for (*_, id), own in spellings.items()
        if len({member for member, _ in own}) > 1 and len({fold(name or "") for _, name in own}) > 1
    }
    keys = {v.voter: v.member if fold(v.member) in shared else fold(v.member) for v in voters}
    staged = {keys[voter.voter] for voter in voters if voter.is_staged}
    gone = {fold(v.name or v.member): keys[v.voter] for v in voters if keys[v.voter] not in staged}
    loaded = {keys[voter.voter] for voter in voters if not voter.is_staged}
    for voter in voters:
        if keys[voter.voter] not in loaded:
            keys[voter.voter] = gone.get(fold(voter.name or voter.member), keys[voter.voter])
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys.values()))}
    return {voter: numbers[key] for voter, key in keys.items()}
