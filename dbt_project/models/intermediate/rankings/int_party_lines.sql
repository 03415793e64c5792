with tallies as (
    select * from {{ ref('int_party_tallies') }}
    where is_yea is not null
),

lengths as (
    select distinct
        congress,
        chamber,
        octet_length(contested) as bytes
    from {{ ref('int_ballots') }}
),

lines as (
    select
        congress,
        chamber,
        party_code,
        {{ rollcall_bitset() }} as taken,
        {{ rollcall_bitset('is_yea') }} as yeas
    from tallies
    group by all
)

select
    congress,
    chamber,
    lines.party_code,
    array_slice(lines.taken, 1, lengths.bytes) as taken,
    array_slice(lines.yeas, 1, lengths.bytes) as yeas
from lines
inner join lengths using (congress, chamber)
order by congress, chamber, lines.party_code
