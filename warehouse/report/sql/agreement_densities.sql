with bins as (
    select distinct
        bin_low,
        bin_high
    from agreement_distributions
),

curves as (
    select
        chamber,
        congress,
        pair_type,
        sum(pairs) as all_pairs
    from agreement_distributions
    where congress >= 90 and rollcall_set = 'all'
    group by all
),

counts as (
    select * from agreement_distributions
    where rollcall_set = 'all'
)

select
    chamber,
    congress,
    pair_type,
    coalesce(parties.lineage, chambers.majority_party) as majority,
    (bin_low + bin_high) / 2 as agreement,
    coalesce(counts.density, 0) as density,
    coalesce(counts.pairs, 0) / curves.all_pairs as share
from curves
cross join bins
left join counts using (chamber, congress, pair_type, bin_low, bin_high)
inner join chambers using (congress, chamber)
inner join parties using (congress, chamber)
where chambers.is_comparable and parties.party_code = chambers.majority_party_code
order by chamber, congress, pair_type, bin_low
