with bins as (
    select * from {{ ref('int_agreement_bins') }}
),

counts as (
    select
        congress,
        chamber,
        rollcall_set,
        case side when 'cross' then 'cross_party' else 'same_party' end as pair_type,
        bin,
        sum(pairs) as pairs
    from bins
    group by all
),

grid as (
    select
        congress,
        chamber,
        rollcall_set,
        pair_type,
        sum(pairs) as total,
        unnest(range(50)) as bin
    from counts
    group by congress, chamber, rollcall_set, pair_type
)

select
    congress,
    chamber,
    rollcall_set,
    pair_type,
    bin / 50 as bin_low,
    (bin + 1) / 50 as bin_high,
    coalesce(counts.pairs, 0)::integer as pairs,
    50 * coalesce(counts.pairs, 0) / grid.total as density
from grid
left join counts using (congress, chamber, rollcall_set, pair_type, bin)
order by congress, chamber, rollcall_set, pair_type, bin
