with ballots as (
    select * from {{ ref('int_ballots') }}
),

members as (
    select * from {{ ref('int_members') }}
),

people as (
    select * from {{ ref('int_person_ballots') }}
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
),

whole_chambers as (
    select * from {{ ref('int_vote_coverage') }}
    where not is_partial
),

tactics as (
    select
        congress,
        chamber,
        icpsr,
        {{ rollcall_bitset() }} as tactical
    from {{ ref('int_tactical_votes') }}
    group by all
)

select
    ballots.congress,
    ballots.chamber,
    ballots.icpsr,
    members.person_id,
    people.name,
    people.is_regular,
    case when labels.is_party then caucuses.caucus_party_code end as party_code,
    caucuses.caucus_party,
    case caucuses.caucus_party_code
        when majorities.majority_party_code then true
        when majorities.minority_party_code then false
    end as is_majority,
    ballots.voted,
    ballots.yeas,
    {{ if_midway('ballots.abstained,') }}
    ballots.contested,
    coalesce(
        array_slice(tactics.tactical, 1, octet_length(ballots.voted)),
        xor(ballots.voted::bit, ballots.voted::bit)::blob
    ) as tactical
from ballots
semi join whole_chambers using (congress, chamber)
inner join caucuses using (congress, chamber, icpsr)
inner join members using (congress, chamber, icpsr)
inner join people using (congress, chamber, person_id)
left join majorities using (congress, chamber)
left join labels on caucuses.caucus_party_code = labels.party_code
left join tactics
    on ballots.congress = tactics.congress and ballots.chamber = tactics.chamber and ballots.icpsr = tactics.icpsr
order by ballots.congress, ballots.chamber, ballots.icpsr
