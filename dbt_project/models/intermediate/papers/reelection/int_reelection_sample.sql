with scores as (
    select * from {{ ref('int_study_scores') }}
    -- The paper pools Houses 56 to 103.
    where chamber = 'House' and congress >= 56 and (method = 'default' or congress <= 103)
),

settings as (
    select * from {{ ref('stg_settings') }}
),

members as (
    select * from {{ ref('int_members') }}
),

networks as (
    select * from {{ ref('int_study_networks') }}
    where is_comparable
),

majorities as (
    select * from {{ ref('int_majorities') }}
),

governments as (
    select * from {{ ref('int_governments') }}
),

seniority as (
    select * from {{ ref('int_seniority') }}
),

records as (
    select * from {{ ref('int_member_records') }}
),

elections as (
    select * from {{ ref('int_elections') }}
),

-- A party switcher counts once, under the id with which they cast the most votes.
people as (
    select
        scores.*,
        members.person_id,
        members.party_code,
        members.party_name,
        abs(members.nominate_dim1) as extremity
    from scores
    inner join members using (congress, chamber, icpsr)
    semi join networks using (method, congress, chamber)
    where scores.solidarity is not null
    qualify row_number() over (
        partition by scores.method, scores.congress, members.person_id
        order by scores.contested_votes desc, scores.icpsr asc
    ) = 1
),

outcomes as (
    select
        *,
        unnest(['returned', 'won']) as outcome,
        unnest([is_returned, is_reelected]) as is_success
    from elections
),

pooled as (
    select
        people.*,
        outcomes.* exclude (congress, person_id, icpsr),
        {{ rescaled('people.divisiveness', 'regression') }} as rescaled,
        case people.party_code when 100 then true when 200 then false end as is_democrat
    from people
    inner join outcomes using (congress, person_id)
    where outcomes.is_success is not null
    window regression as (partition by people.method, outcomes.outcome)
)

select
    pooled.method,
    pooled.outcome,
    pooled.congress,
    pooled.person_id,
    pooled.icpsr,
    pooled.name,
    pooled.state,
    pooled.district,
    pooled.party_name,
    pooled.is_success,
    pooled.rescaled as divisiveness,
    pooled.solidarity,
    pooled.rescaled * pooled.solidarity as interaction,
    pooled.participation,
    pooled.participation >= settings.min_participation as is_regular,
    networks.max_modularity,
    pooled.election_year % 4 = 0 as is_presidential_year,
    governments.is_divided_government,
    pooled.extremity,
    pooled.is_democrat,
    pooled.party_code = majorities.majority_party_code as is_majority,
    seniority.seniority,
    100 * records.party_unity as party_unity,
    pooled.previous_margin,
    pooled.is_democrat::integer * pooled.democratic_presidential_vote
        as democrat_x_presidential_vote,
    (not pooled.is_democrat)::integer * pooled.democratic_presidential_vote
        as republican_x_presidential_vote
from pooled
cross join settings
inner join networks using (method, congress, chamber)
left join majorities using (congress, chamber)
left join governments using (congress, chamber)
left join seniority using (congress, chamber, icpsr)
left join records using (congress, chamber, icpsr)
where pooled.rescaled is not null
order by pooled.method, pooled.outcome, pooled.congress, pooled.person_id
