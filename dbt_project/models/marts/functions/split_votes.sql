with {{ two_ballots() }},

_differing as (
    select
        one.congress,
        one.chamber,
        one.name as name_a,
        other.name as name_b,
        one.yeas::bit as yeas_a,
        one.voted::bit & other.voted::bit & xor(one.yeas::bit, other.yeas::bit) as splits,
        unnest(range(bit_length(splits)))::integer as bit_number
    from {{ paired_ballots() }}
),

_splits as (
    select
        _differing.* exclude (yeas_a, splits, bit_number),
        bit_number + 1 as rollnumber,
        get_bit(yeas_a, bit_number) = 1 as is_yea_a
    from _differing
    where get_bit(splits, bit_number) = 1
)

(
    select
        split.congress,
        split.chamber,
        split.rollnumber,
        split.date,
        _splits.name_a,
        case when _splits.is_yea_a then 'yea' else 'nay' end as position_a,
        _splits.name_b,
        case when _splits.is_yea_a then 'nay' else 'yea' end as position_b,
        split.bill_number,
        split.question,
        split.description,
        split.vote_type,
        split.yeas,
        split.nays,
        split.is_contested
    from _splits
    inner join {{ ref('rollcalls') }} as split using (congress, chamber, rollnumber)
    order by split.congress desc, split.chamber asc, split.rollnumber desc
)
{{ refuse(needs_two_colleagues(), after=['_ballots']) }}
