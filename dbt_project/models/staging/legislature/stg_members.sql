with members as (
    select * from {{ source('raw', 'members') }}
    where chamber <> 'President'
),

states as (
    select * from {{ voteview_codes(ref('states')) }}
),

caucuses as (
    select * from {{ history(ref('caucuses')) }}
),

legislature as (
    select count(*) > 0 as is_un from {{ source('raw', 'legislature') }}
    where source in ('unvotes', 'Voeten', 'UNDL')
),

-- A row with no chamber names the government in all of them.
governments as (
    select
        chambers.congress,
        chambers.chamber,
        list(distinct parties.party_code) as party_codes
    from members as chambers
    inner join {{ source('raw', 'governments') }} as named
        on chambers.congress = named.term and coalesce(chambers.chamber = named.chamber, true)
    inner join {{ source('raw', 'parties') }} as parties on lower(named.government) = lower(parties.party_name)
    group by all
)

select
    members.congress,
    members.chamber,
    members.icpsr,
    members.bioname as voteview_name,
    members.state_abbrev as state,
    members.state_icpsr,
    states.region,
    coalesce(states.is_south, false) as is_southern,
    members.district_code as district,
    -- Voteview numbers the at-large seats of a state that has several seats 98 and 99.
    case
        when {{ is_congress() }} and members.chamber = 'House'
            then members.district_code >= 98 or max(members.district_code) over delegation <= 1
    end as is_at_large,
    case when is_at_large and members.district_code >= 98 then 0 else members.district_code end as printed_district,
    members.party_code,
    members.occupancy,
    members.last_means,
    members.not_voting,
    members.born,
    members.died,
    members.nominate_dim1,
    members.nominate_dim2,
    members.nokken_poole_dim1,
    members.nokken_poole_dim2,
    members.nominate_number_of_votes as scaled_votes,
    list_contains(governments.party_codes, members.party_code) as is_governing,
    {{ is_congress() }} and coalesce(members.state_abbrev in ('DC', 'PR', 'GU', 'VI', 'MP', 'AS', 'AQ'), false)
        as is_delegate,
    {{ is_congress() }} and members.chamber = 'House' and not is_delegate as may_preside,
    case when {{ is_congress() }} and members.chamber = 'Senate' then 2 end as state_seats,
    is_southern as is_upper_pole,
    -- Students of the UN put the United States, whose country code is 2, on the positive side.
    members.person_id in ('United States', 'United States of America', '2', 'USA') and legislature.is_un
        as is_anchor,
    case when members.party_code not in (100, 200) then caucuses.caucus_party_code end as known_caucus_code,
    members.congress <= caucuses.last_congress and known_caucus_code is not null as is_caucus_known
from members
cross join legislature
left join governments using (congress, chamber)
left join states on members.state_abbrev = states.state
asof left join caucuses on members.icpsr = caucuses.icpsr and members.congress >= caucuses.first_congress
window delegation as (partition by members.congress, members.chamber, members.state_abbrev)
