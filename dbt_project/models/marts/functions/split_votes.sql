with {{ two_ballots() }},

_differing as (
    select
        one.congress,
        one.chamber,
        one.person_id as person_id_a,
        other.person_id as person_id_b,
        one.name as name_a,
        other.name as name_b,
        one.unloaded_rollcalls,
        one.voted::bit & other.voted::bit & (
            xor(one.yeas::bit, other.yeas::bit) {{- if_midway(' | xor(one.abstained::bit, other.abstained::bit)') }}
        ) as splits,
        unnest(range(bit_length(splits)))::integer as bit_number
    from {{ paired_ballots() }}
),

_splits as materialized (
    select
        _differing.* exclude (splits, bit_number),
        bit_number + 1 as rollnumber
    from _differing
    where get_bit(splits, bit_number) = 1
),

_seats as materialized (
    select
        seats.congress,
        seats.chamber,
        seats.icpsr,
        seats.person_id
    from {{ ref('int_members') }} as seats
    semi join _ballots using (congress, chamber, person_id)
),

_positions as materialized (
    select
        cast_votes.congress,
        cast_votes.chamber,
        cast_votes.rollnumber,
        _seats.person_id,
        -- Someone with two ids may be listed under both.
        arg_min(cast_votes.printed_position, cast_votes.is_paired) filter (
            where cast_votes.position in ('yea', 'nay', 'abstain')
        ) as position,
        bool_or(cast_votes.is_tactical) as is_tactical
    from {{ ref('votes') }} as cast_votes
    inner join _seats using (congress, chamber, icpsr)
    semi join _splits using (congress, chamber, rollnumber)
    -- The join implies this, but only a test on one column thins the votes while they are read.
    where cast_votes.icpsr in (select named.icpsr from _seats as named)
    group by all
)

{{ refuse(needs_two_colleagues(), after=['_ballots']) }}

(
    select
        split.congress,
        split.chamber,
        split.rollnumber,
        split.date,
        _splits.name_a,
        one.position as position_a,
        _splits.name_b,
        other.position as position_b,
        split.bill_number,
        split.question,
        split.description,
        split.vote_type,
        split.yeas,
        split.nays,
        split.is_contested,
        one.is_tactical or other.is_tactical as is_tactical,
        _splits.unloaded_rollcalls
    from _splits
    inner join {{ ref('rollcalls') }} as split using (congress, chamber, rollnumber)
    {% for side, letter in (('one', 'a'), ('other', 'b')) %}
        inner join _positions as {{ side }}
            on
                _splits.congress = {{ side }}.congress and _splits.chamber = {{ side }}.chamber
                and _splits.rollnumber = {{ side }}.rollnumber and _splits.person_id_{{ letter }} = {{ side }}.person_id
    {% endfor %}
    order by split.congress desc, split.chamber asc, split.rollnumber desc
)
