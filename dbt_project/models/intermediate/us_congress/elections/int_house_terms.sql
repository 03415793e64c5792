-- Partly loaded Houses are left out, because a member who is missing from one would seem to have lost.
with partial_chambers as (
    select * from {{ ref('int_vote_coverage') }}
    where is_partial
),

members as (
    select * from {{ ref('int_members') }}
    anti join partial_chambers using (congress, chamber)
    where chamber = 'House' and not is_delegate
),

seats as (
    select * from {{ ref('int_seats') }}
),

ids as (
    select
        members.*,
        seats.first_rollnumber,
        case members.party_code when 100 then 'Democrat' when 200 then 'Republican' else 'Other' end
            as party,
        row_number() over (
            partition by members.congress, members.person_id
            order by seats.last_rollnumber nulls first, members.icpsr
        ) as spell
    from members
    left join seats using (congress, chamber, icpsr)
),

people as (
    select
        congress,
        person_id,
        arg_max(icpsr, spell) as icpsr,
        arg_max(name, spell) as name,
        arg_max(voteview_name, spell) as voteview_name,
        arg_max(state, spell) as state,
        -- Voteview writes 98 or 99 for the at-large seats of a state that has several seats.
        least(greatest(arg_max(district, spell), 1), 98) as district,
        arg_max(party, spell) as party,
        arg_min(party, spell) as first_party,
        arg_min(occupancy, spell) as occupancy,
        arg_min(last_means, spell) as last_means,
        min(first_rollnumber) as first_rollnumber,
        max(died) as died
    from ids
    group by congress, person_id
),

terms as (
    select
        *,
        coalesce(last_means = 2 or occupancy between 2 and 4, false) as is_replacement,
        -- People who share the at-large district sit side by side, not one after another.
        if(district = 98, 1, row_number() over (
            partition by congress, state, district
            order by is_replacement, occupancy not in (1, 5), first_rollnumber, icpsr
        )) as turn,
        -- Recent Houses have no such codes; there a late start is the sign of a special election.
        turn = 1 and not is_replacement and coalesce(
            last_means is not null or first_rollnumber = min(first_rollnumber) over (partition by congress),
            count(*) over (partition by congress, state, district) = 1
        ) as is_elected
    from people
)

select
    terms.congress,
    terms.person_id,
    terms.icpsr,
    terms.name,
    terms.voteview_name,
    terms.state,
    terms.district,
    terms.party,
    terms.first_party,
    terms.died,
    terms.turn,
    terms.is_elected,
    {{ first_year('terms.congress') }} + 1 as election_year,
    case
        when terms.congress + 1 in (select people.congress from people)
            then next_terms.person_id is not null
    end as is_returned,
    case when next_terms.is_elected then next_terms.district end as next_district
from terms
left join terms as next_terms
    on terms.person_id = next_terms.person_id and terms.congress + 1 = next_terms.congress
