with ballots as (
    select * from {{ ref('int_ballots') }}
),

tallies as (
    select * from {{ ref('int_party_tallies') }}
),

main_parties as (
    select * from {{ ref('int_party_seats') }}
    where is_main_party
),

unity_rollcalls as (
    select * from {{ ref('int_rollcall_alignments') }}
    where is_party_unity
),

party_lines as (
    select
        congress,
        chamber,
        party_code,
        {{ rollcall_bitset() }} as taken,
        {{ rollcall_bitset('is_yea') }} as yeas
    from tallies
    semi join main_parties using (congress, chamber, party_code)
    semi join unity_rollcalls using (congress, chamber, rollnumber)
    group by all
)

select
    ballots.congress,
    ballots.chamber,
    ballots.icpsr,
    party_lines.party_code,
    {{ votes_on('party_lines') }} as unity_votes,
    {{ votes_with('party_lines') }} as votes_with_party
from ballots
inner join party_lines using (congress, chamber)
order by ballots.congress, ballots.chamber, ballots.icpsr, party_lines.party_code
